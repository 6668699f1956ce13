"""Reads the text back from a display's pixels, so that tests see what a player sees."""

from functools import cache

from PIL import Image

from glowtown_tools.fonts import faces

COLUMNS = 21
_PICTURE_COLUMNS = 11
_UNREADABLE = "\N{REPLACEMENT CHARACTER}"
# By the display's width: its face, left margin and the top of each row.
_LAYOUTS = {
    128: (faces.small, 1, (0, 14, 24, 34, 44, 54)),
    320: (faces.large, 3, (6, 54, 91, 128, 165, 202)),
}


def read_text(glass: Image.Image) -> list[str]:
    """The six rows, without the picture beside them if there is one."""
    rows = _cells(glass)
    return [row[_PICTURE_COLUMNS if _has_picture(rows) else 0 :].rstrip() for row in rows]


def read_sketch(glass: Image.Image) -> Image.Image | None:
    """The 32x32 picture beside an OLED's text."""
    if glass.width != 128 or not _has_picture(_cells(glass)):
        return None
    return glass.convert("1").resize((32, 32), Image.Resampling.NEAREST, (1, 0, 65, 64))


def _has_picture(rows: list[str]) -> bool:
    return any(_UNREADABLE in row[:_PICTURE_COLUMNS] for row in rows)


def _cells(glass: Image.Image) -> list[str]:
    face, margin, tops = _LAYOUTS[glass.width]
    width, height = face()[" "].size
    dots = glass.convert("1", dither=Image.Dither.NONE)
    characters = _characters(glass.width)
    return [
        "".join(
            characters.get(
                dots.crop((left, top, left + width, top + height)).tobytes(), _UNREADABLE
            )
            for left in range(margin, margin + COLUMNS * width, width)
        )
        for top in tops
    ]


@cache
def _characters(display_width: int) -> dict[bytes, str]:
    face = _LAYOUTS[display_width][0]()
    return {glyph.tobytes(): name for name, glyph in reversed(face.items())}
