"""Solo puzzles: their rules, their stored form and the solver's counts."""

import random
import tomllib
from pathlib import Path

import pytest

from glowtown.belts import puzzle
from glowtown.belts.puzzle import Puzzle, move_of
from glowtown.belts.search import solutions
from glowtown.game import IllegalMoveError

CASES = tomllib.loads((Path(__file__).parents[1] / "cases/belts.toml").read_text())["puzzle"]
# Right along the top row, then down the right wall.
CORNER = [2, 2, 2, 2, 2, 4] + [4] * 30


def solved(setup):
    return [moves for moves in solutions(setup) if moves is not None]


def count_by_playing(setup, made=()):
    game = Puzzle(setup)
    for move in made:
        game.play(move)
    return game.over + sum(count_by_playing(setup, (*made, move)) for move in game.moves())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_counts_match_the_independent_solver(case):
    floor = [sum(1 << "URDL".index(arrow) for arrow in cell) for cell in case["belts"].split()]
    setup = puzzle.encode(floor, case["rolls"])
    found = solved(setup)
    assert len(set(found)) == len(found) == int(case["name"].split()[-1])
    for moves in found[:20]:
        game = Puzzle(setup)
        for move in moves:
            game.play(move)
        assert game.over


def test_the_search_agrees_with_trying_every_move():
    chance = random.Random(1)
    total = 0
    for _ in range(60):
        floor = [chance.randint(1, 15) for _ in range(36)]
        setup = puzzle.encode(floor, [chance.randint(1, 6) for _ in range(chance.randint(1, 3))])
        total += len(solved(setup))
        assert len(solved(setup)) == count_by_playing(setup)
    assert total > 20


def test_rolls_are_used_in_any_order():
    assert sorted(solved(puzzle.encode(CORNER, [4, 6]))) == [
        (move_of(4, 4), move_of(6, 35)),
        (move_of(6, 11), move_of(4, 35)),
    ]


def test_equal_rolls_are_interchangeable():
    assert solved(puzzle.encode(CORNER, [5, 5])) == [(move_of(5, 5), move_of(5, 35))]


def test_each_roll_is_used_once():
    game = Puzzle(puzzle.encode(CORNER, [1, 4, 5]))
    game.play(move_of(1, 1))
    assert game.refusal(move_of(1, 2)) == "belts.no_such_roll"


def test_the_finish_may_not_be_landed_on_before_the_last_roll():
    game = Puzzle(puzzle.encode(CORNER, [5, 5, 1]))
    game.play(move_of(5, 5))
    assert move_of(5, 35) not in game.moves()
    with pytest.raises(IllegalMoveError, match="too_soon"):
        game.play(move_of(5, 35))


def test_running_out_of_rolls_elsewhere_is_no_win():
    game = Puzzle(puzzle.encode(CORNER, [3]))
    game.play(move_of(3, 3))
    assert (game.over, game.moves(), game.winners()) == (False, [], ())


def test_the_stored_form_never_changes():
    stored = bytes.fromhex("222224" + "44" * 15 + "0604")
    assert puzzle.encode(CORNER, [6, 4]) == stored
    assert puzzle.decode(stored) == (bytes(CORNER), [6, 4])


@pytest.mark.parametrize(
    ("floor", "rolls"),
    [(CORNER, []), (CORNER, [7]), (CORNER, [1] * 9), (CORNER[1:], [1]), ([0] * 36, [1])],
)
def test_a_malformed_puzzle_is_refused(floor, rolls):
    with pytest.raises(ValueError, match="has"):
        puzzle.encode(floor, rolls)
