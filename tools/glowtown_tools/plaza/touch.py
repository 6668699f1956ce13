"""Plaza by touch. It runs in the browser, and never goes on a board; see docs/exhibit/web.md."""

from __future__ import annotations

from glowtown.keys import A, B
from glowtown.plaza.pavement import COVERED, SPOT_ROW
from glowtown.plaza.rules import DRAW
from glowtown.plaza.table_view import AT_STACK, LAYING
from glowtown.plaza.town.cursor import ANY_WAY, figure_along, hop, lane
from glowtown.plaza.town.grid_picture import MORE_TOWN
from glowtown.plaza.town.view import HOPPING, JOINING, OFFERED
from glowtown.view import NO_MOVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WORDS = {
    "how_to_tap": {
        "en": "Tap one end of a figure, then the other. Tap a new tile to draw it, or to turn it.",
        "fr": "Touchez les deux bouts d’une figure ; ou la tuile, pour la tirer ou la tourner.",
        "es": "Toca los dos extremos de una figura, o la loseta para robarla o girarla.",
    },
    "plaza.do_stack": {
        "en": "Tap one end of a figure, or the new tile",
        "fr": "Touchez un bout de figure, ou la tuile",
        "es": "Toca un extremo, o la loseta",
    },
    "plaza.do_tile": {
        "en": "Tap the tile to turn it, or the table to move it",
        "fr": "Touchez la tuile pour la tourner, la table pour la déplacer",
        "es": "Toca la loseta para girarla, o la mesa para moverla",
    },
    "plaza.do_hop": {"en": "Tap one end", "fr": "Touchez un bout", "es": "Toca un extremo"},
    "plaza.do_join": {
        "en": "Tap the other end",
        "fr": "Touchez l’autre bout",
        "es": "Toca el otro",
    },
}


def tap(view: Any, x: float, y: float) -> int:
    camera = view.painter.camera
    column, row = [int(at + origin) // camera.pitch for at, origin in zip((x, y), camera.origin)]
    is_on_edge = view.stage.frame.cells[int(y) * camera.size + int(x)] == MORE_TOWN
    spot = row // 3 * SPOT_ROW + column // 3
    corner = view.game.pavement.corners.get(spot)
    if corner and view.step != LAYING:
        key = _tap_square(view, corner + row % 3 * 3 + column % 3)
    else:
        key = _tap_table(view, spot, (column, row))
    if key is not None:
        move: int = view.press(key)
        return move
    view.stage.sound("step")
    view.follow()
    if is_on_edge:  # the cursor may have nowhere to go on that side
        camera.follow(view.town, (column, row, column + 1, row + 1))
    return NO_MOVE


def resized(thing: Any) -> None:
    if hasattr(thing, "painter"):
        thing.follow()
        if old := thing.street:
            thing.street = type(old)(thing.stage.size, thing.game.pavement, old._is_parade)
            thing.street._age = old._age


def _tap_table(view: Any, spot: int, place: tuple[int, int]) -> int | None:
    """Move the new tile to the nearest free spot, which may be just out of sight.

    On the tile itself, gives the key that draws it or turns it.
    """
    if not (view.step == LAYING or getattr(view.game, "tiles_left", 0)):
        return None
    if view.step in (AT_STACK, LAYING) and spot == view.spot:
        return B if view.step == LAYING else A
    if view.step != LAYING:
        view.show_hint(DRAW, False)
    view.spot = hop(view.game.pavement.free_spots(), _middle_of, place, ANY_WAY)
    return None


def _middle_of(spot: int) -> tuple[int, int]:
    return spot % SPOT_ROW * 3 + 1, spot // SPOT_ROW * 3 + 1


def _tap_square(view: Any, square: int) -> int | None:
    """Move the cursor or stretch a figure. Gives the key that then does what the tap meant."""
    pavement = view.game.pavement
    cell = pavement.cells[square]
    if view.step == OFFERED and square in pavement.under(view.figure):
        return A
    if view.step == JOINING and square == view.square:
        return B
    if view.step == JOINING and cell == view.colour:
        figure = _figure_between(pavement, view.square, square)
        # A second tap on an end that was refused starts again from there.
        if figure and not (figure == view.figure and view.fault()):
            view.figure = figure
            return A
    view.step, view.figure = HOPPING, 0
    is_puzzle = not hasattr(view.game, "tiles_left")
    if view.may_join(cell) or is_puzzle and cell >= COVERED:
        view.colour, view.square = cell & ~COVERED, square
        return A
    view.square = hop(view.landings(), pavement.position, pavement.position(square), ANY_WAY)
    return None


def _figure_between(pavement: Any, start: int, end: int) -> int:
    for heading in range(4):
        squares = lane(pavement, start, heading)
        if end in squares:
            return figure_along(squares[: squares.index(end) + 1], heading)
    return 0
