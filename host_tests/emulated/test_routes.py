"""The bytes that `glowtown build` ships, on real CircuitPython, in step with the simulator."""

from dataclasses import replace

import pytest

from glowtown.entry import entry_of
from glowtown.routes.search import solutions
from glowtown_tools import profile
from glowtown_tools.emulator import pilot
from glowtown_tools.simulator.simulator import Simulator
from routes_player import presses_to_lay

SETTLE_MS = 450
SLOWEST_DISPLAY_MS = 1500  # after settling
HELD_GAIN_MS = 300  # after settling, too
CYCLE_MS = 1100
LONGEST_SCROLL_MS = 20_000


class Twins:
    """Every press goes to both. The simulator is also asked what to press."""

    def __init__(self, device):
        self.device = device.boot()
        self.simulator = Simulator(device.profile)

    @property
    def screen(self):
        return self.simulator.shell.screens[-1]

    def play(self, keys):
        self.simulator.play(keys)
        self.device.play(keys)

    def open_pack(self):
        for label in ("Routes", "Puzzles", "Double Junior"):
            # Only the label on show can be read from outside the simulated chip.
            for _ in range(len(self.screen.items)):
                if self.screen.headline() != label:
                    self.play("down wait:100")
            assert self.screen.headline() == label
            self.play("a wait:600")
        self.play("a wait:1200")

    def press_and_compare(self, key):
        """The clocks differ, so the LEDs may be at any point of the simulator's animation."""
        self.play(f"{key} wait:{SETTLE_MS}")
        if self.device.display:
            # At 32x32, a running comet leaves the display little of each frame.
            for _ in range(0, SLOWEST_DISPLAY_MS, 100):
                if self.device.display.tobytes() != self.simulator.display.tobytes():
                    self.device.wait(100)
            assert self.device.text == self.simulator.text
            assert self.device.display.tobytes() == self.simulator.display.tobytes()
        self.device.wait(max(HELD_GAIN_MS, self.time_to_come_to_rest()))
        cycle = set()
        for _ in range(0, CYCLE_MS, 5):
            self.simulator.wait(5)
            cycle.add(self.simulator.circuit.wire)
        assert any(self.device.wire)
        assert self.device.wire in cycle

    def time_to_come_to_rest(self):
        """Light runs along a new route, the tray shows for a while, and text scrolls."""
        cells, needed = self.simulator.shell.frame.cells, 0
        for ms in range(0, LONGEST_SCROLL_MS, 100):
            if ms > needed + CYCLE_MS:
                break
            before = bytes(cells)
            self.simulator.wait(100)
            needed = needed if cells == before else ms + SETTLE_MS
        return needed


def build_of(name, has_display):
    board = profile.load(name)
    tables = board.as_dict()
    if not has_display:
        tables.pop("display", None)
    return replace(board, _tables=tables)


@pytest.mark.parametrize(
    ("name", "has_display"),
    [
        ("pocket", True),
        ("pocket", False),
        ("handheld", True),
        ("faire", False),
        ("kiosk", True),
        ("kiosk", False),
    ],
)
def test_a_puzzle_is_won_with_the_simulators_frames(switch_on, name, has_display):
    twins = Twins(switch_on(build_of(name, has_display)))
    twins.open_pack()
    first = twins.screen.record.setup
    *arrows, last = next(moves for moves in solutions(first) if moves is not None)
    for arrow in arrows:
        for key in presses_to_lay(twins.screen.view, arrow):
            twins.press_and_compare(key)
    twins.play(" ".join(presses_to_lay(twins.screen.view, last)) + " wait:1500")
    assert twins.screen.history.game.over

    # Only a win leads on to the next puzzle.
    twins.play("a wait:500")
    assert twins.screen.record.setup != first
    twins.press_and_compare("right")


def test_a_half_played_puzzle_outlives_a_power_cut(switch_on):
    twins = Twins(switch_on("handheld"))
    twins.open_pack()
    arrow = next(moves for moves in solutions(twins.screen.record.setup) if moves is not None)[0]
    twins.play(" ".join(presses_to_lay(twins.screen.view, arrow)) + " wait:2500 cut")
    twins.play("a wait:600 a wait:1200")
    assert twins.screen.record.moves == [arrow]
    twins.press_and_compare("right")


@pytest.mark.parametrize("name", ["handheld", "pocket", "kiosk"])
def test_the_demonstration_runs_into_its_finale(switch_on, name):
    device = switch_on(name, probe=True).boot()
    pilot.open_record(device, entry_of("routes").demonstration(None, 0))
    pilot.wait_for(device, pilot.IS_PLAY)
    device.wait(2500)
    assert device.ask(f"{pilot.SCREEN}.view.busy")  # far longer than a win's sparks take
    pilot.wait_for(device, f"{pilot.SCREEN}.fireworks")
    device.wait(2000)
    assert len({tuple(device.play("wait:250").leds) for _ in range(4)}) > 1
    assert device.ask(f"{pilot.SCREEN}.view._show is not None")
