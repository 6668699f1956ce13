"""One challenge, one solution or one game's rules, drawn in a box. Lengths are in points."""

from dataclasses import dataclass
from typing import Protocol

from glowtown_tools import games
from glowtown_tools.booklet import lettering
from glowtown_tools.booklet.lettering import BOLD, REGULAR
from glowtown_tools.booklet.pen import CENTRE, INK, PAPER, SOFT, WASH, Pen, Point
from glowtown_tools.puzzle_files import LEVELS, NO_LEVEL, codes
from glowtown_tools.puzzle_files.solving import Solution, Verdict


class Artist(Protocol):
    """How a game looks on paper: the module `glowtown_tools.<game>.cards`."""

    TITLE: str
    EXAMPLE: bytes

    @property
    def RULES(self) -> tuple[str, ...]: ...  # noqa: N802

    def size(self, setup: bytes) -> tuple[int, int]:
        """The board's columns and rows."""

    def board(self, pen: Pen, setup: bytes, solution: Solution | None) -> None: ...

    def pieces(self, pen: Pen, setup: bytes) -> None:
        """What the player has to place, in a strip 1.5 wide and 6 high."""

    def answer(self, setup: bytes, solution: Solution) -> str:
        """Whatever of the solution the picture does not show."""


ARTISTS: dict[str, Artist] = games.having(games.CARDS)
_COORDINATES = 12  # room for the letters above a board and the numbers beside it
_CODE_ROOM = 12


@dataclass(frozen=True)
class Card:
    number: int
    game: str
    name: str
    level: int
    setup: bytes
    verdict: Verdict


def challenge(pen: Pen, room: Point, card: Card) -> None:
    artist = ARTISTS[card.game]
    code = codes.code_of(card.game, card.setup)
    below = _CODE_ROOM if code else 0
    side = min((room[0] - _COORDINATES) * 6 / 7.8, room[1] - 28 - _COORDINATES - below)
    pen = pen.within((_COORDINATES, 0))
    has_level = card.level != NO_LEVEL
    _heading(pen, card, side + 4 if has_level else side * 1.25, 12)
    if has_level:
        pen.text((side * 1.05, 3), LEVELS[card.level].capitalize(), 8.5, SOFT)
        for level in range(len(LEVELS)):
            fill = INK if level <= card.level else PAPER
            pen.disc((side * 1.05 + 2.5 + level * 6.5, 13), 2.2, fill, INK, 0.6)
    _board(pen.within((0, 23 + _COORDINATES)), (side, side), card.game, card.setup, None)
    artist.pieces(pen.within((side * 1.05, 23 + _COORDINATES), side / 6), card.setup)
    lines, size = lettering.fit(code and f"Code {code}", REGULAR, 9, side * 1.25, _CODE_ROOM)
    for row, line in enumerate(filter(None, lines)):
        pen.text((0, 32 + _COORDINATES + side + row * size), line, size, SOFT)


def solution(pen: Pen, room: Point, card: Card) -> None:
    side = min(room[0] - _COORDINATES, room[1] - 40 - _COORDINATES)
    pen = pen.within(((room[0] - side + _COORDINATES) / 2, 0))
    _heading(pen, card, side, 9)
    found = card.verdict.found[0] if card.verdict.found else None
    _board(pen.within((0, 18 + _COORDINATES)), (side, side), card.game, card.setup, found)
    notes = [] if found is None else [ARTISTS[card.game].answer(card.setup, found)]
    if card.verdict.gave_up:
        notes.append(f"The solver {card.verdict}.")
    elif card.verdict.count != 1:
        notes.append(f"This puzzle has {card.verdict}.")
    lines, size = lettering.fit(". ".join(filter(None, notes)), REGULAR, 8, side, 18)
    for row, line in enumerate(lines):
        pen.text((0, 26 + _COORDINATES + side + row * size * 1.15), line, size)


def rules(pen: Pen, room: Point, game: str) -> None:
    artist = ARTISTS[game]
    pen.box((0, 0), room, WASH, radius=8)
    side = room[1] - 66
    text_width = room[0] - side - 80
    pen.text((18, 24), f"How to play {artist.TITLE}", 15, font=BOLD)
    y = 48.0
    for rule in artist.RULES:
        pen.disc((20.5, y), 2, INK)
        for line in lettering.wrap(rule, REGULAR, 11, text_width):
            pen.text((29, y), line, 11)
            y += 13
        y += 4.5
    example = pen.within((room[0] - side - 22, 30))
    example.box((-20, -20), (side + 32, side + 46), PAPER, radius=5)
    solved = next(filter(None, games.need(game, games.SEARCH).solutions(artist.EXAMPLE)))
    _board(example, (side, side), game, artist.EXAMPLE, solved)
    example.text((side / 2, side + 13), "A solved example", 8.5, SOFT, align=CENTRE)


def _heading(pen: Pen, card: Card, room: float, size: float) -> None:
    number = str(card.number)
    tag = max(size * 1.6, lettering.width(number, BOLD, size) + size * 0.7)
    pen.box((0, 0), (tag, size * 1.5), INK, radius=size * 0.3)
    pen.text((tag / 2, size * 0.75), number, size, PAPER, BOLD, CENTRE)
    lines, fitted = lettering.fit(card.name, BOLD, size, room - tag - 5, size * 1.7)
    for row, line in enumerate(lines):
        y = size * 0.75 + (row - (len(lines) - 1) / 2) * fitted
        pen.text((tag + 5, y), line, fitted, font=BOLD)


def _board(pen: Pen, room: Point, game: str, setup: bytes, found: Solution | None) -> None:
    columns, rows = ARTISTS[game].size(setup)
    unit = min(room[0] / max(columns, 6), room[1] / max(rows, 6))
    pen = pen.within((0, 0), unit)
    pen.coordinates(columns, rows)
    ARTISTS[game].board(pen, setup, found)
