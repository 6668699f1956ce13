"""What races and puzzles share: choosing where to land, the ride there, and a look at the floor.

A move is shown by a script: a generator that changes what is on show, and yields how many
milliseconds that lasts. The rules have moved on by then, so a view keeps its own pawns and tokens.
"""

from __future__ import annotations

from glowtown.belts.show import map_art
from glowtown.belts.show.board_art import board_for
from glowtown.belts.show.dice_art import draw_die, draw_tally
from glowtown.belts.show.token_art import KIND_SHIFT, PAWN_HUES, TOKEN_HUES
from glowtown.belts.travel import GOAL, STRIDE, exits, heading, rides
from glowtown.compass import DOWN, LEFT, OUTSIDE, RIGHT, SIDE, SQUARES, STEP
from glowtown.ink import (
    BLINK,
    BLUE,
    BRIGHT,
    DIM,
    FLOW,
    FLOW_LENGTH,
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
from glowtown.shell.modules import Borrowed
from glowtown.view import NO_MOVE, UNDO, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from glowtown.belts.travel import Ride
    from glowtown.frame import Frame
    from glowtown.picture import Picture
    from glowtown.view import Stage

    Script = Iterator[int]

LOOK_ART = "belts.show.look_art"
_PARADE_ART = "belts.show.parade_art"
_SQUARE_MS = 340  # the die counts down with each, and so changes under three times a second
_BUMP_MS = 300
_HOLD_MS = 400
_POSE_MS = 500
_RAINBOW = bytes([hue | MID for hue in (RED, ORANGE, YELLOW, GREEN, BLUE, MAGENTA)])
_OTHER_WAY = bytes([ORANGE | FLOW + step for step in range(FLOW_LENGTH)])


class RideView(View):
    has_tray = False
    actor = 0  # the seat whose move is on show
    places: list[int]
    resting = b"\0"
    floor = b""
    tokens = bytes(SQUARES)
    tiles = b""  # the floor as the display draws it
    rides: list[Ride]  # one for each landing on offer
    chosen = 0
    roll = 0  # while riding, the steps left
    corner = 0  # where the die lies
    is_corner_free = False
    leg: Ride = ()  # while riding, the straight run that the pawn is on
    wake: Ride = ()  # and as much of the ride as is behind it
    winner = -1  # the seat that is crowned
    rider: tuple[int, int] | None = None
    looking_at = OUTSIDE
    may_hurry = True
    _is_hurried = False
    _wait = _pose = 0
    _hold = 0  # how much longer B must stay down to count as held

    def __init__(self, stage: Stage, game: Any, seats: bytes, tip: int) -> None:
        super().__init__(stage, game, seats, tip)
        self.board = board_for(stage.size, self.has_tray and not stage.has_display)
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
                self._wait, self._pose = _POSE_MS, 1 - self._pose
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
                yield _BUMP_MS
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
        self.rider, self.looking_at = None, OUTSIDE
        self.leg = self.wake = ()
        self._poses: list[bytes] = []
        self.settle()
        self.stage.redraw()

    # Choosing

    def show_floor(self, floor: bytes, tokens: bytes) -> None:
        if floor != self.floor or tokens != self.tokens:
            self.floor, self.tokens = floor, tokens
            self.tiles = map_art.tiles_of(floor, tokens)

    def offer(self, roll: int) -> None:
        """Every landing of `roll`, or none of 0. The one nearest the finish is chosen."""
        self.roll = roll
        found = rides(self.floor, self.places[self.actor], roll) if roll else []
        self.rides = list({ride[-1]: ride for ride in found}.values())
        self.rides.sort(key=self._distance_to_go)
        self.chosen = 0
        self.place_die([stop for ride in self.rides for stop in ride])

    def place_die(self, in_use: list[int]) -> None:
        """In the quarter of the floor that has least of the action."""
        crowding = [0, 0, 0, 2]
        for square in in_use * 3 + self.places:
            crowding[square // (3 * SIDE) * 2 + square % SIDE // 3] += 1
        self.corner = crowding.index(min(crowding))
        self.is_corner_free = not min(crowding)

    def choose(self, landing: int) -> None:
        self.chosen = [ride[-1] for ride in self.rides].index(landing)

    def steer(self, key: int) -> None:
        self.stage.sound("step")
        landings = [ride[-1] for ride in self.rides]
        self.choose(next_square(landings, landings[self.chosen], key))

    def _distance_to_go(self, ride: Ride) -> int:
        return -sum(divmod(ride[-1], SIDE)) * SQUARES + ride[-1]

    # Buttons

    def press(self, key: int) -> int:
        if self.looking_at != OUTSIDE:
            self._move_look(key)
        elif key == B:
            self._hold = _HOLD_MS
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

    def back(self) -> int:
        """B has been tapped."""
        return UNDO

    def look(self) -> None:
        self.looking_at = self.places[self.actor]
        self.stage.sound("choose")
        self.stage.redraw()

    def _move_look(self, key: int) -> None:
        self.stage.sound("step" if key < A else "back")
        if key >= A:
            self.looking_at = OUTSIDE
        elif STEP[self.looking_at * 4 + key] != OUTSIDE:
            self.looking_at = STEP[self.looking_at * 4 + key]

    # Drawing

    def draw(self, frame: Frame) -> None:
        if self.winner >= 0:
            if not self._poses:
                with Borrowed(_PARADE_ART) as art:
                    self._poses = art.winner_poses(frame, self.winner)
            frame.restore(self._poses[self._pose])
        elif self.looking_at != OUTSIDE:
            with Borrowed(LOOK_ART) as art:
                art.draw_look(frame, self, self.looking_at)
        else:
            self.paint(frame)

    def paint(self, frame: Frame) -> None:
        board = self.board
        board.floor(frame, self.floor, self.tokens)
        self.paint_die(frame)
        self.paint_belts(frame)
        self._paint_landings(frame, False)
        self.paint_pawns(frame)
        self._paint_landings(frame, True)

    def paint_belts(self, frame: Frame) -> None:
        board = self.board
        if self.rides:
            chosen = self.rides[self.chosen]
            for ride in self.rides:
                if ride is not chosen:
                    board.belt(frame, ride, _OTHER_WAY, True)
            board.belt(frame, self.leg or chosen)
        board.belt(frame, self.wake, _RAINBOW)
        if self.rides or self.wake:
            board.square(frame, GOAL, self.floor, 0, MID)
        for stop in range(1, len(chosen) - 1 if self.rides else 0):
            board.wall(frame, chosen[stop - 1], chosen[stop])

    def paint_die(self, frame: Frame) -> None:
        if frame.size != 16:
            draw_tally(frame, self.roll, PAWN_HUES[self.actor] | MID)
        elif self.roll and self.is_corner_free and not self.stage.has_display:
            draw_die(frame, self.corner, self.roll, PAWN_HUES[self.actor] | DIM)

    def landing_hue(self, square: int) -> int:
        return WHITE

    def _paint_landings(self, frame: Frame, are_taken: bool) -> None:
        """Either the free squares' rings, or the corners that go over a pawn or the finish."""
        board = self.board
        for ride in self.rides:
            square = ride[-1]
            if are_taken != (square == GOAL or square in self.places):
                continue
            is_chosen = ride is self.rides[self.chosen]
            ink = self.landing_hue(square) | (BLINK if square == GOAL else BRIGHT)
            if not are_taken:
                board.fill(frame, square, OFF)
                board.square(frame, square, self.floor, self.tokens[square], BRIGHT)
            board.landing(frame, square, ink if is_chosen else ORANGE | MID, are_taken)
            if is_chosen and not (are_taken or self.tokens[square] >> KIND_SHIFT):
                board.gates(frame, square, exits(self.floor, square))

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
            board.pawn(frame, x, y, seat, DIM if self.resting[seat] else BRIGHT)
            if square != OUTSIDE and self.tokens[square] and frame.size > 8:
                hue = TOKEN_HUES[self.tokens[square] >> KIND_SHIFT]
                frame.fill(x - 1, y + board.lanes[-1][0], 3, 1, hue | BRIGHT)

    def illustrate(self, picture: Picture) -> bool:
        offers = self.rides
        map_art.lay_floor(picture, self.tiles, offers[self.chosen] if offers else ())
        if self.looking_at != OUTSIDE:
            map_art.lay_landing(picture, self.looking_at, True)
            return True
        map_art.lay_pawns(picture, self.tiles, self.places, self.actor)
        for ride in offers:
            map_art.lay_landing(picture, ride[-1], ride is offers[self.chosen])
        return True


def next_square(squares: list[int], square: int, key: int) -> int:
    """The next of `squares` in the direction of `key`, and after the last the first."""
    if key in (LEFT, RIGHT):
        order = sorted(squares, key=lambda other: other % SIDE * SIDE + other // SIDE)
    else:
        order = sorted(squares)
    return order[(order.index(square) + (1 if key in (RIGHT, DOWN) else -1)) % len(order)]
