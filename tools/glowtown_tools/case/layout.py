"""Where everything goes in a shell.

A 16x16 grid stands over a wide deck with a grip at each end, and the display between the thumbs.
An 8x8 grid makes a narrow case, with the display and then the controls below it.
"""

import math

from manifold3d import CrossSection

from glowtown_tools.case import hardware
from glowtown_tools.case.hardware import Point
from glowtown_tools.case.pieces import light_grid
from glowtown_tools.case.solids.shapes import arc
from glowtown_tools.case.spec import Spec

FACE = 2.4
WALL = 2.4
FLOOR = 2.0
BEZEL = 1.2  # the face's thickness where it overlaps the diffuser
BOSS = 7.0  # the diameter of the post for a screw that closes the case
STANDOFF = 4.0  # under the board

GRID_Z = -BEZEL - light_grid.DIFFUSER
PANEL_Z = GRID_Z - light_grid.DEPTH
DISPLAY_Z = -FACE - 3.0  # the front of its board
GAMEPAD_Z = -3.6
WIRE_ROOM = 11.0  # behind the panel, for its plugs and a capacitor that lies down

_BEHIND_DISPLAY = 10.5
_BEHIND_SWITCHES = 8.5  # and the switch's own height


class Layout:
    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.is_wide = spec.size > 8
        self.grid_side = light_grid.outer_side(spec) + 2 * spec.clearance
        self.half_width = max(self.grid_side / 2 + BOSS + WALL, 47.0)
        self.half_deck = max(self.half_width + 6, 98.0) if self.is_wide else self.half_width
        deck = 46.0 if self.is_wide else 86.0
        self.grid: Point = (0, deck + self.grid_side / 2)
        self.height = deck + self.grid_side + WALL + 1.6

        thumb = (self.half_deck - 31, 24.5) if self.is_wide else (23.5, 30.0)
        self.arrows: Point = (-thumb[0], thumb[1])
        self.actions: Point = thumb
        self.gamepad: Point = (self.half_deck - 38, 24.0) if self.is_wide else (0, 26.0)
        self.display: Point = (0, 24.0 if self.is_wide else 66.5)
        self.board: Point = (0, WALL + 0.9)
        self.sounder: Point = (0, 84.0)
        self.battery: Point = (0, self.grid[1] + (40 if self.is_wide else 0))

        self.thickness = self._thickness() + spec.options.extra_depth
        self.floor_z = FLOOR - self.thickness
        self.board_z = self.floor_z + STANDOFF
        self.usb_z = self.board_z + spec.board.thickness + hardware.USB_AXIS
        # The halves part at the top of the USB opening, so that it needs no bridge.
        self.parting_z = self.usb_z + hardware.USB_PLUG[1] / 2 + spec.clearance

    def _thickness(self) -> float:
        spec = self.spec
        needs = [
            -PANEL_Z + light_grid.SKIRT + WIRE_ROOM,
            _BEHIND_DISPLAY + spec.board.end_height + STANDOFF,
        ]
        if not self.is_wide:  # the board lies behind the switches too
            switches = _BEHIND_SWITCHES + spec.options.switch_height
            needs.append(switches + spec.board.height + STANDOFF)
        return max(needs) + FLOOR + spec.clearance

    @property
    def screws(self) -> list[Point]:
        side = self.half_width - WALL - BOSS / 2 + 0.2
        top, middle = self.height - 19, self.grid[1] - self.grid_side / 2
        if self.is_wide:
            right = [(side, top), (side, middle + 30), (37.0, 6.0)]
        else:
            right = [(side, top), (side, middle + 12), (19.0, 6.0)]
        return [(sign * x, y) for x, y in right for sign in (-1, 1)]

    @property
    def outline(self) -> CrossSection:
        if self.is_wide:
            grip, waist = 27, 60
            x = self.half_deck - grip
            turn = math.acos((self.half_width + waist - x) / (grip + waist))
            hollow = (self.half_width + waist, 35 + (grip + waist) * math.sin(turn))
            right = arc((x, grip), grip, -math.pi / 2, 0) + arc((x, 35), grip, 0, turn)
            right += arc(hollow, waist, math.pi + turn, math.pi)[1:]
        else:
            right = arc((self.half_width - 21, 21), 21, -math.pi / 2, 0)
        right += arc((self.half_width - 14, self.height - 14), 14, 0, math.pi / 2)
        return CrossSection(right + [(-x, y) for x, y in reversed(right)])
