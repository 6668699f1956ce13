"""Quick prints that try the sizes of the bought parts before the long ones."""

from manifold3d import Manifold

from glowtown_tools.case import hardware
from glowtown_tools.case.layout import DISPLAY_Z, FACE, Layout
from glowtown_tools.case.pieces import controls, light_grid, screws
from glowtown_tools.case.solids.shapes import Piece, disc, flat_union, grown, oblong, slab
from glowtown_tools.case.spec import Spec


def ladder_and_holes(spec: Spec) -> Manifold:
    """A whole row of cells, as an error in the pitch adds up along it."""
    pitch = spec.pitch
    count = min(spec.size, 16, int((spec.options.bed - light_grid.WALL) / pitch))
    cell = pitch - light_grid.WALL
    cells = flat_union(oblong(cell, cell, ((n + 0.5) * pitch, -pitch / 2)) for n in range(count))
    whole = oblong(count * pitch + light_grid.WALL, pitch + light_grid.WALL)
    ladder = slab(whole.translate((count * pitch / 2, -pitch / 2)) - cells, 0, 0.8)
    if not spec.is_shell:
        return ladder
    piece = ladder + slab(
        disc(screws.SMALL_POST, (4, 1.9)) - disc(screws.small_pilot(spec), (4, 1.9)), 0, 4
    )
    piece += slab(disc(6, (12, 2.8)) - disc(screws.large_pilot(spec), (12, 2.8)), 0, 4)
    if not spec.has_gamepad:
        hole = grown(controls.MENU, spec.clearance).translate((28, 4.4 + spec.clearance))
        piece += slab(grown(hole, 1.6) - hole, 0, FACE)
        piece += slab(controls.MENU.translate((48, 6)), 0, FACE)
    return piece


def scraps_of_face(layout: Layout, front: Manifold) -> list[Piece]:
    """Just the parts of the front that hold the display and the gamepad."""
    areas = []
    if layout.spec.display:
        areas.append(grown(oblong(*layout.spec.display.size, layout.display), 1))
    if layout.spec.has_gamepad:
        areas.append(grown(oblong(*hardware.GAMEPAD, layout.gamepad), 3))
    return [Piece("test-face", front ^ slab(area, 1, DISPLAY_Z), None, 0, True) for area in areas]
