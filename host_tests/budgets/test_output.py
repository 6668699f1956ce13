"""Output rewrites only what changed; the result must be what painting afresh would give."""

import random

import pytest

from glowtown.frame import Frame
from glowtown.ink import BRIGHT, FAINT, INKS, RED, STYLE_MASK, WHITE
from glowtown.output.output import Output
from glowtown.output.palette import PALETTES
from glowtown.output.shades import LEVELS, PEAKS, PHASES
from glowtown.output.wiring import wire_order
from rig import Leds

ALL_INKS = [ink for ink in range(WHITE, INKS) if ink & STYLE_MASK < len(PEAKS)]


def output_for(frame, budget_ma, gain=64, colour_order="GRB"):
    leds = Leds([0xFFFFFF] * len(frame.cells))
    output = Output(leds, frame, budget_ma)
    output.configure(wire_order(frame.size, frame.size, 8, 0), colour_order, PALETTES[0], gain)
    return output, leds


def milliamps(colours):
    return len(colours) + sum(sum(colour.to_bytes(3)) for colour in colours) * 20 / 255


@pytest.mark.parametrize(("size", "budget_ma"), [(8, 250), (16, 500), (16, 300), (32, 4000)])
def test_any_run_of_frames_matches_a_fresh_output_and_keeps_the_limit(size, budget_ma):
    chance = random.Random(size + budget_ma)
    frame = Frame(size)
    output, leds = output_for(frame, budget_ma)
    for turn in range(200):
        redrawn = turn % 3 == 0
        if redrawn:
            inks = [0, *chance.sample(ALL_INKS, 3)]
            for _ in range(chance.randrange(4)):
                box = [chance.randrange(size) for _ in range(4)]
                frame.fill(*box, chance.choice(inks))
        phase = chance.randrange(PHASES)
        output.show(redrawn, phase)
        fresh, fresh_leds = output_for(frame, budget_ma)
        fresh.show(True, phase)
        assert leds.shown == fresh_leds.shown
        assert milliamps(leds.shown) <= budget_ma


def test_no_style_ever_passes_the_peak_that_the_limit_allows_for():
    for style, peak in enumerate(PEAKS):
        assert max(LEVELS[style * PHASES :][:PHASES]) <= peak


def test_bytes_go_out_in_wire_order_and_colour_order():
    frame = Frame(8)
    frame.dot(0, 1, RED | BRIGHT)
    output, leds = output_for(frame, 250, gain=32)
    output.show(True, 0)
    assert {led: colour for led, colour in enumerate(leds.shown) if colour} == {15: 0x002000}


def test_the_limit_dims_a_faint_ink_but_never_puts_it_out():
    frame = Frame(16)
    frame.fill(0, 0, 16, 16, WHITE | BRIGHT)
    frame.dot(0, 0, RED | FAINT)
    output, leds = output_for(frame, 500)
    output.show(True, 0)
    assert leds.shown[:2] == [0x000100, 0x040404]


def test_a_stamp_reads_digits_as_a_flow_in_the_hue_of_its_ink():
    frame = Frame(3)
    frame.stamp(b"05#", 0, 0, ink=RED | BRIGHT)
    assert str(frame).splitlines()[0] == "|r0r5r#|"
