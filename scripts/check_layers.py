"""Checks that each layer includes only itself and the layers before it."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LAYERS = "board verify formats draw count search run ledger gpu api cli".split()
# A public header belongs to the layer that implements it. Any other belongs to `api`.
HEADER_LAYERS = {
    **dict.fromkeys(["board", "control", "error", "export", "number", "stream"], "board"),
    "check": "verify",
    "read": "formats",
    "write": "formats",
    "draw": "draw",
    "trace": "search",
}
INCLUDE = re.compile(r'^\s*#\s*include\s*(?:<nqueens/(\w+)\.hpp>|"([^"]+)")', re.M)


def layer_of(path: Path) -> str:
    top, below = path.relative_to(ROOT).parts[:2]
    if top == "include":
        return HEADER_LAYERS.get(path.stem, "api")
    return below if top == "src" else top


def may_include(layer: str, public: str, private: str) -> bool:
    if public:
        return LAYERS.index(HEADER_LAYERS.get(public, "api")) <= LAYERS.index(layer)
    if ".." in private:
        return False
    if layer == "cli":
        return (ROOT / "cli" / private).exists()
    return private.endswith(".inc") or private.split("/")[0] in LAYERS[: LAYERS.index(layer) + 1]


def faults() -> list[str]:
    return [
        f"{path.relative_to(ROOT)} may not include {public or private}"
        for folder in ("include", "src", "cli")
        for path in sorted((ROOT / folder).rglob("*.?pp"))
        for public, private in INCLUDE.findall(path.read_text())
        if not may_include(layer_of(path), public, private)
    ]


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
