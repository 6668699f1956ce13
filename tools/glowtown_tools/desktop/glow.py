"""LED levels as an eye sees them: a picture of a glowing panel."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

Colour = tuple[int, int, int]

# The current limit leaves an LED about this level at most, so the eye takes it for full light.
ADAPTED_LEVEL = 48
# What a WS2812's red, green and blue dies (625, 525 and 470 nm) give in linear sRGB, roughly.
_DIES = ((1.0, 0.01, 0.0), (0.0, 0.90, 0.03), (0.0, 0.09, 0.97))
_BOARD = (6, 6, 8)
_UNLIT = (15, 15, 18)
_HALO_DETAIL = 4


@lru_cache(maxsize=8192)
def seen(level: Colour) -> Colour:
    """The screen colour of an LED driven at `level`. LEDs are linear; screens and eyes are not."""
    light = [
        sum(drive * die[channel] for drive, die in zip(level, _DIES, strict=True)) / ADAPTED_LEVEL
        for channel in range(3)
    ]
    peak = max(light)
    if peak > 1:
        # A screen cannot go brighter, so keep the hue and show the excess as glare.
        glare = 0.12 * (1 - 1 / peak)
        light = [part / peak * (1 - glare) + glare for part in light]
    red, green, blue = (round(255 * _encoded(part)) for part in light)
    return red, green, blue


def _encoded(light: float) -> float:
    return 12.92 * light if light < 0.0031308 else float(1.055 * light ** (1 / 2.4) - 0.055)


def glow(levels: Sequence[Colour], side: int = 512) -> Image.Image:
    """A square panel, `side` pixels wide. `levels` are (red, green, blue) drives, row by row."""
    size = round(len(levels) ** 0.5)
    pitch = side // size
    whole = (pitch * size, pitch * size)
    colours = Image.frombytes("RGB", (size, size), bytes(c for led in levels for c in seen(led)))
    lenses, unlit = _lenses(size, pitch)
    lit = ImageChops.multiply(colours.resize(whole, Image.Resampling.NEAREST), lenses)
    picture = ImageChops.screen(ImageChops.lighter(lit, unlit), _halo(colours, whole))
    return picture if whole == (side, side) else picture.resize((side, side))


def _halo(colours: Image.Image, whole: tuple[int, int]) -> Image.Image:
    """The light that spills on to neighbours, far more from bright LEDs than from dim ones."""
    spill = colours.point([round(0.48 * value * (value / 255) ** 0.8) for value in range(256)] * 3)
    detail = colours.width * _HALO_DETAIL
    spill = spill.resize((detail, detail), Image.Resampling.NEAREST)
    spill = spill.filter(ImageFilter.GaussianBlur(_HALO_DETAIL * 0.42))
    # Fade it out at the rim, where it would otherwise end in a hard edge.
    spill = ImageOps.expand(ImageOps.crop(spill, 1), 1)
    return spill.resize(whole, Image.Resampling.BILINEAR)


@cache
def _lenses(size: int, pitch: int) -> tuple[Image.Image, Image.Image]:
    """Where light leaves the panel, and how the panel looks when dark."""
    lens = Image.new("L", (128, 128))
    ImageDraw.Draw(lens).rounded_rectangle((17, 17, 110, 110), 32, fill=255)
    lens = lens.filter(ImageFilter.GaussianBlur(4)).resize((pitch, pitch), Image.Resampling.BOX)
    mask = Image.new("L", (size * pitch, size * pitch))
    for led in range(size * size):
        mask.paste(lens, (led % size * pitch, led // size * pitch))
    unlit = Image.new("RGB", mask.size, _BOARD)
    unlit.paste(_UNLIT, mask=mask)
    return mask.convert("RGB"), unlit
