"""A case put together and in play, beside the same case taken apart."""

import io

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from glowtown_tools.case.kit import Kit
from glowtown_tools.case.pieces import light_grid
from glowtown_tools.case.solids.render import Model, render
from glowtown_tools.case.solids.shapes import size_of
from glowtown_tools.desktop import glow, pictures
from glowtown_tools.desktop.portrait import Look

_LABELLED = ("front", "diffuser", "grid", "panel", "back")
_UNLIT = (44, 45, 52)
_DOTS = 6  # of a texture, to a millimetre


def in_play(size: int) -> Look:
    return pictures.act(pictures.STILLS[f"routes-{size}.png"]).look


def picture(kit: Kit, look: Look, height: int = 760) -> bytes:
    """As a JPEG."""
    pieces = {piece.name: piece for piece in kit.printed + kit.bought}
    lights = {"diffuser": _lit_grid(kit, look, size_of(pieces["diffuser"].solid)[0])}
    if kit.spec.display and look.display:
        lights["glass"] = _lit_glass(look.display, kit.spec.display.lit)
    step = 0.34 * max(size_of(pieces["front"].solid))
    whole, apart = [], []
    for piece in kit.printed + kit.bought:
        if piece.colour:
            whole.append(Model(piece.solid, piece.colour, lights.get(piece.name)))
            label = piece.name if piece.name in _LABELLED and piece is pieces[piece.name] else ""
            lifted = piece.solid.translate((0, 0, step * piece.layer))
            apart.append(Model(lifted, piece.colour, label=label))
    left = render(whole, (height * 9 // 10, height), turn=14, tilt=33, shadows=True)
    right = render(apart, (height, height), turn=62, tilt=68, shadows=False)
    # The right half's margin is only there to balance its labels.
    both = Image.new("RGB", (left.width + right.width * 7 // 8, height))
    both.paste(right, (both.width - right.width, 0))
    both.paste(left)
    file = io.BytesIO()
    both.save(file, "JPEG", quality=76, subsampling=0, optimize=True)
    return file.getvalue()


def _lit_grid(kit: Kit, look: Look, side: float) -> Image.Image:
    spec = kit.spec
    image = Image.new("RGB", (round(side * _DOTS),) * 2, (22, 22, 26))
    half = (spec.pitch - light_grid.WALL) / 2
    for (x, y), level in zip(light_grid.centres(spec.size, spec.pitch), look.leds, strict=True):
        box = [(side / 2 + edge) * _DOTS for edge in (x - half, y - half, x + half, y + half)]
        colour = tuple(map(max, glow.seen(level), _UNLIT))
        ImageDraw.Draw(image).rounded_rectangle(box, _DOTS, fill=colour)
    halo = image.filter(ImageFilter.GaussianBlur(2.5 * _DOTS)).point(lambda value: value // 4)
    return ImageChops.screen(image.filter(ImageFilter.GaussianBlur(1.5)), halo)


def _lit_glass(display: Image.Image, lit: tuple[float, float]) -> Image.Image:
    """The glass is 2 mm wider all round than what it shows."""
    size = (round(lit[0] * _DOTS), round(lit[1] * _DOTS))
    return ImageOps.expand(display.resize(size, Image.Resampling.LANCZOS), 2 * _DOTS)
