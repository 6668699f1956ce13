import pytest

from glowtown.ink import BRIGHT, CYAN, GREEN, HUM, ORANGE, PULSE
from glowtown.output.captions import wrap
from glowtown.shell.screen import Screen
from rig import Rig


@pytest.mark.parametrize(
    ("text", "gap", "lines"),
    [
        ("one two three four", " ", ["one two", "three four"]),
        ("a\n\nb", " ", ["a", "", "b"]),
        ("abcdefghijklm", " ", ["abcdefghij", "klm"]),
        ("A arrow  B undo", "  ", ["A arrow", "B undo"]),
        ("", " ", []),
    ],
)
def test_wrap(text, gap, lines):
    assert wrap(text, 10, gap) == lines


def test_a_long_message_is_paged_and_then_goes():
    rig = Rig()
    rig.shell.say("\n".join("abcdefgh"))
    assert rig.text.split("\n") == ["a", "b", "c", "d", "e", "f…"]
    rig.wait(2600)
    assert rig.text.split("\n") == ["g", "h", "", "", "", ""]
    rig.wait(3000)
    assert "Routes" in rig.text


def test_with_no_display_a_menu_scrolls_its_choice():
    rig = Rig(display=False).press("down")
    assert rig.board.scrolled[-2:] == ["Routes", "Belts"]
    before = str(rig.shell.frame)
    rig.wait(560)
    assert str(rig.shell.frame) != before


def test_a_message_runs_over_steady_pieces_rather_than_the_one_in_play():
    class Scene(Screen):
        def draw(self, frame):
            frame.fill(0, 0, 2, 1, CYAN | PULSE)
            frame.fill(0, 9, 5, 1, GREEN | BRIGHT)
            frame.dot(5, 9, ORANGE | HUM)

    rig = Rig(display=False)
    rig.board.lettering = lambda text: b"\x40" * 40
    rig.shell.push(Scene(rig.shell))
    rig.shell.say("a rule along the band's last row")
    rig.wait(800)
    rows = [row.strip("| ") for row in str(rig.shell.frame).split("\n")]
    assert (rows[0], rows[9], rows[15]) == ("c*c*", "g-" * 5, "w+" * 16)
