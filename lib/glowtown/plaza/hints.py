"""The next step in a puzzle, from any position."""

from __future__ import annotations

from glowtown.plaza.puzzle import LIFT
from glowtown.plaza.search import completions, solutions
from glowtown.view import NO_MOVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.plaza.puzzle import Puzzle


def advise(game: Puzzle) -> Iterator[tuple[bool, int] | None]:
    """Pauses, then (a figure is misplaced, the move to make)."""
    for rest in completions(game):
        yield (False, rest[0]) if rest else None
        if rest:
            return
    for solution in solutions(game.setup):
        if solution:
            wrong = [figure for figure in game.pavement.figures if figure not in solution]
            yield True, LIFT + wrong[-1]
            return
        yield None
    yield False, NO_MOVE
