"""Routes by touch. It never goes on a board. web/device/taps.py has the contract."""

from __future__ import annotations

from glowtown.compass import DOWN, DX, DY, RIGHT, SIDE, SQUARES
from glowtown.ink import CYAN, YELLOW
from glowtown.keys import A, B
from glowtown.routes.arrows import SHAPE_NAMES, colour_of, course, heading_of, make_arrow, shape_of
from glowtown.routes.art.grid_art import Art
from glowtown.view import NO_MOVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown_tools.web.device.taps import Choice

PLACES = {"editor": "routes.workshop.editor_screen"}

_TURN_ICON = b"""
..###.#
.#...##
#...###
#......
#.....#
.#...#.
..###.."""
_NEXT_ICON = b"""
.......
.#..#..
..#..#.
...#..#
..#..#.
.#..#.."""
_AMID = 2 * SIDE + 2  # no arrow from here goes over the edge


def tap(view: Any, x: float, y: float) -> int:
    """Take an arrow in hand on a free square, lay the one in hand, or lift one that is laid."""
    square = _square_at(view.stage.size, x, y)
    if view.in_hand is not None and square != view.cursor:
        view.press(B)
    view.cursor = square
    move: int = view.press(A)
    return move


def choices(view: Any) -> list[Choice]:
    """With an arrow in hand: each shape that is left, as it would lie, and a turn."""
    held, text = view.in_hand, view.stage.text
    if held is None:
        return []
    shapes = [
        (text("routes." + SHAPE_NAMES[shape_of(arrow)]), _icon(arrow), YELLOW, arrow == held)
        for arrow in _reshaped(view)
    ]
    return shapes + [(text("page.rotate"), _TURN_ICON, CYAN, False)]


def choose(view: Any, index: int) -> int:
    arrows = _reshaped(view)
    if index < len(arrows):
        view.stage.sound("step")
        view.show_hint(arrows[index], True)
    else:
        view.press(DOWN)
    return NO_MOVE


def reword(thing: Any, caption: dict[str, str]) -> None:
    if _is_editor(thing):
        caption["prompt"] = thing.shell.text("page.lay" if thing._hand else "page.edit")
    elif hasattr(thing, "in_hand"):
        held = thing.in_hand
        if held is None and any(thing.game.box):
            caption["prompt"] = thing.stage.text("page.try")
        elif held is not None and not thing.game.refusal(held):
            caption["prompt"] = thing.stage.text("page.lay")


def screen_choices(screen: Any) -> list[Choice]:
    if not (_is_editor(screen) and screen._hand):
        return []
    text = screen.shell.text
    return [
        (text("page.next_piece"), _NEXT_ICON, YELLOW, False),
        (text("page.rotate"), _TURN_ICON, CYAN, False),
    ]


def screen_choose(screen: Any, index: int) -> None:
    screen.press((RIGHT, DOWN)[index])


def tap_screen(screen: Any, x: float, y: float) -> None:
    if _is_editor(screen):
        square = _square_at(screen.shell.size, x, y)
        if screen._hand and square != screen.cursor:
            screen.press(B)
        screen.cursor = square
    screen.press(A)


def resized(thing: Any) -> None:
    if _is_editor(thing):
        thing._art = Art(thing.shell.size)
    elif show := getattr(thing, "_show", None):
        # A chase starts again. A finale is made anew by the view.
        stage, is_chase = thing.stage, hasattr(show, "_town")
        thing._show = type(show)(thing.game, stage.size, stage.reduced_motion) if is_chase else None


def _is_editor(thing: Any) -> bool:
    return hasattr(thing, "draft")


def _square_at(size: int, x: float, y: float) -> int:
    art = Art(size)

    def distance(square: int) -> float:
        across, down = art.middle(square)
        return abs(across + 0.5 - x) + abs(down + 0.5 - y)

    return min(range(SQUARES), key=distance)


def _reshaped(view: Any) -> list[int]:
    way = view.in_hand - shape_of(view.in_hand)
    return [way + shape for shape, left in enumerate(view.game.box) if left]


def _icon(arrow: int) -> bytes:
    """The light's way through an arrow, from where it comes in to a white arrowhead."""
    legs = course(make_arrow(_AMID, heading_of(arrow), colour_of(arrow), shape_of(arrow)))
    x, y, dots = 0, 0, []
    headings = [heading_of(arrow)] + [leg & 3 for leg in legs[:-1]]
    for heading, length in zip(headings, (4, 3, 3)):
        for _ in range(length):
            x, y = x + DX[heading], y + DY[heading]
            dots.append((x, y))
    x, y = dots[-2]
    dots += [(x + side * DY[heading], y + side * DX[heading]) for side in (-1, 1)]
    left, top = [(min(axis) + max(axis)) // 2 - 3 for axis in zip(*dots)]
    rows = [bytearray(b".......") for _ in range(7)]
    for place, (x, y) in enumerate(dots):
        rows[y - top][x - left] = ord("W" if place >= len(dots) - 4 else "#")
    return b"\n".join([bytes(row) for row in rows])
