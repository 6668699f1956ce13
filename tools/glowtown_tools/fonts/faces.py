"""Three faces from two drawings: for the displays, for pictures and for the LED grid."""

import unicodedata
from functools import cache
from pathlib import Path

from PIL import Image

from glowtown_tools.paths import FIRMWARE

FOLDER = FIRMWARE / "glowtown_hardware" / "fonts"

Dots = frozenset[tuple[int, int]]
Face = dict[str, Image.Image]

# What English and French do without. It is only in the files called NAME_wide.pbm.
_RARE = "áãäåæíìñóòõöøúýðþßăąćčďđęěĺľłńňőŕřśšşșţțťůűźżž¡¿„“”"
_RARE += _RARE.replace("ß", "").upper()
_ACCENTED = "àâçéèêëîïôùûüÿÀÂÇÉÈÊËÎÏÔÙÛÜŸ" + _RARE
_GRAVE, _ACUTE, _CIRCUMFLEX, _TILDE, _BREVE, _DOT = "\u0300\u0301\u0302\u0303\u0306\u0307"
_DIAERESIS, _RING, _DOUBLE_ACUTE, _CARON = "\u0308\u030a\u030b\u030c"
_COMMA, _CEDILLA, _OGONEK = "\u0326\u0327\u0328"
_ABOVE = {
    _GRAVE: {(1, 0), (2, 1)},
    _ACUTE: {(3, 0), (2, 1)},
    _CIRCUMFLEX: {(1, 1), (2, 0), (3, 1)},
    _DIAERESIS: {(1, 1), (3, 1)},
    _TILDE: {(0, 1), (1, 0), (2, 0), (3, 1), (4, 0)},
    _BREVE: {(0, 0), (1, 1), (2, 1), (3, 1), (4, 0)},
    _DOT: {(2, 1)},
    _RING: {(2, 0), (1, 1), (3, 1), (2, 2)},
    _DOUBLE_ACUTE: {(2, 0), (1, 1), (4, 0), (3, 1)},
    _CARON: {(1, 0), (2, 1), (3, 0)},
}
_BELOW = {
    _CEDILLA: {(2, 8), (1, 9), (2, 9)},
    _COMMA: {(1, 9), (2, 9)},
    _OGONEK: {(3, 8), (3, 9), (4, 9)},
}
# In the grid's seven rows most accents have just one, or they would touch their letters.
_GRID_ABOVE = {
    _GRAVE: {(0, 0), (1, 0)},
    _ACUTE: {(1, 0), (2, 0)},
    _CIRCUMFLEX: {(0, 0), (1, 0), (2, 0)},
    _DIAERESIS: {(0, 0), (2, 0)},
    _TILDE: {(0, 0), (1, 0), (2, 0), (3, 0)},
    _BREVE: {(0, 0), (1, 1), (2, 0)},
    _DOT: {(1, 0)},
    _RING: {(1, 0), (1, 1)},
    _DOUBLE_ACUTE: {(1, 0), (3, 0)},
    _CARON: {(0, 0), (1, 1), (2, 0)},
}
_GRID_BELOW = {_CEDILLA: {(0, 6), (1, 6)}, _COMMA: {(0, 6)}, _OGONEK: {(2, 6)}}
# Which rows of a tall letter are kept under an accent, and where they go.
_SQUAT = {1: 3, 3: 4, 4: 5, 5: 6, 7: 7}
# These would then look like their own lower case, or like an i, so they keep one row more.
_LOOKALIKES = "COSZl"
_LESS_SQUAT = {1: 2, 2: 3, 4: 4, 5: 5, 6: 6, 7: 7}
# Where the 15 columns of a large cell come from: stems stay three dots wide.
_LARGE_COLUMNS = (0, 1, 2, 3, 5, 6, 7, 8, 9, 11, 12, 13, 14, 15, 16)


