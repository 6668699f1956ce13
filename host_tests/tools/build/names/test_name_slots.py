import subprocess

import bytecode
from glowtown_tools.build.compiler import MICROPYTHON, Compiler
from glowtown_tools.build.names import name_slots, name_table

# So many names come first that the later slots have numbers of two bytes.
PROGRAM = (
    "".join(f"name{number} = {number}\n" for number in range(140))
    + """
CONSTANTS = (1.5, b"", b"bytes", "a string that is no name", 1 << 70, (None, True, ...))
def many(p1, p2, p3, p4, p5, *rest, keyword=0):
    def inner(pace=2): return p1 + pace
    for turn in range(3):
        try:
            if turn: return inner() + p5 + keyword + name139
        finally:
            print(turn, [each * p2 for each in rest])
print(many(1, 2, 3, 4, 5, 6, keyword=7), CONSTANTS, {"é": "brief"}["é"], "brief")
try: many(None, 2, 3, 4, 5)
except TypeError as error: __import__("sys").print_exception(error)
"""
)


def printed_by(module, folder):
    (folder / "program.mpy").write_bytes(module)
    command = [bytecode.micropython(), "-c", "import program"]
    return subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout


def test_a_module_runs_the_same_with_fewer_slots(tmp_path):
    whole = Compiler(runtime=MICROPYTHON).compile(PROGRAM.encode(), "program.py")
    whole = name_table.rewrite(whole, {f"name{number}": "same" for number in range(139)})
    compact = name_slots.compacted(whole, {"p1", "p5", "pace"}, {"é", "brief", "inner"})
    names = name_table.read(compact)
    assert len(names) == len(set(names))
    assert set(name_table.read(whole)) - set(names) == {"p1", "p5", "pace", "é", "brief"}
    assert printed_by(compact, tmp_path) == printed_by(whole, tmp_path)
    assert b"line 144, in inner" in printed_by(compact, tmp_path)
