"""Draws a circuit: the board with its used pins marked, then one straight wire a row.

No two wires ever cross, whatever the profile, and each is named at both ends, so the drawing
also works in black and white.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle
from xml.sax.saxutils import escape

from glowtown_tools.diagram.circuit import Part, Wire, parts_of
from glowtown_tools.diagram.pictures import PICTURES
from glowtown_tools.diagram.shapes import GREY, INK, RED, box, dot, line, text
from glowtown_tools.errors import printable
from glowtown_tools.profile import Profile
from glowtown_tools.profile.boards import BOARDS, KnownBoard

_WIDTH, _TOP, _ROW, _LINE = 1140, 80, 26, 17
_BOARD_LEFT, _BOARD_WIDTH = 24, 190
_TAG_LEFT, _TAG_RIGHT, _PART_LEFT, _NOTES_LEFT, _PICTURE_LEFT = 240, 380, 610, 755, 990
_RAILS = {"power": RED, "ground": INK}
_PART_COLOURS = ("#00796b", "#1557b0", "#7b2fa8", "#a85400", "#8a6d00", "#455a64")
_ADVICE = "Seen from above. Tags with the same name are joined. Wire with the power off."


def diagram(profile: Profile) -> str:
    board = BOARDS.get(profile.board)
    shapes: list[str] = []
    used: dict[str, str] = {}
    y = _TOP
    for part, colour in zip(parts_of(profile), cycle(_PART_COLOURS)):
        height = max(len(part.wires) * _ROW + 12, (len(_lines_of(part)) + 1) * _LINE + 22)
        shapes += _part(part, colour, y, height)
        for row, wire in enumerate(part.wires):
            wire_colour = used.setdefault(wire.source, _RAILS.get(wire.kind, colour))
            shapes += _wire(wire, wire_colour, y + 19 + row * _ROW, board)
        y += height + 14
    if board:
        shapes += _board(board, used)
        y = max(
            y, _TOP + 40 + len(board.edges[0].split()) * _ROW + 14 + _ROW * bool(board.terminals)
        )
    title = f"Glowtown {profile.name}: {board.title if board else profile.board}"
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {y + 10}" role="img" '
        'font-family="Helvetica, Arial, sans-serif" font-size="13">',
        f"<title>{escape(printable(title))}</title>",
        box(0, 0, _WIDTH, y + 10, "#fff"),
        text(_BOARD_LEFT, 34, title, size=20, bold=True),
        text(_BOARD_LEFT, 55, _ADVICE, GREY),
        *shapes,
        "</svg>\n",
    ]
    return "\n".join(lines)


def _lines_of(part: Part) -> list[str]:
    return [line for note in part.notes for line in note.split("\n")]


def _part(part: Part, colour: str, y: int, height: int) -> Iterator[str]:
    yield box(_PART_LEFT, y, _WIDTH - 20 - _PART_LEFT, height, "#f5f7fa", colour)
    yield text(_NOTES_LEFT, y + 24, part.title, colour, size=15, bold=True)
    for row, note in enumerate(_lines_of(part), 1):
        yield text(_NOTES_LEFT, y + 25 + row * _LINE, note, GREY)
    if part.picture:
        yield from PICTURES[part.picture](_PICTURE_LEFT, y + 9)


def _wire(wire: Wire, colour: str, y: int, board: KnownBoard | None) -> Iterator[str]:
    number = board.number(wire.source) if board else None
    yield line(_TAG_RIGHT, y, _PART_LEFT, colour)
    yield box(_TAG_LEFT, y - 10, _TAG_RIGHT - _TAG_LEFT, 20, colour)
    yield text(_TAG_LEFT + 9, y + 5, wire.source, "#fff", bold=True)
    if number:
        yield text(_TAG_RIGHT - 9, y + 5, f"pin {number}", "#fff", anchor="end")
    for index, name in enumerate(wire.through):
        middle = _TAG_RIGHT + (_PART_LEFT - _TAG_RIGHT) * (2 * index + 1) // (2 * len(wire.through))
        half = len(name) * 7 // 2 + 10
        yield box(middle - half, y - 10, 2 * half, 20, "#fff", colour)
        yield text(middle, y + 5, name, anchor="middle")
    yield dot(_PART_LEFT, y, 4.5, colour)
    yield text(_PART_LEFT + 12, y + 5, wire.target)


def _board(board: KnownBoard, used: dict[str, str]) -> Iterator[str]:
    middle = _BOARD_LEFT + _BOARD_WIDTH // 2
    height = 40 + len(board.edges[0].split()) * _ROW
    yield box(_BOARD_LEFT, _TOP, _BOARD_WIDTH, height, "#e7f2ea", "#2e7d4f")
    yield box(middle - 26, _TOP - 8, 52, 30, "#cfd4db", GREY)
    yield text(middle, _TOP + 12, "USB", anchor="middle")
    terminals = board.terminals.split()
    for index, name in enumerate(terminals):
        width = _BOARD_WIDTH // len(terminals)
        left, colour = _BOARD_LEFT + 2 + index * width, used.get(f"{name} terminal")
        yield box(left, _TOP + height - 4, width, _ROW, colour or "#cfd4db", GREY)
        ink = "#fff" if colour else GREY
        yield text(left + width // 2, _TOP + height + 14, name, ink, size=12, anchor="middle")
    for edge, left in zip(board.edges, (_BOARD_LEFT + 6, middle + 17), strict=True):
        for row, name in enumerate(edge.split()):
            y = _TOP + 44 + row * _ROW
            if name in used:
                yield box(left, y - 10, 72, 20, used[name])
                yield text(left + 36, y + 5, name, "#fff", anchor="middle", bold=True)
            elif name != "-":
                yield text(left + 36, y + 5, name, GREY, anchor="middle")
