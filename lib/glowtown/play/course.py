"""Where the games on a Play screen come from: a pack, a table's set-up, the endless generator."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.saves.record import Record


class Course:
    """By itself, a single game that leads nowhere."""

    title = ""
    tip = 0
    # False for lessons and demonstrations, which must not replace a saved game or be counted.
    is_kept = True

    def won(self, record: Record) -> None:
        """The game of `record` has ended."""

    def following(self) -> Record | None:
        """The next game, with `title` and `tip` set for it; None closes the screen."""
        return None

    def work(self) -> None:
        """Do one slice of background work. Called on frames with time to spare."""
