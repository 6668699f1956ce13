"""A 320x240 ST7789 on SPI, in colour and at twice the size."""

from __future__ import annotations

import busio
import displayio
from adafruit_st7789 import ST7789
from fourwire import FourWire

from glowtown.output.colours import screen_colour
from glowtown.picture import CAPTION, KEYS, STATUS, TITLE
from glowtown_hardware.display.text_display import TextDisplay
from glowtown_hardware.pins import pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.picture import Box, Picture
    from glowtown_hardware.display.text_display import Row

_OFF = 0x28
_ON = 0x29
_WAKE = 0x11
_DO_NOT_INVERT = 0x20
_INVERT = 0x21
_ORIENTATION = 0x36
_COLOUR_DEPTH = 0x3A
_SWEEP_ROWS = 2
_SWEEP_MS = 250
_TEXT_COLOURS = {TITLE: 0xFFC040, STATUS: 0xFFFFFF, KEYS: 0xA0C8FF}
# The room for a picture, as width and height, and the box that is then left for its caption.
_ABOVE = (320, 136, (CAPTION, 4, 138, 26, 5))
_BESIDE = (198, 240, (CAPTION, 200, 10, 10, 11))
_LARGEST_SCALE = 4
_SHADERS_KEPT = 16


class Tft(TextDisplay):
    columns = 26
    rows = 9
    width = 320
    height = 240
    margin = 4
    rule_y = 32
    row_tops = (6, 42, 66, 90, 114, 138, 162, 186, 210)
    text_scale = 2
    in_colour = True
    pixels_a_frame = 4000

    def __init__(self, wiring: dict[str, Any]) -> None:
        super().__init__()
        self._palette = b""
        self._shaders: dict[tuple[bytes, int], displayio.Palette] = {}
        self._text_shaders = {part: _shader([colour]) for part, colour in _TEXT_COLOURS.items()}
        clear = displayio.Palette(1)
        clear.make_transparent(0)
        self._sweep = displayio.TileGrid(
            displayio.Bitmap(self.width, _SWEEP_ROWS, 1), pixel_shader=clear
        )
        self.scene.append(self._sweep)
        displayio.release_displays()
        has_select = "chip_select" in wiring
        # Most modules need inverting. `invert` is for those that then show a negative.
        inverts = not wiring.get("invert")
        # What the driver's start-up leaves set: awake, 16-bit colour, orientation, inversion, on.
        self._set_up = (
            (_WAKE, b""),
            (_COLOUR_DEPTH, b"\x55"),
            (_ORIENTATION, b"\xc0"),
            (_INVERT if inverts else _DO_NOT_INVERT, b""),
            (_ON, b""),
        )
        self.bus = FourWire(
            busio.SPI(pin(wiring["clock"]), pin(wiring["data"])),
            command=pin(wiring["command"]),
            chip_select=pin(wiring["chip_select"]) if has_select else None,
            reset=pin(wiring["reset"]) if "reset" in wiring else None,
            # A module with no select pin keeps step only if its clock rests high.
            polarity=0 if has_select else 1,
            phase=0 if has_select else 1,
        )
        self._has_backlight = "backlight" in wiring
        self.panel = ST7789(
            self.bus,
            invert=inverts,
            width=self.width,
            height=self.height,
            rotation=wiring["rotation"],
            backlight_pin=pin(wiring["backlight"]) if self._has_backlight else None,
            auto_refresh=False,
        )
        self.panel.root_group = self.scene
        self.panel.refresh()

    def place(self, picture: Picture, rows: list[Row]) -> tuple[int, int, int, list[Box]]:
        """As large as fits, without the gaps that it leaves for a caption on a small display."""
        if picture.palette != self._palette or len(self._shaders) > len(rows) + _SHADERS_KEPT:
            self._palette = picture.palette
            self._shaders = {}
        left = top = self.width
        right = bottom = 0
        for sheet, x, y, _, cells in rows:
            left, right = min(left, x), max(right, x + sheet.width * len(cells))
            top, bottom = min(top, y), max(bottom, y + sheet.height)
        # The extent only grows, or the picture would jump as its parts came and went.
        if self.extent:
            left, right = min(left, self.extent[0]), max(right, self.extent[1])
            top, bottom = min(top, self.extent[2]), max(bottom, self.extent[3])
        self.extent = (left, right, top, bottom)
        width, height = max(1, right - left), max(1, bottom - top)
        above = min(_ABOVE[0] // width, _ABOVE[1] // height, _LARGEST_SCALE)
        beside = min(_BESIDE[0] // width, _BESIDE[1] // height, _LARGEST_SCALE)
        room_width, room_height, box = _BESIDE if beside > above else _ABOVE
        scale = max(1, above, beside)
        x = (room_width - width * scale) // 2 - left * scale
        y = (room_height - height * scale) // 2 - top * scale
        return x & ~1, y & ~1, scale, [box]

    def shader(self, sheet: Any, hue: int) -> displayio.Palette:
        key = (sheet.inks, hue)
        if key not in self._shaders:
            colours = [screen_colour(self._palette, ink, hue) for ink in sheet.inks]
            self._shaders[key] = _shader(colours)
        return self._shaders[key]

    def text_shader(self, part: int) -> displayio.Palette:
        return self._text_shaders[part]

    def sleep(self, asleep: bool) -> None:
        self.asleep = asleep
        self.refresh()
        self.command(_OFF if asleep else _ON)
        if self._has_backlight:
            self.panel.brightness = 0 if asleep else 1

    def check(self, elapsed: int) -> None:
        """This panel cannot be asked whether it has lost power, so it is always being mended:
        each turn repeats one setting, and moves an invisible strip to repaint a few rows."""
        self.waited += elapsed
        if self.waited < _SWEEP_MS:
            return
        self.waited = 0
        if not self.asleep:
            self._sweep.y = (self._sweep.y + _SWEEP_ROWS) % self.height
            command, value = self._set_up[self._sweep.y // _SWEEP_ROWS % len(self._set_up)]
            self.command(command, value)
            self._send()


def _shader(colours: list[int]) -> displayio.Palette:
    palette = displayio.Palette(len(colours) + 1)
    palette.make_transparent(0)
    for value, colour in enumerate(colours, 1):
        palette[value] = colour
    return palette
