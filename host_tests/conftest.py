import os
from pathlib import Path

import pytest

from glowtown_tools import build, profile

GOLDEN = Path(__file__).parent / "golden"


@pytest.fixture(scope="session")
def drive(tmp_path_factory):
    """A built drive, for the shipped packs on it."""
    root = tmp_path_factory.mktemp("drive")
    build.build_tree(profile.load("handheld"), root, source=True)
    return root


@pytest.fixture
def golden():
    """Compare text with golden/NAME.txt. GLOWTOWN_REDRAW=1 rewrites the file instead."""

    def check(name, text):
        path = GOLDEN / f"{name}.txt"
        if os.environ.get("GLOWTOWN_REDRAW"):
            path.write_text(text + "\n", encoding="utf-8")
        assert text + "\n" == path.read_text(encoding="utf-8")

    return check
