"""A flat front for a kiosk, to cut from a sheet, and the light grids that go behind it."""

from dataclasses import dataclass
from xml.sax.saxutils import escape

from manifold3d import CrossSection

from glowtown_tools.case import contents, hardware
from glowtown_tools.case.hardware import Point
from glowtown_tools.case.pieces import light_grid, shell
from glowtown_tools.case.solids.shapes import (
    Piece,
    disc,
    discs,
    flat_union,
    grown,
    lettering,
    moved,
    oblong,
    slab,
    tapered,
    union,
)
from glowtown_tools.case.spec import Spec
from glowtown_tools.errors import printable

SHEET = 3.0
_MARGIN = 36.0
_DECK = 170.0
_LEAST_WIDTH = 392.0
_DISPLAY = (0.0, 122.0)
_GAMEPAD = (0.0, 55.0)
_BUTTONS = {
    "up": (-118.0, 123.0),
    "down": (-118.0, 47.0),
    "left": (-156.0, 85.0),
    "right": (-80.0, 85.0),
    "a": (150.0, 102.0),
    "b": (100.0, 76.0),
    "menu": (0.0, 56.0),
}


@dataclass(frozen=True)
class FrontPanel:
    spec: Spec

    @property
    def size(self) -> Point:
        side = self.spec.side
        return max(side + 2 * _MARGIN, _LEAST_WIDTH), _DECK + side + _MARGIN

    @property
    def grid(self) -> Point:
        return 0, _DECK + self.spec.side / 2

    @property
    def buttons(self) -> dict[str, Point]:
        return {} if self.spec.has_gamepad else _BUTTONS

    @property
    def outline(self) -> CrossSection:
        width, height = self.size
        return oblong(width, height, (0, height / 2), 16)

    @property
    def holes(self) -> CrossSection:
        spec, (width, height) = self.spec, self.size
        window, bolts = spec.side - light_grid.WALL, spec.side + 24
        to_cabinet = [
            moved(at, (0, height / 2)) for at in hardware.corners(width - 24, height - 24)
        ]
        holes = [
            oblong(window, window, self.grid),
            discs(3.4, hardware.corners(bolts, 0.9 * spec.side)).translate(self.grid),
            discs(3.4, [(-bolts / 2, 0), (bolts / 2, 0)]).translate(self.grid),
            discs(4.5, to_cabinet),
            discs(hardware.ARCADE_HOLE + spec.clearance, self.buttons.values()),
        ]
        if spec.display:
            holes.append(shell.display_window(spec.display, _DISPLAY))
            holes.append(discs(2.2, spec.display.holes).translate(_DISPLAY))
        if spec.has_gamepad:
            pad = [*shell.gamepad_opening(), discs(2.2, hardware.GAMEPAD_HOLES)]
            holes.append(flat_union(pad).translate(_GAMEPAD))
        if spec.sound:
            holes.append(shell.grille((62, _DISPLAY[1]), 2))
        return flat_union(holes)

    @property
    def engraving(self) -> CrossSection:
        marks = [lettering("GLOWTOWN", 2.4, (0, self.size[1] - _MARGIN / 2))]
        for name in ("a", "b", "menu") if self.buttons else ():
            marks.append(lettering(name.upper(), 1.4, moved(_BUTTONS[name], (0, -26))))
        if self.buttons:
            arrow = CrossSection([(17, 0), (9, 6), (9, -6)])
            middle = (_BUTTONS["up"][0], _BUTTONS["left"][1])
            marks += [arrow.rotate(90 * turns).translate(middle) for turns in range(4)]
        return flat_union(marks)

    def svg(self) -> str:
        """Full size. Red lines are to cut, holes first, and black shapes to engrave."""
        width, height = self.size

        def path(name: str, shape: CrossSection, style: str) -> str:
            loops = [
                "M" + " ".join(f"{x + width / 2:.2f},{height - y:.2f}" for x, y in loop) + "Z"
                for loop in shape.to_polygons()
            ]
            return f'<path id="{name}" {style} d="{" ".join(loops)}"/>'

        cut = 'fill="none" stroke="#ff0000" stroke-width="0.1"'
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}mm" height="{height:g}mm" '
            f'viewBox="0 0 {width:g} {height:g}">',
            f"<title>{escape(printable(self.spec.name))}: front panel</title>",
            path("engraving", self.engraving, 'fill="#000000" fill-rule="evenodd"'),
            path("holes", self.holes, cut),
            path("outline", self.outline, cut),
        ]
        return "\n".join([*lines, "</svg>\n"])

    def tiles(self) -> list[Piece]:
        """All alike, and as large as the bed allows."""
        spec = self.spec
        count = 16 if spec.size >= 16 and 16 * spec.pitch <= spec.options.bed else 8
        tile = light_grid.tile(spec, count).translate((*self.grid, -2 * SHEET))
        return [
            Piece("grid", tile.translate((*at, 0)), shell.SLATE, contents.GRID, True)
            for at in light_grid.centres(spec.size // count, count * spec.pitch)
        ]

    def bought(self) -> list[Piece]:
        """Everything but the tiles, for the picture."""
        spec, side = self.spec, self.spec.side
        sheet = slab(self.outline - self.holes, 0, -SHEET)
        diffuser = slab(oblong(side + 10, side + 10, self.grid), -SHEET, -2 * SHEET)
        pieces = [
            Piece("front", sheet, shell.CREAM, contents.FRONT),
            Piece("engraving", slab(self.engraving, 0, 0.2), shell.SLATE, contents.FRONT),
            Piece("diffuser", diffuser, contents.WHITE, contents.DIFFUSER),
        ]
        panel_z = -2 * SHEET - light_grid.DEPTH
        pieces += contents.panel(spec.size, spec.pitch, spec.panel.thickness, self.grid, panel_z)
        for name, at in self.buttons.items():
            flange = disc(hardware.ARCADE_FLANGE, at)
            steps = [
                tapered(flange, [(0, 0), (2, 0), (3.5, -1.5)]),
                tapered(grown(flange, -4), [(0, 0), (6, 0), (7.5, -2)]),
                slab(disc(hardware.ARCADE_HOLE, at), 0, -20),
            ]
            colour = shell.CAP_COLOURS.get(name, shell.SLATE)
            pieces.append(Piece(name, union(steps), colour, contents.FRONT + 0.5))
        if spec.display:
            pieces += contents.display(spec.display, _DISPLAY, -SHEET - 2.5)
        if spec.has_gamepad:
            pieces += contents.gamepad(_GAMEPAD, -SHEET - 3)
        return pieces
