"""What the shell needs from a device. The firmware, the web page and the tests each supply one."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from glowtown.frame import Frame
    from glowtown.picture import Picture

    class Leds(Protocol):
        def __setitem__(self, index: int, colour: int) -> None:
            """`colour` is three bytes in the order in which they go down the wire."""

        def fill(self, colour: int) -> None: ...

        def show(self) -> None: ...

    class Display(Protocol):
        columns: int
        rows: int
        in_colour: bool

        def write(self, row: int, text: str) -> None:
            """Replace a row. Row 0 is the title."""

        def draw(self, frame: Frame | None) -> None:
            """Show a 32x32 frame on the left, with the text in the ten columns beside it."""

        def poster(self, frame: Frame | None) -> None:
            """Show a frame of any size, as large as fits, in place of the text."""

        def refresh(self) -> None:
            """Send all that has changed, however long it takes."""

        # A display without the next three gets its caption by `write`, and no pictures.

        def arrange(self, picture: Picture) -> list[tuple[int, int, int]]:
            """Take a picture until the next `draw`. Gives each text box's parts, columns, rows."""

        def show(self, lines: list[tuple[int, str]], is_home: bool) -> None:
            """Take the (part, text) of every row, box after box. Home has heap to spare."""

        def advance(self) -> bool:
            """Send a frame's worth of what has changed, and say whether there is more."""

        def sleep(self, asleep: bool) -> None: ...


class Board:
    profile: dict[str, Any]
    leds: Leds
    root = ""
    display: Display | None = None
    nvm: Any = None
    power: Any = None
    # The keys that were down at power-on.
    held_at_start: tuple[int, ...] = ()

    def has_news(self) -> bool:
        """Whether a button has changed since this frame began."""
        return False

    def is_pressed_for_time(self) -> bool:
        """Whether a press is waiting, or this frame has run long. The display can then wait."""
        return False

    def lettering(self, text: str) -> bytes:
        """`text` for a grid with no display: a byte a column, seven rows, bit 0 on top."""
        raise NotImplementedError

    def tone(self, hertz: int, volume: int) -> None:
        """Hold a note, or silence for 0 Hz, without waiting. `volume` is 1 to 3."""
