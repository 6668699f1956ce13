"""The solver against an independent solver's counts, and against the rules by brute force."""

import random
from pathlib import Path

from glowtown.routes.arrows import ARROWS, course
from glowtown.routes.puzzle import NO_START, Puzzle
from glowtown.routes.rules import Routes
from glowtown.routes.search import SHARED, Search, solutions
from glowtown.routes.trace import COMPLETE, trace
from glowtown_tools.puzzle_files import read
from random_routes import random_puzzle


def found(results):
    return [solution for solution in results if solution is not None]


def brute_force(puzzle):
    """Try every set of arrows that fits, wherever it lies, and let the rules judge it."""
    fixed = set(puzzle.fixed_squares())
    under = {arrow: {leg >> 2 for leg in course(arrow)} for arrow in range(ARROWS)}
    fitting = [
        arrow
        for arrow, squares in under.items()
        if squares and not squares & fixed and arrow >> 2 & 1 in puzzle.colours
    ]
    wins = set()

    def extend(arrows, others):
        routes = trace(puzzle, arrows)
        catches = sum(len(route.caught_by) for route in routes)
        if catches == len(arrows) and all(route.fate == COMPLETE for route in routes):
            wins.add(frozenset(arrows))
        shapes = [arrow & 3 for arrow in arrows]
        if len(arrows) < sum(puzzle.box):
            others = [each for each in others if shapes.count(each & 3) < puzzle.box[each & 3]]
            for index, arrow in enumerate(others):
                last = len(arrows) + 1 == sum(puzzle.box)
                rest = () if last else others[index + 1 :]
                extend([*arrows, arrow], [each for each in rest if not under[each] & under[arrow]])

    extend([], fitting)
    return wins


def test_the_solver_finds_what_brute_force_finds():
    chance = random.Random(5)
    solvable = 0
    for arrows in [1] * 200 + [2] * 100 + [3]:
        puzzle = random_puzzle(chance, arrows)
        solved = found(solutions(puzzle.encode()))
        assert len(set(map(frozenset, solved))) == len(solved)
        assert set(map(frozenset, solved)) == brute_force(puzzle), puzzle.encode()
        solvable += bool(solved)
    assert solvable >= 25


def test_every_solution_of_a_full_box_wins_by_the_rules():
    chance = random.Random(6)
    played = 0
    for _ in range(40):
        setup = random_puzzle(chance, 8).encode()
        for solution in found(solutions(setup))[:20]:
            game = Routes(setup)
            for move in solution:
                if not game.over:
                    game.play(move)
            assert game.over
            played += 1
    assert played > 100


def test_a_search_from_a_position_keeps_its_arrows():
    chance = random.Random(7)
    checked = 0
    while checked < 30:
        setup = random_puzzle(chance, 6).encode()
        for solution in found(solutions(setup))[:1]:
            game = Routes(setup)
            kept = solution[1::2]
            for move in kept:
                game.apply(move)
            assert solution[::2] in found(Search(game).solutions())
            checked += bool(kept)


def test_a_long_search_pauses():
    puzzle = Puzzle((8 * 4 + 2, NO_START), ((35,), ()), bytes(36), (2, 2, 2, 2))
    assert list(solutions(puzzle.encode())).count(None) > 10


def test_the_counts_are_those_of_an_independent_solver():
    cases = read(Path(__file__).parents[1] / "cases" / "routes.toml").puzzles
    counts = [len(found(solutions(case.setup))) for case in cases]
    assert counts == [int(case.name.split()[-1]) for case in cases]


def test_the_marks_for_a_missing_goal_agree_with_solving_each_square():
    chance = random.Random(8)
    marks = set()
    for _ in range(60):
        puzzle = random_puzzle(chance, 4)
        colour = puzzle.colours[-1]

        def with_goals(goals, puzzle=puzzle, colour=colour):
            both = (puzzle.goals[0], goals) if colour else (goals, ())
            return Puzzle(puzzle.starts, both, puzzle.streets, puzzle.box)

        ends = bytearray(36)
        assert not found(Search(Routes(with_goals(()).encode())).solutions(ends))
        for square in range(36):
            if with_goals((square,)).is_well_formed():
                solved = found(solutions(with_goals((square,)).encode()))
                lone = 1 + len(solved[0]) if solved else 0
                assert ends[square] == (SHARED if len(solved) > 1 else lone)
                marks.add(ends[square])
    assert marks == {0, 1, 2, 3, 4, 5, SHARED}
