"""First steps, the tricks' lessons, and Help."""

import pytest

from builds import board_with, boot
from glowtown.entry import entry_of
from glowtown.frame import Frame
from glowtown.play.course import Course
from glowtown.routes import help as routes_help
from glowtown.routes.puzzle_view import TIPS
from glowtown.saves.record import PUZZLE, Record
from glowtown_tools import paths, puzzle_files
from glowtown_tools.routes.ideas import TRICK_POINTS
from glowtown_tools.routes.survey import graded
from pictured import assert_caption_fits
from rig import Rig

TRICKS = {
    7: "through an arrow",
    11: "detour",
    12: "through a start",
    13: "doubling back",
    14: "far goal first",
    15: "rivalry",
}
FIRST_STEPS = puzzle_files.read(paths.PUZZLES / "routes-first-steps.toml").puzzles


@pytest.mark.parametrize("number", range(2, TIPS + 1))
def test_each_showing_wins_with_its_last_key(number):
    lesson = entry_of("routes").lesson(number)
    *keys, last = [key for key in lesson.keys.split() if key != "wait"]
    rig = Rig().play(lesson.shown).press(" ".join(keys))
    assert not rig.game.over
    assert rig.press(last).game.over


def test_every_trick_is_shown_where_it_first_appears():
    assert set(TRICKS.values()) == set(TRICK_POINTS)
    for tip, trick in TRICKS.items():
        assert trick in graded(entry_of("routes").lesson(tip).shown.setup).ideas
    first = {7: 7}
    names = "express-starter double-starter express-junior double-junior express-expert"
    for name in [*names.split(), "double-expert"]:
        for entry in puzzle_files.read(paths.PUZZLES / f"routes-{name}.toml").puzzles[:20]:
            for tip in [tip for tip in TRICKS if TRICKS[tip] in graded(entry.setup).ideas]:
                first.setdefault(tip, entry.tip)
    assert first == {tip: tip for tip in TRICKS}


@pytest.mark.parametrize("entry", FIRST_STEPS, ids=lambda entry: entry.name)
def test_pressing_only_a_wins_none_but_the_first(entry):
    rig = Rig().play(Record("routes", PUZZLE, entry.setup))
    history = rig.screen.history
    for _ in range(20):
        if not history.game.over:
            rig.press("a")
    assert history.game.over == (entry.tip == 1)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_tip_fits_under_the_box(language):
    rig = Rig(language=language)
    for tip in range(1, TIPS + 1):
        course = Course()
        course.tip, course.is_kept = tip, False
        rig.play(Record("routes", PUZZLE, FIRST_STEPS[0].setup), course)
        assert_caption_fits(rig.shell)
        rig.shell.close()


def test_help_keeps_clear_of_scrolling_words():
    view = Rig(display=False).play(Record("routes", PUZZLE, FIRST_STEPS[0].setup)).screen.view
    for key, draw in routes_help.pages(view):
        frame = Frame(16)
        draw(frame)
        rows = str(frame).split("\n")
        assert "#" in "".join(rows[:9]), key
        assert set("".join(rows[9:])) <= set("| w."), key


def test_the_first_steps_have_names_in_the_players_language(drive):
    rig = boot(board_with(root=drive, language="fr")).press("a a")
    assert rig.screen.course.title == "1 " + rig.shell.text("routes_lessons.name1")
    assert "First light" not in rig.screen.course.title
