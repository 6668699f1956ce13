"""How good each square is to stand on, given the tokens that lie face up.

A square's worth is the mean of CERTAIN * (3/4) ** (turns to win) with the best riding. It is the
same for every pawn, so one table tells a player what a token does to itself and to its rivals.
"""

from __future__ import annotations

from glowtown.belts.tokens import FINISH, GO_AGAIN, GO_TO_START, KIND, LOSE_TURN
from glowtown.belts.travel import ENTRY, FOUR_WAY, GOAL, rides

CERTAIN = 1 << 14

# Estimated RP2040 time, in tenths of a millisecond, so that thinking yields alike everywhere.
_COST_OF_A_ROLL = 4
_COST_OF_A_SWEPT_SIDE = 14


class Outlook:
    def __init__(self, floor: bytes | bytearray, tokens: bytes | bytearray, sides: int) -> None:
        self.floor = bytearray(floor)
        self.tokens = bytearray(tokens)
        self.sides = sides
        self.worth = [CERTAIN // 5] * GOAL
        self.work = 0
        self._ends: list[list[bytes]] = [[]] * GOAL  # each roll's landings, for each square
        self._turners = [b""] * GOAL  # the squares whose arrows steer the rides from a square

    def chart(self, square: int) -> None:
        """Work out where each roll leads from a square. Every square needs it before a sweep."""
        ends = []
        turners = {square}
        for roll in range(1, self.sides + 1):
            landings = []
            for ride in rides(self.floor, square, roll):
                landings.append(ride[-1])
                if len(ride) > 2:
                    turners.update(ride[1:-1])
            ends.append(bytes(landings))
        self._ends[square] = ends
        self._turners[square] = bytes(list(turners))
        self.work += _COST_OF_A_ROLL * self.sides

    def put(self, square: int, token: int) -> list[int]:
        """Lay a token, and list the squares that need charting again."""
        self.tokens[square] = token
        if self.floor[square] == token & FOUR_WAY:
            return []
        self.floor[square] = token & FOUR_WAY
        mark = bytes((square,))
        return [start for start in range(GOAL) if mark in self._turners[start]]

    def copy(self) -> Outlook:
        other = Outlook(self.floor, self.tokens, self.sides)
        other.worth = self.worth[:]
        other._ends = self._ends[:]
        other._turners = self._turners[:]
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
            total = 0
            for landings in ends[square]:
                best = 0
                for landing in landings:
                    if arrivals[landing] > best:
                        best = arrivals[landing]
                total += best
            worth[square] = total = total * 3 // divisor
            arrivals[square] = self.arrival(square) if tokens[square] > FOUR_WAY else total
        self.work += _COST_OF_A_SWEPT_SIDE * self.sides
