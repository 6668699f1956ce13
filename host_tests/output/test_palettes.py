"""Hues as they come down the wire, seen through Brettel's model of each colour blindness."""

import itertools

import numpy
import pytest
from daltonlens import convert, simulate

from builds import board_with, boot
from glowtown.ink import BLUE, BRIGHT, DIM, ICE, MID, PINK, RED, WHITE

PROTAN, DEUTAN, TRITAN = simulate.Deficiency
HUES = range(WHITE, PINK, WHITE)
# CIE76 distance: about 2 is just noticeable side by side.
PLAINLY_DIFFERENT = 20
EYES = simulate.Simulator_Brettel1997()


def on_the_wire(palette, lit, style=BRIGHT, hues=HUES, brightness=3):
    """Each hue's linear light when `lit` LEDs of a 16x16 grid share 500 mA."""
    rig = boot(board_with(palette=palette, brightness=brightness, colour_order="RGB"))
    frame = rig.shell.frame
    frame.clear()
    frame.cells[:lit] = bytes(hue | style for hue in hues) * (lit // len(hues))
    rig.shell.output.show(True, 0)
    levels = numpy.array(
        [list(led.to_bytes(3, "big")) for led in rig.board.leds.shown[: len(hues)]]
    )
    return levels / levels.max()


def lab(light, deficiency):
    if deficiency:
        picture = convert.as_uint8(convert.sRGB_from_linearRGB(light[None]))
        seen = EYES.simulate_cvd(picture, deficiency, severity=1.0)
        light = convert.linearRGB_from_sRGB(convert.as_float32(seen))[0]
    to_xyz = EYES.color_model.XYZ_from_linearRGB
    xyz = light @ to_xyz.T / to_xyz.sum(axis=1)
    x, y, z = numpy.where(xyz > 0.008856, numpy.cbrt(xyz), 7.787 * xyz + 16 / 116).T
    return numpy.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=1)


def closest_pair(palette, deficiency, hues=HUES):
    distances = []
    for lit in (8, 64, 128, 256):
        seen = dict(zip(HUES, lab(on_the_wire(palette, lit), deficiency), strict=True))
        pairs = itertools.combinations(hues, 2)
        distances += [numpy.linalg.norm(seen[one] - seen[other]) for one, other in pairs]
    return min(distances)


MEANT_FOR = pytest.mark.parametrize(
    ("palette", "deficiency"),
    [(0, None), (1, None), (1, PROTAN), (1, DEUTAN), (2, None), (2, TRITAN)],
)


def least_distance(colours):
    return min(numpy.linalg.norm(one - other) for one, other in itertools.combinations(colours, 2))


@MEANT_FOR
@pytest.mark.parametrize("style", [DIM, MID])
@pytest.mark.parametrize("brightness", [2, 3, 4, 5])
def test_dimmer_shades_differ_too(palette, deficiency, style, brightness):
    for lit in (8, 128):
        light = on_the_wire(palette, lit, style, brightness=brightness)
        assert least_distance(lab(light, deficiency)) >= PLAINLY_DIFFERENT


@MEANT_FOR
def test_pale_light_differs_from_the_other_route_and_from_its_own_pieces(palette, deficiency):
    light = on_the_wire(palette, 8, hues=(RED, BLUE, PINK, ICE))
    assert least_distance(lab(light, deficiency)) >= PLAINLY_DIFFERENT


@MEANT_FOR
def test_all_eight_hues_differ_for_the_eyes_that_a_palette_is_meant_for(palette, deficiency):
    assert closest_pair(palette, deficiency) >= PLAINLY_DIFFERENT


@pytest.mark.parametrize("deficiency", simulate.Deficiency)
def test_the_standard_palette_keeps_only_the_two_routes_apart_for_everyone(deficiency):
    assert closest_pair(0, deficiency, (RED, BLUE, WHITE)) >= PLAINLY_DIFFERENT
    assert closest_pair(0, deficiency) < PLAINLY_DIFFERENT
