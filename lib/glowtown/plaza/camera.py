"""A window onto the table, in squares, which glides after the play."""

from __future__ import annotations

from glowtown.plaza.pavement import SPOT_ROW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.plaza.pavement import Pavement

CLOSEST = 4  # LEDs a square: room for a shape and a gap


class Camera:
    """Pairs are (across, down). An axis on which the whole town fits is centred."""

    def __init__(self, width: int, height: int) -> None:
        self.size = (width, height)
        self.zoom = 0
        self.origin = [0, 0]
        self.target = [0, 0]
        self.low = self.high = self.span = (0, 0)

    def survey(self, pavement: Pavement, zoom: int) -> None:
        """Take in the town's bounds. A `zoom` of 0 is the closest that shows it all."""
        columns = [spot % SPOT_ROW * 3 for spot in pavement.corners]
        rows = [spot // SPOT_ROW * 3 for spot in pavement.corners]
        low = self.low = (min(columns), min(rows))
        high = self.high = (max(columns) + 3, max(rows) + 3)
        if not zoom:
            across, down = high[0] - low[0], high[1] - low[1]
            zoom = min(self.size[1] // 8, self.size[0] // across, self.size[1] // down)
            # On a large grid, scrolling is better than a town that fills less than half of it.
            is_small = self.size[1] > 16 and 2 * across * down < self.size[0] * self.size[1]
            zoom = max(zoom, 2 if is_small else 1)
        if zoom != self.zoom:
            self.zoom = zoom
            self.span = (self.size[0] // zoom, self.size[1] // zoom)
            self.target = [(low[axis] + high[axis] - self.span[axis]) // 2 for axis in (0, 1)]
            self.origin = self.target[:]

    def follow(self, corner: tuple[int, int], extent: tuple[int, int]) -> None:
        """Move no further than it takes to show this box, and the squares round it."""
        for axis in (0, 1):
            span, low, high = self.span[axis], self.low[axis], self.high[axis]
            start, end = corner[axis], corner[axis] + extent[axis]
            if high - low <= span:
                at = (low + high - span) // 2
            else:
                margin = min(3, (span - extent[axis]) // 2)
                at = min(max(self.target[axis], end + margin - span), start - margin)
                at = min(max(at, low), high - span)
            self.target[axis] = min(max(at, end - span), start)

    def pan(self, axis: int, by: int) -> None:
        half = self.span[axis] // 2
        at = self.target[axis] + by
        self.target[axis] = min(max(at, self.low[axis] - half), self.high[axis] - half - 1)

    def glide(self) -> None:
        """Cover a third of the way left."""
        for axis in (0, 1):
            gap = self.target[axis] - self.origin[axis]
            self.origin[axis] += (gap + 2) // 3 if gap > 0 else gap // 3

    def hides(self, heading: int) -> bool:
        """Whether pavement lies beyond that side."""
        axis = 1 - heading % 2
        if heading in (0, 3):
            return self.low[axis] < self.origin[axis]
        return self.high[axis] > self.origin[axis] + self.span[axis]
