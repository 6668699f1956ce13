import random

from glowtown.routes.hints import advise
from glowtown.routes.rules import LIFT, Routes
from glowtown.routes.search import solutions
from glowtown.saves.record import PUZZLE, Record
from glowtown.view import NO_MOVE
from random_routes import random_puzzle
from rig import Rig
from routes_notation import arrow, position, setup

CROSSTOWN = {"red": "d6 right b1", "blue": "d1 down a4"}


def advice(game):
    return next(answer for answer in advise(game) if answer is not None)


def test_the_hint_is_the_next_arrow_along_the_route():
    assert advice(position(**CROSSTOWN)) == (False, arrow("red backhook f6 right"))
    game = position("red backhook f6 right", "blue turn a2 left", **CROSSTOWN)
    assert advice(game) == (False, arrow("red turn b5 left"))


def test_an_arrow_that_the_solution_needs_elsewhere_is_wrong():
    game = position("red turn f2 left", "red backhook f6 right", **CROSSTOWN)
    assert advice(game) == (True, LIFT | arrow("red turn f2 left"))


def test_a_spare_arrow_that_is_in_nobodys_way_is_not_wrong():
    game = position("red hook e2 up", **CROSSTOWN)
    assert advice(game) == (False, arrow("red backhook f6 right"))


def test_a_puzzle_with_no_solution_has_no_hint():
    game = position("red turn f2 left", red="b6 up c5", blue="e6 right d4")
    assert advice(game) == (False, NO_MOVE)


def test_following_hints_wins_from_any_position():
    chance = random.Random(1)
    wins = 0
    while wins < 60:
        game = Routes(random_puzzle(chance, 6).encode())
        if any(solutions(game.setup)) and not game.over:
            for _ in range(chance.randrange(6)):
                if not game.over:
                    game.play(chance.choice(game.moves()))
            for _ in range(12):
                if not game.over:
                    game.play(advice(game)[1])
            assert game.over
            wins += 1


def test_hints_come_in_three_steps_on_the_device():
    record = Record("routes", PUZZLE, setup(**CROSSTOWN))
    record.moves = [arrow("red turn f2 left")]
    rig = Rig().play(record)
    for words in ("is wrong", "Look here", "takes it back"):
        rig.press("menu").choose("Hint").wait(300)
        assert words in rig.text.replace("\n", " ")
    assert rig.press("a").game.arrows == []
    assert record.hinted
