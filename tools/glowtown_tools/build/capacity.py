"""Warns of puzzle files that can go on a drive, but will not serve well on the device.

None of these stops a build, since a file that deployed once must deploy again.
"""

from collections.abc import Iterator, Sequence

from glowtown_tools.puzzle_files import PuzzleFile
from glowtown_tools.puzzle_files.model import FIRST_USERS_ID

MOST_PACKS = 250  # listing the folder holds every file's name on the heap
# Of the save's 4,096 bytes; the rest is for games in progress, and for the log to grow in.
ROOM_FOR_SOLVES = 2500
_SERIALS_A_PAGE = 256
_SOLVES_A_BYTE = 4
_BYTES_A_KEY = 5


def warnings(
    shipped: Sequence[PuzzleFile], users: Sequence[PuzzleFile], packs: int
) -> Iterator[str]:
    for puzzles in users:
        if puzzles.pack_id < FIRST_USERS_ID:
            yield (
                f"{puzzles.path}: id {puzzles.pack_id} is kept for Glowtown's own packs, so its "
                f"solves may be mixed up with theirs; use an id from {FIRST_USERS_ID}, or none"
            )
    if packs > MOST_PACKS:
        yield (
            f"the puzzle files make {packs} packs, and a Pico may run out of memory listing "
            f"more than {MOST_PACKS}; deploy fewer files"
        )
    if (needed := sum(map(_bytes_for_solves, [*shipped, *users]))) > ROOM_FOR_SOLVES:
        yield (
            f"marking all these puzzles as solved would take {needed} bytes, and the device's "
            f"save has room for {ROOM_FOR_SOLVES}; deploy fewer, or number their serials from 1"
        )


def _bytes_for_solves(puzzles: PuzzleFile) -> int:
    """As `glowtown.saves.progress` keeps them: each page as far as its last serial."""
    places = sorted(divmod(entry.serial - 1, _SERIALS_A_PAGE) for entry in puzzles.puzzles)
    return sum(_BYTES_A_KEY + last // _SOLVES_A_BYTE + 1 for last in dict(places).values())
