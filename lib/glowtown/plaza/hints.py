"""The next step in a puzzle, from any position, or a good move at the table."""

from __future__ import annotations

from glowtown.chance import Chance
from glowtown.plaza.pavement import COVERED, LENGTH_MASK, Pavement
from glowtown.view import NO_MOVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from glowtown.plaza.puzzle import Puzzle
    from glowtown.plaza.rules import Table

    Advice = Iterator[tuple[bool, int] | None]


def advise(game: Any) -> Advice:
    """Pauses, then (a figure is misplaced, the move to make)."""
    return _at_the_table(game) if game.seats > 1 else _in_a_puzzle(game)


def _in_a_puzzle(game: Puzzle) -> Advice:
    # Imported here, as below, so that neither mode loads the other's code.
    from glowtown.plaza.coach.packing import pack
    from glowtown.plaza.puzzle import LIFT

    pavement, hands = game.pavement, game.hands[:]
    for rest in pack(pavement, hands):
        yield (False, rest[0]) if rest else None
        if rest:
            return
    bare = Pavement()
    bare.beside, bare.spots = pavement.beside, pavement.spots
    bare.cells = bytearray(cell & ~COVERED for cell in pavement.cells)
    for figure in pavement.figures:
        hands[pavement.colour(figure)] |= 1 << (figure & LENGTH_MASK)
    for solution in pack(bare, hands) if pavement.figures else ():
        if solution:
            wrong = [figure for figure in pavement.figures if figure not in solution]
            yield True, LIFT + wrong[-1]
            return
        yield None
    yield False, NO_MOVE


def _at_the_table(game: Table) -> Advice:
    """The longest figure that fits, or else a tile laid as the best computer would lay it."""
    from glowtown.plaza.opponents import choose
    from glowtown.plaza.rules import NO_TILE

    for move in choose(game, 2 if game.drawn == NO_TILE else 3, Chance(game.tiles_left)):
        yield None if move is None else (False, move)
