"""The GIL, Ctrl-C, progress and threads. This work would take days, unless it is stopped."""

import os
import signal
import subprocess
import sys
import threading

import nqueens
import pytest

ENDLESS = {
    "count": lambda **options: nqueens.count(26, **options),
    "estimate": lambda **options: nqueens.estimate(50, seconds=1e6, **options),
    "solutions": lambda **options: next(nqueens.solutions(64, **options)),
    "solutions_array": lambda **options: nqueens.solutions_array(64, **options),
    "sample": lambda **options: nqueens.sample(26, **options),
    "generate": lambda **options: nqueens.generate(30, 10**9, clues="blocks", **options),
}
each_call = pytest.mark.parametrize("call", ENDLESS.values(), ids=ENDLESS)


def threads():
    return len(os.listdir("/proc/self/task"))


@pytest.fixture(autouse=True)
def no_thread_is_left():
    signal.signal(signal.SIGINT, signal.default_int_handler)
    before = threads()
    yield
    # The system may list a thread for a moment after it has been joined.
    assert any(threads() <= before or threading.Event().wait(0.01) for _ in range(500))


@each_call
def test_another_thread_runs_and_its_control_c_stops_the_call(call):
    timer = threading.Timer(0.1, os.kill, [os.getpid(), signal.SIGINT])
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        call()
    timer.join()


@each_call
def test_the_time_limit(call):
    with pytest.raises(nqueens.GaveUp):
        call(time_limit=0.05)


@each_call
def test_progress_comes_on_the_callers_thread_and_may_raise(call):
    def report(done, total):
        assert done >= 0 and (total is None or done <= total)
        raise LookupError(threading.current_thread().name)

    with pytest.raises(LookupError, match="MainThread"):
        call(progress=report)


def test_solve_gives_up_and_does_not_say_none():
    with pytest.raises(nqueens.GaveUp):
        nqueens.solve(10**8, seed=1, time_limit=0.01)


def test_control_c_saves_the_ledger(tmp_path):
    def interrupt(done, total):
        if done > 0:
            os.kill(os.getpid(), signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        nqueens.count(22, ledger=tmp_path, progress=interrupt)
    assert nqueens.merge(tmp_path).units_done > 0


def test_dropping_an_iterator_ends_its_threads():
    before = threads()
    boards = nqueens.solutions(24, threads=3)
    next(boards)
    assert threads() > before
    del boards


def test_an_iterator_that_was_interrupted_does_not_seem_to_have_ended():
    def interrupt_once(done, total, raised=[]):
        if not raised:
            raised.append(True)
            raise KeyboardInterrupt

    boards = nqueens.solutions(64, progress=interrupt_once, time_limit=1)
    with pytest.raises(KeyboardInterrupt):
        next(boards)
    with pytest.raises(nqueens.GaveUp):
        next(boards)
    with pytest.raises(nqueens.GaveUp):
        next(boards)


def test_python_can_exit_while_work_goes_on():
    program = """
import nqueens, threading, time
boards = nqueens.solutions(24)
next(boards)
threading.Thread(target=nqueens.count, args=[26], daemon=True).start()
time.sleep(0.1)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
