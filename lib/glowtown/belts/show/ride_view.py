"""What races and puzzles share: choosing where to land, the ride there, and a look at the floor.

A move is shown by a script: a generator that changes what is on show, and yields how many
milliseconds that lasts. The rules have moved on by then, so a view keeps its own pawns and tokens.
"""

from __future__ import annotations

from glowtown.belts.show.board_art import board_for
from glowtown.belts.show.token_art import KIND_SHIFT, PAWN_HUES, TOKEN_HUES
from glowtown.belts.travel import GOAL, STRIDE, heading, rides
from glowtown.compass import DOWN, DX, DY, LEFT, OUTSIDE, RIGHT, SIDE, SQUARES
from glowtown.ink import (
    BLINK,
    BLUE,
    BRIGHT,
    DIM,
    GREEN,
    MAGENTA,
    MID,
    OFF,
    ORANGE,
    RED,
    WHITE,
    YELLOW,
)
from glowtown.keys import A, B
from glowtown.shell.modules import load
from glowtown.view import NO_MOVE, UNDO, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from glowtown.belts.travel import Ride
    from glowtown.frame import Frame
    from glowtown.view import Stage

    Script = Iterator[int]

_PARADE_ART = "belts.parade.parade_art"
_SQUARE_MS = 340  # the die counts down with each, and so changes under three times a second
_BUMP_MS = 300
_HOLD_MS = 400
_POSE_MS = 400
_POSES = 12
RAINBOW = bytes([hue | MID for hue in (RED, ORANGE, YELLOW, GREEN, BLUE, MAGENTA)])


