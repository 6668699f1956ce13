"""The score card of a match."""

from __future__ import annotations

from glowtown.belts.show.token_art import PAWN_HUES
from glowtown.ink import BRIGHT, DIM, OFF, PULSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame


def draw_scores(frame: Frame, scores: bytearray, goal: int, winner: int) -> None:
    """A row for each seat, with a lamp for each win that the match needs."""
    unit = frame.size // 8
    side = max(1, 2 * unit - 1)
    for seat, score in enumerate(scores):
        y = (4 - len(scores) + seat * 2) * unit
        for lamp in range(goal):
            style = DIM if lamp >= score else PULSE if seat == winner else BRIGHT
            x = (4 - goal + lamp * 2) * unit
            frame.fill(x, y, side, side, PAWN_HUES[seat] | style)
            if lamp >= score:
                frame.fill(x + 1, y + 1, side - 2, side - 2, OFF)
