"""A view turns presses into moves and a position into inks. It owns the cursor and nothing else."""

from __future__ import annotations

from glowtown.ink import CYAN, GREEN, MAGENTA, YELLOW
from glowtown.keys import B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from glowtown.frame import Frame
    from glowtown.game import Game
    from glowtown.picture import Picture

    class Stage(Protocol):
        """As much of the shell as a view may use."""

        size: int
        has_display: bool

        @property
        def reduced_motion(self) -> bool: ...

        def text(self, key: str, *values: object) -> str:
            """The words for `key`, in the player's language."""

        def say(self, message: str) -> None:
            """Show a passing message: on the display, or scrolling on the grid."""

        def refuse(self, reason: str) -> None:
            """Say why a press did nothing, with a buzz and a sign on the grid."""

        def sound(self, name: str) -> None:
            """Start one of the tunes in `output.sounds`."""

        def redraw(self) -> None:
            """Ask for `draw`, `caption` and `illustrate` to be called again."""


NO_MOVE = -1
UNDO = -2
NO_FIREWORKS = -1
PERSON = 0
SEAT_HUES = (CYAN, MAGENTA, YELLOW, GREEN)


class View:
    rules: type[Game]
    # Pause-menu entries of this view's own: (words key, icon, module to open with the Play screen).
    extras: tuple[tuple[str, bytes, str], ...] = ()
    # While True the view is animating a move: opponents wait, and a press calls `hurry`.
    busy = False
    # A puzzle offers hints if its game has a `hints.py`. A table game must also set this.
    has_hints = False
    # With no display, whether the keys' meanings may cross the grid when the player hesitates.
    scrolls_legend = True

    def __init__(self, stage: Stage, game: Any, seats: bytes, tip: int) -> None:
        """`seats` holds PERSON or an opponent's strength; `tip` numbers a lesson, or is 0."""
        self.stage = stage
        self.game = game
        self.seats = seats
        self.tip = tip

    def press(self, key: int) -> int:
        """A move, NO_MOVE or UNDO. Called only on a person's turn; a redraw follows."""
        return UNDO if key == B else NO_MOVE

    def release(self, key: int) -> int:
        """As `press`, for views that tell a tap from a hold; no redraw follows by itself."""
        return NO_MOVE

    def moving(self, move: int) -> None:
        """Any seat's legal move is about to be made."""

    def moved(self, move: int) -> None:
        """That move has been made; a redraw follows."""

    def jumped(self, game: Any) -> None:
        """Undo, redo or restart has replaced the game."""
        self.game = game

    def turn_so_far(self) -> bytes:
        """A note of a half-made turn, for the save. Not the cursor: each change wears the flash."""
        return b""

    def take_up(self, saved: bytes) -> None:
        """The game has been resumed, and this is what `turn_so_far` last gave."""

    def tick(self, elapsed: int) -> None:
        """Called on every frame, so it must not allocate while idle."""

    def hurry(self) -> None:
        """Cut the running animation short."""

    def show_hint(self, move: int, reveal: bool) -> None:
        """Point to where `move` is made, or with `reveal` line it up so that A makes it."""
        raise NotImplementedError

    def victory_hue(self) -> int:
        """The hue of the celebration, 0 for several, or NO_FIREWORKS if the view has its own."""
        return 0

    def draw(self, frame: Frame) -> None:
        """Paint the position on a cleared frame."""
        raise NotImplementedError

    def sketch(self, frame: Frame) -> bool:
        """Beside an 8x8 grid, paint a cleared 32x32 frame for the display and return True."""
        return False

    def illustrate(self, picture: Picture) -> bool:
        """Lay tiles on the display's picture and return True (docs/code/display.md)."""
        return False

    def advertise(self, picture: Picture) -> bool:
        """As `illustrate`, in the attract loop, in place of the marquee. Keep above y = 54."""
        return False

    def caption(self) -> tuple[str, str, str]:
        """Title ("" for the puzzle's name), status, and the keys' meanings split by two spaces."""
        raise NotImplementedError
