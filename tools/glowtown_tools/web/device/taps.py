"""A tap is a press of A that says where it was made.

It takes the path of any press, so it also hurries an animation, stops a hint or ends a lesson's
showing. Only if it gets as far as the game's view does the game's `touch.py` answer for the view.
The move is then checked and saved like any other.

Touch for your own game
-----------------------
Without tools/glowtown_tools/GAME/touch.py, the grid is a pad: its middle is A, and its sides are
the arrows. The file runs on MicroPython in the page and never on a board. Each part is optional.

tap(view, x, y)
    The answer to a tap, as `View.press` would give it. `x` and `y` are in LEDs, with fractions.
choices(view), choose(view, index)
    Buttons for the display, each a `Choice`, and the answer to a tap on one.
tap_screen(screen, x, y), screen_choices(screen), screen_choose(screen, index)
    The same for any other screen that is on top while the game is open.
reword(view_or_screen, caption)
    May change the caption's "status", its "prompt", which says what to tap now, and "a" and "b",
    the labels of those buttons. A view is asked only while it waits for a person.
title(view, title)
    The title in full, where a board has to abbreviate it.
guide(view)
    The keys of the words for the goal and for how to play, if not "GAME.about" and "page.how".
resized(view_or_screen)
    Whatever a change of size needs beyond what resizing.py does.
PLACES
    The modules of screens that have an address, by the address's last part.

`WORDS`, in touch_words.py beside it, has lines by key and then by language. One with a key of the
device's replaces that line on the page. A key that starts with "page." is the page's alone.
A game whose folder in lib/ has a codes.py gets links by code.
"""

from __future__ import annotations

import sys

from glowtown.compass import DOWN, LEFT, RIGHT, UP
from glowtown.keys import A
from glowtown.menus.picker import PackMap
from glowtown.play.play import Play
from glowtown.view import PERSON
from glowtown_tools.web.device.words import WORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from glowtown.shell.screen import Screen
    from glowtown.shell.shell import Shell

    # A button on the display: its label, a 7x7 icon or none, the icon's hue, and whether it is lit.
    Choice = tuple[str, bytes, int, bool]

_modules: dict[str, Any] = {}


def part(game: str, name: str, file: str = "touch") -> Any:
    """Something from the game's `touch.py`, or None."""
    module = "glowtown_tools." + game + "." + file
    if game and module not in _modules:
        try:
            __import__(module)
        except ImportError as error:
            if "glowtown_tools." not in str(error):  # it is there, but broken
                raise
        _modules[module] = sys.modules.get(module)
    return getattr(_modules.get(module), name, None)


def own_words(game: str, key: str) -> dict[str, str]:
    """What is said for `key` on the page, by language: the game's own line, or a shared one."""
    words = part(game, "WORDS", "touch_words") or {}
    return words.get(key) or WORDS.get(key, {})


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


def is_showing(screen: Screen) -> bool:
    """Whether it is a lesson that is still showing its move."""
    return bool(getattr(screen, "_asked", None))


def is_asking(play: Play) -> bool:
    game = play.history.game
    is_idle = not (game.over or play.view.busy or is_showing(play))
    return is_idle and play.record.seats[game.turn] == PERSON


def choices(game: str, screen: Screen) -> list[Choice]:
    if not isinstance(screen, Play):
        offer = part(game, "screen_choices")
        return offer(screen) if offer else []
    offer = part(game, "choices")
    return offer(screen.view) if offer and is_asking(screen) else []


def choose(shell: Shell, game: str, index: int) -> None:
    """A tap on one of `choices`."""
    screen = shell.screens[-1]
    if index >= len(choices(game, screen)):
        return
    if isinstance(screen, Play):
        view = screen.view
        _press_a(shell, view, lambda: part(game, "choose")(view, index))
    else:
        _press_a(shell, screen, lambda: part(game, "screen_choose")(screen, index))


def numbers_of(screen: Any) -> dict[str, int]:
    """Of the puzzles on a pack's map, for the page to write on their tiles."""
    side = screen._side
    first = screen._chosen - screen._chosen % (side * side)
    return {"side": side, "first": first + 1, "last": min(len(screen._states), first + side * side)}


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
