import pytest

import bytecode
from glowtown.shell import crash
from glowtown_tools import build, profile
from glowtown_tools.build.compiler import MICROPYTHON, Compiler
from glowtown_tools.build.names import name_table, path_imports
from glowtown_tools.build.names.name_pool import MODULE

SOURCES = {
    "glowtown/__init__.py": b"GAMES = ()\n",
    "glowtown/ink.py": b"RED = 1\n",
    "glowtown/lamps/__init__.py": b'"""A game."""\n',
    "glowtown/lamps/rules.py": b"from glowtown import (\n    GAMES,\n    ink,\n)\nx = 1\n",
}


@pytest.fixture(scope="module")
def tree():
    return build.assemble(profile.load(profile.DEFAULT), Compiler())


def test_the_shipped_modules_import_each_other_by_short_paths(tree):
    title, *names = name_table.read(tree.files["lib/glowtown/shell/shell.mpy"])
    assert title == "shell/shell.mpy"
    assert {tree.names.paths["shell/modules"], tree.names.paths["saves/store"]} < set(names)
    assert [name for name in names if name.startswith(("glowtown.", "glowtown_"))] == []


def test_the_start_up_module_holds_the_names_that_play_needs(tree):
    held, pause = set(name_table.read(tree.files[MODULE])), tree.names.paths["play/pause"]
    assert {pause, *name_table.read(tree.files[f"lib/glowtown/{pause}.mpy"])} < held


def test_the_crash_screen_names_the_source_of_a_file(tree, tmp_path, monkeypatch):
    bytecode.write_drive(tree, tmp_path)
    monkeypatch.chdir(tmp_path / "lib/glowtown")
    for place, short in tree.names.paths.items():
        assert crash._in_the_source(f'{short}.mpy", line 3') == f'{place}.mpy", line 3'


def test_an_import_keeps_the_numbers_of_the_lines_after_it():
    lines = path_imports.prepare(SOURCES)["glowtown/lamps/rules.py"].splitlines()
    assert lines[0] == b"from glowtown import GAMES; import glowtown__in__ink as ink"
    assert lines[4] == b"x = 1"


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("glowtown/lamps/__init__.py", b"SIDE = 5\n"),
        ("glowtown/lamps/rules.py", b"import glowtown.ink\n"),
        ("glowtown/lamps/rules.py", b"from ..ink import RED\n"),
        ("code.py", b"from glowtown import ink\n"),
        ("glowtown/time/rules.py", b"import time\n"),
        ("glowtown/lamps/rules.py", b"__import__('glowtown.ink')\n"),
    ],
)
def test_code_that_could_tell_the_difference_keeps_the_dotted_names(path, source):
    assert path_imports.prepare(SOURCES | {path: source}) == {}


def test_so_does_the_browsers_bytecode():
    tree = build.assemble(profile.load(profile.DEFAULT), Compiler(runtime=MICROPYTHON))
    assert "glowtown.saves.store" in name_table.read(tree.files["lib/glowtown/shell/shell.mpy"])
