"""Cards that not every race needs: whose turn it is, and the score."""

from __future__ import annotations

from glowtown.belts.show.token_art import PAWN_HUES
from glowtown.digits import digit
from glowtown.ink import BRIGHT, DIM, OFF, PULSE, SHIMMER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.table.race_view import RaceView
    from glowtown.frame import Frame


def draw_hand_over(frame: Frame, view: RaceView) -> None:
    """The number of the player who is to take the device."""
    x, y, scale = view.open_corner(frame)
    hue = PAWN_HUES[view.actor]
    frame.fill(x, y, 1, 7 * scale, hue | SHIMMER)
    frame.fill(x + 7 * scale - 1, y, 1, 7 * scale, hue | SHIMMER)
    frame.stamp(digit(view.actor + 1), x + 2 * scale, y + scale, scale, hue | BRIGHT)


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
