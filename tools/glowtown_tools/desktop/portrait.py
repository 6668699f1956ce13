"""A picture of the whole device: its case, its LEDs, its display and its buttons."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from glowtown_tools.desktop.glow import Colour, glow
from glowtown_tools.fonts import faces

SIZE = (1020, 594)
BACKDROP = (13, 14, 18)
_GRID_AT = (41, 41)
_GRID_SIDE = 512
_DISPLAY_CENTRE = (786, 174)
_CASE = (43, 47, 59)
_GLASS = (3, 4, 6)
_OLED_TINT = (214, 236, 255)
PRINT = (140, 148, 168)
_SMOOTHING = 3


class Button(NamedTuple):
    x: int
    y: int
    half_width: int
    half_height: int
    radius: int
    colour: Colour
    label: str


_GREY = (78, 84, 100)
BUTTONS = {
    "up": Button(684, 384, 25, 25, 10, _GREY, "↑"),
    "down": Button(684, 488, 25, 25, 10, _GREY, "↓"),
    "left": Button(632, 436, 25, 25, 10, _GREY, "←"),
    "right": Button(736, 436, 25, 25, 10, _GREY, "→"),
    "a": Button(930, 402, 35, 35, 35, (226, 146, 44), "A"),
    "b": Button(846, 436, 35, 35, 35, (62, 132, 190), "B"),
    "menu": Button(896, 524, 48, 17, 17, _GREY, "MENU"),
}


class Look(NamedTuple):
    """All that can be seen of a device at one moment."""

    leds: Sequence[Colour]
    display: Image.Image | None = None
    held: frozenset[str] = frozenset()


def portrait(look: Look) -> Image.Image:
    glass = _enlarged(look.display) if look.display else None
    picture = _case(glass.size if glass else None).copy()
    picture.paste(glow(look.leds, _GRID_SIDE), _GRID_AT)
    if glass:
        picture.paste(glass, _centred(glass, _DISPLAY_CENTRE))
    for name, button in BUTTONS.items():
        cap = _cap(button, name in look.held)
        picture.paste(cap, _centred(cap, (button.x, button.y)), cap)
    return picture


def button_at(x: float, y: float) -> str | None:
    for name, button in BUTTONS.items():
        if abs(x - button.x) <= button.half_width and abs(y - button.y) <= button.half_height:
            return name
    return None


def _enlarged(display: Image.Image) -> Image.Image:
    if display.width == 128:
        display = ImageChops.multiply(display, Image.new("RGB", display.size, _OLED_TINT))
        display = display.resize((384, 192), Image.Resampling.NEAREST)
    return ImageChops.lighter(display, Image.new("RGB", display.size, _GLASS))


@cache
def _case(glass_size: tuple[int, int] | None) -> Image.Image:
    width, height = SIZE
    picture = Image.new("RGB", SIZE, BACKDROP)
    _lay(picture, (74, 81, 98), (8, 8, width - 8, height - 8), 34)
    _lay(picture, _CASE, (9, 10, width - 9, height - 8), 33)
    left, top = _GRID_AT
    _recess(picture, (left, top, left + _GRID_SIDE, top + _GRID_SIDE))
    x, y = _DISPLAY_CENTRE
    if glass_size:
        across, down = glass_size[0] // 2, glass_size[1] // 2
        _recess(picture, (x - across, y - down, x + across, y + down))
    name = lettering("G L O W T O W N" if glass_size else "GLOWTOWN", 0.8 if glass_size else 2.4)
    picture.paste(PRINT, _centred(name, (x, 328 if glass_size else y)), name)
    return picture


def _recess(picture: Image.Image, box: tuple[int, int, int, int]) -> None:
    left, top, right, bottom = box
    _lay(picture, (70, 77, 94), (left - 12, top - 11, right + 12, bottom + 13), 15)
    _lay(picture, (6, 6, 8), (left - 12, top - 12, right + 12, bottom + 12), 15)


@cache
def _cap(button: Button, is_held: bool) -> Image.Image:
    width, height = 2 * button.half_width, 2 * button.half_height
    cap = Image.new("RGBA", (width, height + 8), (16, 17, 22, 0))
    red, green, blue = (min(255, part + 40 * is_held) for part in button.colour)
    drop = 6 if is_held else 2
    _lay(cap, (16, 17, 22), (0, 7, width, height + 7), button.radius)
    _lay(cap, (red, green, blue), (0, drop, width, height + drop), button.radius)
    label = lettering(button.label, 1 if len(button.label) == 1 else 0.75)
    cap.paste("white", _centred(label, (width // 2, height // 2 + drop)), label)
    return cap


def _lay(picture: Image.Image, fill: Colour, box: tuple[int, int, int, int], radius: int) -> None:
    """Lay a rounded rectangle with a smooth edge."""
    size = ((box[2] - box[0]) * _SMOOTHING, (box[3] - box[1]) * _SMOOTHING)
    shape = Image.new("L", size)
    outline = (0, 0, size[0] - 1, size[1] - 1)
    ImageDraw.Draw(shape).rounded_rectangle(outline, radius * _SMOOTHING, fill=255)
    picture.paste(fill, box, shape.reduce(_SMOOTHING))


def lettering(text: str, scale: float) -> Image.Image:
    line = Image.new("L", (16 * len(text), 30))
    for place, character in enumerate(text):
        line.paste(faces.large()[character], (16 * place, 0))
    line = line.crop(line.getbbox())
    size = (round(line.width * scale), round(line.height * scale))
    return line.resize(size, Image.Resampling.LANCZOS)


def _centred(part: Image.Image, centre: tuple[int, int]) -> tuple[int, int]:
    return centre[0] - part.width // 2, centre[1] - part.height // 2
