"""How good each square is to stand on, given the tokens that lie face up.

A square's worth is the mean of CERTAIN * (3/4) ** (turns to win) with the best riding. It is the
same for every pawn, so one table tells a player what a token does to itself and to its rivals.
"""

from __future__ import annotations

from glowtown.belts.box import FINISH, GO_AGAIN, GO_TO_START, KIND, LOSE_TURN
from glowtown.belts.travel import ENTRY, FOUR_WAY, GOAL, rides
from glowtown.compass import SIDE

CERTAIN = 1 << 14

# Estimated RP2040 time, in tenths of a millisecond, so that thinking yields alike everywhere.
_COST_OF_A_ROLL = 4
_COST_OF_A_SWEPT_SIDE = 14
_NEXT_ROLL = 255


def _mark(square: int) -> int:
    """A bit of its own for each of the twenty squares by a wall, and 0 for the others."""
    row, column = divmod(square, SIDE)
    if row in (0, SIDE - 1):
        return 1 << column + (SIDE if row else 0)
    return 0 if 0 < column < SIDE - 1 else 1 << 2 * SIDE + row + (SIDE if column else 0)


class Outlook:
    def __init__(self, floor: bytes | bytearray, tokens: bytes | bytearray, sides: int) -> None:
        self.floor = bytearray(floor)
        self.tokens = bytearray(tokens)
        self.sides = sides
        self.worth = [CERTAIN // 5] * GOAL
        self.work = 0
        self._ends = [b""] * GOAL  # for each square: every roll's landings, then _NEXT_ROLL
        self._walls = [0] * GOAL  # for each square: the `_mark` of every wall that its rides meet

    def chart(self, square: int) -> None:
        """Work out where each roll leads from a square. Every square needs it before a sweep."""
        ends = []
        walls = 0
        for roll in range(1, self.sides + 1):
            for ride in rides(self.floor, square, roll):
                ends.append(ride[-1])
                for stop in range(1, len(ride) - 1):
                    walls |= _mark(ride[stop])
            ends.append(_NEXT_ROLL)
        self._ends[square] = bytes(ends)
        self._walls[square] = walls
        self.work += _COST_OF_A_ROLL * self.sides

    def put(self, square: int, token: int) -> list[int]:
        """Lay a token, and list the squares that need charting again."""
        self.tokens[square] = token
        if self.floor[square] == token & FOUR_WAY:
            return []
        self.floor[square] = token & FOUR_WAY
        mark = _mark(square)
        return [start for start in range(GOAL) if start == square or self._walls[start] & mark]

    def copy(self) -> Outlook:
        other = Outlook(self.floor, self.tokens, self.sides)
        other.worth = self.worth[:]
        other._ends = self._ends[:]
        other._walls = self._walls[:]
        return other

    def arrival(self, square: int) -> int:
        """The worth of landing on a square from another."""
        if square == GOAL:
            return CERTAIN
        kind = self.tokens[square] & KIND
        if kind == FINISH:
            return CERTAIN
        if kind == GO_AGAIN:
            return min(self.worth[square] * 4 // 3, CERTAIN - 1)
        if kind == LOSE_TURN:
            return self.worth[square] * 3 // 4
        return self.worth[ENTRY if kind == GO_TO_START else square]

    def sweep(self) -> None:
        """Look one more turn ahead from every square."""
        worth, tokens, ends = self.worth, self.tokens, self._ends
        arrivals = worth + [CERTAIN]
        for square in range(GOAL):
            if tokens[square] > FOUR_WAY:
                arrivals[square] = self.arrival(square)
        divisor = 4 * self.sides
        for square in range(GOAL - 1, -1, -1):
            if arrivals[square] == CERTAIN:  # a rebound onto Finish does not win
                arrivals[square] = worth[square]
            total = best = 0
            for landing in ends[square]:
                if landing == _NEXT_ROLL:
                    total += best
                    best = 0
                elif arrivals[landing] > best:
                    best = arrivals[landing]
            worth[square] = total = total * 3 // divisor
            arrivals[square] = self.arrival(square) if tokens[square] > FOUR_WAY else total
        self.work += _COST_OF_A_SWEPT_SIDE * self.sides
