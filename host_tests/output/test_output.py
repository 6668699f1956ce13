import random

import pytest

from glowtown import ink
from glowtown.frame import Frame
from glowtown.keys import DOWN
from glowtown.output.output import Output
from glowtown.output.palette import PALETTES
from glowtown.output.shades import PHASES
from glowtown.output.wiring import wire_order
from glowtown.shell.screen import Screen
from rig import Leds, Rig

ALL_INKS = [hue | style for hue in range(0x10, ink.INKS, 0x10) for style in range(ink.FLOW + 6)]


def panel(size=16, budget_ma=500, layout=0, colour_order="RGB"):
    leds, frame = Leds([0] * size * size), Frame(size)
    output = Output(leds, frame, budget_ma)
    output.configure(wire_order(size, size, layout, 0), colour_order, PALETTES[0], 64)
    return leds, frame, output


def milliamps(leds):
    return len(leds) + sum(sum(colour.to_bytes(3)) for colour in leds) * 20 / 255


@pytest.mark.parametrize(("size", "budget_ma"), [(8, 250), (16, 500), (16, 257), (32, 4000)])
def test_any_run_of_frames_keeps_the_budget_and_matches_a_fresh_start(size, budget_ma):
    chance = random.Random(size)
    leds, frame, output = panel(size, budget_ma)
    for _ in range(25):
        paint = chance.choice([*ALL_INKS, *[ink.OFF] * 40])
        frame.fill(*(chance.randrange(-2, size) for _ in range(4)), paint)
        for redrawn in (True, False, False):
            phase = chance.randrange(PHASES)
            output.show(redrawn, phase)
            assert milliamps(leds.shown) <= budget_ma
        fresh_leds, fresh_frame, fresh = panel(size, budget_ma)
        fresh_frame.restore(frame.keep())
        fresh.show(True, phase)
        assert leds.shown == fresh_leds.shown


def test_the_limit_dims_a_faint_ink_but_keeps_it_lit():
    leds, frame, output = panel()
    frame.fill(0, 0, 16, 16, ink.WHITE | ink.BRIGHT)
    frame.dot(0, 0, ink.RED | ink.FAINT)
    output.show(True, 0)
    assert leds.shown[0] == 0x010000


def test_wiring_and_colour_order_reach_the_wire():
    leds, frame, output = panel(layout=8, colour_order="GRB")
    frame.dot(0, 1, ink.RED | ink.BRIGHT)
    output.show(True, 0)
    assert {led: colour for led, colour in enumerate(leds.shown) if colour} == {31: 0x004000}


def test_the_sixteen_layouts_differ_and_reach_every_led():
    orders = {tuple(wire_order(32, 16, layout, 15 - layout)) for layout in range(16)}
    assert len(orders) == 16
    assert all(sorted(order) == list(range(1024)) for order in orders)


@pytest.mark.parametrize("style", range(ink.PULSE, ink.FLOW + 6))
def test_a_moving_ink_brightens_once_a_cycle(style):
    leds, frame, output = panel(8)
    frame.dot(0, 0, ink.RED | style)
    levels = []
    for phase in range(PHASES):
        output.show(True, phase)
        levels.append(leds.shown[0])
    middle = (min(levels) + max(levels)) / 2
    assert sum(levels[phase - 1] < middle <= levels[phase] for phase in range(PHASES)) == 1


def test_a_small_rise_in_gain_follows_the_answer_to_a_press_by_one_frame():
    leds, frame, output = panel()
    frame.fill(0, 0, 16, 6, ink.RED | ink.BRIGHT)
    for redrawn in (True, False):
        output.show(redrawn, 0, 300)
    frame.fill(0, 5, 16, 1, ink.OFF)
    levels = []
    for redrawn in (True, False):
        output.show(redrawn, 0, 300)
        levels.append((leds.shown[0] >> 16, leds.shown[5 * 16]))
    assert levels == [(32, 0), (36, 0)]


def test_a_small_rise_in_gain_waits_for_the_presses_to_pause():
    class Rows(Screen):
        count = 6

        def press(self, key):
            self.count = 5

        def draw(self, frame):
            frame.fill(0, 0, 16, self.count, ink.RED | ink.BRIGHT)

    rig = Rig(display=False, brightness=5)
    rig.shell.push(Rows(rig.shell))
    levels = []
    for keys in ("wait:1000", "a wait:300", "wait:400"):
        rig.press(keys)
        levels.append(max(rig.board.leds.shown) >> 8)
    assert levels == [32, 32, 36]


def test_a_frame_that_a_waiting_press_will_replace_is_not_sent_but_an_answer_is():
    rig = Rig().press("wait:1000")
    rig.board.has_news = lambda: True
    before = rig.board.leds.shown
    rig.screen.chosen = 1
    rig.shell.redraw()
    rig.shell.step(16)
    assert rig.board.leds.shown is before
    rig.shell.key(DOWN, True)
    rig.shell.step(16)
    assert rig.board.leds.shown != before


@pytest.mark.parametrize("palette", PALETTES, ids=["standard", "red-green", "blue-yellow"])
@pytest.mark.parametrize("rows", [(4, 4, 4), (5, 5, 0), (0, 5, 5), (1, 2, 9), (5, 0, 4)])
def test_a_marching_belt_keeps_every_budget_in_every_phase(palette, rows):
    for budget_ma in range(300, 1000, 23):
        leds, frame, output = panel(16, budget_ma)
        output.configure(wire_order(16, 16, 0, 0), "RGB", palette, 64)
        for step, count in enumerate(rows):
            frame.fill(0, sum(rows[:step]), 16, count, ink.MARCH + step)
        for phase in range(PHASES):
            output.show(True, phase)
            assert milliamps(leds.shown) <= budget_ma


def test_a_marching_belt_is_brighter_than_one_that_is_all_lit():
    leds, frame, output = panel()
    for row in range(6):
        frame.fill(0, row, 16, 1, ink.MARCH + row % 3)
    output.show(True, 0)
    assert leds.shown[0] >> 16 == 48
    frame.fill(0, 0, 16, 6, ink.MARCH)
    output.show(True, 0)
    assert leds.shown[0] >> 16 == 21
