"""Routes, as the shell knows it."""

from __future__ import annotations

from glowtown.entry import DEMONSTRATOR, Entry
from glowtown.ink import RED
from glowtown.saves.ids import ENDLESS_PACK
from glowtown.saves.record import PUZZLE, Record
from glowtown.shell.menu import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell

# For a drive whose packs are lost or damaged.
_SPARE_PUZZLE = "A8A1-1S4E"
_ENDLESS_KINDS = 10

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
RRR....
R.R012.
RRR..3.
.....4.
....G.G
.....G.
....G.G"""
    hue = RED
    modes = {"express": b"RRRRR", "double": b"RBRBR"}

    def menu_items(self, shell: Shell) -> list[Item]:
        def endless() -> None:
            shell.open("routes.workshop.endless_screen")

        def edit() -> None:
            shell.enter("routes", "routes.workshop.editor_screen")

        return [
            Item(shell.text("routes.endless"), _ENDLESS_ICON, endless),
            Item(shell.text("routes.editor"), _EDITOR_ICON, edit),
        ]

    def demonstration(self, shell: Shell, seed: int) -> Record:
        from glowtown.routes.codes import setup_of

        setup = self.some_puzzle(shell, seed) or setup_of(_SPARE_PUZZLE)
        return Record("routes", PUZZLE, setup, DEMONSTRATOR)

    def resume(self, shell: Shell, record: Record) -> bool:
        if record.pack_id != ENDLESS_PACK or record.serial >= _ENDLESS_KINDS:
            return False
        shell.enter("routes", "routes.workshop.supply_screen", record.serial, record)
        return True


ENTRY = Routes()
