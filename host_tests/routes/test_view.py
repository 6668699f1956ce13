import statistics

import pytest

from glowtown.routes.arrows import ARROWS, back_of
from glowtown.routes.offers import offers
from glowtown.saves.record import PUZZLE, Record
from glowtown_tools import paths, puzzle_files
from rig import Rig
from routes_notation import CROSSTOWN, CROSSTOWN_SOLUTION, SQUARE, arrow, position, setup
from routes_player import presses_to_lay, solve


def crosstown(size=16, display=True):
    rig = Rig(size, display)
    return rig.play(Record("routes", PUZZLE, setup(**CROSSTOWN)))


def lay(rig, words):
    rig.press(" ".join(presses_to_lay(rig.screen.view, arrow(words))))


@pytest.mark.parametrize("size", [8, 16, 32])
def test_golden_frames(size, golden):
    rig = crosstown(size)
    scenes = []

    def look(what):
        scenes.append(f"{what}\n{rig.text}\n{rig.shell.frame}")

    look("== opened")
    rig.press("a")
    look("== an arrow in hand")
    rig.press("b")
    for words in CROSSTOWN_SOLUTION[:3]:
        lay(rig, words)
    look("== red is home")
    lay(rig, CROSSTOWN_SOLUTION[3])
    rig.wait(2000)
    look("== won")
    golden(f"routes-{size}", "\n\n".join(scenes))


def test_golden_sketch_beside_an_8x8_grid(golden):
    rig = crosstown(8)
    for words in CROSSTOWN_SOLUTION[:3]:
        lay(rig, words)
    rig.wait(200)
    golden("routes-sketch", rig.board.display.sketch)


def test_arrows_that_catch_the_route_are_offered_first():
    first = offers(position(**CROSSTOWN), SQUARE["c3"])[:2]
    assert first == [arrow("blue turn c3 left"), arrow("blue hook c3 left")]


def test_every_legal_arrow_is_offered_once():
    game = position("red turn b5 left", **CROSSTOWN)
    offered = [choice for square in SQUARE.values() for choice in offers(game, square)]
    assert sorted(offered) == [move for move in range(ARROWS) if not game.refusal(move)]


def test_an_arrow_takes_a_median_of_ten_presses_or_fewer():
    counts = []
    rig = Rig()
    for path in sorted(paths.PUZZLES.glob("routes-*.toml")):
        for entry in puzzle_files.read(path).puzzles[::10]:
            rig.play(Record("routes", PUZZLE, entry.setup))
            counts += [len(presses) for presses in solve(rig)]
            assert rig.game.over
            rig.shell.close()
    assert statistics.median(counts) <= 10


def test_a_lifts_the_arrow_under_any_of_its_squares():
    rig = crosstown()
    lay(rig, "red backhook f6 right")
    rig.screen.view.cursor = SQUARE["e5"]
    assert "red backhook" in rig.press("right left").text
    rig.press("a")
    assert rig.game.arrows == []
    assert rig.screen.view.cursor == SQUARE["f6"]


def test_up_and_down_skip_to_another_heading():
    rig = crosstown()
    view = rig.screen.view
    view.cursor = SQUARE["c3"]
    rig.press("a down")
    assert back_of(view.in_hand) == SQUARE["c3"]
    assert view.in_hand >> 2 != arrow("blue turn c3 left") >> 2


@pytest.mark.parametrize(("square", "reason"), [("d3", "cover a bend"), ("b1", "overlap")])
def test_a_refusal_gives_its_reason_on_the_display_or_the_grid(square, reason):
    with_display, without = crosstown(), crosstown(display=False)
    for rig in (with_display, without):
        rig.screen.view.cursor = SQUARE[square]
        assert "m#" in str(rig.press("a").shell.frame)
    assert reason in " ".join(with_display.text.split())
    without.wait(1000)
    assert reason in without.board.scrolled[-1]


def test_the_box_can_be_seen_with_no_display(golden):
    rig = crosstown(display=False)
    lay(rig, "red backhook f6 right")
    rig.press("menu").choose("Arrows left")
    golden("routes-box", str(rig.shell.frame))


@pytest.mark.parametrize("size", [8, 16, 32])
def test_an_arrow_in_hand_is_dim_unless_it_catches_a_route(size):
    rig = crosstown(size)
    rig.screen.view.cursor = SQUARE["c3"]

    def pulsing():
        return str(rig.shell.frame).count("b*")

    goal_alone = pulsing()
    rig.press("a left")
    assert "Catches" in rig.text
    assert pulsing() <= goal_alone
    rig.press("right right")
    assert "Catches" not in rig.text and pulsing() > goal_alone


@pytest.mark.parametrize(("square", "is_told"), [("a3", True), ("c3", False), ("b5", False)])
def test_a_square_on_a_route_says_when_no_arrow_there_can_catch_it(square, is_told):
    rig = crosstown()
    rig.game.box[:] = [0, 0, 0, 1]
    rig.screen.view.cursor = SQUARE[square]
    assert ("No room here" in rig.press("a").text) == is_told
