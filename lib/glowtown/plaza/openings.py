"""Which figures a tile would make room for, found without laying it."""

from __future__ import annotations

from glowtown.plaza.pavement import BESIDE, COLOURS, FULL_HAND, RIMS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.plaza.pavement import Pavement


def approaches(pavement: Pavement, spot: int) -> list[int]:
    """What lies beyond each of a free spot's twelve rim squares, as [heading * 3 + lane].

    Bit `colour * 6 + n` is set if that colour is n + 1 clear squares away.
    """
    cells, step, barrier = pavement.cells, pavement.step, pavement.barrier
    found = [0] * 12
    for heading in range(4):
        corner = pavement.corners.get(spot + BESIDE[heading])
        if corner:
            for lane in range(3):
                square = corner + RIMS[heading ^ 2][lane]
                distance = seen = 0
                while distance < 6 and cells[square] < barrier:
                    if cells[square] < COLOURS:
                        seen |= 1 << cells[square] * 6 + distance
                    square = step[heading][square]
                    distance += 1
                found[heading * 3 + lane] = seen
    return found


def openings(around: list[int], face: bytes, barrier: int) -> list[int]:
    """For each colour, the hand of figures that would reach from the town onto or over `face`."""
    hands = [0] * COLOURS
    for index, seen in enumerate(around):
        if not seen:
            continue
        heading = index // 3
        square = RIMS[heading][index % 3]
        for depth in (2, 3, 4):
            cell = face[square]
            if cell >= barrier:
                break
            if cell < COLOURS:
                hands[cell] |= (seen >> cell * 6 & 63) << depth
            square += (3, -1, -3, 1)[heading]
        else:
            across = around[index - 6]
            for colour in range(COLOURS if across else 0):
                for distance in range(3):
                    if across >> colour * 6 + distance & 1:
                        hands[colour] |= (seen >> colour * 6 & 7) << distance + 5
    return [hand & FULL_HAND for hand in hands]


def within(face: bytes, barrier: int) -> list[int]:
    """For each colour, the hand of figures that would stand on `face` alone."""
    hands = [0] * COLOURS
    for start, stride in ((0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3)):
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
        hand |= 1 << (figure & 7)
    return hand
