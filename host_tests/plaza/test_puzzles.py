import tomllib
from itertools import islice
from pathlib import Path

import pytest

from glowtown.chance import Chance
from glowtown.plaza.hints import advise
from glowtown.plaza.puzzle import LIFT, Puzzle, decode, encode
from glowtown.plaza.search import solutions
from glowtown.view import NO_MOVE
from glowtown_tools.plaza import generate
from glowtown_tools.plaza.grading import EFFORT, grade

CASES = tomllib.loads((Path(__file__).parents[1] / "cases/plaza.toml").read_text())["puzzle"]
COLOURS = ("green", "yellow", "blue", "orange")


def setup_of(case):
    figures = [(COLOURS.index(name), n) for name, hand in case["figures"].items() for n in hand]
    return encode(case["pavement"].split(), figures)


def solved(setup):
    return [solution for solution in solutions(setup) if solution is not None]


def advice(game):
    return next((step for step in advise(game) if step), None)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_solver_finds_each_solution_once_and_each_wins(case):
    found = solved(setup_of(case))
    assert len(found) == len(set(map(frozenset, found))) == int(case["name"].split()[-1])
    for solution in found[:5]:
        game = Puzzle(setup_of(case))
        for move in solution:
            game.play(move)
        assert game.winners() == (0,)


def test_the_stored_form_of_a_puzzle_never_changes():
    rows, figures = ["GYBO", "X.GG"], [(0, 2), (3, 7)]
    assert encode(rows, figures) == b"\x04\x01\x00\x80\x08\x8f\xae\x23"
    assert decode(b"\x04\x01\x00\x80\x08\x8f\xae\x23") == (rows, figures)
    assert Puzzle(encode(rows, figures)).moves() == [0xE2]


def test_a_pavement_need_not_be_made_of_whole_tiles():
    setup = encode(["....G", "G.G.Y", "....B", "....G"], [(0, 4)])
    assert [Puzzle(setup).locate(move) for (move,) in solved(setup)] == [(0, 4, 4, 0, True)]
    assert solved(encode(["G.G"], [(0, 3)])) == solved(encode(["..."], [(0, 2)])) == []


def test_puzzles_follow_the_standard_rules():
    assert solved(encode(["GXG"], [(0, 3)])) == []


def test_figures_meet_in_the_far_corner_of_the_largest_pavement():
    rows = ["X" * 18] * 15 + ["X" * 17 + "G", "X" * 15 + "BBY", "X" * 15 + "GOG"]
    assert len(solved(encode(rows, [(0, 3), (2, 2)]))) == 2
    assert solved(encode(rows[:-1] + ["X" * 16 + "GG"], [(0, 3), (0, 2)])) == []


def test_a_long_search_keeps_pausing():
    setup = encode(["G" * 18] * 18, [(0, n) for n in range(2, 8)])
    assert list(islice(solutions(setup), 5000)).count(None) > 50


def test_a_lifted_figure_returns_to_the_hand_and_leaves_the_record():
    game = Puzzle(encode(["GGYG"], [(0, 2), (0, 3)]))
    moves = game.moves()
    game.play(moves[0])
    assert game.moves() == [LIFT + moves[0]] and game.condensed() == (game.setup, moves[:1])
    assert [move for move in range(65536) if not game.refusal(move)] == game.moves()
    game.play(LIFT + moves[0])
    assert game.moves() == moves and game.condensed() == (game.setup, [])


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_hints_lead_from_any_position_to_a_win(case):
    game, chance, found = Puzzle(setup_of(case)), Chance(1), solved(setup_of(case))
    for _ in range(4):
        if game.moves():
            game.play(game.moves()[chance.below(len(game.moves()))])
    if not found:
        assert advice(game) == (False, NO_MOVE)
        return
    for _ in range(12):
        if not game.over:
            wrong, move = advice(game)
            assert wrong == all(set(game.pavement.figures) - set(each) for each in found)
            game.play(move)
    assert game.over


@pytest.mark.parametrize(
    ("rows", "figures", "deductions"),
    [
        (["GG"], [(0, 2)], ("only place",)),
        (["GGBG", "XXXG"], [(0, 2), (0, 4)], None),
        (["GGBG", "XXXX", "GGXX"], [(0, 2), (0, 4)], ("only place", "crowded out")),
        (["GGXGG"], [(0, 2)], None),
    ],
)
def test_grading_names_the_deductions_and_grades_only_what_they_finish(rows, figures, deductions):
    graded = grade(Puzzle(encode(rows, figures)))
    assert (graded and graded.deductions) == deductions


@pytest.mark.parametrize("level", range(5))
def test_generated_puzzles_are_unique_repeatable_and_of_their_level(level):
    seed, made = next((s, c) for s in range(50) if (c := generate.candidate("", level, s)))
    assert generate.candidate("", level, seed) == made
    assert len(solved(made.setup)) == 1
    graded, wanted = grade(Puzzle(made.setup)), generate.LEVELS[level]
    assert wanted.difficulty[0] <= graded.difficulty <= wanted.difficulty[1]
    assert max(graded.deductions, key=EFFORT.get) in wanted.hardest


def test_the_canonical_key_ignores_turning_flipping_and_colour_but_nothing_else():
    key = generate.canonical(encode(["GGY", "XBO"], [(0, 2)]))
    assert generate.canonical(encode(["BX", "BG", "OY"], [(2, 2)])) == key
    assert generate.canonical(encode(["GGY", "XBO"], [(1, 2)])) != key
