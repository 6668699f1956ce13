"""The arrows that a player is offered on a square, likeliest first."""

from __future__ import annotations

from glowtown.routes.arrows import (
    BLUE,
    ENTRY_SHIFT,
    HEADING_MASK,
    RED,
    SHAPE_NAMES,
    SQUARE_SHIFT,
    TURN,
    back_of,
    colour_of,
    heading_of,
    make_arrow,
    shape_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from glowtown.routes.rules import Routes


def catching(game: Routes, square: int) -> list[int]:
    """A turn for each light that enters `square`, whether or not it fits; lost lights first."""
    return [
        make_arrow(square, entry & HEADING_MASK, route.colour, TURN)
        for route in sorted(game.routes, key=lambda route: not route.goals_left)
        for entry in route.entries
        if entry >> SQUARE_SHIFT == square
    ]


def offers(game: Routes, square: int) -> list[int]:
    """Every legal arrow with its back on `square`: first those that catch a light there."""
    return _legal(game, _ways(game, square, (RED, BLUE)))


def first_choice(game: Routes, square: int) -> int:
    """One that catches a light if there is one here, and that fits if any does."""
    ways = catching(game, square) or _ways(game, square, game.puzzle.colours)
    fitting = _legal(game, ways)
    return fitting[0] if fitting else ways[0] + _shapes_left(game)[0]


def reshaped(game: Routes, arrow: int, step: int) -> int:
    """The next shape in the box. One that does not fit has its turn too, to show why."""
    shapes = _shapes_left(game)
    shape = shape_of(arrow)
    return arrow - shape + shapes[(shapes.index(shape) + step) % len(shapes)]


def turned(game: Routes, arrow: int, step: int) -> int:
    """The same shape, in the next heading or colour."""
    square = back_of(arrow)
    ways = _ways(game, square, game.puzzle.colours)
    way = make_arrow(square, heading_of(arrow), colour_of(arrow), TURN)
    return ways[(ways.index(way) + step) % len(ways)] + shape_of(arrow)


def open_square(game: Routes, otherwise: int) -> int:
    """Where the next arrow might go: the first free square past a lost light's last arrow."""
    for route in game.routes:
        if route.goals_left:
            entries = route.entries
            last_catch = entries.index(route.caught_by[-1] >> ENTRY_SHIFT) if route.caught_by else 0
            for entry in entries[last_catch:]:
                if not game.cover[entry >> SQUARE_SHIFT]:
                    return entry >> SQUARE_SHIFT
    return otherwise


def _shapes_left(game: Routes) -> list[int]:
    return [shape for shape in range(len(SHAPE_NAMES)) if game.box[shape]]


def _legal(game: Routes, ways: list[int]) -> list[int]:
    arrows = [way + shape for way in ways for shape in _shapes_left(game)]
    return [arrow for arrow in arrows if not game.refusal(arrow)]


def _ways(game: Routes, square: int, colours: Iterable[int]) -> list[int]:
    """A turn in every heading and colour: those that catch, and then the rest of their colour."""
    ways = catching(game, square)
    first = colour_of(ways[0]) if ways else game.puzzle.colours[0]
    for colour in sorted(colours, key=lambda colour: colour != first):
        for heading in range(4):
            way = make_arrow(square, heading, colour, TURN)
            if way not in ways:
                ways.append(way)
    return ways
