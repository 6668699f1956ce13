"""The next move of a solution from any position of a solo puzzle.

It works back from the finish: for each set of unused rolls, the squares from which they win. That
takes the same short time on any floor, where trying the moves in turn took seconds on a crowded
one. Every step changes a square's colour on a chessboard, so the unused rolls fix the pawn's
colour, and the 18 squares of that colour fit one small integer: square n is bit n // 2.
"""

from __future__ import annotations

from glowtown.belts.puzzle import roll_and_landing
from glowtown.belts.travel import GOAL, landings
from glowtown.compass import SIDE, SQUARES
from glowtown.view import NO_MOVE, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.belts.puzzle import Puzzle

_SETS_A_SLICE = 8
_GOAL_BIT = 1 << GOAL // 2


def advise(game: Puzzle) -> Iterator[tuple[bool, int] | None]:
    """A None for each slice of work, then whether a move made is wrong, and what to do."""
    rolls = game.rolls
    # A pawn has the finish's colour when its rolls add up to an even number.
    if _colour(game.pawn) == sum(rolls) % 2:
        reach = {}
        for roll in set(rolls):
            reach[roll] = _reach(game.floor, roll)
            yield None
        everything = (1 << len(rolls)) - 1
        winning = [_GOAL_BIT] * everything  # by set of rolls, with a bit for each
        for unused in range(1, everything):
            winning[unused] = _winning(rolls, unused, reach, winning)
            if not unused % _SETS_A_SLICE:
                yield None
        for move in game.moves():
            roll, landing = roll_and_landing(move)
            if winning[everything ^ 1 << rolls.index(roll)] >> landing // 2 & 1:
                yield False, move
                return
    yield (True, UNDO) if game.made else (False, NO_MOVE)


def _colour(square: int) -> int:
    return (square + square // SIDE) % 2


def _reach(floor: bytes, roll: int) -> list[list[int]]:
    """For each colour, and each of its squares, the set of squares on which `roll` can end."""
    reach: list[list[int]] = [[], []]
    for square in range(SQUARES):
        ends = 0
        for landing in landings(floor, square, roll) if square != GOAL else ():
            ends |= 1 << landing // 2
        reach[_colour(square)].append(ends)
    return reach


def _winning(
    rolls: list[int], unused: int, reach: dict[int, list[list[int]]], winning: list[int]
) -> int:
    """The squares from which the rolls in `unused` win, given that for every smaller set."""
    held = [index for index in range(len(rolls)) if unused >> index & 1]
    colour = sum(rolls[index] for index in held) % 2
    squares = 0
    for index in held:
        onward = winning[unused ^ 1 << index]
        bit = 1
        for ends in reach[rolls[index]][colour] if onward else ():
            if ends & onward:
                squares |= bit
            bit <<= 1
    return squares
