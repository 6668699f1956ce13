import pytest

from glowtown.shell.text import wrap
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
    rig.shell.say("\n".join("abcdef"))
    assert rig.text.split("\n")[1:5] == ["a", "b", "c", "d…"]
    rig.wait(3000)
    assert rig.text.split("\n")[1:5] == ["e", "f", "", ""]
    rig.wait(3000)
    assert "Routes" in rig.text


def test_with_no_display_a_menu_scrolls_its_choice():
    rig = Rig(display=False).press("down")
    assert rig.board.scrolled[-2:] == ["Routes", "Belts"]
    before = str(rig.shell.frame)
    rig.wait(560)
    assert str(rig.shell.frame) != before
