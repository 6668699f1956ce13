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


def test_text_moves_a_letter_at_a_time_and_rests_on_its_end():
    rig = Rig(display=False)
    rig.board.lettering = lambda text: b"\0".join(bytes([n, n, n]) for n in range(1, 7))
    rig.press("down")
    leftmost = []
    for _ in range(8):
        rig.wait(256)
        leftmost.append(sum(bool(rig.shell.frame.cells[(9 + y) * 16]) << y for y in range(7)))
    assert leftmost == [1, 2, 3, 3, 3, 1, 1, 2]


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


def test_what_is_in_play_stays_in_front_of_a_headline():
    class Scene(Screen):
        def draw(self, frame):
            frame.dot(0, 15, CYAN | PULSE)

        def headline(self):
            return "a rule along the last row"

    rig = Rig(display=False)
    rig.board.lettering = lambda text: b"\x40" * 40
    rig.shell.push(Scene(rig.shell))
    rig.wait(100)
    assert str(rig.shell.frame).split("\n")[15] == "|c*" + "w+" * 15 + "|"
