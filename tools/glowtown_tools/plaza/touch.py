"""Plaza by touch. It never goes on a board. web/device/taps.py has the contract."""

from __future__ import annotations

from glowtown.keys import A, B
from glowtown.plaza.pavement import COVERED, SPOT_ROW
from glowtown.plaza.rules import DRAW
from glowtown.plaza.table_view import AT_STACK, LAYING
from glowtown.plaza.town.cursor import ANY_WAY, figure_along, hop, lane
from glowtown.plaza.town.grid_picture import MORE_TOWN
from glowtown.plaza.town.showing_view import HOPPING, JOINING, OFFERED
from glowtown.view import NO_MOVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# How far a tap may be from a square's middle, in squares. So a target is 1.5 squares wide.
_REACH = 0.75


class _Window:
    """Keeps the place that a finger has scrolled to, when a change of size brings a new camera."""

    def __init__(self, camera: Any) -> None:
        self._camera = camera
        self._origins: dict[int, list[int]] = {}  # by size, since scaling down loses some of it

    def hand_to(self, camera: Any) -> None:
        old = self._camera
        if self._origins.get(old.size) != old.origin:
            self._origins = {old.size: old.origin[:]}
        scaled = [at * camera.pitch // old.pitch for at in old.origin]
        camera.origin = self._origins.setdefault(camera.size, scaled)[:]
        self._camera = camera


def tap(view: Any, x: float, y: float) -> int:
    camera = view.painter.camera
    is_on_edge = view.stage.frame.cells[int(y) * camera.size + int(x)] == MORE_TOWN
    x, y = [_unsqueezed(camera, axis, at) for axis, at in enumerate((x, y))]
    column, row = [int(at + origin) // camera.pitch for at, origin in zip((x, y), camera.origin)]
    is_on_tile = view.step == AT_STACK and _spot_of(column, row) == view.spot
    if not (is_on_tile or view.step == LAYING):
        # On the smallest grid the edge hides whole squares, and a figure may start on one.
        is_scrolling = is_on_edge and (camera.pitch > 1 or view.step == JOINING)
        meant = None if is_scrolling else _meant(view, x, y)
        if not meant and _is_by_more_town(view, x, y):
            # Only the window moves, so a figure that is begun can end out of sight.
            camera.follow(view.town, (column, row, column + 1, row + 1))
            view.window = _Window(camera)
            view.stage.sound("step")
            return NO_MOVE
        column, row = meant or (column, row)
    spot = _spot_of(column, row)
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


def title(view: Any, brief: str) -> str:
    name, _, left = brief.partition(" □")
    key = {"0": "page.no_tiles", "1": "page.tile_left"}.get(left, "page.tiles_left")
    return name + " · " + str(view.stage.text(key, left)) if left else brief


def reword(view: Any, caption: dict[str, str]) -> None:
    if getattr(view, "step", "") == AT_STACK and not view.game.tiles_left:
        caption["status"] = view.stage.text("page.last")


def guide(view: Any) -> tuple[str, str]:
    return "plaza.about", "page.puzzle_how" if _is_puzzle(view) else "page.how"


def resized(thing: Any) -> None:
    if hasattr(thing, "painter"):
        thing.follow()
        if window := getattr(thing, "window", None):
            window.hand_to(thing.painter.camera)


def _unsqueezed(camera: Any, axis: int, at: float) -> float:
    """Where a tap would be, had a snug town not left out a line of LEDs."""
    return at + 1 if camera.is_snug[axis] and at >= camera.size - 1 else at


def _is_puzzle(view: Any) -> bool:
    return not hasattr(view.game, "tiles_left")


def _spot_of(column: int, row: int) -> int:
    return row // 3 * SPOT_ROW + column // 3


def _is_by_more_town(view: Any, x: float, y: float) -> bool:
    """Whether it is within a square of a side of the grid that the town runs past."""
    camera, town = view.painter.camera, view.town
    pitch, far = camera.pitch, camera.size + camera.gap
    return any(
        (at < pitch and town[axis] * pitch < origin)
        or (at >= camera.size - pitch and town[axis + 2] * pitch > origin + far)
        for axis, (at, origin) in enumerate(zip((x, y), camera.origin))
        if not camera.is_snug[axis]
    )


def _meant(view: Any, x: float, y: float) -> tuple[int, int] | None:
    """The place of the nearest square in reach that a tap would do something with."""
    camera, pavement = view.painter.camera, view.game.pavement
    across, down = [
        (at + origin + camera.gap / 2) / camera.pitch for at, origin in zip((x, y), camera.origin)
    ]
    found = []
    for row in range(int(down) - 1, int(down) + 2):
        for column in range(int(across) - 1, int(across) + 2):
            distance = max(abs(column + 0.5 - across), abs(row + 0.5 - down))
            corner = pavement.corners.get(_spot_of(column, row))
            if corner and distance <= _REACH:
                square = corner + row % 3 * 3 + column % 3
                cell = pavement.cells[square]
                if view.may_join(cell) or _is_puzzle(view) and cell >= COVERED:
                    found.append((not _completes(view, square), distance, (column, row)))
    return min(found)[2] if found else None


def _completes(view: Any, square: int) -> bool:
    """Whether it could be the other end of the figure that has been begun."""
    pavement = view.game.pavement
    is_its_colour = view.step == JOINING and pavement.cells[square] == view.colour
    return is_its_colour and bool(
        square == view.square or _figure_between(pavement, view.square, square)
    )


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
    # The squares under a figure may have any colour, even one that is not in play.
    colours = [pavement.colour(each) for each in pavement.figures if square in pavement.under(each)]
    if view.may_join(cell) or _is_puzzle(view) and colours:
        view.colour, view.square = colours[0] if colours else cell, square
        return A
    view.square = hop(view.landings(), pavement.position, pavement.position(square), ANY_WAY)
    return None


def _figure_between(pavement: Any, start: int, end: int) -> int:
    for heading in range(4):
        squares = lane(pavement, start, heading)
        if end in squares:
            return figure_along(squares[: squares.index(end) + 1], heading)
    return 0
