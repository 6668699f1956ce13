"""What a race among computers adds for those who watch: a parade, or lanes on a small grid."""

from __future__ import annotations

from glowtown.belts.parade.parade_art import PARADE_PITCH, draw_cheer, draw_parade
from glowtown.belts.show.dice_art import draw_small_die
from glowtown.belts.show.ride_view import RAINBOW, RideView
from glowtown.belts.show.token_art import PAWN_HUES, picture_at
from glowtown.ink import (
    BRIGHT,
    DIM,
    GREEN,
    MARCH,
    MARCH_LENGTH,
    MID,
    OFF,
    ORANGE,
    RED,
    WHITE,
    YELLOW,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.show.ride_view import Script
    from glowtown.belts.table.race_view import RaceView
    from glowtown.frame import Frame

_STEP_MS = 200
_HIGH_ROLL = 5
_DIE_MS = 700
_PAWNS = b"""
.###. #...#
#W#W# #####
##### #W#W#
##### #####
#.#.# .###."""
_SMALL_PAWNS = b"""
W#W W.W
### ###
#.# .#."""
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
        # Lanes cannot show tokens, so only a demonstration, which has none, is run in them.
        race = view.game.race
        has_tokens = any(race.hands) or any(race.tokens)
        self._has_lanes = view.stage.size <= 16 and len(view.seats) == 2 and not has_tokens
        if not self._has_lanes:
            view.scripts.append(self._parading())

    def _parading(self) -> Script:
        stride = PARADE_PITCH if self._view.stage.reduced_motion else 1
        for step in range(0, (len(self._view.seats) - 1) * PARADE_PITCH + 1, stride):
            self._step = step
            yield _STEP_MS * stride
        self._step = -1

    def cheering(self) -> Script:
        """A high roll is greeted with a jump, except in lanes, which never cut away."""
        if self._has_lanes:
            self._view.roll = self._view.game.race.roll
            yield _DIE_MS
            return
        is_high = self._view.game.race.roll >= _HIGH_ROLL
        for pose in (0, 1, 0) if is_high else ():
            self._pose = 1 if self._view.stage.reduced_motion else pose
            yield 2 * _STEP_MS
        self._pose = -1

    def paint(self, frame: Frame) -> None:
        view = self._view
        if self._has_lanes:
            for seat in range(2):
                _draw_lane(frame, view, seat)
        elif self._step >= 0:
            draw_parade(frame, len(view.seats), self._step)
        elif self._pose >= 0:
            draw_cheer(frame, view.actor, self._pose)
        else:
            RideView.paint(view, frame)
            if view.is_bumping and frame.size > 16:
                x, y = view.board.centre(view.places[view.actor])
                frame.stamp(_SPARKS, x - 4, y - 4, 1, YELLOW | BRIGHT)


def _draw_lane(frame: Frame, view: RaceView, seat: int) -> None:
    """A racer stands as far along its belt as its pawn is on the way to the corner."""
    size, hue, is_actor = frame.size, PAWN_HUES[seat], seat == view.actor
    pawns, side, deep = (_PAWNS, 5, 3) if size > 8 else (_SMALL_PAWNS, 3, 1)
    top, centres = seat * size // 2, view.board.centres
    at = view.rider if view.rider and is_actor else view.board.centre(view.places[seat])
    x = (sum(at) - 2 * centres[0]) * (size - side) // (2 * (centres[-1] - centres[0]))
    # Only the belt of the racer in turn runs. The fewer LEDs are lit, the brighter they are.
    for row in range(deep):
        for along in range(size):
            ink = MARCH + (along + (row != 1)) % MARCH_LENGTH if is_actor else ORANGE | DIM
            if is_actor or not row:
                frame.dot(along, top + side + row, ink)
    for along in range(size - size // 8, size):
        for y in range(top, top + size // 2):
            frame.dot(along, y, WHITE | MID if (along + y) % 2 else GREEN | MID)
    if is_actor and view.leg:
        for row in range(side):
            length = side - row % 2 * 2
            frame.fill(x - length, top + row, length, 1, RAINBOW[row] | BRIGHT)
    elif is_actor and view.roll:
        gap = side + (size > 8)
        draw_small_die(frame, x - gap if x >= gap else x + gap, top, view.roll, RED | MID, side)
    frame.fill(x, top, side, side, OFF)
    frame.stamp(picture_at(pawns, seat), x, top, 1, hue | BRIGHT)
