"""Any Routes puzzle as a few letters and digits, such as A8A1-1S4E. Each holds five bits:

2 + 2   how many goals red and blue have; 0 and 0 is kept for later formats
1 + 1   whether a box follows, and whether streets do
8 + 6n  for each colour, its start (square * 4 + heading) and its goals in rising order
4 x 4   the box: turns, hooks, backhooks and jogs
7n      each bend in rising order (square * 2, plus 1 for a backslash); zeros fill the character
5       the check: from 1, add each character and multiply by x, in GF(32) modulo x^5 + x^2 + 1

The check catches any one wrong character, and any swap of neighbours.
"""

from __future__ import annotations

from glowtown.compass import SQUARES
from glowtown.routes.puzzle import (
    BACKSLASH,
    NO_START,
    SLASH,
    STANDARD_BOX,
    STANDARD_STREETS,
    Puzzle,
    decode,
)

# Douglas Crockford's base 32, which has no I, L, O or U to misread.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_GROUP = 4
_LONGEST = 200  # characters, with room for spaces; a board full of bends takes under 70


class CodeError(ValueError):
    """Its argument says in a line what is wrong with a code, and never quotes it."""


def code_of(setup: bytes) -> str:
    puzzle = decode(setup)
    own_box = puzzle.box != STANDARD_BOX
    own_streets = puzzle.streets != STANDARD_STREETS
    fields = [(len(puzzle.goals[0]), 2), (len(puzzle.goals[1]), 2), (own_box, 1), (own_streets, 1)]
    for colour in puzzle.colours:
        fields.append((puzzle.starts[colour], 8))
        fields += [(goal, 6) for goal in sorted(puzzle.goals[colour])]
    if own_box:
        fields += [(count, 4) for count in puzzle.box]
    for square, street in enumerate(puzzle.streets):
        if street and own_streets:
            fields.append((square * 2 + (street == BACKSLASH), 7))
    bits = "".join([_binary(value, width) for value, width in fields]) + "0000"
    digits = [int(bits[at : at + 5], 2) for at in range(0, len(bits) - 4, 5)]
    code = "".join([ALPHABET[digit] for digit in digits + [_check(digits)]])
    return "-".join([code[at : at + _GROUP] for at in range(0, len(code), _GROUP)])


def setup_of(code: str) -> bytes:
    """Case, spaces and hyphens do not matter; O is read as 0, and I and L as 1."""
    if len(code) > _LONGEST:
        raise CodeError("it is too long to be a puzzle's code")
    code = "".join(code.upper().replace("-", " ").split())
    code = code.replace("O", "0").replace("I", "1").replace("L", "1")
    digits = [ALPHABET.find(character) for character in code]
    if -1 in digits:
        raise CodeError("a code has only digits and the letters A to Z, without U")
    if len(digits) < 5:
        raise CodeError("it is too short; a code has five characters or more")
    if digits.pop() != _check(digits):
        raise CodeError("its check digit does not match; look for a wrong or missing character")
    bits = "".join([_binary(digit, 5) for digit in digits])
    if bits.startswith("0000"):
        raise CodeError("it comes from a later version of Glowtown")
    try:
        puzzle = _read(bits)
        setup = puzzle.encode()
        if puzzle.is_well_formed() and code_of(setup).replace("-", "") == code:
            return setup
    except (IndexError, ValueError):
        pass  # it ends too soon, or names a square that is off the board
    raise CodeError("it describes no puzzle; look for a wrong or missing character")


def _read(bits: str) -> Puzzle:
    at = 0

    def take(width: int) -> int:
        nonlocal at
        at += width
        return int(bits[at - width : at], 2)

    counts = take(2), take(2)
    own_box, own_streets = take(1), take(1)
    starts, goals = [], []
    for count in counts:
        starts.append(take(8) if count else NO_START)
        goals.append(tuple([take(6) for _ in range(count)]))
    box = tuple([take(4) for _ in range(4)]) if own_box else STANDARD_BOX
    streets = bytearray(SQUARES if own_streets else STANDARD_STREETS)
    while own_streets and at + 7 <= len(bits):
        square = take(6)
        streets[square] = BACKSLASH if take(1) else SLASH
    return Puzzle(tuple(starts), tuple(goals), bytes(streets), box)


def _binary(value: int, width: int) -> str:
    return bin(1 << width | value)[3:]


def _check(digits: list[int]) -> int:
    """A polynomial over GF(32): it catches any one wrong character and any swap of neighbours."""
    check = 1
    for digit in digits:
        check ^= digit
        check = check << 1 ^ (0b100101 if check & 16 else 0)
    return check
