import subprocess

import pytest

from glowtown_tools import paths
from glowtown_tools.build.compiler import MICROPYTHON, Compiler, _pinned_program
from glowtown_tools.build.names.line_numbers import without_line_numbers

CLOSURES = b"""
def outer(p1, p2, p3, p4, p5, *rest, keyword=(1.5, b"bytes")):
    def inner(): return p1 + p2 + p3
    return inner
"""
SHELL = (paths.ROOT / "lib/glowtown/shell/shell.py").read_bytes()


@pytest.mark.parametrize("source", [b"", CLOSURES, SHELL], ids=["empty", "closures", "shell"])
def test_the_result_is_what_the_compiler_makes_when_it_leaves_them_out(source, tmp_path):
    (tmp_path / "a.py").write_bytes(source)
    subprocess.run([_pinned_program(), "-O3", "a.py"], cwd=tmp_path, check=True)
    whole = Compiler(runtime=MICROPYTHON).compile(source, "a.py")
    assert without_line_numbers(whole) == (tmp_path / "a.mpy").read_bytes()
