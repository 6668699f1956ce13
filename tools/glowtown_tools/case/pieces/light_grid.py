"""The walls that keep each LED's light in its own square, and the sheet that spreads it."""

from manifold3d import CrossSection, Manifold

from glowtown_tools.case.hardware import LED, Point
from glowtown_tools.case.solids.shapes import flat_union, oblong, slab
from glowtown_tools.case.spec import Spec

WALL = 0.8
DEPTH = 7.0
DIFFUSER = 0.6
RIM = 1.4
SKIRT = 1.6  # how far the rim reaches down round the panel
# The walls stop this far above the panel, clear of its capacitors, and stand on feet.
_FEET = 1.2


def centres(count: int, pitch: float) -> list[Point]:
    """Of the LEDs of a square panel, about its middle."""
    line = [(index - (count - 1) / 2) * pitch for index in range(count)]
    return [(x, y) for y in line for x in line]


def outer_side(spec: Spec) -> float:
    return spec.side + 2 * (spec.clearance + RIM)


def rimmed(spec: Spec) -> Manifold:
    """The grid of a shell, with its face at z = 0. Its rim drops over the panel's edge."""
    outside, inside = outer_side(spec), spec.side + 2 * spec.clearance
    whole = slab(oblong(outside, outside), 0, -DEPTH - SKIRT)
    return whole - _hollow(spec, spec.size, oblong(inside, inside))


def tile(spec: Spec, count: int) -> Manifold:
    """A grid with no rim, to lie edge to edge with others. Its outer walls are one line wide."""
    side = count * spec.pitch
    return slab(oblong(side, side), 0, -DEPTH) - _hollow(spec, count, oblong(side + 2, side + 2))


def _hollow(spec: Spec, count: int, over_panel: CrossSection) -> Manifold:
    cell = spec.pitch - WALL
    cells = flat_union(oblong(cell, cell, at) for at in centres(count, spec.pitch))
    span = spec.panel.span
    # A rigid panel rests only on its corners, so there each foot is a pillar that reaches in.
    pillar = 2**0.5 * (spec.pitch - LED[0] - 0.7)
    foot = oblong(pillar, pillar).rotate(45) if span > 1 else oblong(3.2, 3.2)
    feet = flat_union(foot.translate(at) for at in centres(count // span + 1, span * spec.pitch))
    if span > 1:
        cells -= feet
    return (
        slab(cells, 1, -DEPTH - 1)
        + slab(over_panel - feet, _FEET - DEPTH, -DEPTH - 1)
        + slab(over_panel, -DEPTH, -DEPTH - 2 * SKIRT)
    )
