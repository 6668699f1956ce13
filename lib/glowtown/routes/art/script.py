"""A show written as a generator: it changes its picture, and yields how many ms that stands."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Script:
    holds_up_play = False  # until it is over
    is_over = False

    def __init__(self, steps: Iterator[int]) -> None:
        self._steps = steps
        self._wait = next(steps)

    def tick(self, elapsed: int) -> bool:
        """Whether the picture has changed. A late frame slows the show, and skips no step."""
        self._wait -= elapsed
        if self.is_over or self._wait > 0:
            return False
        try:
            self._wait = max(0, self._wait + next(self._steps))
        except StopIteration:
            self.is_over = True
        return True
