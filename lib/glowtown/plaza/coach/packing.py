"""One way to place a puzzle's figures, in memory that does not grow with the depth of the search.

Each figure has one array of its places. Those still open lie at its front, so striking one out is
a swap, and a level of the search need only remember how many were open.
"""

from __future__ import annotations

from array import array

from glowtown.plaza.pavement import LENGTH_MASK, SPOT_ROW, SQUARE_SHIFT, UPRIGHT, lengths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.plaza.pavement import Pavement

# Work is counted in places looked at, of some 25 us each on the device.
_SLICE = 600
_TILE_WORK = 40
_FIGURE_WORK = 5
_PLACED = 9999  # in place of a count


def pack(pavement: Pavement, hands: list[int]) -> Iterator[list[int] | None]:
    """Pauses, then a place for each figure, the most constrained first. Just ends if none fit."""
    places: list[array[int]] = []
    work = 0
    for colour, hand in enumerate(hands):
        by_length = {length: array("H") for length in lengths(hand)}
        for corner in range(9, len(pavement.cells) if hand else 0, 9):
            work += _TILE_WORK
            for place in pavement.places(colour, hand, corner):
                by_length[place & LENGTH_MASK].append(place)
                work += 4
            if work >= _SLICE:
                work = 0
                yield None
        places += [by_length[length] for length in lengths(hand)]
    columns = bytes(spot % SPOT_ROW * 3 + n % 3 for spot in pavement.spots for n in range(9))
    rows = bytes(spot // SPOT_ROW * 3 + n // 3 for spot in pavement.spots for n in range(9))
    yield None

    # A level holds each figure's count of open places. Its scarcest figure tries the last of them.
    levels = [array("H", [len(each) for each in places])]
    chosen: list[int] = []
    while levels:
        counts = levels[-1]
        del chosen[len(levels) - 1 :]
        fewest = min(counts)
        if fewest == _PLACED:
            yield chosen
            return
        if not fewest:
            levels.pop()
            continue
        scarcest = list(counts).index(fewest)
        counts[scarcest] -= 1
        chosen.append(places[scarcest][fewest - 1])
        counts = counts[:]
        counts[scarcest] = _PLACED
        for figure, count in enumerate(counts):
            if count != _PLACED:
                counts[figure] = _strike(places[figure], count, chosen[-1], columns, rows)
                work += count + _FIGURE_WORK
                if work >= _SLICE:
                    work = 0
                    yield None
                if not counts[figure]:
                    break
        levels.append(counts)


def _strike(places: array[int], count: int, figure: int, columns: bytes, rows: bytes) -> int:
    """Of the first `count` places, move those clear of `figure` to the front, and count them."""
    left = right = columns[figure >> SQUARE_SHIFT]
    top = bottom = rows[figure >> SQUARE_SHIFT]
    if figure & UPRIGHT:
        bottom += (figure & LENGTH_MASK) - 1
    else:
        right += (figure & LENGTH_MASK) - 1
    for index in range(count - 1, -1, -1):
        place = places[index]
        x, y = columns[place >> SQUARE_SHIFT], rows[place >> SQUARE_SHIFT]
        if x <= right and y <= bottom:
            reach = (place & LENGTH_MASK) - 1
            if (
                x >= left and y + reach >= top
                if place & UPRIGHT
                else y >= top and x + reach >= left
            ):
                count -= 1
                places[index], places[count] = places[count], place
    return count
