"""With its names shortened, the whole product shows just what the source as written does."""

import random

import bytecode
from glowtown.keys import KEY_NAMES

WANDER = """
from binascii import crc32
for visit in {visits}:
    shell.home()
    for name in visit:
        press(name)
        print(crc32(shell.frame.cells), shell.screens[-1].caption()[1])
print(crc32(board.nvm))
"""


def test_a_wander_through_every_menu_looks_the_same(tmp_path):
    chance = random.Random(5)
    visits = [
        ["down"] * first
        + ["a"]
        + ["down"] * second
        + ["a"]
        + chance.choices([*KEY_NAMES, "a", "a", "a"], k=40)
        for first in range(5)
        for second in range(5)
    ]
    script = WANDER.format(visits=visits)
    written = bytecode.printed_by(script, tmp_path / "written", as_written=True).splitlines()
    assert len(set(written)) > 200
    assert bytecode.printed_by(script, tmp_path / "built").splitlines() == written
