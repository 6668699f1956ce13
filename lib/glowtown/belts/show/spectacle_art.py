"""What a race among computers adds for those who watch: a parade, and a camera that follows it."""

from __future__ import annotations

from glowtown.belts.show.board_art import board_for
from glowtown.belts.show.parade_art import PARADE_PITCH, draw_cheer, draw_parade
from glowtown.belts.show.ride_view import RideView
from glowtown.frame import Frame
from glowtown.ink import BRIGHT, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.show.race_view import RaceView
    from glowtown.belts.show.ride_view import Script

_STEP_MS = 200
_HIGH_ROLL = 5
_WORLD = 32  # a smaller grid is a window on the floor as the largest draws it
_SPARKS = b"""
#...#...#
.#..#..#.
.........
.........
##.....##
.........
.........
.#..#..#.
#...#...#"""


class Spectacle:
    def __init__(self, view: RaceView) -> None:
        self._view = view
        self._step = self._pose = -1
        self._world: Frame | None = None
        view.board = board_for(_WORLD)
        view.scripts.append(self._parading())

    def _parading(self) -> Script:
        stride = PARADE_PITCH if self._view.stage.reduced_motion else 1
        for step in range(0, (len(self._view.seats) - 1) * PARADE_PITCH + 1, stride):
            self._step = step
            yield _STEP_MS * stride
        self._step = -1

    def cheering(self) -> Script:
        """A high roll is greeted with a jump."""
        is_high = self._view.game.race.roll >= _HIGH_ROLL
        for pose in (0, 1, 0) if is_high else ():
            self._pose = 1 if self._view.stage.reduced_motion else pose
            yield 2 * _STEP_MS
        self._pose = -1

    def paint(self, frame: Frame) -> None:
        if self._step >= 0:
            draw_parade(frame, len(self._view.seats), self._step)
        elif self._pose >= 0:
            draw_cheer(frame, self._view.actor, self._pose)
        else:
            self._paint_race(frame)

    def _paint_race(self, frame: Frame) -> None:
        view, world, size = self._view, frame, frame.size
        if size < _WORLD:
            world = self._world = self._world or Frame(_WORLD)
        x, y = view.rider or view.board.centre(view.places[view.actor])
        world.clear()
        RideView.paint(view, world)
        if view.is_bumping:
            world.stamp(_SPARKS, x - 4, y - 4, 1, YELLOW | BRIGHT)
        if world is not frame:
            left, top = [max(0, min(at - size // 2, _WORLD - size)) for at in (x, y)]
            for row in range(size):
                start = (top + row) * _WORLD + left
                frame.cells[row * size : (row + 1) * size] = world.cells[start : start + size]
