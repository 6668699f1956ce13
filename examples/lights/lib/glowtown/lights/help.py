"""The pages of Help, in the pause menu."""

from __future__ import annotations

from glowtown.lights.puzzle_view import draw_lamps
from glowtown.lights.rules import FLIPS, LAMPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from glowtown.frame import Frame
    from glowtown.view import View

_MIDDLE = LAMPS // 2
_NO_CURSOR = -1
_ROWS_ABOVE_WORDS = 9  # with no display, the words scroll below these


def pages(view: View) -> list[tuple[str, Callable[[Frame], None]]]:
    size = view.stage.size if view.stage.has_display else _ROWS_ABOVE_WORDS
    return [
        ("lights.help_goal", lambda frame: draw_lamps(frame, 0, _NO_CURSOR, size)),
        ("lights.help_press", lambda frame: draw_lamps(frame, FLIPS[_MIDDLE], _MIDDLE, size)),
    ]
