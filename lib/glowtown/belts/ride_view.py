"""What the race and the puzzles share: steering a roll, and watching the pawn ride it."""

from __future__ import annotations

from glowtown.belts.art import art_for
from glowtown.belts.travel import STRIDE
from glowtown.compass import DOWN, DX, DY, LEFT, RIGHT, SIDE, UP
from glowtown.ink import BRIGHT, PULSE, SHIMMER, WHITE
from glowtown.keys import A
from glowtown.view import NO_MOVE, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.belts.art import Art
    from glowtown.belts.travel import Ride
    from glowtown.frame import Frame
    from glowtown.view import Stage

_SQUARE_MS = 180


def heading(ride: Ride, leg: int) -> int:
    offset = ride[leg + 1] - ride[leg]
    if abs(offset) < SIDE:
        return RIGHT if offset > 0 else LEFT
    return DOWN if offset > 0 else UP


class RideView(View):
    def __init__(self, stage: Stage, game: Any, seats: bytes, tip: int) -> None:
        super().__init__(stage, game, seats, tip)
        self.art = art_for(stage.size)
        if stage.size < 16:
            self._sketch_art = art_for(32)
            self._sketch_art.running = False
        self.rides: list[Ride] = []  # those still open to the pawn
        self.leg = 0  # how many of their stops it has passed
        self.way = UP
        self.path: list[tuple[int, int]] = []  # the LEDs that a moving pawn goes over
        self._age = 0

    def offer(self, rides: list[Ride], leg: int = 0) -> None:
        self.rides = rides
        self.leg = leg
        if rides:
            nearest_the_goal = max(rides, key=lambda ride: sum(divmod(ride[-1], SIDE)))
            self.way = heading(nearest_the_goal, leg)

    def ahead(self) -> list[Ride]:
        return [ride for ride in self.rides if heading(ride, self.leg) == self.way]

    def ways(self) -> str:
        """The open ways, as arrows."""
        open_ways = [heading(ride, self.leg) for ride in self.rides]
        return "".join("↑→↓←"[way] for way in range(4) if way in open_ways)

    def steer(self, key: int) -> int:
        """An arrow picks a way and A takes it. Gives the landing once no choice is left."""
        if key != A:
            if any(heading(ride, self.leg) == key for ride in self.rides):
                self.way = key
                self.stage.sound("step")
            else:
                self.stage.refuse(self.stage.text("belts.no_belt"))
            return NO_MOVE
        rides = self.ahead()
        first = rides[0]
        if all(ride[-1] == first[-1] for ride in rides):
            return first[-1]
        fork = self.leg + 1
        while all(ride[fork + 1] == first[fork + 1] for ride in rides):
            fork += 1
        self._set_off(first[: fork + 1])
        self.offer(rides, fork)
        return NO_MOVE

    def ride_to(self, landing: int) -> None:
        self._set_off([ride for ride in self.ahead() + self.rides if ride[-1] == landing][0])
        self.offer([])

    def tick(self, elapsed: int) -> None:
        if not self.path:
            return
        before = self._led()
        self._age += elapsed
        now = self._led()
        if now >= len(self.path):
            self.hurry()
        elif now != before:
            if now // self.art.pitch != before // self.art.pitch:
                self.stage.sound("step")
            self.stage.redraw()

    def hurry(self) -> None:
        self.path = []
        self.busy = False
        self.stage.redraw()
        self.settled()

    def settled(self) -> None:
        """An animation has ended."""

    def draw(self, frame: Frame) -> None:
        # One LED a square cannot show a trail over moving belts.
        self.art.running = self.art.pitch > 1 or not (self.rides or self.path)
        self.paint(frame, self.art)

    def sketch(self, frame: Frame) -> bool:
        self.paint(frame, self._sketch_art)
        return True

    def paint(self, frame: Frame, art: Art) -> None:
        raise NotImplementedError

    def paint_floor(self, frame: Frame, art: Art) -> None:
        raise NotImplementedError

    def paint_background(self, frame: Frame, art: Art, version: bytes) -> None:
        """`paint_floor`, or a copy of what it painted while `version` stays the same."""
        key = (version, art.running)
        if art.key == key:
            frame.restore(art.background)
        else:
            self.paint_floor(frame, art)
            art.key, art.background = key, frame.keep()

    def paint_rides(self, frame: Frame, art: Art, hue: int, steering: bool) -> None:
        """Light every landing, and the trail to those on the chosen way."""
        if self.path:
            return
        chosen = self.ahead() if steering else self.rides
        if art is self.art:  # in the sketch, with no colour, a trail would hide the arrows
            for ride in chosen:
                art.trail(frame, self._leds(ride, art), hue)
        for ride in self.rides:
            if art is self.art and ride not in chosen:
                art.mark(frame, art.landing, ride[-1], (hue if art.pitch > 1 else WHITE) | SHIMMER)
        for ride in chosen:
            art.mark(frame, art.landing, ride[-1], (hue if art.pitch > 1 else WHITE) | PULSE)

    def paint_rider(self, frame: Frame, art: Art, hue: int) -> bool:
        """Paint the pawn on its way, if it is moving."""
        if not self.path or art is not self.art:
            return False
        x, y = self.path[self._led()]
        art.pawn(frame, x, y, 0, [hue | BRIGHT])
        return True

    def _set_off(self, ride: Ride) -> None:
        self.path = self._leds(ride, self.art)
        self._age = 0
        self.busy = True

    def _led(self) -> int:
        return self._age * self.art.pitch // _SQUARE_MS

    def _leds(self, ride: Ride, art: Art) -> list[tuple[int, int]]:
        x, y = art.centre(ride[self.leg])
        leds = [(x, y)]
        for leg in range(self.leg, len(ride) - 1):
            way = heading(ride, leg)
            for _ in range((ride[leg + 1] - ride[leg]) // STRIDE[way] * art.pitch):
                x += DX[way]
                y += DY[way]
                leds.append((x, y))
        return leds
