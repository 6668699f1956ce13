"""Solo puzzles: from a1, use each roll once and land on f6 with the last, and not before."""

from __future__ import annotations

from glowtown.belts.travel import ENTRY, FOUR_WAY, GOAL, landings
from glowtown.compass import SQUARES
from glowtown.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

MOST_ROLLS = 8
HIGHEST_ROLL = 6
_FLOOR_BYTES = SQUARES // 2


def encode(belts: Sequence[int], rolls: Sequence[int]) -> bytes:
    """A set-up: two squares' arrows a byte, then the rolls."""
    _check(belts, rolls)
    return bytes(belts[at] << 4 | belts[at + 1] for at in range(0, SQUARES, 2)) + bytes(rolls)


def decode(setup: bytes) -> tuple[bytes, list[int]]:
    belts = bytes(pair >> shift & FOUR_WAY for pair in setup[:_FLOOR_BYTES] for shift in (4, 0))
    rolls = list(setup[_FLOOR_BYTES:])
    _check(belts, rolls)
    return belts, rolls


def _check(belts: Sequence[int], rolls: Sequence[int]) -> None:
    if len(belts) != SQUARES or min(belts) < 1 or max(belts) > FOUR_WAY:
        raise ValueError("a floor has 36 squares, each with 1 to 4 arrows")
    if not 1 <= len(rolls) <= MOST_ROLLS or min(rolls) < 1 or max(rolls) > HIGHEST_ROLL:
        raise ValueError("a puzzle has 1 to 8 rolls, each from 1 to 6")


def move_of(roll: int, landing: int) -> int:
    return roll << 6 | landing


def roll_and_landing(move: int) -> tuple[int, int]:
    return move >> 6, move & 63


class Puzzle(Game):
    def __init__(self, setup: bytes) -> None:
        super().__init__(setup)
        self.floor, self.rolls = decode(setup)
        self.rolls.sort()
        self.pawn = ENTRY
        self.made: list[int] = []

    def moves(self) -> list[int]:
        last = len(self.rolls) == 1
        return [
            move_of(roll, landing)
            for roll in sorted(set(self.rolls))
            for landing in landings(self.floor, self.pawn, roll)
            if last or landing != GOAL
        ]

    def refusal(self, move: int) -> str:
        roll, landing = roll_and_landing(move)
        if roll not in self.rolls:
            return "belts.no_such_roll"
        if landing not in landings(self.floor, self.pawn, roll):
            return "belts.no_belt"
        if landing == GOAL and len(self.rolls) > 1:
            return "belts.too_soon"
        return ""

    def apply(self, move: int) -> None:
        roll, self.pawn = roll_and_landing(move)
        self.rolls.remove(roll)
        self.made.append(move)
        self.over = self.pawn == GOAL
