"""Which figures a tile would make room for, found without laying it.

A *sight* is what can be seen along one lane from the rim of a free spot: a field of _RANGE bits
for each colour, in which bit n is set if that colour lies n + 1 clear squares away. Shifted left by
the length of a figure that ends one square out, a field is the hand of figures that would fit.
"""

from __future__ import annotations

from glowtown.plaza.pavement import BESIDE, COLOURS, FULL_HAND, LENGTH_MASK, RIMS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.plaza.pavement import Pavement

_RANGE = 6  # the longest figure has at most this many squares off the tile
_FIELD = 0b111111
_NEAREST_THREE = 0b111  # of a field: a figure that spans the tile reaches no further
_SPANNING = 5  # the shortest figure that spans a tile
_LANES = 3
_OPPOSITE = 2 * _LANES  # from a sight to the one at the other end of its lane
_INWARD = (3, -1, -3, 1)  # by side, from a square of a tile to the next one in
# A tile's rows and columns, as (first square, stride).
_LINES = ((0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3))


def approaches(pavement: Pavement, spot: int) -> list[int]:
    """The twelve sights from a free spot, as [side * 3 + lane]."""
    cells, after, barrier = pavement.cells, pavement.after, pavement.barrier
    sights = [0] * (4 * _LANES)
    for side in range(4):
        corner = pavement.corners.get(spot + BESIDE[side])
        if corner:
            for lane in range(_LANES):
                square = corner + RIMS[side ^ 2][lane]
                distance = sight = 0
                while distance < _RANGE and cells[square] < barrier:
                    if cells[square] < COLOURS:
                        sight |= 1 << cells[square] * _RANGE + distance
                    square = after(square, side)
                    distance += 1
                sights[side * _LANES + lane] = sight
    return sights


def openings(around: list[int], face: bytes, barrier: int) -> list[int]:
    """For each colour, the hand of figures that would reach from the town onto or over `face`."""
    hands = [0] * COLOURS
    for index, sight in enumerate(around):
        if not sight:
            continue
        side = index // _LANES
        square = RIMS[side][index % _LANES]
        for shortest in (2, 3, 4):  # of the figures that end on this square
            cell = face[square]
            if cell >= barrier:
                break
            if cell < COLOURS:
                hands[cell] |= (sight >> cell * _RANGE & _FIELD) << shortest
            square += _INWARD[side]
        else:
            beyond = around[index - _OPPOSITE]
            for colour in range(COLOURS if beyond else 0):
                near = sight >> colour * _RANGE & _NEAREST_THREE
                for distance in range(3):
                    if beyond >> colour * _RANGE + distance & 1:
                        hands[colour] |= near << _SPANNING + distance
    return [hand & FULL_HAND for hand in hands]


def within(face: bytes, barrier: int) -> list[int]:
    """For each colour, the hand of figures that would stand on `face` alone."""
    hands = [0] * COLOURS
    for start, stride in _LINES:
        first, middle, last = face[start], face[start + stride], face[start + 2 * stride]
        if middle in (first, last):
            hands[middle] |= 1 << 2
        if first == last and middle < barrier:
            hands[first] |= 1 << 3
    return hands


def hand_of(figures: list[int]) -> int:
    """The lengths that occur among `figures`."""
    hand = 0
    for figure in figures:
        hand |= 1 << (figure & LENGTH_MASK)
    return hand
