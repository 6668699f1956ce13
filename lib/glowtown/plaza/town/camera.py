"""A square window onto the table, which follows the play and never changes its scale."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    Box = tuple[int, int, int, int]  # in squares: left, top, and just past the right and bottom


class Camera:
    """`origin` is (across, down), in dots. A square is `pitch` dots, with a gutter of `gap`."""

    def __init__(self, size: int, pitch: int = 1) -> None:
        self.size = size
        self.pitch = pitch
        self.gap = min(1, pitch - 1)
        self.origin = [0, 0]
        # By axis. A town that is one LED too large for 16x16 fits without its last LED but one.
        self.is_snug = [False, False]
        self.squares = size // pitch + self.gap  # the most that can be in sight

    def follow(self, town: Box, box: Box) -> None:
        """Centre a town that fits; in a larger one, show `box` and cut no square in two."""
        size, pitch, gap = self.size, self.pitch, self.gap
        for axis in (0, 1):
            low, high = town[axis] * pitch, town[axis + 2] * pitch - gap
            start, end = box[axis] * pitch, box[axis + 2] * pitch - gap
            at = (low + high - size) // 2
            may_be_snug = size == 16 and high - low == size + 1
            if may_be_snug:
                at = low
            elif high - low > size:
                margin = pitch + 1 if end - start < size - 2 * pitch - 1 else gap
                at = self.origin[axis]
                if (at + gap) % pitch:
                    at -= at % pitch
                at = min(max(at, end + margin - size), start - margin)
                at = min(max(at, low), high - size)
            if box[2] - box[0] == box[3] - box[1] == 3:
                # A tile may lie outside the town, and needs room for its outline too.
                at = max(min(at, start - 1), end + 1 - size)
            self.origin[axis] = at
            self.is_snug[axis] = may_be_snug and at == low

    def dot_of(self, axis: int, square: int) -> int:
        """Where a column or a row of the table starts in the window."""
        at = square * self.pitch - self.origin[axis]
        return at - (self.is_snug[axis] and at >= self.size)
