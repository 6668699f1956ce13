import os
import sys
from pathlib import Path

import pytest

from glowtown_tools import build, cli, profile

GOLDEN = Path(__file__).parent / "golden"


@pytest.fixture(autouse=True)
def forget_plazas_offers():
    """A device forgets this choice as it unloads the view, which the tests' imports prevent."""
    if module := sys.modules.get("glowtown.plaza.puzzle_view"):
        module.PuzzleView._was_offering = False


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


@pytest.fixture
def save(tmp_path):
    def write(content, name="mine.toml"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def glowtown(capsys):
    """Run a command that must succeed, and return what it prints."""

    def run(*arguments):
        status = cli.main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        assert status == 0, printed.err
        return printed.out

    return run


@pytest.fixture
def refusal(capsys):
    """Run a command that must fail in one line, and return the line."""

    def run(*arguments):
        assert cli.main([str(argument) for argument in arguments]) == cli.BAD_INPUT
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return run
