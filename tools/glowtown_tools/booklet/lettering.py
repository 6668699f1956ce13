"""Fonts, and fitting a user's text to a space. Text is drawn as it is, never read as markup."""

import functools
import itertools
from importlib.resources import files

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont

REGULAR = "SourceSansPro-Regular"
BOLD = "SourceSansPro-Bold"
# A PDF reader brings these fonts itself: Korean, then Japanese, then Chinese.
_READERS_FONTS = (
    ("HYGothic-Medium", "euc_kr", "\uac00", "\ud7a3"),
    ("HeiseiKakuGo-W5", "shift_jis", "\u3000", "\uffef"),
    ("STSong-Light", "gbk", "\u3000", "\uffef"),
)
_STAND_IN = "?"


@functools.cache
def _letters_in(font: str) -> frozenset[int]:
    face = TTFont(font, str(files("font_source_sans_pro") / "files" / f"{font}.ttf"))
    pdfmetrics.registerFont(face)
    return frozenset(face.face.charToGlyph)


@functools.cache
def _font_for(character: str, font: str) -> str | None:
    if ord(character) in _letters_in(font):
        return font
    for name, encoding, first, last in _READERS_FONTS:
        if first <= character <= last and character.encode(encoding, "ignore"):
            pdfmetrics.registerFont(UnicodeCIDFont(name))
            return name
    return None


def unprintable(text: str) -> str:
    return "".join(dict.fromkeys(c for c in text if _font_for(c, BOLD) is None))


def runs(text: str, font: str) -> list[tuple[str, str]]:
    """`text` in stretches, each with a font that has its letters."""
    text = "".join(c if _font_for(c, font) else _STAND_IN for c in text)
    stretches = itertools.groupby(text, lambda character: _font_for(character, font) or font)
    return [("".join(stretch), name) for name, stretch in stretches]


def width(text: str, font: str, size: float) -> float:
    return sum(pdfmetrics.stringWidth(run, name, size) for run, name in runs(text, font))


def wrap(text: str, font: str, size: float, room: float) -> list[str]:
    lines = [""]
    for word in text.split(" "):
        joined = f"{lines[-1]} {word}".strip()
        if width(joined, font, size) <= room:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for character in word:
            if width(lines[-1] + character, font, size) > room:
                lines.append("")
            lines[-1] += character
    return lines


def fit(text: str, font: str, size: float, room: float, height: float) -> tuple[list[str], float]:
    """The lines, and the largest size up to `size`, at which all of `text` fits the box."""
    while len(lines := wrap(text, font, size, room)) * size > height:
        size *= 0.92
    return lines, size
