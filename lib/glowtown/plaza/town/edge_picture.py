"""For 8x8 alone, where no half square at the edge can show that the town goes on."""

from __future__ import annotations

from glowtown.ink import FAINT, HUM, MAGENTA, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.plaza.town.camera import Box

MORE_TOWN = MAGENTA | HUM
_SIZE = 8
_EDGES = ((0, 8), (0, 1), (7, 8), (56, 1))  # left, top, right and bottom: first LED and stride


def tint_edges(frame: Frame, origin: list[int], town: Box) -> None:
    """Tint the plain squares along each edge that the town runs past."""
    left, top = origin
    beyond = (town[0] < left, town[1] < top, town[2] > left + _SIZE, town[3] > top + _SIZE)
    for is_cut, (first, stride) in zip(beyond, _EDGES):
        for at in range(first, first + _SIZE * stride, stride) if is_cut else ():
            if frame.cells[at] == WHITE | FAINT:
                frame.cells[at] = MORE_TOWN
