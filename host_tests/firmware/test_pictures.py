import pytest

from glowtown.ink import CYAN, OFF
from glowtown.picture import KEYS, STATUS, TITLE
from glowtown_tools.build.sheets import compile_sheet
from glowtown_tools.simulator.simulator import Simulator

ART = """
// 1 to 4: an arrow, pointing up, right, down and left.
turns
...##...
..####..
.######.
...##...
...##...
...##...
.++##++.
........

// 5: a red block. 6: a black hole in a ring.
RRRRRRRR ..####..
RRRRRRRR .#____#.
RRRRRRRR #______#
RRRRRRRR #______#
RRRRRRRR #______#
RRRRRRRR #______#
RRRRRRRR .#____#.
RRRRRRRR ..####..
"""
DRIVE = {"lib/glowtown/demo/sheets/art.bin": compile_sheet(ART, "art")}
CAPTION = ("Puzzle 12", "Two arrows are left", "A lay  B undo")


def pictured(build):
    """A simulator that shows a map of 7x7 tiles, with a ring on its first."""
    simulator = Simulator(build, drive=DRIVE)
    with simulator.inside() as firmware:

        class Map(firmware.load("glowtown.shell.screen").Screen):
            cells = bytearray([5, 0, 5, 1, 2, 3, 4] * 7)
            ring = 0

            def illustrate(self, picture):
                picture.tiles("demo/art", 0, 4, 7, self.cells, CYAN)
                picture.tile("demo/art", self.ring, 4, 6)
                picture.bar(58, 4, 2, 56)
                picture.bar(58, 20, 2, 2, OFF)
                picture.caption(66, 0, 10, 1, TITLE)
                picture.caption(67, 13, 10, 5, STATUS | KEYS)
                return True

            def caption(self):
                return CAPTION

        simulator.shell.push(Map(simulator.shell))
    simulator.wait(600)
    return simulator


def row_of(simulator, y, width):
    return "".join(".#"[any(simulator.display.getpixel((x, y)))] for x in range(width))


def test_an_oled_shows_tiles_dot_for_dot_with_the_caption_in_its_boxes():
    simulator = pictured("handheld")
    assert row_of(simulator, 7, 32) == "#......#" + "........" + "########" + "...##..."
    assert row_of(simulator, 10, 32)[24:] == "...##...", "a deep shade is dark"
    assert [row_of(simulator, y, 61)[57:] for y in (19, 20)] == [".##.", "...."]
    assert simulator.text == "Puzzle 12\nTwo arrows\nare left\nA lay\nB undo"


def test_a_changed_picture_leaves_nothing_of_the_old_one():
    simulator = pictured("handheld")
    screen = simulator.shell.screens[-1]
    screen.ring, screen.cells[2] = 8, 0
    simulator.play("a wait:200")
    assert row_of(simulator, 7, 24) == "########" + "#......#" + "........"


def test_a_colour_display_enlarges_the_picture_and_follows_the_palette():
    simulator = pictured("kiosk")
    counts = {colour: count for count, colour in simulator.display.getcolors()}
    assert counts[255, 0, 0] == (13 * 64 + 12) * 3 * 3
    assert (0, 255, 255) in counts
    assert simulator.text == "Puzzle 12\nTwo arrows\nare left\nA lay\nB undo"
    simulator.shell.settings.palette = 1
    simulator.play("a wait:600")
    assert (255, 0, 0) not in [colour for _, colour in simulator.display.getcolors()]


@pytest.mark.parametrize("build", ["handheld", "kiosk"])
def test_the_sheets_go_with_the_picture(build):
    simulator = pictured(build)
    with simulator.inside():
        simulator.shell.close()
    simulator.wait(600)
    assert simulator.text == Simulator(build).play("wait:400").text
    display = simulator.shell.board.display
    assert not display._sheets
    assert {place[0] for place in display._strips._places} == {display._font, display._rule}


@pytest.mark.parametrize(("words", "is_beside"), [(5, True), (16, True), (26, False)])
def test_a_message_leaves_the_picture_in_sight_unless_it_is_long(words, is_beside):
    simulator = pictured("handheld")
    picture = row_of(simulator, 30, 60)
    with simulator.inside():
        simulator.shell.say(" ".join(["Hey"] * words))
    simulator.wait(2000)
    assert "Hey Hey" in simulator.text
    assert (row_of(simulator, 30, 60) == picture) == is_beside
    simulator.wait(4000 + 300 * words, frame_ms=50)
    assert row_of(simulator, 30, 60) == picture
    assert "Two arrows" in simulator.text