class RideView(View):
    actor = 0  # the seat whose move is on show
    places: list[int]
    resting = b"\0"
    floor = b""
    tokens = bytes(SQUARES)
    tiles = b""  # the floor as the display draws it, once it has
    rides: list[Ride]  # one for each landing on offer
    chosen = die = 0  # among the rides, and in the tray
    roll = 0  # while riding, the steps left
    leg: Ride = ()  # while riding, the straight run that the pawn is on
    wake: Ride = ()  # and as much of the ride as is behind it
    winner = -1  # the seat that is crowned
    rider: tuple[int, int] | None = None
    is_bumping = False  # the rider has just hit a wall
    overlay: Callable[[Frame], None] | None = None  # what a script draws over the floor
    looking_at = OUTSIDE
    way_shown: int | None = None  # in a look that has no cursor; None is all four
    may_hurry = True
    _is_hurried = False
    _wait = _pose = 0
    _hold = 0  # how much longer B must stay down to count as held

    def __init__(self, stage: Stage, game: Any, seats: bytes, tip: int) -> None:
        super().__init__(stage, game, seats, tip)
        self.board = board_for(stage.size, not stage.has_display)
        self.jumped(game)

    # Scripts

    def jumped(self, game: Any) -> None:
        self.game = game
        self.scripts: list[Script] = []
        self._end_scripts()

    def moved(self, move: int) -> None:
        self.busy = True
        self._wait = self._hold = 0
        self._run_scripts()

    def tick(self, elapsed: int) -> None:
        if self.busy:
            self._wait -= elapsed
            self._run_scripts()
        elif self.winner >= 0 and not self.stage.reduced_motion:
            self._wait -= elapsed
            if self._wait <= 0:
                self._wait, self._pose = _POSE_MS, (self._pose + 1) % _POSES
                self.stage.redraw()
        elif self._hold > 0:
            self._hold -= elapsed
            if self._hold <= 0:
                self.look()

    def hurry(self) -> None:
        if self.may_hurry:
            self._is_hurried = True
            for _ in self.scripts.pop(0):
                pass
            self._is_hurried = False
            self._wait = 0
            self._run_scripts()

    def settle(self) -> None:
        """Catch up with the rules, and offer what they allow."""
        raise NotImplementedError

    def sound(self, name: str) -> None:
        if not self._is_hurried:
            self.stage.sound(name)

    def riding(self, ride: Ride) -> Script:
        self.rides, self.chosen = [ride], 0
        for leg in range(len(ride) - 1):
            self.leg = ride[leg : leg + 2]
            if leg:
                self.sound("lift")
                self.is_bumping = True
                yield _BUMP_MS
                self.is_bumping = False
            stride = STRIDE[heading(ride, leg)]
            for square in range(ride[leg], ride[leg + 1], stride):
                yield from self.gliding(square, square + stride, _SQUARE_MS)
                self.wake = ride[: leg + 1] + (square + stride,)
                self.roll -= 1
                self.sound("step")
        self.rides, self.leg = [], ()

    def gliding(self, start: int, end: int, duration: int) -> Script:
        x, y = self.board.centre(start)
        to_x, to_y = self.board.centre(end)
        steps = 1 if self.stage.reduced_motion else max(1, abs(to_x - x), abs(to_y - y))
        for step in range(steps):
            self.rider = (x + (to_x - x) * step // steps, y + (to_y - y) * step // steps)
            yield duration // steps
        self.rider = None
        self.places[self.actor] = end

    def _run_scripts(self) -> None:
        while self._wait <= 0 and self.scripts:
            self.stage.redraw()
            try:
                self._wait += next(self.scripts[0])
            except StopIteration:
                self.scripts.pop(0)
        if not self.scripts:
            self._end_scripts()

    def _end_scripts(self) -> None:
        self.busy = False
        self.may_hurry = True
        self.rider = self.overlay = None
        self.looking_at = OUTSIDE
        self.leg = self.wake = ()
        self.settle()
        self.stage.redraw()

    # Choosing

    def show_floor(self, floor: bytes, tokens: bytes) -> None:
        if floor != self.floor or tokens != self.tokens:
            self.floor, self.tokens, self.tiles = floor, tokens, b""

    def offer(self, roll: int) -> None:
        """Every landing of `roll`, or none of 0. The one nearest the finish is chosen."""
        self.roll = roll
        found = rides(self.floor, self.places[self.actor], roll) if roll else []
        self.rides = list({ride[-1]: ride for ride in found}.values())
        self.rides.sort(key=lambda ride: ride[-1] - sum(divmod(ride[-1], SIDE)) * SQUARES)
        self.chosen = 0

    def choose(self, landing: int) -> None:
        self.chosen = [ride[-1] for ride in self.rides].index(landing)

    def steer(self, key: int) -> None:
        if len(self.rides) == 1 and not self.board.has_cursor:
            self.look()  # so that whoever tries every button finds it
            return
        self.stage.sound("step")
        order = sorted([ride[-1] for ride in self.rides])
        if key in (LEFT, RIGHT):
            order.sort(key=lambda square: square % SIDE * SIDE + square // SIDE)
        place = order.index(self.rides[self.chosen][-1]) + (1 if key in (RIGHT, DOWN) else -1)
        self.choose(order[place % len(order)])

    # Buttons

    def press(self, key: int) -> int:
        if self.looking_at != OUTSIDE:
            self._move_look(key)
        elif key == B and self.has_way_back():
            self._hold = _HOLD_MS
        elif key == B:
            self.look()
        else:
            self._hold = 0
            return self.act(key)
        return NO_MOVE

    def release(self, key: int) -> int:
        was_tapped = key == B and self._hold > 0
        self._hold = 0
        return self.back() if was_tapped else NO_MOVE

    def act(self, key: int) -> int:
        """A or an arrow has been pressed."""
        raise NotImplementedError

    def has_way_back(self) -> bool:
        """If not, a tap of B looks as a hold does, and so need not wait to be told from one."""
        raise NotImplementedError

    def back(self) -> int:
        """B has been tapped."""
        return UNDO

    def look(self) -> None:
        self.looking_at, self.way_shown = self.places[self.actor], None
        self.stage.sound("choose")
        self.stage.redraw()

    def _move_look(self, key: int) -> None:
        self.stage.sound("step" if key < A else "back")
        if key >= A:
            self.looking_at, self.way_shown = OUTSIDE, None
            return
        if not self.board.has_cursor:
            self.way_shown = None if key == self.way_shown else key
            return
        row, column = divmod(self.looking_at, SIDE)
        row, column = row + DY[key], column + DX[key]
        if 0 <= row < SIDE and 0 <= column < SIDE:
            self.looking_at = row * SIDE + column

    # Drawing

    def draw(self, frame: Frame) -> None:
        if self.winner >= 0:
            load(_PARADE_ART).draw_cheer(frame, self.winner, self._pose)
        elif self.looking_at != OUTSIDE:
            self.board.look(frame, self, self.looking_at)
        else:
            self.paint(frame)

    def paint(self, frame: Frame) -> None:
        board = self.board
        ride = self.rides[self.chosen] if self.rides else ()
        board.floor(frame, self.floor, self.tokens)
        # Not until the first step: to relight so many LEDs would hold up the answer to a press.
        if self.leg and self.wake and not self.stage.reduced_motion:
            board.light_up(frame, self.tokens, self.leg[0])
        if dice := self.tray():
            board.dice(frame, dice, self.die, PAWN_HUES[self.actor])
        self.paint_belts(frame, ride)
        if ride and not self.busy and ride[-1] != GOAL:
            board.ways_on(frame, ride[-1], self.floor)
        if frame.size < 32 or GOAL in ride or GOAL in self.wake:  # else nothing has covered it
            board.square(frame, GOAL, self.floor, 0, MID)
        for stop in range(1, len(ride) - 1):
            is_hit = self.is_bumping and ride[stop] == self.leg[0]
            board.wall(frame, ride[stop - 1], ride[stop], is_hit)
        self._paint_landings(frame, False)
        self.paint_pawns(frame)
        self._paint_landings(frame, True)
        if self.overlay:
            self.overlay(frame)

    def paint_belts(self, frame: Frame, ride: Ride) -> None:
        self.board.belt(frame, self.leg or ride)
        self.board.belt(frame, self.wake, RAINBOW)

    def tray(self) -> list[int]:
        """The dice, of which the one being ridden counts down."""
        return [self.roll]

    def landing_hue(self, square: int) -> int:
        return WHITE

    def _paint_landings(self, frame: Frame, are_taken: bool) -> None:
        """Either the free squares' rings, or the corners that go over a pawn or the finish."""
        board, after = self.board, self.chosen + 1
        for ride in self.rides[after:] + self.rides[:after]:  # the chosen one on top
            square = ride[-1]
            if are_taken != (square == GOAL or square in self.places):
                continue
            ring, ink = board.other_ring, ORANGE | BRIGHT
            if ride is self.rides[self.chosen]:
                ring, ink = (
                    board.ring,
                    self.landing_hue(square) | (BLINK if square == GOAL else BRIGHT),
                )
            if not are_taken:
                board.fill(frame, square, OFF)
                board.square(frame, square, self.floor, self.tokens[square], BRIGHT)
            board.stamp(frame, board.corners if are_taken else ring, square, ink)

    def paint_pawns(self, frame: Frame) -> None:
        """Of those on one square, the pawn in turn stands in front. A token shows at its feet."""
        board, seats = self.board, len(self.places)
        squares = (self.places * 2)[self.actor : self.actor + seats]
        if self.rider:
            squares[0] = OUTSIDE
        for turns_on in range(seats - 1, -1, -1):
            seat, square = (self.actor + turns_on) % seats, squares[turns_on]
            x, y = self.rider if self.rider and not turns_on else board.centre(square)
            if place := squares[:turns_on].count(square):
                x, y = board.behind(x, y, place)
            if self.leg and not turns_on:
                board.rider(frame, x, y, seat)
            else:
                board.pawn(frame, x, y, seat, DIM if self.resting[seat] else BRIGHT)
            if square != OUTSIDE and self.tokens[square] and board.reach:
                hue = TOKEN_HUES[self.tokens[square] >> KIND_SHIFT]
                frame.fill(x - 1, y - board.reach + board.wide - 1, 3, 1, hue | BRIGHT)
