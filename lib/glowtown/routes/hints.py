"""A hint from any position: the next arrow to lay, or one that has to come off."""

from __future__ import annotations

from glowtown.routes.rules import LIFT, Routes
from glowtown.routes.search import Search
from glowtown.view import NO_MOVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def advise(game: Routes) -> Iterator[tuple[bool, int] | None]:
    """Nones, then whether something is wrong, and the move. A harmless spare arrow is not wrong."""
    for rest in Search(game).solutions():
        if rest is not None:
            yield False, rest[0] if rest else NO_MOVE
            return
        yield None
    if game.arrows:
        yield None
        for solution in Search(Routes(game.setup)).solutions():
            if solution is not None:
                strays = [arrow for arrow in game.arrows if arrow not in solution]
                yield True, LIFT | strays[-1]
                return
            yield None
    yield False, NO_MOVE
