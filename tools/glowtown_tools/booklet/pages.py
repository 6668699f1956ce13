"""Lays a booklet out: a cover, the challenges, and the solutions at the back."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from glowtown_tools.booklet import cards, lettering
from glowtown_tools.booklet.cards import Card
from glowtown_tools.booklet.lettering import BOLD, REGULAR
from glowtown_tools.booklet.pen import INK, RIGHT, RULE, SOFT, Pen, Point

PAPERS = {"a4": A4, "letter": LETTER}
_MARGIN = 42
_HEADER = 38
_FOOTER = 14
_GAP = 14
_CHALLENGES = (2, 3)  # across and down a page
_SOLUTIONS = (3, 4)
_MOST_WITHOUT_COVER = 10  # a worksheet needs none
_LIGHTS = ("#a3121f", "#14589e", "#1d6b2a", "#e08a00")
# The cover's skyline, as it would stand on an LED grid: the height of each column.
_SKYLINE = (3, 3, 5, 5, 5, 2, 8, 8, 9, 8, 8, 4, 4, 4, 6, 7, 6, 2, 10, 10, 10, 3, 5, 5, 5, 5, 2, 2)


@dataclass(frozen=True)
class Chapter:
    heading: str
    cards: list[Card]


@dataclass(frozen=True)
class _Page:
    heading: str
    cards: Sequence[Card]
    opens_chapter: bool
    rules_of: str = ""
    is_solutions: bool = False


def render(
    chapters: list[Chapter],
    title: str,
    paper: str,
    *,
    challenges: bool = True,
    solutions: bool = True,
) -> bytes:
    """Leave out the solutions for pupils, or the challenges for their teacher."""
    output = io.BytesIO()
    width, height = PAPERS[paper]
    canvas = Canvas(output, pagesize=(width, height), invariant=True)
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("Puzzles")
    canvas.setCreator("Glowtown")
    pen = Pen(canvas, _MARGIN, height - _MARGIN, 1)
    room = (width - 2 * _MARGIN, height - 2 * _MARGIN)
    pages = [p for p in _paginate(chapters) if (solutions if p.is_solutions else challenges)]
    count = sum(len(chapter.cards) for chapter in chapters)
    if challenges and count > _MOST_WITHOUT_COVER:
        subtitle = f"{count} puzzles" + ", with solutions at the back" * solutions
        _cover(pen, room, title, subtitle, pages)
        canvas.showPage()
    for page in pages:
        number = str(canvas.getPageNumber())
        if page.opens_chapter:
            canvas.bookmarkPage(number)
            canvas.addOutlineEntry(page.heading, number)
        _page(pen, room, page)
        _line_of_text(pen, (0, room[1]), title, 8, room[0] - 40, SOFT, REGULAR)
        pen.text(room, number, 9, SOFT, BOLD, RIGHT)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def _paginate(chapters: list[Chapter]) -> Iterator[_Page]:
    explained = set()
    across, down = _CHALLENGES
    for chapter in chapters:
        game = chapter.cards[0].game
        rules_of = "" if game in explained else game
        explained.add(game)
        first = across * (down - bool(rules_of))
        yield _Page(chapter.heading, chapter.cards[:first], True, rules_of)
        for start in range(first, len(chapter.cards), across * down):
            yield _Page(chapter.heading, chapter.cards[start : start + across * down], False)
    everything = [card for chapter in chapters for card in chapter.cards]
    on_a_page = _SOLUTIONS[0] * _SOLUTIONS[1]
    for start in range(0, len(everything), on_a_page):
        yield _Page("Solutions", everything[start : start + on_a_page], not start, "", True)


def _page(pen: Pen, room: Point, page: _Page) -> None:
    _line_of_text(pen, (0, 6), page.heading, 19, room[0] - 70, INK, BOLD)
    for place, light in enumerate(_LIGHTS):
        pen.disc((room[0] - 4 - place * 12, 7), 4, light)
    pen.line([(0, 23), (room[0], 23)], INK, 1.2)
    across, down = _SOLUTIONS if page.is_solutions else _CHALLENGES
    pitch = ((room[0] + _GAP) / across, (room[1] - _HEADER - _FOOTER + _GAP) / down)
    cell = (pitch[0] - _GAP, pitch[1] - _GAP)
    if page.rules_of:
        cards.rules(pen.within((0, _HEADER)), (room[0], cell[1] - 4), page.rules_of)
    draw = cards.solution if page.is_solutions else cards.challenge
    for place, card in enumerate(page.cards, across * bool(page.rules_of)):
        row, column = divmod(place, across)
        draw(pen.within((column * pitch[0], _HEADER + row * pitch[1])), cell, card)


def _cover(pen: Pen, room: Point, title: str, subtitle: str, pages: list[_Page]) -> None:
    grid = pen.within((0, 60), room[0] / len(_SKYLINE))
    storeys = max(_SKYLINE) + 1
    building = 0
    for x, height in enumerate(_SKYLINE):
        building += x > 0 and abs(height - _SKYLINE[x - 1]) > 1
        for storey in range(storeys):
            centre = (x + 0.5, storeys - storey - 0.5)
            if storey < height:
                grid.disc(centre, 0.39, _LIGHTS[building % len(_LIGHTS)])
            else:
                grid.disc(centre, 0.09, RULE)
    y = 60 + storeys * grid.unit + 50
    _line_of_text(pen, (0, y), title, 44, room[0], INK, BOLD)
    pen.text((0, y + 44), subtitle, 15, SOFT)
    contents = [(n, page.heading) for n, page in enumerate(pages, 2) if page.opens_chapter]
    y += 95
    step = min(26, (room[1] - y) / len(contents))
    for number, heading in contents:
        _line_of_text(pen, (0, y), heading, step * 0.52, room[0] - 40, INK, REGULAR)
        pen.text((room[0], y), str(number), step * 0.52, INK, BOLD, RIGHT)
        pen.line([(0, y + step / 2), (room[0], y + step / 2)], RULE, 0.4)
        y += step


def _line_of_text(
    pen: Pen, at: Point, text: str, size: float, room: float, colour: str, font: str
) -> None:
    size = min(size, room / max(lettering.width(text, font, 1), 1))
    pen.text(at, text, size, colour, font)
