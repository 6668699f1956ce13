"""Lays out the paper for a stand: a sign, how-to-play cards and a sheet for the staff."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PIL import Image
from reportlab.graphics import renderPDF
from reportlab.graphics.barcode.qr import QrCodeWidget
from reportlab.graphics.shapes import Drawing
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from glowtown.compass import DOWN, LEFT, RIGHT, UP
from glowtown_tools.booklet import lettering
from glowtown_tools.booklet.lettering import BOLD, REGULAR
from glowtown_tools.booklet.pages import PAPERS
from glowtown_tools.booklet.pen import CENTRE, INK, PAPER, RULE, SOFT, WASH, Pen, Point, towards
from glowtown_tools.exhibit.photographs import Lesson

Words = Callable[..., str]

_MARGIN = 42
_GAP = 14
_LEADING = 1.22
_QR_SIDE = 96
_KEY_COLOURS = {"a": "#c9761a", "b": "#2f74ae", "menu": "#4e5464"}


@dataclass(frozen=True)
class Card:
    name: str
    about: str
    portrait: Image.Image
    lessons: Sequence[Lesson]
    text: Words


class Paper:
    def __init__(self, size: str, title: str, site: str) -> None:
        width, height = PAPERS[size]
        self._file = io.BytesIO()
        self._canvas = Canvas(self._file, pagesize=(width, height), invariant=True)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setCreator("Glowtown")
        self._pen = Pen(self._canvas, _MARGIN, height - _MARGIN, 1)
        self._width, self._height = width - 2 * _MARGIN, height - 2 * _MARGIN
        self._title, self._site = title, site

    def add_sign(self, cards: Sequence[Card], languages: Sequence[Words]) -> None:
        """`cards` has each game once. The invitation is in every language."""
        width, middle = self._width, self._width / 2
        self._write((middle, 10), (width, 150), self._title, 72, BOLD, align=CENTRE, is_low=True)
        invitation = _in_each(languages, "kiosk.invite")
        self._write((middle, 185), (width, 130), invitation, 34, REGULAR, SOFT, CENTRE)
        side = min((width + _GAP) / len(cards) - _GAP, 200)
        left = middle - (len(cards) * (side + _GAP) - _GAP) / 2
        for place, card in enumerate(cards):
            x = left + place * (side + _GAP)
            self._picture((x, 335), side, card.portrait)
            self._write((x + side / 2, 345 + side), (side, 30), card.name, 24, BOLD, align=CENTRE)
        top = self._height - 150
        start = _in_each(languages, "kiosk.any_button")
        if self._site:
            self._write((0, top + 20), (width - 180, 120), start, 24, BOLD)
            self._qr((width - 130, top), 130, languages[0]("paper.scan"))
        else:
            self._write((middle, top + 20), (width, 120), start, 26, BOLD, align=CENTRE)
        self._canvas.showPage()

    def add_card(self, card: Card) -> None:
        width, side = self._width, 150
        self._picture((0, 0), side, card.portrait)
        left = side + 20
        room = width - left - (_QR_SIDE + _GAP) * bool(self._site)
        self._write((left, 0), (room, 20), card.text("paper.how_to_play"), 15, REGULAR, SOFT)
        self._write((left, 20), (room, 56), card.name, 46, BOLD)
        self._write((left, 82), (room, 68), card.about, 18, REGULAR)
        if self._site:
            self._qr((width - _QR_SIDE, 0), _QR_SIDE, card.text("paper.scan"))
        self._lessons(card.lessons, side + 24, self._height - 84)
        self._buttons(card.text, self._height - 70)
        self._canvas.showPage()

    def add_staff_sheet(self, heading: str, sections: Sequence[tuple[str, str]]) -> None:
        width = self._width
        self._write((0, 0), (width, 20), self._title, 15, REGULAR, SOFT)
        self._write((0, 20), (width, 44), heading, 34, BOLD)
        pitch = (self._height - 80) / len(sections)
        for place, (subject, words) in enumerate(sections):
            top = 80 + place * pitch
            self._pen.line([(0, top), (width, top)], RULE, 0.6)
            self._write((0, top + 10), (140, pitch - 16), subject, 14, BOLD)
            self._write((156, top + 10), (width - 156, pitch - 16), words, 13, REGULAR)
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _lessons(self, lessons: Sequence[Lesson], top: float, bottom: float) -> None:
        column = (self._width + _GAP) / 2
        pitch = min((bottom - top) / max((len(lessons) + 1) // 2, 1), 122)
        side = pitch - 10
        for place, lesson in enumerate(lessons):
            x, y = place % 2 * column, top + place // 2 * pitch
            self._picture((x, y), side, lesson.picture)
            room = (column - _GAP - side - 10, side)
            self._write((x + side + 10, y), room, lesson.words, 13, REGULAR)

    def _buttons(self, text: Words, top: float) -> None:
        pen, quarter = self._pen, self._width / 4
        pen.box((0, top), (self._width, 70), WASH, radius=10)
        for place, key in enumerate(("arrows", "a", "b", "menu")):
            centre = ((place + 0.5) * quarter, top + 26)
            if key == "arrows":
                for heading in (UP, RIGHT, DOWN, LEFT):
                    pen.pointer(towards(centre, heading, 18), heading, 9, INK)
            else:
                half = 28 if key == "menu" else 15
                corner = (centre[0] - half, centre[1] - 15)
                pen.box(corner, (2 * half, 30), _KEY_COLOURS[key], radius=15)
                pen.text(centre, key.upper(), 15, PAPER, BOLD, CENTRE)
            words = text("paper." + key)
            self._write((centre[0], top + 48), (quarter - 8, 16), words, 12, REGULAR, align=CENTRE)

    def _picture(self, corner: Point, side: float, picture: Image.Image) -> None:
        pen, rim = self._pen, side / 30
        pen.box(corner, (side, side), "#060608", radius=2 * rim)
        jpeg = io.BytesIO()
        picture.convert("RGB").save(jpeg, "JPEG", quality=88)
        x, y = pen.left + corner[0] + rim, pen.top - corner[1] - side + rim
        self._canvas.drawImage(ImageReader(jpeg), x, y, side - 2 * rim, side - 2 * rim)

    def _qr(self, corner: Point, side: float, words: str) -> None:
        pen, drawing = self._pen, Drawing(side, side)
        drawing.add(QrCodeWidget(self._site, barWidth=side, barHeight=side))
        renderPDF.draw(drawing, self._canvas, pen.left + corner[0], pen.top - corner[1] - side)
        below = (corner[0] + side / 2, corner[1] + side)
        self._write(below, (side, 26), words, 10, REGULAR, SOFT, CENTRE)

    def _write(
        self,
        at: Point,
        room: Point,
        text: str,
        size: float,
        font: str,
        colour: str = INK,
        align: float = 0,
        is_low: bool = False,
    ) -> None:
        """All of `text`, from the top of a box or down at its foot, as large as fits."""
        while True:
            lines = [
                line
                for paragraph in text.split("\n")
                for line in lettering.wrap(paragraph, font, size, room[0])
            ]
            spare = room[1] - len(lines) * size * _LEADING
            longest = max(lettering.width(word, font, size) for word in text.split() or [""])
            if spare >= 0 and longest <= room[0]:
                break
            size *= 0.94
        for row, line in enumerate(lines):
            y = at[1] + spare * is_low + (row + 0.5) * size * _LEADING
            self._pen.text((at[0], y), line, size, colour, font, align)


def _in_each(languages: Sequence[Words], key: str) -> str:
    """Once only, where a language lacks the line and falls back to English."""
    return "\n".join(dict.fromkeys(text(key) for text in languages))
