"""The arrows that a player is offered on a square, likeliest first."""

from __future__ import annotations

from glowtown.routes.arrows import make_arrow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.routes.rules import Routes


def offers(game: Routes, square: int) -> list[int]:
    """Every legal arrow with its back on `square`: first those that catch a route there."""
    ways = [
        (entry & 3, route.colour)
        for route in sorted(game.routes, key=lambda route: not route.goals_left)
        for entry in route.entries
        if entry >> 2 == square
    ]
    first_colour = ways[0][1] if ways else game.puzzle.colours[0]
    for colour in (first_colour, 1 - first_colour):
        ways += [(heading, colour) for heading in range(4) if (heading, colour) not in ways]
    arrows = [make_arrow(square, way[0], way[1], shape) for way in ways for shape in range(4)]
    return [arrow for arrow in arrows if not game.refusal(arrow)]


def open_square(game: Routes, otherwise: int) -> int:
    """Where the next arrow might go: the first free square past a lost route's last arrow."""
    for route in game.routes:
        if route.goals_left:
            entries = route.entries
            last_catch = entries.index(route.caught_by[-1] >> 3) if route.caught_by else 0
            for entry in entries[last_catch:]:
                if not game.cover[entry >> 2]:
                    return entry >> 2
    return otherwise