@cache
def small() -> Face:
    """6x10 cells."""
    glyphs = {name: _moved(dots, 1) for name, dots in _letters().items()}
    for name in set(_ACCENTED) - glyphs.keys():
        letter, mark = list(unicodedata.normalize("NFD", name))
        dots = glyphs[letter]
        if mark in _BELOW:
            glyphs[name] = dots | _BELOW[mark]
        elif letter.isupper() or letter == "l":
            rows = _LESS_SQUAT if letter in _LOOKALIKES else _SQUAT
            glyphs[name] = frozenset((x, rows[y]) for x, y in dots if y in rows) | _ABOVE[mark]
        else:
            glyphs[name] = frozenset((x, y) for x, y in dots if y >= 3) | _ABOVE[mark]
    return {name: _picture(glyphs[name], 6, 10) for name in sorted(glyphs)}


@cache
def large() -> Face:
    """15x30 cells, for the lettering in pictures of the device."""
    return {name: _enlarged(glyph) for name, glyph in small().items()}


@cache
def grid() -> Face:
    """Seven rows. Lower case is small capitals, which read best as they go by."""
    glyphs = _letters() | _drawing("small_capitals.txt")
    glyphs |= {name: _moved(glyphs[name], -2) for name in "¡¿"}
    for name in _ACCENTED:
        letter, mark = list(unicodedata.normalize("NFD", name.lower()).ljust(2))
        if mark in _GRID_ABOVE:
            glyphs[name] = glyphs[letter] | _GRID_ABOVE[mark]
        elif mark in _GRID_BELOW:
            glyphs[name] = _moved(glyphs[letter], -1) | _GRID_BELOW[mark]
    return {name: _picture(_flush_left(glyphs[name]), 5, 7) for name in sorted(glyphs)}


FACES = {"small": small, "large": large, "grid": grid}


def font_files() -> dict[str, bytes]:
    """Each face twice: for English and French, and with every letter."""
    files = {}
    for name, face in (("small", small()), ("grid", grid())):
        common = {letter: glyph for letter, glyph in face.items() if letter not in _RARE}
        files[f"{name}.pbm"] = strip_file(common, proportional=name == "grid")
        files[f"{name}_wide.pbm"] = strip_file(face, proportional=name == "grid")
    return files


def strip_file(face: Face, proportional: bool) -> bytes:
    """A PBM picture of the glyphs in a row. Its comments list the characters and their widths."""
    width, height = face[" "].size
    strip = Image.new("1", (width * len(face), height))
    for index, glyph in enumerate(face.values()):
        strip.paste(glyph, (index * width, 0))
    inked = ((glyph.getbbox() or (0, 0, 2, 0))[2] for glyph in face.values())
    widths = "".join(map(str, inked)) if proportional else ""
    return f"P4\n#{''.join(face)}\n#{widths}\n{strip.width} {height}\n".encode() + strip.tobytes()


def _letters() -> dict[str, Dots]:
    glyphs = _drawing("letters.txt")
    return glyphs | {"\N{LATIN CAPITAL LETTER ETH}": glyphs["Đ"]}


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


def _enlarged(glyph: Image.Image) -> Image.Image:
    """Triple each dot, and join dots that touch only at a corner with a true diagonal."""
    dots = {(x, y) for x in range(6) for y in range(10) if glyph.getpixel((x, y))}
    big = {(3 * x + i, 3 * y + j) for x, y in dots for i in range(3) for j in range(3)}
    for x, y in dots:
        for side in (-1, 1):
            if (x + side, y + 1) in dots and not {(x + side, y), (x, y + 1)} & dots:
                big |= {
                    (3 * x + i + side * step, 3 * y + j + step)
                    for step in (1, 2)
                    for i in range(3)
                    for j in range(3)
                }
    narrow = {(_LARGE_COLUMNS.index(x), y) for x, y in big if x in _LARGE_COLUMNS}
    return _picture(narrow, 15, 30)
