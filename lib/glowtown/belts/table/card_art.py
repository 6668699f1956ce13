"""Cards that a race lays over its floor: a token, whose turn it is, and the score."""

from __future__ import annotations

from glowtown.belts.show.dice_art import open_corner
from glowtown.belts.show.face_art import draw_face
from glowtown.belts.show.token_art import PAWN_HUES
from glowtown.digits import digit
from glowtown.ink import BRIGHT, DIM, FAINT, OFF, PULSE, SHIMMER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.table.race_view import RaceView
    from glowtown.frame import Frame


def draw_card(frame: Frame, view: RaceView, token: int) -> None:
    """A token, where no display names it, on the hue of the pawn that it concerns."""
    x, y, scale = open_corner(frame, view)
    frame.fill(x, y, 7 * scale, 7 * scale, PAWN_HUES[view.actor] | FAINT)
    draw_face(frame, x + scale, y + scale, token, scale)


def draw_hand_over(frame: Frame, seat: int) -> None:
    unit = _open_card(frame, PAWN_HUES[seat] | SHIMMER)
    x, y = (frame.size - 3 * unit) // 2, (frame.size - 5 * unit) // 2
    frame.stamp(digit(seat + 1), x, y, unit, PAWN_HUES[seat] | BRIGHT)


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


def _open_card(frame: Frame, ink: int) -> int:
    """Gives the scale of what goes on it."""
    size = frame.size
    if size > 8:
        frame.fill(0, 0, size, size, ink)
        frame.fill(1, 1, size - 2, size - 2, OFF)
    else:
        frame.fill(0, 7, size, 1, ink)
    return size // 8
