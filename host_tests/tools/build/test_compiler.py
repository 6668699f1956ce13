import ast
import subprocess
import sys

import pytest

from glowtown_tools import paths
from glowtown_tools.build.compiler import MICROPYTHON, Compiler
from glowtown_tools.build.passes.slimming import slim
from glowtown_tools.errors import UserError


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GLOWTOWN_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_the_two_runtimes_differ_in_the_first_byte():
    bytecode = Compiler().compile(b"x = 1", "x.py")
    assert bytecode[:4] == b"C\6\0\x1f"
    assert Compiler(runtime=MICROPYTHON).compile(b"x = 1", "x.py") == b"M" + bytecode[1:]


@pytest.mark.parametrize(
    "code",
    [
        "async def f(): pass",
        "@micropython.native\ndef f(): pass",
        "@viper\ndef f(): pass",
        "@micropython.asm_thumb\ndef f(): pass",
        "def f(: pass",
    ],
)
def test_unproven_or_broken_code_is_refused_with_its_line(code):
    with pytest.raises(UserError, match="x.py, line 2"):
        Compiler().compile(f"x = 1\n{code}".encode(), "x.py")


def test_the_cache_saves_a_second_run_but_is_never_stale_or_torn(cache, monkeypatch):
    runs = []
    run = subprocess.run
    monkeypatch.setattr(subprocess, "run", lambda *a, **k: runs.append(a) or run(*a, **k))
    first = Compiler().compile(b"x = 1", "x.py")
    assert (Compiler().compile(b"x = 1", "x.py"), len(runs)) == (first, 1)
    (slot,) = (cache / "mpy").iterdir()
    slot.write_bytes(slot.read_bytes()[:-1])
    assert Compiler().compile(b"x = 1", "x.py") == first
    assert Compiler().compile(b"x = 2", "x.py") != first


def test_a_cache_that_cannot_be_written_does_no_harm(cache):
    cache.write_text("a file, where the folder should be")
    assert Compiler().compile(b"x = 1", "x.py").startswith(b"C")


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in compiler is a shell script")
def test_a_users_compiler_is_used_and_checked(save):
    program = save("#!/bin/sh\nprintf 'C7 later' > $4\n", "mpy-cross")
    program.chmod(0o755)
    assert Compiler(program).compile(b"x = 1", "x.py") == b"C7 later"
    save("#!/bin/sh\nprintf 'M5' > $4\n", "mpy-cross")
    with pytest.raises(UserError, match="writes no CircuitPython bytecode"):
        Compiler(program).compile(b"x = 1", "x.py")


def test_slimming_keeps_each_line_in_its_place():
    source = b"""from __future__ import annotations
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any
_SIDE = 6  # squares
AREA = _SIDE * _SIDE
FLAG = True"""
    assert slim(source) == (
        b"\n\n\n\n_SIDE = const(6)  # squares\nAREA = const(_SIDE * _SIDE)\nFLAG = True"
    )


@pytest.mark.parametrize(
    "source",
    [
        b"def f(): return _LATE\n_LATE = 1",
        b"_COUNT = 1\ndef f():\n    global _COUNT\n    _COUNT += 1",
        b"SIZE = 1\nclass C:\n    SIZE = 2",
        b"SIZE = 1\nf(SIZE=2)",
        b"from x import SIDE\nAREA = SIDE * 2",
        b"TYPE_CHECKING = False\nif TYPE_CHECKING:\n    A = int\nelse:\n    A = object",
    ],
)
def test_slimming_leaves_alone_what_it_would_change(source):
    assert slim(source) == source


def test_no_module_reaches_for_anothers_private_constant():
    """Once compiled, such a constant has no name."""
    reached = []
    for path in [*paths.DEVICE_PACKAGE.rglob("*.py"), *paths.FIRMWARE.rglob("*.py")]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            name = node.name if isinstance(node, ast.alias) else getattr(node, "attr", "")
            if name.startswith("_") and name.isupper():
                reached.append((path.name, name))
    assert not reached
