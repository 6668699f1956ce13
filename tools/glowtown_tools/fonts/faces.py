"""Two faces from two drawings: one for the displays, and one for the LED grid."""

import unicodedata
from functools import cache
from pathlib import Path

from PIL import Image

from glowtown_tools.paths import FIRMWARE

FOLDER = FIRMWARE / "glowtown_hardware" / "fonts"

Dots = frozenset[tuple[int, int]]
Face = dict[str, Image.Image]

_ACCENTED = "àâäáãçéèêëíîïñóôöúùûüÿÀÂÄÇÉÈÊËÎÏÔÖÙÛÜ"
_ABOVE = {
    "\N{COMBINING GRAVE ACCENT}": {(1, 0), (2, 1)},
    "\N{COMBINING ACUTE ACCENT}": {(3, 0), (2, 1)},
    "\N{COMBINING CIRCUMFLEX ACCENT}": {(1, 1), (2, 0), (3, 1)},
    "\N{COMBINING DIAERESIS}": {(1, 1), (3, 1)},
    "\N{COMBINING TILDE}": {(0, 1), (1, 0), (2, 0), (3, 1), (4, 0)},
}
_CEDILLA = {(2, 8), (1, 9), (2, 9)}
# In the grid's seven rows an accent has just one, or it would touch its letter.
_GRID_ABOVE = dict(zip(_ABOVE, ((0, 1), (1, 2), (0, 1, 2), (0, 2), (0, 1, 2)), strict=True))


@cache
def small() -> Face:
    """6x10 cells."""
    glyphs = {name: _moved(dots, 1) for name, dots in _drawing("letters.txt").items()}
    for name in _ACCENTED:
        letter, mark = list(unicodedata.normalize("NFD", name))
        dots = glyphs[letter]
        if mark not in _ABOVE:
            glyphs[name] = dots | _CEDILLA
        elif letter.isupper():
            squat = {1: 3, 3: 4, 4: 5, 5: 6, 7: 7}
            glyphs[name] = frozenset((x, squat[y]) for x, y in dots if y in squat) | _ABOVE[mark]
        else:
            glyphs[name] = frozenset((x, y) for x, y in dots if y >= 3) | _ABOVE[mark]
    return {name: _picture(glyphs[name], 6, 10) for name in sorted(glyphs)}


@cache
def grid() -> Face:
    """Seven rows. Lower case is small capitals, which read best as they scroll by."""
    glyphs = _drawing("letters.txt") | _drawing("small_capitals.txt")
    for name in _ACCENTED:
        letter, mark = list(unicodedata.normalize("NFD", name.lower()))
        if mark in _GRID_ABOVE:
            glyphs[name] = glyphs[letter] | {(x, 0) for x in _GRID_ABOVE[mark]}
        else:
            glyphs[name] = _moved(glyphs[letter], -1) | {(1, 6)}
    return {name: _picture(_flush_left(glyphs[name]), 5, 7) for name in sorted(glyphs)}


FACES = {"small": small, "grid": grid}


def strip_file(face: Face, proportional: bool) -> bytes:
    """A PBM picture of the glyphs in a row. Its comments list the characters and their widths."""
    width, height = face[" "].size
    strip = Image.new("1", (width * len(face), height))
    for index, glyph in enumerate(face.values()):
        strip.paste(glyph, (index * width, 0))
    inked = ((glyph.getbbox() or (0, 0, 2, 0))[2] for glyph in face.values())
    widths = "".join(map(str, inked)) if proportional else ""
    return f"P4\n#{''.join(face)}\n#{widths}\n{strip.width} {height}\n".encode() + strip.tobytes()


def _drawing(file: str) -> dict[str, Dots]:
    """Each block of the file is a line of characters with their glyphs below, six columns each."""
    glyphs: dict[str, Dots] = {" ": frozenset()}
    for block in Path(__file__).with_name(file).read_text(encoding="utf-8").split("\n\n"):
        names, *rows = block.splitlines()
        for left in range(0, len(names), 6):
            glyphs[names[left]] = frozenset(
                (x, y) for y, row in enumerate(rows) for x in range(5) if row[left + x] == "#"
            )
    return glyphs


def _moved(dots: Dots, down: int) -> Dots:
    return frozenset((x, y + down) for x, y in dots)


def _flush_left(dots: Dots) -> Dots:
    left = min((x for x, _ in dots), default=0)
    return frozenset((x - left, y) for x, y in dots)


def _picture(dots: Dots | set[tuple[int, int]], width: int, height: int) -> Image.Image:
    picture = Image.new("1", (width, height))
    for x, y in dots:
        if y < height:
            picture.putpixel((x, y), 255)
    return picture
