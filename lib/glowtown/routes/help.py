"""Help's pages. Each thing is drawn as in play, in the top rows, clear of any scrolling words."""

from __future__ import annotations

from glowtown.compass import LEFT, RIGHT, SQUARES, UP
from glowtown.routes.arrows import BLUE, HOOK, RED, TURN, make_arrow
from glowtown.routes.art.grid_art import LAID, Art
from glowtown.routes.art.scene_art import Scene
from glowtown.routes.pieces import arrow_parts, start_parts
from glowtown.routes.puzzle import NO_START, SLASH, STANDARD_BOX, Puzzle
from glowtown.routes.rules import Routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from glowtown.frame import Frame
    from glowtown.view import View

_B2, _D2, _E2, _F2, _A3, _E3 = 7, 9, 10, 11, 12, 16
_HOOK = make_arrow(_E2, RIGHT, RED, HOOK)


def pages(view: View) -> list[tuple[str, Callable[[Frame], None]]]:
    size = "_small" if view.stage.size == 8 else ""  # where every piece is a dot
    listed: list[tuple[str, Callable[[Frame], None]]] = [
        ("routes_help.aim", lambda frame: _draw_play(frame, _game([_HOOK]))),
        ("routes_help.start", _draw_starts),
        ("routes_help.goal" + size, _draw_goals),
        ("routes_help.cursor" + size, lambda frame: _draw_play(frame, _game([]), cursor=_E2)),
        ("routes_help.hand", lambda frame: _draw_play(frame, _game([]), _HOOK)),
        ("routes_help.arrow", lambda frame: _draw_play(frame, _game([_HOOK]))),
        ("routes_help.twins", _draw_twins),
        ("routes_help.through", _draw_crossing),
        ("routes_help.mirror", lambda frame: _draw_play(frame, _game([], _E2))),
        ("routes_help.ghost", lambda frame: _draw_play(frame, _game([], _E3), _HOOK)),
        ("routes_help.lost" + size, lambda frame: _draw_play(frame, _game([]))),
    ]
    if not view.stage.has_display:
        listed.append(("routes_help.tray", _draw_box))
    elif view.stage.size < 32:
        listed.append(("routes_help.map", _draw_starts))
    return listed


def _game(arrows: list[int], mirror: int | None = None) -> Routes:
    streets = bytes(SLASH if square == mirror else 0 for square in range(SQUARES))
    game = Routes(Puzzle((_B2 * 4 + RIGHT, NO_START), ((_A3,), ()), streets).encode())
    for arrow in arrows:
        game.apply(arrow)
    return game


def _draw_play(
    frame: Frame, game: Routes, held: int | None = None, cursor: int | None = None
) -> None:
    scene = Scene(Art(frame.size), game)
    scene.show(game, held)
    scene.draw(frame)
    if cursor is not None:
        scene.draw_cursor(frame, cursor)


def _draw_starts(frame: Frame) -> None:
    art = Art(frame.size)
    art.draw(frame, start_parts(_B2 * 4 + RIGHT), LAID[RED])
    art.draw(frame, start_parts(_E3 * 4 + LEFT), LAID[BLUE])


def _draw_twins(frame: Frame) -> None:
    art = Art(frame.size)
    art.draw(frame, arrow_parts(make_arrow(_B2, UP, BLUE, TURN)), LAID[BLUE])
    art.draw(frame, arrow_parts(make_arrow(_E2, UP, RED, TURN)), LAID[RED])


def _draw_crossing(frame: Frame) -> None:
    """The red light runs through blue's goal on its way to its own."""
    puzzle = Puzzle((_B2 * 4 + RIGHT, _E3 * 4 + LEFT), ((_F2,), (_D2,)), bytes(SQUARES))
    _draw_play(frame, Routes(puzzle.encode()))


def _draw_goals(frame: Frame) -> None:
    art = Art(frame.size)
    art.draw_goal(frame, _B2, RED, False)
    art.draw_goal(frame, _E2, RED, True)


def _draw_box(frame: Frame) -> None:
    from glowtown.routes.art.tray_art import draw_tray

    draw_tray(frame, list(STANDARD_BOX), make_arrow(0, UP, RED, HOOK), False, SQUARES - 1)
