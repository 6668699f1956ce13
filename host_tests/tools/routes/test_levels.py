"""The model of a player, and the shipped Routes packs as it sees them."""

import math
import zlib
from pathlib import Path

import pytest

from glowtown_tools import paths
from glowtown_tools.puzzle_files import LEVELS, MODES, read
from glowtown_tools.routes.levels_plot import plot
from glowtown_tools.routes.survey import graded, shipped_grades
from routes_notation import setup


@pytest.fixture(scope="module")
def shipped():
    return shipped_grades()


def test_a_puzzle_with_no_choice_costs_only_its_arrows():
    grade = graded(setup(red="d1 right a6 c6", box=(2, 0, 0, 0)))
    assert (grade.choices, grade.false_trails, grade.difficulty) == (0, 0, 1)


def test_a_spare_arrow_opens_false_trails():
    """A turn on f3, f4 or f5 now leads on, to 4, 3 or 2 blocks from c6. One on f6 arrives."""
    grade = graded(setup(red="d1 right a6 c6", box=(3, 0, 0, 0)))
    astray = 0.75**4 + 0.75**3 + 0.75**2
    assert grade.choices == pytest.approx(math.log2((3 + astray) / 3))
    assert grade.false_trails == pytest.approx(astray / (3 + astray))


@pytest.mark.parametrize(
    ("puzzle", "ideas"),
    [
        (setup("b4 down a3", "f3 down e4"), "U-turn"),
        (setup("e2 left a3", "a5 right f2"), "jog"),
        (setup("b3 right f1", "f4 down e2"), "U-turn, bend"),
        (setup("d5 left e4", "b2 down a2"), "U-turn, detour"),
        (setup("b2 right f4", "e2 down d6"), "jog, through a start"),
        (setup("d6 left a5", "e1 down a4"), "U-turn, through an arrow"),
        (setup("c1 down e5", "c4 left c6"), "U-turn, rivalry"),
        (setup("f2 down f1 d5", box=(2, 2, 0, 0)), "bend, far goal first, two goals"),
        (
            setup("b3 down d1 a6", box=(1, 2, 1, 1)),
            "U-turn, bend, doubling back, through an arrow, two goals",
        ),
    ],
)
def test_ideas_are_recognised(puzzle, ideas):
    assert ", ".join(sorted(graded(puzzle).ideas)) == ideas


@pytest.mark.parametrize("mode", MODES)
def test_each_pack_is_of_its_level_and_ideas_arrive_one_at_a_time(mode, shipped):
    known = set()
    for level, pack in enumerate(shipped[mode]):
        assert {puzzle.level for puzzle in pack} == {level}
        assert 5 <= sum("other streets" in puzzle.ideas for puzzle in pack) <= 30
        for puzzle in pack:
            assert len(puzzle.ideas - known) <= 1
            known |= puzzle.ideas


def test_double_puzzles_run_from_two_arrows_to_all_six(shipped):
    assert {puzzle.arrows for pack in shipped["double"] for puzzle in pack} == {2, 3, 4, 5, 6}


def test_the_plot_in_the_manual_is_of_the_shipped_puzzles(shipped):
    drawn = Path(__file__).parents[3] / "docs" / "reference" / "levels.svg"
    assert drawn.read_text(encoding="utf-8") == plot(shipped)


def test_a_shipped_serial_always_means_the_same_puzzle():
    """Saves know a puzzle by these. Reorder freely, and give a new puzzle a new serial."""
    packs = [read(paths.PUZZLES / f"routes-{m}-{level}.toml") for m in MODES for level in LEVELS]
    known = sorted(
        (pack.id, entry.serial, entry.setup)
        for pack in packs
        for entry in pack.puzzles
        if entry.serial <= 60
    )
    assert zlib.crc32(repr(known).encode()) == 2487414565
