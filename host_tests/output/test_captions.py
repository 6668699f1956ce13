import random
from itertools import groupby

import pytest

from glowtown.ink import BRIGHT, CYAN, MID, PULSE, WHITE
from glowtown.output.captions import wrap
from glowtown.output.pages import fill
from glowtown.picture import CAPTION, STATUS
from glowtown.shell.screen import Screen
from pictured import assert_caption_fits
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


def test_no_word_of_a_caption_is_lost_in_any_box():
    chance = random.Random(1)
    for _ in range(500):
        words = iter(f"w{number}" for number in range(99))
        caption = tuple(
            gap.join(next(words) for _ in range(chance.randrange(most)))
            for gap, most in ((" ", 8), (" ", 30), ("  ", 12))
        )
        box = (CAPTION, chance.randint(4, 21), chance.randint(1, 9))
        seen = set()
        for page in range(fill([], caption, box, 0)):
            lines = []
            fill(lines, caption, box, page)
            assert len(lines) == box[2]
            assert max(len(text) for _, text in lines) <= box[1]
            seen.update(word for _, text in lines for word in text.rstrip("…").split())
        assert seen == set(" ".join(caption).split())


def test_the_keys_take_turns_so_that_the_status_can_stand_still():
    pages = [[], []]
    for page, lines in enumerate(pages):
        assert (
            fill(lines, ("Race", "2 - 1\nYour roll", "A ride  B undo"), (CAPTION, 9, 4), page) == 2
        )
    assert [[text for _, text in lines] for lines in pages] == [
        ["Race", "2 - 1", "Your roll", "A ride…"],
        ["Race", "2 - 1", "Your roll", "B undo"],
    ]


@pytest.mark.parametrize(
    ("box", "complaint"),
    [
        ((66, 0, 10, 2), "takes 2 pages"),
        ((66, 0, 10, 6, STATUS), "no box holds"),
        ((50, 0, 10, 6), "lies on the picture"),
        ((80, 0, 10, 6), "runs off the side"),
    ],
)
def test_the_check_on_captions_can_fail(box, complaint):
    class Scene(Screen):
        def illustrate(self, picture):
            picture.bar(0, 0, 60, 60)
            picture.caption(*box)
            return True

        def caption(self):
            return "Race", "Your roll", "A ride"

    rig = Rig()
    rig.shell.push(Scene(rig.shell))
    with pytest.raises(AssertionError, match=complaint):
        assert_caption_fits(rig.shell)


@pytest.mark.parametrize(
    ("read_ms", "rows"), [(100, ["It rolls 3", "It wins"]), (1500, ["It wins", ""])]
)
def test_a_message_stays_above_the_next_until_it_can_have_been_read(read_ms, rows):
    rig = Rig()
    rig.shell.say("It rolls 3")
    rig.wait(read_ms)
    rig.shell.say("It wins")
    assert rig.text.split("\n")[1:3] == rows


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


@pytest.mark.parametrize(("rows", "seen"), [(16, ["c", "w", "c", "w", "c"]), (9, ["cw"])])
def test_words_take_turns_with_a_picture_that_they_explain_if_they_would_cover_it(rows, seen):
    class Page(Screen):
        explains = True

        def draw(self, frame):
            frame.fill(0, 0, 16, rows, CYAN | BRIGHT)

        def headline(self):
            return "A cyan wall"

    rig = Rig(display=False)
    rig.shell.push(Page(rig.shell))
    hues = []
    for _ in range(120):
        rig.shell.step(100)
        cells = rig.shell.frame.cells
        assert cells.count(CYAN | BRIGHT) in (0, 16 * rows)
        hues.append("c" * (CYAN | BRIGHT in cells) + "w" * (WHITE | MID in cells))
    assert [hue for hue, _ in groupby(hues)] == seen


class Pieces(Screen):
    rows = ()

    def draw(self, frame):
        for row in self.rows:
            frame.fill(0, row, 16, 1, CYAN | BRIGHT)


def with_a_message(rows, is_busy=False):
    rig = Rig(display=False)
    screen = Pieces(rig.shell)
    screen.rows, screen.busy = rows, is_busy
    rig.shell.push(screen)
    rig.shell.say("Some news")
    rig.wait(1000)
    cells = rig.shell.frame.cells
    words = {at // 16 for at, ink in enumerate(cells) if ink == WHITE | MID}
    return cells.count(CYAN | BRIGHT) // 16, min(words, default=None)


def test_a_message_takes_rows_that_are_free_or_else_its_turn():
    assert with_a_message([0]) == (1, 9)
    assert with_a_message([2, 10]) == (2, 3)
    assert with_a_message([4, 10]) == (0, 4)


def test_a_message_never_takes_the_turn_of_a_move():
    assert with_a_message([4, 10], is_busy=True) == (2, None)


@pytest.mark.parametrize(("is_pressed_for_time", "frames"), [(False, 1), (True, 3)])
def test_the_display_waits_for_a_frame_with_time_but_not_for_ever(is_pressed_for_time, frames):
    rig = Rig().press("wait:100")
    rig.board.is_pressed_for_time = lambda: is_pressed_for_time
    rig.shell.say("News")
    shown = []
    for _ in range(4):
        rig.shell.step(16)
        shown.append("News" in rig.board.display.lines)
    assert shown.index(True) + 1 == frames
