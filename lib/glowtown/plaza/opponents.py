"""Computer players. They read the pavement, the hands and the drawn tile, never the stack.

1 lays tiles at random and often overlooks a figure. 2 tries a few spots for its own good.
3 tries every spot, and weighs what each tile and figure gives to its rivals or takes from them.
"""

from __future__ import annotations

from glowtown.plaza.openings import approaches, hand_of, openings
from glowtown.plaza.pavement import LENGTH_MASK, SPOT_ROW, TILES, lengths
from glowtown.plaza.rules import DRAW, LAY, NO_TILE, PASS
from glowtown.plaza.tiles import face

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.chance import Chance
    from glowtown.plaza.rules import Table

    Footprints = list[tuple[int, set[int]]]

_WORTH = (0, 0, 4, 4, 5, 6, 8, 11)  # of a place, by length: long ones are rare
_SPOTS_TRIED = (0, 1, 3, 99)  # by strength
_SNUG_SPOTS = 5  # the weaker players keep to these, so that the town suits a small grid
_PLACES_WEIGHED = 4  # of each figure, which bounds the time and memory of a move
_PER_SLICE = 3  # spots or places between pauses


def choose(game: Table, strength: int, chance: Chance) -> Iterator[int | None]:
    """Pauses, then the move."""
    if game.drawn != NO_TILE:
        return _lay(game, strength, chance)
    return _weigh_figures(game) if strength == 3 else _take_a_figure(game, strength, chance)


def _take_a_figure(game: Table, strength: int, chance: Chance) -> Iterator[int | None]:
    places = game.places(game.turn)
    yield None
    if not places or (strength == 1 and game.tiles_left and chance.below(5) < 3):
        yield DRAW if game.tiles_left else PASS
        return
    if strength > 1:
        longest = lengths(hand_of(places))[-1]
        places = [place for place in places if place & LENGTH_MASK == longest]
    yield places[chance.below(len(places))]


def _lay(game: Table, strength: int, chance: Chance) -> Iterator[int | None]:
    pavement = game.pavement
    spots = pavement.free_spots()
    if strength < 3:
        spots = sorted(spots, key=_remoteness)[:_SNUG_SPOTS]
    chance.shuffle(spots)
    if strength == 1:
        yield LAY + spots[0] * 4 + chance.below(4)
        return
    # Each seat's colour, its figures, those of them with no place yet, and how much it counts.
    stakes = []
    for seat, hand in enumerate(game.hands):
        if seat == game.turn or strength == 3:
            yield None
            weight = game.seats - 1 if seat == game.turn else -1
            stakes.append((game.colours[seat], hand, hand & ~hand_of(game.places(seat)), weight))
    yield None
    worth = b"\0"  # [hand >> 2]
    for figure_worth in _WORTH[2:]:
        worth += bytes([total + figure_worth for total in worth])
    faces = [face(game.drawn, turns) for turns in range(4)]
    best = (-9999, 0)
    for count, spot in enumerate(spots[: _SPOTS_TRIED[strength]]):
        if count % _PER_SLICE == 0:
            yield None
        around = approaches(pavement, spot)
        for turns in range(4):
            opened = openings(around, faces[turns], pavement.barrier)
            score = 0
            for colour, hand, wanted, weight in stakes:
                gain = opened[colour]
                score += weight * (10 * worth[(gain & wanted) >> 2] + worth[(gain & hand) >> 2])
            if score > best[0]:
                best = (score, LAY + spot * 4 + turns)
    yield best[1]


def _remoteness(spot: int) -> tuple[int, int]:
    """From the first tile. The spot breaks ties, since MicroPython's sort is unstable."""
    return (spot % SPOT_ROW - TILES) ** 2 + (spot // SPOT_ROW - TILES) ** 2, spot


def _weigh_figures(game: Table) -> Iterator[int | None]:
    mine = _footprints(game, game.places(game.turn))
    if not mine:
        yield DRAW if game.tiles_left else PASS
        return
    rivals = []
    for seat in range(game.seats):
        if seat != game.turn:
            yield None
            rivals.append(_footprints(game, game.places(seat)))
    best = (-9999, 0, 0)
    for count, (figure, squares) in enumerate(mine):
        if count % _PER_SLICE == 0:
            yield None
        length = figure & LENGTH_MASK
        theirs = sum(_prospects(places, squares, 0) for places in rivals)
        # On the last turn only the length counts; before it, so do the figures still to come.
        own = _prospects(mine, squares, 1 << length) if game.tiles_left else 200 * length
        best = max(best, ((12 * _WORTH[length] + own) * len(rivals) - theirs, figure, theirs))
    # Short figures find a place at any time, so they wait until they can get in someone's way.
    blocked = sum(_prospects(places, set(), 0) for places in rivals) - best[2]
    needs_tiles = game.hands[game.turn] != hand_of([figure for figure, _ in mine])
    can_wait = best[1] & LENGTH_MASK <= 3 and needs_tiles and game.tiles_left > 3 * game.seats
    yield DRAW if can_wait and blocked < 10 else best[1]


def _footprints(game: Table, places: list[int]) -> Footprints:
    """A few places for each figure, longest figure first, with the squares they cover."""
    found = []
    for length in range(7, 1, -1):
        for place in [place for place in places if place & LENGTH_MASK == length][
            -_PLACES_WEIGHED:
        ]:
            found.append((place, set(game.pavement.under(place))))
    return found


def _prospects(places: Footprints, taken: set[int], placed: int) -> int:
    """The worth of the figures that could still all stand, and a little for each spare place."""
    score = 0
    used = taken
    for figure, squares in places:
        if squares.isdisjoint(taken):
            score += 1
            if not placed >> (figure & LENGTH_MASK) & 1 and squares.isdisjoint(used):
                placed |= 1 << (figure & LENGTH_MASK)
                used = used | squares
                score += 10 * _WORTH[figure & LENGTH_MASK]
    return score
