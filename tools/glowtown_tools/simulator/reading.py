"""Reads the text back from a display's pixels, so that tests see what a player sees."""

from functools import cache

from PIL import Image

from glowtown.picture import LETTER_HEIGHT, LETTER_WIDTH
from glowtown_tools.fonts import faces

COLUMNS = 21
_UNREADABLE = "\N{REPLACEMENT CHARACTER}"
# By the display's width, in the letters' own dots: their scale, the left margin, the columns, the
# top of each row and the line under the title.
_LAYOUTS = {
    128: (1, 1, COLUMNS, (0, 14, 24, 34, 44, 54), 11),
    320: (2, 2, 26, (3, 21, 33, 45, 57, 69, 81, 93, 105), 16),
}
_ROW_MASK = (1 << LETTER_WIDTH) - 1
_LIT = [0] * 24 + [255] * 232
# Art often holds these by chance, so they are taken for text only beside other letters.
_SHAPES = " .,:;'\"`-_=+|{}!/\\^·…xX×oO■□●○"

Cell = tuple[int, ...]


def columns_of(glass: Image.Image) -> int:
    return _LAYOUTS[glass.width][2]


def read_text(glass: Image.Image) -> list[str]:
    """Every row of a page of text. Beside a picture, the rows that have letters, from the top."""
    dots = _dots(glass)
    if (page := _page(glass, dots)) is not None:
        return page
    rows: dict[int, list[str]] = {}
    for y, _, text in _runs(dots):
        rows.setdefault(y, []).append(text)
    return ["  ".join(texts) for texts in rows.values()]


def read_picture(glass: Image.Image) -> Image.Image | None:
    """What is lit apart from the text, if anything is, in the letters' own dots."""
    dots = _dots(glass)
    if _page(glass, dots) is not None:
        return None
    picture = _lit(glass)
    for y, x, text in _runs(dots):
        picture.paste(0, (x, y, x + len(text) * LETTER_WIDTH, y + LETTER_HEIGHT))
    return picture if picture.getbbox() else None


def read_sketch(glass: Image.Image) -> Image.Image | None:
    """The 32x32 sketch beside an OLED's text."""
    if glass.width != 128 or not read_picture(glass):
        return None
    return glass.convert("1").resize((32, 32), Image.Resampling.NEAREST, (1, 0, 65, 64))


def _lit(glass: Image.Image) -> Image.Image:
    scale = _LAYOUTS[glass.width][0]
    small = glass.resize((glass.width // scale, glass.height // scale), Image.Resampling.NEAREST)
    return small.convert("L").point(_LIT, "1")


def _dots(glass: Image.Image) -> list[int]:
    return _rows(_lit(glass))


def _rows(picture: Image.Image) -> list[int]:
    """A number for each row, with bit 0 on the left."""
    data, length = picture.tobytes("raw", "1;R"), (picture.width + 7) // 8
    return [int.from_bytes(data[at : at + length], "little") for at in range(0, len(data), length)]


def _letter(dots: list[int], x: int, y: int) -> str:
    cell = tuple(row >> x & _ROW_MASK for row in dots[y : y + LETTER_HEIGHT])
    return _characters().get(cell, _UNREADABLE)


def _page(glass: Image.Image, dots: list[int]) -> list[str] | None:
    _, margin, columns, tops, rule = _LAYOUTS[glass.width]
    used = {top + y for top in tops for y in range(LETTER_HEIGHT)} | {rule}
    lefts = range(margin, margin + columns * LETTER_WIDTH, LETTER_WIDTH)
    rows = ["".join(_letter(dots, x, top) for x in lefts).rstrip() for top in tops]
    is_page = not any(row for y, row in enumerate(dots) if y not in used)
    return rows if is_page and _UNREADABLE not in "".join(rows) else None


def _runs(dots: list[int]) -> list[tuple[int, int, str]]:
    """The y, x and text of every run of letters, wherever it is."""
    width = max(row.bit_length() for row in dots)
    found = []
    for y in range(len(dots) - LETTER_HEIGHT + 1):
        for first in range(LETTER_WIDTH):
            line = "".join(_letter(dots, x, y) for x in range(first, width, LETTER_WIDTH))
            x = first
            for run in line.split(_UNREADABLE):
                if run.strip(_SHAPES):
                    indent = len(run) - len(run.lstrip())
                    found.append((y, x + indent * LETTER_WIDTH, run.strip()))
                x += (len(run) + 1) * LETTER_WIDTH
    # Part of a letter can look like another: where runs overlap, the longer one is real.
    runs: list[tuple[int, int, str]] = []
    for run_found in sorted(found, key=lambda run: -len(run[2].replace(" ", ""))):
        if not any(_overlap(run_found, other) for other in runs):
            runs.append(run_found)
    return sorted(runs)


def _overlap(one: tuple[int, int, str], other: tuple[int, int, str]) -> bool:
    (y, x, text), (other_y, other_x, other_text) = one, other
    across = -len(text) * LETTER_WIDTH < x - other_x < len(other_text) * LETTER_WIDTH
    return across and abs(y - other_y) < LETTER_HEIGHT - 2


@cache
def _characters() -> dict[Cell, str]:
    return {tuple(_rows(glyph)): name for name, glyph in reversed(faces.small().items())}
