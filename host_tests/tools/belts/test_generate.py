"""The generator, its grading model, and how the shipped puzzles teach."""

import pytest

from glowtown.belts.puzzle import decode, encode
from glowtown.belts.search import solutions
from glowtown_tools.belts.generate import candidate, canonical
from glowtown_tools.belts.grading import TRICKS, grade, tricks_of
from glowtown_tools.paths import PUZZLES
from glowtown_tools.puzzle_files import LEVELS, read

U, R, D, L = 1, 2, 4, 8


def first_candidate(level):
    return next(filter(None, (candidate("", level, seed) for seed in range(1000))))


def graded(setup):
    return grade(setup, next(filter(None, solutions(setup))))


@pytest.mark.parametrize("level", range(5))
def test_a_candidate_has_one_solution_and_depends_only_on_its_seed(level):
    found = first_candidate(level)
    assert len(list(filter(None, solutions(found.setup)))) == 1
    assert found == first_candidate(level)


def test_a_puzzle_and_its_mirror_image_are_the_same_puzzle():
    setup = first_candidate(2).setup
    floor, rolls = decode(setup)
    flip = {U: L, L: U, R: D, D: R}
    mirrored = [
        sum(flip[arrow] for arrow in flip if floor[column * 6 + row] & arrow)
        for row in range(6)
        for column in range(6)
    ]
    assert canonical(encode(mirrored, rolls[::-1])) == canonical(setup)
    assert canonical(first_candidate(3).setup) != canonical(setup)


@pytest.mark.parametrize(
    ("arrows", "start", "roll", "landing", "tricks"),
    [
        ({}, 0, 2, 2, set()),
        ({0: R | D}, 0, 2, 2, {"choice"}),
        ({5: D}, 3, 4, 17, {"wall"}),
        ({}, 3, 3, 4, {"wall", "rebound"}),
        ({5: R | D}, 3, 4, 17, {"wall", "fork"}),
        ({3: L}, 3, 2, 1, {"retreat"}),
        ({35: U}, 33, 3, 29, {"wall", "overshoot"}),
    ],
)
def test_each_trick_is_recognised(arrows, start, roll, landing, tricks):
    floor = bytes(arrows.get(square, R) for square in range(36))
    assert tricks_of(floor, start, roll, landing) == tricks


def test_shipped_levels_rise_and_each_trick_arrives_alone_with_its_tip():
    known, hardest = set(), 0
    for level in LEVELS:
        entries = read(PUZZLES / f"belts-{level}.toml").puzzles
        grades = [graded(entry.setup) for entry in entries]
        assert len(entries) == 20
        assert min(each.difficulty for each in grades) >= hardest
        hardest = max(each.difficulty for each in grades)
        for entry, each in zip(entries, grades, strict=True):
            new = each.tricks - known
            assert len(new) <= 1
            if not known:
                assert entry.tip == 1
            elif new:
                assert entry.tip == 2 + list(TRICKS).index(*new)
            known |= new
    assert known == set(TRICKS)
