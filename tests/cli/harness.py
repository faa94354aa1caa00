"""Runs the nqueens command for the end-to-end tests."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
NQUEENS = os.environ.get("NQUEENS", str(ROOT / "build" / "nqueens"))

needs_shared = unittest.skipUnless(SHARED.is_dir(), "../shared is absent")
# tests/windows/run sets this, and a NQUEENS that starts Wine.
IS_WINDOWS = "NQUEENS_WINDOWS" in os.environ
not_under_wine = unittest.skipIf(IS_WINDOWS, "it needs POSIX, or is too slow under Wine")


def draws_a_seed(arguments):
    words = {str(word).partition("=")[0] for word in arguments}
    return words & {"sample", "generate", "--estimate"} and not words & {"--seed", "--help"}


def run(*arguments, stdin=b"", env=None, any_seed=False, **options):
    """The finished process, with `stdout` and `stderr` as text. `env` adds to the environment.

    A random result needs `--seed`, or else `any_seed`, which says that no seed can fail the test.
    """
    done = subprocess.run(
        [NQUEENS, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        env={**os.environ, **(env or {})},
        timeout=300,
        **options,
    )
    assert any_seed or done.returncode != 0 or not draws_a_seed(arguments), "give it a --seed"
    done.stdout = done.stdout.decode(errors="surrogateescape")
    done.stderr = done.stderr.decode(errors="surrogateescape")
    return done


def heed_signals():
    """A shell's background jobs inherit an ignored SIGINT, and nohup's an ignored SIGHUP."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def freeze(process):
    """Stops a process where it is, and returns whether it had not ended. SIGCONT lets it go on."""
    process.send_signal(signal.SIGSTOP)
    if process.returncode is not None:
        return False
    state = os.waitid(os.P_PID, process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
    return state.si_code == os.CLD_STOPPED


def is_sleeping(process):
    """Whether its first thread waits, and not for a disk."""
    return Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[0] == "S"


def closing(*descriptors):
    """Options for a process that starts with these closed."""
    return {"preexec_fn": lambda: [os.close(descriptor) for descriptor in descriptors]}


def fill(folder, but=0):
    """Uses up a file system's room, all but some bytes. Returns the file that does so."""
    filler = folder / "filler"
    filler.write_bytes(bytes(max(0, shutil.disk_usage(folder).free - but)))
    return filler


class CommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def small_disk(self, size="256k"):
        """An empty file system, which a sleeping process keeps in a namespace of its own."""
        place = tempfile.mkdtemp(dir=self.folder)
        script = f'mount -t tmpfs -o size={size} none "$0" && echo mounted && read -r _'
        keeper = subprocess.Popen(
            ["unshare", "--map-root-user", "--mount", "sh", "-c", script, place],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.addCleanup(keeper.communicate)
        if not keeper.stdout.readline():
            self.skipTest("this user may not mount a file system in a namespace")
        return Path(f"/proc/{keeper.pid}/root{place}")

    def as_stranger(self):
        """Options for a process that is not root's, since root may write anywhere."""
        self.folder.chmod(0o755)
        if os.geteuid() != 0:
            return {}
        # Another user may not be able to reach the build folder.
        return {"user": 65534, "group": 65534, "executable": shutil.copy(NQUEENS, self.folder)}

    def spawn(self, *arguments, launcher=(), **options):
        """A process left running, whose standard streams are pipes."""
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        process = subprocess.Popen(
            [*launcher, NQUEENS, *map(str, arguments)],
            **{**pipes, "text": True, "preexec_fn": heed_signals, **options},
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def wait_until(self, condition, process):
        """Also returns if the process ends."""
        while not condition() and process.poll() is None:
            time.sleep(0.002)

    def output(self, *arguments, code=0, **options):
        """Standard output, after checking the exit code."""
        done = run(*arguments, **options)
        self.assertEqual(done.returncode, code, done.stderr)
        return done.stdout

    def refused(self, *arguments, says, code=2, **options):
        """Checks for a failure that prints no result, and whose message matches `says`."""
        done = run(*arguments, **options)
        self.assertEqual((done.returncode, done.stdout), (code, ""), done.stderr)
        self.assertRegex(done.stderr, says)
