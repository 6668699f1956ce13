"""Dice: small ones for a tray, and a roll in a corner of the grid."""

from __future__ import annotations

from glowtown.belts.show.token_art import PAWN_HUES
from glowtown.ink import BRIGHT, DIM, OFF, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.show.ride_view import Script
    from glowtown.belts.table.race_view import RaceView
    from glowtown.frame import Frame

_TUMBLE_MS = 340
_DIE_MS = 600
# By roll, which of a die's nine places hold a pip.
PIPS = (b"", b"\4", b"\0\x08", b"\0\4\x08", b"\0\2\6\x08", b"\0\2\4\6\x08", b"\0\2\3\5\6\x08")


def draw_small_die(frame: Frame, x: int, y: int, roll: int, ink: int, side: int = 3) -> None:
    frame.fill(x, y, side, side, ink)
    for pip in PIPS[roll]:
        frame.dot(x + pip % 3 * (side // 2), y + pip // 3 * (side // 2), WHITE | BRIGHT)


def open_corner(frame: Frame, view: RaceView) -> tuple[int, int, int]:
    """Black out the quarter opposite the pawn, or all of an 8x8. Gives x, y and scale of a 7x7."""
    scale = 2 if frame.size > 16 else 1
    far = frame.size - 8 * scale
    x, y = [far * (at < frame.size // 2) for at in view.board.centre(view.places[view.actor])]
    frame.fill(x, y, 8 * scale, 8 * scale, OFF)
    return x + (scale > 1 or x > 0), y + (scale > 1 or y > 0), scale


def draw_die(frame: Frame, x: int, y: int, scale: int, roll: int, ink: int) -> None:
    frame.fill(x + 1, y, 7 * scale - 2, 7 * scale, ink)
    frame.fill(x, y + 1, 7 * scale, 7 * scale - 2, ink)
    for pip in PIPS[roll]:
        across, down = 1 + pip % 3 * 2, 1 + pip // 3 * 2
        frame.fill(x + across * scale, y + down * scale, scale, scale, WHITE | BRIGHT)


def rolling(view: RaceView) -> Script:
    def draw(frame: Frame) -> None:
        x, y, scale = open_corner(frame, view)
        draw_die(frame, x, y, scale, view.roll, PAWN_HUES[view.actor] | DIM)

    race = view.game.race
    view.overlay = draw
    if not view.stage.reduced_motion:
        view.roll = (race.roll + 1) % race.sides + 1
        yield _TUMBLE_MS
    view.roll = race.roll
    view.news = view.stage.text("belts.rolled", race.roll)
    yield _DIE_MS
