"""Draws a circuit: the board with its used pins marked, then one straight wire a row.

No two wires ever cross, whatever the profile, and each is named at both ends, so the drawing
also works in black and white.
"""

from __future__ import annotations

from collections.abc import Iterator
from xml.sax.saxutils import escape

from glowtown_tools.diagram.circuit import Part, Wire, parts_of
from glowtown_tools.errors import printable
from glowtown_tools.profile import Profile
from glowtown_tools.profile.boards import BOARDS, KnownBoard

_WIDTH, _TOP, _ROW, _LINE = 1000, 76, 26, 17
_BOARD_LEFT, _BOARD_WIDTH = 40, 190
_TAG_LEFT, _TAG_RIGHT, _PART_LEFT, _NOTES_LEFT = 280, 420, 660, 770
_INK, _GREY = "#1b1f27", "#5b6472"
_RAILS = {"power": "#c62828", "ground": _INK}
_PART_COLOURS = ("#00796b", "#1557b0", "#7b2fa8", "#a85400", "#8a6d00", "#455a64")


def diagram(profile: Profile) -> str:
    board = BOARDS.get(profile.board)
    shapes: list[str] = []
    used: dict[str, str] = {}
    y = _TOP
    for part, colour in zip(parts_of(profile), _PART_COLOURS, strict=False):
        height = max(len(part.wires) * _ROW + 12, (len(part.notes) + 1) * _LINE + 22)
        shapes += _part(part, colour, y, height)
        for row, wire in enumerate(part.wires):
            used[wire.source] = _RAILS.get(wire.kind, colour)
            shapes += _wire(wire, used[wire.source], y + 19 + row * _ROW, board)
        y += height + 14
    if board:
        shapes += _board(board, used)
        y = max(y, _TOP + 40 + len(board.edges[0].split()) * _ROW + 14)
    title = f"Glowtown {profile.name}: {board.title if board else profile.board}"
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {y + 10}" role="img" '
        'font-family="Helvetica, Arial, sans-serif" font-size="13">',
        f"<title>{escape(printable(title))}</title>",
        _box(0, 0, _WIDTH, y + 10, "#fff"),
        _text(_BOARD_LEFT, 34, title, size=20, bold=True),
        _text(
            _BOARD_LEFT, 55, "Seen from above. Any GND pin will do. Wire with the power off.", _GREY
        ),
        *shapes,
        "</svg>\n",
    ]
    return "\n".join(lines)


def _part(part: Part, colour: str, y: int, height: int) -> Iterator[str]:
    yield _box(_PART_LEFT, y, _WIDTH - 24 - _PART_LEFT, height, "#f5f7fa", colour)
    yield _text(_NOTES_LEFT, y + 24, part.title, colour, size=15, bold=True)
    for line, note in enumerate(part.notes, 1):
        yield _text(_NOTES_LEFT, y + 25 + line * _LINE, note, _GREY)


def _wire(wire: Wire, colour: str, y: int, board: KnownBoard | None) -> Iterator[str]:
    number = board.number(wire.source) if board else None
    yield f'<path d="M{_TAG_RIGHT} {y}H{_PART_LEFT}" stroke="{colour}" stroke-width="2.5"/>'
    yield _box(_TAG_LEFT, y - 10, _TAG_RIGHT - _TAG_LEFT, 20, colour)
    yield _text(_TAG_LEFT + 9, y + 5, wire.source, "#fff", bold=True)
    if number:
        yield _text(_TAG_RIGHT - 9, y + 5, f"pin {number}", "#fff", anchor="end")
    for index, name in enumerate(wire.through):
        middle = _TAG_RIGHT + (_PART_LEFT - _TAG_RIGHT) * (2 * index + 1) // (2 * len(wire.through))
        half = len(name) * 4 + 8
        yield _box(middle - half, y - 10, 2 * half, 20, "#fff", colour)
        yield _text(middle, y + 5, name, anchor="middle")
    yield f'<circle cx="{_PART_LEFT}" cy="{y}" r="4.5" fill="{colour}"/>'
    yield _text(_PART_LEFT + 12, y + 5, wire.target)


def _board(board: KnownBoard, used: dict[str, str]) -> Iterator[str]:
    middle = _BOARD_LEFT + _BOARD_WIDTH // 2
    height = 40 + len(board.edges[0].split()) * _ROW
    yield _box(_BOARD_LEFT, _TOP, _BOARD_WIDTH, height, "#e7f2ea", "#2e7d4f")
    yield _box(middle - 26, _TOP - 8, 52, 30, "#cfd4db", _GREY)
    yield _text(middle, _TOP + 12, "USB", anchor="middle")
    for edge, left in zip(board.edges, (_BOARD_LEFT + 6, middle + 17), strict=True):
        for row, name in enumerate(edge.split()):
            y = _TOP + 44 + row * _ROW
            if name in used:
                yield _box(left, y - 10, 72, 20, used[name])
                yield _text(left + 36, y + 5, name, "#fff", anchor="middle", bold=True)
            elif name != "-":
                yield _text(left + 36, y + 5, name, _GREY, anchor="middle")


def _box(x: int, y: int, width: int, height: int, fill: str, stroke: str = "none") -> str:
    return (
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="6" '
        f'fill="{fill}" stroke="{stroke}" stroke-width="1.5"/>'
    )


def _text(
    x: int,
    y: int,
    text: str,
    fill: str = _INK,
    *,
    size: int = 0,
    anchor: str = "",
    bold: bool = False,
) -> str:
    extras = {"font-size": size, "text-anchor": anchor, "font-weight": bold and "bold"}
    style = "".join(f' {name}="{value}"' for name, value in extras.items() if value)
    return f'<text x="{x}" y="{y}" fill="{fill}"{style}>{escape(printable(text))}</text>'
