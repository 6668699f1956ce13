"""One thing that the player is looking at. The shell keeps a stack of them and runs the top one."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.picture import Picture
    from glowtown.shell.shell import Shell


class Screen:
    # While True, flash is not written and nothing counts as idle.
    busy = False
    # If True its headline speaks of its picture, and takes turns with it rather than cover it.
    explains = False

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def press(self, key: int) -> None:
        """A redraw follows."""

    def release(self, key: int) -> None:
        pass

    def tick(self, elapsed: int) -> None:
        """Called on every frame, so it must not allocate while idle."""

    def covered(self) -> None:
        """Another screen is opening above this one."""

    def uncovered(self) -> None:
        """The screen above this one has closed."""

    def draw(self, frame: Frame) -> None:
        """Paint a cleared frame."""

    def sketch(self, frame: Frame) -> bool:
        """Beside an 8x8 grid, paint a cleared 32x32 frame for the display and return True."""
        return False

    def illustrate(self, picture: Picture) -> bool:
        """Lay tiles on the display's picture and return True (docs/code/display.md)."""
        return False

    def caption(self) -> tuple[str, str, str]:
        """Title, status, and the keys' meanings split by two spaces."""
        raise NotImplementedError

    def headline(self) -> str:
        """What a grid with no display keeps scrolling across its bottom seven rows."""
        return ""
