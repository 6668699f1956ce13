"""The lessons and the Help pages."""

import pytest

from belts_player import keys_of_puzzle_move
from glowtown.belts.help import pages
from glowtown.belts.search import solutions
from glowtown.entry import entry_of
from glowtown.frame import Frame
from glowtown.output.pages import wrap
from glowtown.saves.record import PUZZLE
from rig import Rig

ENTRY = entry_of("belts")
NUMBERS = range(1, ENTRY.lessons + 1)


def is_won_by(record, keys):
    rig = Rig().play(record)
    play = rig.screen
    for key in keys:
        if play.history.game.over:
            break
        rig.press(key)
        while play.view.busy or record.seats[rig.game.turn] and not rig.game.over:
            rig.shell.step(200)
    return play.has_person_won


@pytest.mark.parametrize("number", NUMBERS)
def test_the_showing_wins(number):
    lesson = ENTRY.lesson(number)
    assert is_won_by(lesson.shown, lesson.keys.split())


@pytest.mark.parametrize("number", NUMBERS)
def test_pressing_only_a_wins_only_the_first(number):
    assert is_won_by(ENTRY.lesson(number).record, "a" * 12) == (number == 1)


@pytest.mark.parametrize("number", NUMBERS)
def test_each_can_be_won(number):
    record = ENTRY.lesson(number).record
    if record.kind != PUZZLE:
        assert is_won_by(record, {6: "down a a a", 7: "right up up a a a"}[number].split())
        return
    (solution,) = filter(None, solutions(record.setup))
    rig = Rig().play(record)
    for move in solution:
        for key in keys_of_puzzle_move(rig.screen.view, move):
            rig.press(key)
        rig.press("a")
    assert rig.game.over


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(("size", "display"), [(8, True), (16, True), (16, False), (32, True)])
def test_each_help_page_has_a_picture_of_its_own_and_words_that_fit(size, display, language):
    for number in (1, ENTRY.lessons):
        rig = Rig(size, display, language=language).play(ENTRY.lesson(number).record)
        pictures = set()
        for key, draw in pages(rig.screen.view):
            frame = Frame(size)
            draw(frame)
            assert str(frame) not in pictures
            pictures.add(str(frame))
            assert len(wrap(rig.shell.text(key), 21)) <= 4


@pytest.mark.parametrize("language", ["en", "fr"])
def test_each_idea_fits_one_page(language):
    text = Rig(language=language).shell.text
    assert all(len(wrap(text(f"belts_lessons.idea{number}"), 21)) <= 4 for number in NUMBERS)
