"""Joins the page's sources and the compiled engine into one file."""

import base64
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDERS = [ROOT / "web" / "page", ROOT / "src" / "trace" / "page"]
LIMIT = 3_000_000


def source(name: str, built: Path) -> str:
    """A file of the playground's, of the trace player's, or that the compiler built."""
    (path,) = (folder / name for folder in [*FOLDERS, built] if (folder / name).exists())
    if path.suffix == ".wasm":
        return base64.b64encode(path.read_bytes()).decode()
    text = path.read_text(encoding="utf-8")
    if path.suffix != ".html" and re.search("</(script|style)|<!--", text, re.I):
        sys.exit(f"{path} would end the element that holds it")
    return text


def assemble(built: Path) -> str:
    def fill(slot: re.Match[str]) -> str:
        kind, names = slot[1], slot[2].split()
        text = "\n".join(source(name, built) for name in names)
        return {
            "markup": text,
            "style": f"<style>\n{text}</style>",
            "script": f"<script>\n{text}</script>",
        }.get(kind, f'<script type="text/plain" id="{kind}">{text}</script>')

    return re.sub(r"<!--\s+([\w-]+):\s(.*?)-->", fill, source("index.html", built), flags=re.S)


if __name__ == "__main__":
    page = assemble(Path(sys.argv[1])).encode()
    if len(page) > LIMIT:
        sys.exit(f"the page has {len(page)} bytes, which is past the limit of {LIMIT}")
    Path(sys.argv[2]).write_bytes(page)
