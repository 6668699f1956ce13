import pytest

from glowtown.ink import BRIGHT, OFF, RED
from glowtown_tools.build.sheets import compile_sheet, compile_sheets, read_tiles
from glowtown_tools.errors import UserError


def test_a_sheet_has_a_blank_tile_and_then_its_own_in_two_planes():
    head = [2, 1, 3, 3, 3, BRIGHT, RED | BRIGHT, OFF]
    plain, colour = [0b00_01_00_00, 0b10_01], [0, 0, 1, 0, 2, 3]
    assert list(compile_sheet("#. R_", "art")) == head + plain + colour


def test_turns_go_clockwise_and_apply_to_one_band():
    tiles = read_tiles("turns\n#.\n..\n\n// still\n##\n..", "art")
    assert ["".join(tile) for tile in tiles] == ["....", "#...", ".#..", "...#", "..#.", "##.."]


def test_a_sheet_from_a_windows_editor_compiles_the_same():
    name = "glowtown/lamps/sheets/floor"
    compiled = compile_sheets({name + ".txt": b"\xef\xbb\xbf#.\t.#\r\n.# #.\r\n"})
    assert compiled == {name + ".bin": compile_sheet("#. .#\n.# #.", name)}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("##\n#x", "line 2: 'x' is not a dot"),
        ("## ##\n## #", "line 2: every tile must be 2 dots wide"),
        ("## ##\n##", "line 2: 1 tiles here, but 2 above"),
        ("##\n##\n\n##", "line 4: every tile must be 2 dots high"),
        ("turns\n##", "line 2: only square tiles"),
        ("// nothing", "no tiles"),
        ("#" * 65, "64 dots each way"),
        ("# " * 255, "holds 254 tiles"),
    ],
)
def test_a_slip_is_named(text, complaint):
    with pytest.raises(UserError, match=complaint):
        compile_sheet(text, "art")
