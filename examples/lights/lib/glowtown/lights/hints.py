"""A hint from any position. The attract loop plays by these too."""

from __future__ import annotations

from glowtown.lights.search import shortest_ways

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.lights.rules import Lights


def advise(game: Lights) -> Iterator[tuple[bool, int] | None]:
    """Nones, then whether something is wrong and the move. No press here spoils a puzzle."""
    for way in shortest_ways(game.lit):
        yield None if way is None else (False, way[0])
