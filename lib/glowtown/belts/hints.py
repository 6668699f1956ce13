"""The next move of a solution from any position of a solo puzzle."""

from __future__ import annotations

from glowtown.belts.search import endings
from glowtown.view import NO_MOVE, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.belts.puzzle import Puzzle


def advise(game: Puzzle) -> Iterator[tuple[bool, int] | None]:
    """A None for each slice of work, then whether a move made is wrong, and what to do."""
    for ending in endings(game.floor, game.pawn, game.rolls):
        if ending:
            yield False, ending[0]
            return
        yield None
    yield (True, UNDO) if game.made else (False, NO_MOVE)
