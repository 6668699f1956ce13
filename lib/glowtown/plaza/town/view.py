"""The controls that puzzles and the table share: hop to a lit square, and join it to another."""

from __future__ import annotations

from glowtown.compass import DOWN, RIGHT
from glowtown.keys import A, B
from glowtown.plaza.pavement import LENGTH_MASK, SQUARE_SHIFT, UPRIGHT
from glowtown.plaza.town.cursor import ANY_WAY, figure_along, hop, lane, squares_of
from glowtown.plaza.town.showing_view import HOPPING, JOINING, OFFERED, WAITING, Showing
from glowtown.view import NO_MOVE, PERSON

TYPE_CHECKING = False

_OFFERS_ICON = b"""
.......
GG...GG
GGwwwGG
.......
..W.W..
.W...W.
..W.W.."""


class TownView(Showing):
    extras: tuple[tuple[str, bytes, str], ...] = (
        ("plaza.offers", _OFFERS_ICON, "plaza.town.offers_screen"),
    )
    is_offering = False  # whether the device finds the places, for a small child
    _heading = RIGHT

    if TYPE_CHECKING:  # each kind of game supplies this

        def go_back(self) -> int:
            """B was pressed with nothing picked."""

    def pick(self) -> int:
        """A was pressed on the cursor's square."""
        self.step = JOINING
        return NO_MOVE

    def enter_town(self, heading: int = ANY_WAY) -> None:
        """Put the cursor on the nearest square of the lit colour, or offer a figure."""
        pavement, start = self.game.pavement, self.box[:2]
        self.figure = self._offer(0, heading) if self.is_offering else 0
        self.step = OFFERED if self.figure else HOPPING
        squares = squares_of(pavement, self.colour) or self.landings()
        self.square = hop(squares, pavement.position, start, heading) or hop(
            squares, pavement.position, start, ANY_WAY
        )

    def press(self, key: int) -> int:
        move = self.answer(key)
        if move == NO_MOVE:
            self.follow()
        return move

    def answer(self, key: int) -> int:
        self.stage.sound("step" if key < A else "choose" if key == A else "back")
        if self.step == JOINING:
            return self._join(key)
        if key == B:
            self.figure = 0
            return self.go_back()
        if self.step == OFFERED:
            if key == A:
                return self.figure
            self.figure = self._offer(self.figure, key)
        elif key == A:
            return self.pick() if self.square else NO_MOVE
        elif self.square:
            position = self.game.pavement.position
            self.square = hop(self.landings(), position, position(self.square), key) or self.square
        return NO_MOVE

    def show_hint(self, move: int, reveal: bool) -> None:
        self.colour = self.game.pavement.colour(move)
        self.square = move >> SQUARE_SHIFT
        self._heading = DOWN if move & UPRIGHT else RIGHT
        self.step, self.figure = JOINING, move if reveal else 0
        self.follow()

    def turn_so_far(self) -> bytes:
        """Whether places are offered, then the square that is picked, in two bytes."""
        picked = self.square if self.step == JOINING else 0
        note = bytes((int(self.is_offering),)) + picked.to_bytes(2, "little")
        return note if any(note) else b""

    def take_up(self, saved: bytes) -> None:
        self.set_offering(saved[:1] == b"\1")
        picked, cells = int.from_bytes(saved[1:], "little"), self.game.pavement.cells
        if picked < len(cells) and self.may_join(cells[picked]):
            self.colour, self.square = cells[picked], picked
            self.step, self.figure = JOINING, 0
            self.follow()

    def may_join(self, colour: int) -> bool:
        return self.seats[self.game.turn] == PERSON and colour in self.hands()

    def set_offering(self, is_offering: bool) -> None:
        self.is_offering = is_offering
        if self.step != WAITING:
            self.hurry()

    def name(self, colour: int) -> str:
        return self.stage.text("plaza.colour" + str(colour))

    def join_caption(self) -> tuple[str, str]:
        """The status and the keys while a figure is stretched or offered."""
        text, length = self.stage.text, self.figure & LENGTH_MASK
        if not length:
            return text("plaza.do_join"), text("plaza.keys_picked")
        fault = self.fault()
        if fault:
            return text(fault + "_short", length), text("plaza.keys_picked")
        status = "plaza.do_offer" if self.step == OFFERED else "plaza.fits"
        return text(status, length), text("plaza.keys_join")

    def _join(self, key: int) -> int:
        if key == B:
            self.step, self.figure = HOPPING, 0
        elif key != A:
            self._stretch(key)
        elif not self.figure or self.fault():
            reason = self.fault() if self.figure else "plaza.stretch_first"
            self.stage.refuse(self.stage.text(reason))
        else:
            return self.figure
        return NO_MOVE

    def _stretch(self, heading: int) -> None:
        """On to the next square of the colour or to what is in the way, or back to the last."""
        pavement, length = self.game.pavement, self.figure & LENGTH_MASK
        is_shrinking = length and heading == self._heading ^ 2
        if heading != self._heading and not is_shrinking:
            self._heading, length = heading, 0
        squares = lane(pavement, self.square, self._heading)
        by = -1 if is_shrinking else 1
        length = min(max(length, 1) + by, len(squares))
        while 1 < length < len(squares) and pavement.cells[squares[length - 1]] != self.colour:
            length += by
        self.figure = figure_along(squares[:length], self._heading) if length > 1 else 0

    def _offer(self, shown: int, heading: int) -> int:
        from glowtown.plaza.town.offers import offer

        hand = self.hands()[self.colour] if self.may_join(self.colour) else 0
        return offer(self.game.pavement, self.colour, hand, shown, heading)
