"""Where the project's own files are, in a checkout or in an installed wheel."""

import os
from pathlib import Path

import platformdirs

import glowtown

_PACKAGE = Path(__file__).resolve().parent
_CHECKOUT = _PACKAGE.parent.parent
IN_CHECKOUT = _PACKAGE.parent.name == "tools" and (_CHECKOUT / "pyproject.toml").is_file()

# A wheel carries the checkout's top-level folders under bundled/: see pyproject.toml.
ROOT = _CHECKOUT if IN_CHECKOUT else _PACKAGE / "bundled"
FIRMWARE = ROOT / "firmware"
BOARDS = ROOT / "boards"
PUZZLES = ROOT / "puzzles"
LANGUAGES = ROOT / "languages"
LICENCE = ROOT / "LICENSE"
DEVICE_PACKAGE = Path(glowtown.__file__).resolve().parent


def cache_folder() -> Path:
    """The user's folder for files that can be made again. It may not exist yet."""
    chosen = os.environ.get("GLOWTOWN_CACHE")
    return Path(chosen) if chosen else platformdirs.user_cache_path("glowtown", appauthor=False)
