"""Plays the very bytecode that a board gets, short names and all, on desktop MicroPython."""

import os
import shutil
import subprocess
import sys

import pytest

from glowtown_tools import build, profile
from glowtown_tools.build.compiler import MICROPYTHON, Compiler

# Only attributes are translated to their short forms, so this defines no method of its own.
_SWITCH_ON = """
import os, sys
root = os.getcwd()
sys.path.insert(0, root + "/lib")
if sys.implementation.name == "micropython":
    sys.modules["__future__"] = type("Future", (), {"annotations": None})
import glowtown.shell.board, glowtown.shell.shell
nothing = lambda *arguments: None
board = glowtown.shell.board.Board()
board.profile = {"grid": {"size": 16, "budget_ma": 500}, "settings": {}}
board.root = root
board.leds = type("Leds", (), {"__setitem__": nothing, "fill": nothing, "show": nothing})()
board.lettering = lambda text: bytes(len(text))
board.nvm = bytearray(b"\\xff" * 4096)
shell = glowtown.shell.shell.Shell(board)

def press(names):
    for name in names.split():
        for is_down in (True, False):
            shell.key("up right down left a b menu".split().index(name), is_down)
            for _ in range(10):
                shell.step(16)

def choose(label):
    for _ in range(16):
        if shell.screens[-1].headline().startswith(label):
            return press("a")
        press("down")
    raise KeyError(label)
"""


def micropython():
    program = shutil.which(os.environ.get("GLOWTOWN_MICROPYTHON") or "micropython")
    if not program:
        give_up = pytest.fail if os.environ.get("GLOWTOWN_NO_SKIPS") else pytest.skip
        give_up("no MicroPython: put it on PATH, or name it in GLOWTOWN_MICROPYTHON")
    return program


def write_drive(tree, root):
    for name, data in tree.files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(MICROPYTHON + data[1:] if name.endswith(".mpy") else data)


def printed_by(script, folder, *, as_written=False):
    """`script` has `shell`, `press("a b")` and `choose(label)`. As written, it runs on CPython."""
    compiler = None if as_written else Compiler()
    tree = build.assemble(profile.load("faire"), compiler, as_written=as_written)
    write_drive(tree, folder)
    python = [sys.executable, "-X", "utf8"] if as_written else [micropython()]
    command = [*python, "-c", tree.names.in_code(_SWITCH_ON + script)]
    ran = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert not ran.returncode, ran.stdout + ran.stderr
    return ran.stdout.strip()
