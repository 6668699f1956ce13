"""Where the files of the last release are kept. released/keep.py made them."""

import json
from pathlib import Path

RELEASED = Path(__file__).parents[1] / "released" / "1.0"


def facts(name):
    return json.loads((RELEASED / name).read_bytes())
