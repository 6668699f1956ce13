"""What a race among computers adds for those who watch: a parade, and the pawns' trails."""

from __future__ import annotations

from glowtown.belts.show.parade_art import PARADE_PITCH, draw_cheer, draw_parade
from glowtown.belts.show.token_art import PAWN_HUES
from glowtown.ink import FLOW, MID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.show.race_view import RaceView
    from glowtown.belts.show.ride_view import Script
    from glowtown.belts.travel import Ride
    from glowtown.frame import Frame

_STEP_MS = 200
_HIGH_ROLL = 5  # and one less at 8x8, where the race itself is small
_TRAIL = (FLOW, FLOW + 1, MID, FLOW + 3, FLOW + 4, MID)


class Spectacle:
    def __init__(self, view: RaceView) -> None:
        self._view = view
        self._step = self._pose = -1
        self.trails: list[Ride] = [()] * len(view.seats)  # each seat's last ride

    def parading(self) -> Script:
        stride = PARADE_PITCH if self._view.stage.reduced_motion else 1
        for step in range(0, (len(self.trails) - 1) * PARADE_PITCH + 1, stride):
            self._step = step
            yield _STEP_MS * stride
        self._step = -1

    def cheering(self, roll: int) -> Script:
        """A high roll is greeted with a jump."""
        is_high = roll + (self._view.stage.size == 8) >= _HIGH_ROLL
        for pose in (0, 1, 0) if is_high else ():
            self._pose = 1 if self._view.stage.reduced_motion else pose
            yield 2 * _STEP_MS
        self._pose = -1

    def paint_parade(self, frame: Frame) -> bool:
        if self._step >= 0:
            draw_parade(frame, len(self.trails), self._step)
        elif self._pose >= 0:
            draw_cheer(frame, self._view.actor, self._pose)
        return max(self._step, self._pose) >= 0

    def paint_trails(self, frame: Frame) -> None:
        for seat, ride in enumerate(self.trails):
            if seat != self._view.actor or not self._view.rides:
                inks = bytes([PAWN_HUES[seat] | style for style in _TRAIL])
                self._view.board.belt(frame, ride, inks)
