from statistics import median

import pytest

from glowtown.chance import Chance
from glowtown.routes.puzzle import decode
from glowtown.routes.search import solutions
from glowtown.routes.workshop.endless import fresh_puzzle
from glowtown_tools.routes.model import grade
from rig import Rig
from routes_player import solve


def made(seed, kind, recent=()):
    return next(filter(None, fresh_puzzle(Chance(seed), kind, recent)))


def endless(kind, **options):
    return Rig(**options).choose("Routes").choose("Endless").choose(kind)


def until_in_play(rig):
    for _ in range(300):
        if hasattr(rig.screen, "history"):
            return rig
        rig.wait(16)
    raise AssertionError("no puzzle came")


@pytest.mark.parametrize("express", [0, 1])
def test_fresh_puzzles_have_one_solution_and_grow_harder_by_level(express):
    medians = []
    for level in range(5):
        difficulties = []
        for seed in range(9):
            setup = made(seed, level * 2 + express)
            (solution,) = [moves for moves in solutions(setup) if moves is not None]
            assert len(decode(setup).colours) == 2 - express
            difficulties.append(grade(decode(setup), solution).difficulty)
        medians.append(median(difficulties))
    assert medians == sorted(medians)
    assert medians[0] < 5 and medians[4] > 13


def test_a_recent_puzzle_does_not_come_again():
    first = made(1, 2)
    assert made(1, 2) == first
    assert made(1, 2, [first]) != first


@pytest.mark.parametrize(("size", "display"), [(8, True), (16, False), (32, True)])
def test_the_next_puzzle_is_made_during_play(size, display):
    rig = until_in_play(endless("Double Junior", size=size, display=display))
    play, first = rig.screen, rig.game.setup
    rig.wait(5000)
    solve(rig)
    assert rig.press("wait:100").screen.fireworks
    rig.press("a")
    assert rig.screen is play
    assert rig.game.setup != first and not rig.game.over


def test_a_win_before_the_next_is_ready_waits_for_it():
    rig = until_in_play(endless("Double Wizard"))
    rig.screen.course.work = lambda: None
    solve(rig)
    rig.press("wait:100 a")
    assert "Building" in rig.text
    del rig.screen.course.work
    assert not until_in_play(rig).game.over


def test_leaving_the_wait_or_the_game_goes_back_to_the_routes_menu():
    assert endless("Double Wizard").press("b").text.startswith("Routes")
    rig = until_in_play(endless("Express Starter"))
    assert rig.press("menu").choose("Leave").text.startswith("Routes")


def test_an_endless_game_goes_on_after_power_off():
    rig = until_in_play(endless("Express Junior"))
    setup = rig.game.setup
    rig.press("a a b wait:12000")
    rig = Rig(nvm=rig.board.nvm).choose("Routes").choose("Continue")
    assert rig.game.setup == setup
    assert rig.text.startswith("Express Junior")
    solve(rig)
    until_in_play(rig.press("wait:100 a"))
    assert rig.game.setup != setup
    assert rig.screen.record.serial == 3


def test_only_the_levels_that_staff_offer_are_listed():
    rig = Rig(levels=[1]).choose("Routes").choose("Endless")
    assert [item.label for item in rig.screen.items] == ["Express Junior", "Double Junior"]
