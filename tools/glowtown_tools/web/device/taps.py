"""A tap is a press of A that says where it was made.

It takes the path of any press, so it also hurries an animation, stops a hint or ends a lesson's
showing. Only if it gets as far as the game's view does the game's `touch.py` answer for the view.
"""

from __future__ import annotations

import sys

from glowtown.compass import DOWN, LEFT, RIGHT, UP
from glowtown.keys import A
from glowtown.play.picker import PackMap
from glowtown.play.play import Play
from glowtown.view import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from glowtown.shell.screen import Screen
    from glowtown.shell.shell import Shell

    # A button on the display: its label, a 7x7 icon or none, the icon's hue, and whether it is lit.
    Choice = tuple[str, bytes, int, bool]

_modules: dict[str, Any] = {"": None}


def part(game: str, name: str) -> Any:
    """Something from the game's `touch.py`, or None. docs/exhibit/web.md lists what it may hold."""
    if game not in _modules:
        module = "glowtown_tools." + game + ".touch"
        try:
            __import__(module)
        except ImportError as error:
            if "glowtown_tools." not in str(error):  # it is there, but broken
                raise
        _modules[game] = sys.modules.get(module)
    return getattr(_modules[game], name, None)


def own_words(game: str, key: str, language: str) -> str:
    """What the game says for `key` on the page, in that very language, or ""."""
    versions = (part(game, "WORDS") or {}).get(key, {})
    words: str = versions.get(language, "")
    return words


def tap(shell: Shell, game: str, x: float, y: float) -> None:
    """`x` and `y` are in LEDs, from the grid's top left corner."""
    screen = shell.screens[-1]
    if isinstance(screen, Play):
        view, answer = screen.view, part(game, "tap") or _tap_as_a_pad
        _press_a(shell, view, lambda: answer(view, x, y))
    elif answer := _tap_map if isinstance(screen, PackMap) else part(game, "tap_screen"):
        _press_a(shell, screen, lambda: answer(screen, x, y))
    else:
        click(shell, A)


def choices(shell: Shell, screen: Screen) -> list[Choice]:
    if not isinstance(screen, Play):
        return []
    offer, game = part(screen.record.game, "choices"), screen.history.game
    is_asking = not (game.over or screen.view.busy) and screen.record.seats[game.turn] == PERSON
    return offer(screen.view) if offer and is_asking else []


def choose(shell: Shell, index: int) -> None:
    """A tap on one of `choices`."""
    screen = shell.screens[-1]
    if isinstance(screen, Play) and index < len(choices(shell, screen)):
        view, answer = screen.view, part(screen.record.game, "choose")
        _press_a(shell, view, lambda: answer(view, index))


def click(shell: Shell, key: int) -> None:
    shell.key(key, True)
    shell.key(key, False)


def _press_a(shell: Shell, target: Any, answer: Callable[[], object]) -> None:
    """Press A, with `answer` standing in for `target.press`. It may call the real one."""

    def stand_in(key: int) -> object:
        del target.press
        return answer()

    target.press = stand_in
    shell.key(A, True)
    if target.press is stand_in:
        del target.press
    shell.key(A, False)


def _tap_as_a_pad(view: Any, x: float, y: float) -> Any:
    """For a game with no `touch.py`: the middle of the grid is A, and its sides are the arrows."""
    across, down = x / view.stage.size - 0.5, y / view.stage.size - 0.5
    if max(abs(across), abs(down)) < 1 / 4:
        return view.press(A)
    if abs(across) > abs(down):
        return view.press(RIGHT if across > 0 else LEFT)
    return view.press(DOWN if down > 0 else UP)


def _tap_map(screen: Any, x: float, y: float) -> None:
    """The first tap on a puzzle names it, and the second plays it."""
    side, chosen = screen._side, screen._chosen
    pitch = screen.shell.size // side
    tapped = chosen - chosen % (side * side) + int(y) // pitch * side + int(x) // pitch
    if tapped == chosen:
        screen.press(A)
    elif tapped < len(screen._states):
        screen._chosen = tapped
        screen.shell.sound("step")
