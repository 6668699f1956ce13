import pytest

from glowtown import GAMES
from glowtown_tools import paths, puzzle_files
from glowtown_tools.simulator.flashing import MOST_FLASHES, flashing, mashing, measure
from glowtown_tools.simulator.simulator import Simulator

BUILDS = ("handheld", "kiosk", "faire", "pocket")
ON, DARK = (32, 32, 32), (0, 0, 0)


def strobe(hertz, leds, lit=ON, others=DARK):
    return [
        (500 * turn / hertz, [lit if turn % 2 else DARK] * leds + [others] * (64 - leds))
        for turn in range(30)
    ]


def test_the_measure_counts_flashes_of_a_quarter_of_the_leds():
    assert measure(strobe(5, 16, others=ON)).of_a_quarter == 5
    assert measure(strobe(2, 64)).rate == 2
    assert measure(strobe(5, 15, others=ON)).rate == 0
    assert measure(strobe(5, 63, lit=(1, 1, 1), others=ON)).of_a_quarter == 0


def test_the_measure_counts_swings_of_the_whole_light():
    assert measure(strobe(5, 8)).of_the_whole == 5
    assert measure(strobe(5, 1)).rate == 0


def simulated(build, reduced_motion):
    simulator = Simulator(build)
    simulator.circuit.draws_display = False
    simulator.shell.settings.reduced_motion = reduced_motion
    return simulator


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("build", BUILDS)
def test_mashed_buttons_cannot_strobe_the_panel(build, reduced_motion):
    simulator = simulated(build, reduced_motion)
    assert 1 <= flashing(simulator, mashing(["down"], 15)).rate <= MOST_FLASHES
    for game in GAMES:
        with simulator.inside():
            simulator.shell.home()
        simulator.open_pack(game, first_pack(game))
        script = mashing(["a", "b", "up", "down", "left", "right"], 15) + mashing(["menu"], 12)
        assert flashing(simulator, script).rate <= MOST_FLASHES, game


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_scrolling_text_does_not_flash(reduced_motion):
    simulator = simulated("faire", reduced_motion)
    with simulator.inside():
        simulator.shell.say("Hold the menu button while the minimum number of moves remains")
    assert 1 <= flashing(simulator, "wait:8000").rate <= MOST_FLASHES


def first_pack(game):
    return puzzle_files.read(min(paths.PUZZLES.glob(f"{game}-*.toml"))).pack_id
