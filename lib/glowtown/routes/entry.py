"""Routes, as the shell knows it."""

from __future__ import annotations

from glowtown.entry import DEMONSTRATOR, Entry, Lesson
from glowtown.ink import PINK
from glowtown.routes.parts import EDITOR_SCREEN, ENDLESS_SCREEN, SUPPLY_SCREEN, TRAILER
from glowtown.saves.ids import ENDLESS_PACK
from glowtown.saves.record import PUZZLE, Record
from glowtown.shell.menu import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell

# For the attract loop: puzzles from no pack, so that none is given away, chosen for their long
# routes. Each comes with its solution, which the view replays.
_SHOWPIECES = (
    ("A4GX-DHJM", (168, 525, 252)),
    ("A8RJ-2DP5", (354, 720, 788)),
    ("A4TA-BHGG", (680, 1074, 164)),
    ("A8EX-19JA", (984, 168, 471)),
    ("A6TP-7DAP", (937, 984, 136, 413)),
    ("A6TH-CGW9", (937, 984, 168, 38)),
    ("A826-2DPZ", (1130, 792, 404, 463, 749)),
    ("ANRD-EWP2-HRZP", (162, 1105, 863, 604, 981)),
    ("AN2A-EGG7-60W", (713, 978, 164, 28, 597)),
    ("A22G-29WQ", (360, 1137, 727, 1078, 68)),
    ("AR80-B988-P8F", (288, 362, 1109, 548, 413)),
    ("A5WC-BDJG", (1137, 130, 604, 980, 1069)),
    ("A8G5-A845", (321, 752, 600, 1046, 423)),
)
_ENDLESS_KINDS = 10

# By tip: a small puzzle, and the keys that win it while the player watches. The pack's own puzzle
# is asked afterwards. The first needs no showing. The last five are tricks that the levels weigh.
_SHOWINGS = (
    ("9HTW-2000-D", ""),
    ("9HTW-2000-D", "right a a"),
    ("9KAJ-2400-7", "a right a"),
    ("9HTK-2002-MP", "right down down a a"),
    ("9HTK-4000-M", "a a down down a a"),
    ("3PA9-2000-9", "a a"),
    ("9PA9-2400-H", "right right a right a left left down a a"),
    ("HHJ8-E100-0C", "right a a"),
    ("BK30-BY28-00S", "a a right down a a"),
    ("9KAB-240N-0H", "a right wait right a"),
    ("9MT7-008G-Y", "a right a right right up a a"),
    ("9PZ1-240G-F", "a a down down a a right down down a a"),
    ("9NPC-080G-G", "left a a right right up a a right right up a a"),
    ("HNPK-E004-0J", "left left a a"),
    ("BGMR-0A64-8G3", "down down a right a left up up a right a left down down down a a"),
)

_ENDLESS_ICON = b"""
.......
.RR.BB.
R..W..B
R..W..B
.RR.BB."""

_EDITOR_ICON = b"""
.....RR
....YYR
...YYY.
..YYY..
.YYY...
.WY....
.WW...."""


class Routes(Entry):
    icon = b"""
....G..
....GG.
.ROYGGG
R...GG.
M...G..
B......
B......"""
    hue = PINK
    has_marquee = True
    trailer = TRAILER
    lessons = len(_SHOWINGS)
    teaches_in_packs = True
    modes = {"express": b"RRRRR", "double": b"RBRBR"}

    def lesson(self, number: int) -> Lesson:
        from glowtown.routes.codes import setup_of

        code, keys = _SHOWINGS[number - 1]
        record = Record("routes", PUZZLE, setup_of(code))
        return Lesson(record, record if keys else None, keys)

    def menu_items(self, shell: Shell) -> list[Item]:
        def endless() -> None:
            shell.open(ENDLESS_SCREEN)

        def edit() -> None:
            shell.enter("routes", EDITOR_SCREEN)

        return [
            Item(shell.text("routes.endless"), _ENDLESS_ICON, endless),
            Item(shell.text("routes.editor"), _EDITOR_ICON, edit),
        ]

    def demonstration(self, shell: Shell, seed: int) -> Record:
        from glowtown.routes.codes import setup_of

        code, arrows = _SHOWPIECES[seed % len(_SHOWPIECES)]
        record = Record("routes", PUZZLE, setup_of(code), DEMONSTRATOR)
        record.moves = list(arrows)
        return record

    def resume(self, shell: Shell, record: Record) -> bool:
        if record.pack_id != ENDLESS_PACK or record.serial >= _ENDLESS_KINDS:
            return False
        shell.enter("routes", SUPPLY_SCREEN, record.serial, record)
        return True


ENTRY = Routes()
