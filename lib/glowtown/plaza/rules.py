"""The table game. A move is DRAW, PASS, a figure, or `LAY + spot * 4 + quarter turns`."""

from __future__ import annotations

from glowtown.chance import Chance
from glowtown.game import Game
from glowtown.plaza.pavement import BESIDE, FULL_HAND, LENGTH_MASK, MIDDLE, TILES, Pavement, lengths
from glowtown.plaza.tiles import face

DRAW = 0
PASS = 1
LAY = 0x2000
NO_TILE = -1
# The options in a set-up.
EASY = 1
OFFERS = 2  # the view finds the places; no rule depends on it


def table_setup(
    seed: int, colours: bytes = b"\0\2", first: int = 0, easy: bool = False, offers: bool = False
) -> bytes:
    """A set-up: the seed in three bytes, `first` seat, the options, then each seat's colour."""
    options = (EASY if easy else 0) | (OFFERS if offers else 0)
    return seed.to_bytes(3, "little") + bytes((first, options)) + colours


class Table(Game):
    def __init__(self, setup: bytes) -> None:
        super().__init__(setup)
        self.turn = setup[3]
        self.colours = setup[5:]
        self.seats = len(self.colours)
        self.hands = [FULL_HAND] * self.seats
        self.drawn = NO_TILE
        self.last_turns = self.seats  # counts down once the stack is empty
        self._stack = bytearray(range(TILES))
        Chance(int.from_bytes(setup[:3], "little")).shuffle(self._stack)
        self.tiles_left = TILES - 1
        self.pavement = Pavement(easy=bool(setup[4] & EASY))
        self.pavement.lay(MIDDLE, face(self._stack[-1], 0))

    def places(self, seat: int) -> list[int]:
        return self.pavement.places(self.colours[seat], self.hands[seat])

    def length_left(self, seat: int) -> int:
        return sum(lengths(self.hands[seat]))

    def moves(self) -> list[int]:
        if self.over:
            return []
        if self.drawn != NO_TILE:
            spots = self.pavement.free_spots()
            return [LAY + spot * 4 + turns for spot in spots for turns in range(4)]
        return [DRAW if self.tiles_left else PASS] + self.places(self.turn)

    def refusal(self, move: int) -> str:
        if self.over:
            return "plaza.over"
        if self.drawn != NO_TILE:
            if move < LAY:
                return "plaza.must_lay"
            spot, laid = move - LAY >> 2, self.pavement.corners
            touches = any(spot + side in laid for side in BESIDE)
            return "" if touches and spot not in laid else "plaza.must_touch"
        if move >= LAY:
            return "plaza.draw_first"
        if move == DRAW:
            return "" if self.tiles_left else "plaza.no_tiles"
        if move == PASS:
            return "plaza.no_passing" if self.tiles_left else ""
        if not self.hands[self.turn] >> (move & LENGTH_MASK) & 1:
            return "plaza.not_in_hand"
        return self.pavement.refusal(move, self.colours[self.turn])

    def apply(self, move: int) -> None:
        if move == DRAW:
            self.tiles_left -= 1
            self.drawn = self._stack[self.tiles_left]
            return
        if move >= LAY:
            self.pavement.lay(move - LAY >> 2, face(self.drawn, move & 3))
            self.drawn = NO_TILE
        else:
            if move != PASS:
                self.pavement.toggle(move)
                self.hands[self.turn] ^= 1 << (move & LENGTH_MASK)
            if not self.tiles_left:
                self.last_turns -= 1
        self.over = not (self.hands[self.turn] and self.last_turns)
        if not self.over:
            self.turn = (self.turn + 1) % self.seats

    def winners(self) -> tuple[int, ...]:
        if not self.over:
            return ()
        left = [self.length_left(seat) for seat in range(self.seats)]
        return tuple(seat for seat in range(self.seats) if left[seat] == min(left))

    def reveals(self, move: int) -> bool:
        """Only a draw shows a tile: one that is being laid has been seen already."""
        return move == DRAW
