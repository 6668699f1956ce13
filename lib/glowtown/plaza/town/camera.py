"""A square window onto the table, which follows the play and never changes its scale."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    Box = tuple[int, int, int, int]  # in squares: left, top, and just past the right and bottom

_MARGIN = 2  # squares kept in sight beyond the one that matters


class Camera:
    """`origin` is (across, down), in dots. A square is `pitch` dots, of which the
    last `gap` are dark. A town up to `slack` dots too large has its rim trimmed, and stays still.
    """

    def __init__(self, size: int, pitch: int = 1, gap: int = 0, slack: int = 0) -> None:
        self.size = size
        self.pitch = pitch
        self.gap = gap
        self._slack = slack
        self.origin: list[int] = []
        self.squares = (size + 2 * pitch - 2) // pitch  # the most that can be in sight

    def follow(self, town: Box, box: Box) -> None:
        """Centre a town that fits; in a larger one, move just enough to show `box`."""
        size, pitch, gap = self.size, self.pitch, self.gap
        origin = []
        for axis in (0, 1):
            low, high = town[axis] * pitch, town[axis + 2] * pitch - gap
            start, end = box[axis] * pitch, box[axis + 2] * pitch - gap
            at = (low + high - size) // 2
            if high - low > size + self._slack:
                margin = min(_MARGIN * pitch, (size - end + start) // 2)
                at = self.origin[axis] if self.origin else at
                at = min(max(at, end + margin - size), start - margin)
                at = min(max(at, low), high - size)
            if box[2] - box[0] == box[3] - box[1] == 3:
                # A tile may lie outside the town, and needs room for its outline too.
                at = max(min(at, start - 1), end + 1 - size)
            origin.append(at)
        self.origin = origin
