"""A pretend maker watches a panel that is wired in some unknown way, and answers what it shows."""

import itertools

import pytest

from builds import boot
from glowtown.keys import MENU
from glowtown.saves.settings import COLOUR_ORDERS
from glowtown_tools.simulator.panel import Panel
from rig import MemoryBoard


class Maker:
    def __init__(self, size, panel_size, layout, panel_layout, colour_order, turns=None):
        self.size = size
        self.panel = Panel(
            {
                "size": size,
                "panel_size": panel_size,
                "layout": layout,
                "panel_layout": panel_layout,
                "colour_order": colour_order,
                "panel_turns": turns,
            }
        )
        board = MemoryBoard(size, False, "no-drive", None, {})
        board.profile["grid"].update(panel_size=panel_size, budget_ma=4000)
        board.profile["grid"].update({"panel_turns": turns} if turns else {})
        board.held_at_start = (MENU,)
        self.rig = boot(board)

    def look(self):
        self.rig.shell.step(250)  # the LEDs stand still for a moment after quick, large changes
        wire = b"".join(colour.to_bytes(3, "big") for colour in self.rig.board.leds.shown)
        levels = self.panel.levels(wire)
        return {(at % self.size, at // self.size): rgb for at, rgb in enumerate(levels) if any(rgb)}

    def middle(self, cells):
        return [sum(cell[axis] for cell in cells) / len(cells) for axis in (0, 1)]

    def say_which_way(self):
        before = self.middle(self.look())
        self.rig.shell.step(900)
        after = self.middle(self.look())
        across, down = after[0] - before[0], after[1] - before[1]
        assert bool(across) != bool(down)
        self.rig.press(
            "right" if across > 0 else "left" if across else "down" if down > 0 else "up"
        )

    def say_which_side(self, channel):
        x, _ = self.middle([at for at, rgb in self.look().items() if is_mostly(rgb, channel)])
        self.rig.press(("left", "up", "right")[int(x * 3 / self.size)])

    def set_up(self, directions):
        for _ in range(directions):
            self.say_which_way()
        self.say_which_side(0)
        self.say_which_side(1)
        proof = self.look()
        last = self.size - 1
        for channel, x in enumerate((0, last // 2, last)):
            assert is_mostly(proof[x, last], channel)
        self.rig.press("a wait:2000")
        self.rig.board.held_at_start = ()
        settings = boot(self.rig.board).shell.settings
        return settings.layout, settings.panel_layout, settings.colour_order


def is_mostly(rgb, channel):
    return rgb[channel] > sum(rgb) * 0.7


@pytest.mark.parametrize("order", COLOUR_ORDERS)
def test_five_answers_find_and_remember_each_wiring_and_colour_order(order):
    for size, layout in itertools.product((8, 16), range(16)):
        assert Maker(size, size, layout, 0, order).set_up(3) == (layout, 0, order)


def test_eight_answers_find_each_wiring_of_each_tiling():
    for layout, tiling in itertools.product(range(16), repeat=2):
        assert Maker(16, 8, layout, tiling, "GRB").set_up(6) == (layout, tiling, "GRB")


@pytest.mark.parametrize("panel_size", [8, 16])
def test_a_32_grid_of_four_or_sixteen_panels(panel_size):
    assert Maker(32, panel_size, 13, 10, "BRG").set_up(6) == (13, 10, "BRG")


@pytest.mark.parametrize(
    ("panel_size", "turns", "directions"),
    [
        ([16, 4], [180, 0, 180, 0], 4),
        ([8, 16], None, 4),
        ([8, 4], None, 6),
        (8, [90, 0, 180, 270], 6),
        (8, [270, 270, 0, 0], 6),
    ],
)
def test_oblong_and_turned_panels_end_with_every_led_in_place(panel_size, turns, directions):
    wire = bytes(byte for led in range(256) for byte in (led, 0, 0))
    for layout in range(16):
        maker = Maker(16, panel_size, layout, layout * 7 % 16, "RGB", turns)
        assert maker.set_up(directions)[0] == layout
        assert [red for red, _, _ in maker.panel.levels(wire)] == list(maker.rig.shell.led_order)


def test_an_impossible_answer_is_refused_and_b_takes_one_back():
    maker = Maker(16, 16, 8, 0, "RGB")
    maker.rig.press("up up down a b")
    assert maker.set_up(3) == (8, 0, "RGB")


@pytest.mark.parametrize("leaving", ["menu menu", "wait:121000"])
def test_leaving_half_way_changes_nothing(leaving):
    rig = Maker(8, 8, 0, 0, "GRB").rig
    rig.press("up left down left")
    assert rig.shell.settings.layout == 15
    rig.press(leaving)
    assert (rig.shell.settings.layout, rig.shell.settings.colour_order) == (0, "GRB")
    assert len(rig.shell.screens) == 1
