"""Puzzles on the shell, their hints, and the guided first game."""

from itertools import islice

import pytest

from belts_player import keys_of_race, steer_to
from glowtown.belts.hints import advise
from glowtown.belts.puzzle import Puzzle, encode, roll_and_landing
from glowtown.belts.search import solutions
from glowtown.saves.record import PUZZLE, Record
from glowtown.view import NO_MOVE, UNDO
from glowtown_tools.paths import PUZZLES
from glowtown_tools.puzzle_files import read
from rig import Rig

CORNER = [2, 2, 2, 2, 2, 4] + [4] * 30
EXPERT = read(PUZZLES / "belts-expert.toml").puzzles


def opened(setup, size=16, display=True):
    return Rig(size, display).play(Record("belts", PUZZLE, setup))


@pytest.mark.parametrize(("size", "display"), [(8, True), (16, True), (16, False), (32, True)])
def test_puzzles_are_won_with_the_buttons(size, display):
    for entry in EXPERT[:4]:
        rig = opened(entry.setup, size, display)
        view = rig.screen.view
        for roll, landing in map(roll_and_landing, next(filter(None, solutions(entry.setup)))):
            rig.press("right " * rig.game.rolls.index(roll) + "a")
            for key in () if view.busy else steer_to(view, landing):
                rig.press(key)
            rig.wait(1400)
        assert rig.screen.fireworks


def test_finishing_too_soon_is_refused_with_a_reason():
    rig = opened(encode(CORNER, [1, 5, 5])).press("right a wait:1200 right a")
    assert "Too soon" in rig.text
    assert rig.game.rolls == [1, 5]


def test_a_dead_end_says_so_and_b_goes_back():
    rig = opened(encode(CORNER, [3])).press("a wait:1200")
    assert "No rolls left" in rig.text
    assert rig.press("b").game.rolls == [3]


def test_hints_lead_from_a_wrong_move_to_the_win():
    setup = EXPERT[0].setup
    right = next(filter(None, solutions(setup)))[0]
    record = Record("belts", PUZZLE, setup)
    record.moves = [next(move for move in Puzzle(setup).moves() if move != right)]
    rig = Rig().play(record)
    assert "wrong" in rig.press("menu a wait:300").text
    rig.press("b")
    for _ in range(len(rig.game.rolls)):
        rig.press("menu a wait:300 " * 3 + "a wait:1400")
    assert rig.screen.fireworks and record.hinted


def test_a_hint_comes_within_twenty_slices_in_the_hardest_puzzles():
    for entry in read(PUZZLES / "belts-wizard.toml").puzzles:
        answers = []
        for move in Puzzle(entry.setup).moves():
            game = Puzzle(entry.setup)
            game.play(move)
            answers.append(next(filter(None, islice(advise(game), 20))))
        assert answers.count((True, UNDO)) == len(answers) - 1


def test_a_puzzle_with_no_solution_has_no_hint():
    assert list(advise(Puzzle(encode(CORNER, [1]))))[-1] == (False, NO_MOVE)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_newcomer_is_offered_the_lesson_first_and_wins_it_with_a_alone(language):
    rig = Rig(display=False, language=language).press("down a a")
    view = rig.screen.view
    for key in keys_of_race(
        view, lambda game: view.ahead()[0][-1] if view.rides else game.moves()[0]
    ):
        assert key in ("a", "wait:200")
        rig.press("wait:2000 a" if key == "a" else key)
    assert view.game.winners() == (0,)
    for topic in ("goal", "steer", "lay", "hand", "wall", "fork", "inspect"):
        assert rig.shell.text("belts_lesson." + topic) in rig.board.scrolled
    rig.press("wait:100 b")
    assert rig.screen.items[0].label == rig.shell.text("belts.race")
