"""The devices and the positions that are measured."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from itertools import count
from pathlib import Path

from glowtown.chance import Chance
from glowtown.saves.record import PUZZLE, TABLE, Record
from glowtown_tools import paths, profile, puzzle_files
from glowtown_tools.build.compiler import Compiler
from glowtown_tools.emulator import pilot
from glowtown_tools.emulator.device import Device, drive_for, with_probe
from glowtown_tools.generate import tournament

# The words key of the menu item that sets up each table game.
TABLE_GAMES = {"belts": "belts.race", "plaza": "plaza.table"}
STRONGEST = 3
# Far enough into a table game for its board to be full of detail.
_MOVES_IN = {"belts": 6, "plaza": 30}
_MOVES_IN_WHEN_LATE = 74


@dataclass(frozen=True)
class Bench:
    uf2: Path
    games: tuple[str, ...]

    @contextmanager
    def device(self, board: str = "handheld") -> Iterator[Device]:
        """At the launcher, and able to answer `ask`."""
        chosen = profile.load(board)
        with Device(self.uf2, chosen, with_probe(drive_for(chosen, Compiler()))) as device:
            yield device.boot().play("wait:500")


def enter(device: pilot.Controls, record: Record) -> None:
    """Open a game's menu from the launcher, and the record from there."""
    pilot.go_back_to(device, 1)
    device.ask(f'shell.open("{record.game}.menu")')
    pilot.open_record(device, record)
    device.play("wait:600")


def hardest_puzzles(game: str, how_many: int) -> list[Record]:
    """The last of each pack of the highest level."""
    packs = [puzzle_files.read(path) for path in sorted(paths.PUZZLES.glob(f"{game}-*.toml"))]
    top = max(pack.level for pack in packs)
    hardest = [pack.puzzles[::-1] for pack in packs if pack.level == top]
    entries = [entry for row in zip(*hardest, strict=False) for entry in row]
    return [Record(game, PUZZLE, entry.setup) for entry in entries[:how_many]]


def solution(record: Record) -> list[int]:
    search = import_module(f"glowtown.{record.game}.search")
    return list(next(moves for moves in search.solutions(record.setup) if moves is not None))


def nearly_solved(game: str) -> Record:
    record = hardest_puzzles(game, 1)[0]
    record.moves = solution(record)[:-1]
    return record


def animated(game: str) -> Record:
    """A busy board that waits for a person."""
    return table_under_way(game, b"\0\0") if game in TABLE_GAMES else nearly_solved(game)


def new_table(game: str, seats: bytes, seed: int) -> Record:
    return Record(game, TABLE, import_module(f"glowtown.{game}.menu").demo_setup(seed), seats)


def table_under_way(game: str, seats: bytes, seed: int = 1, is_late: bool = False) -> Record:
    """A game between weak players, stopped with the first seat to move."""
    records = (_played(new_table(game, seats, each), each, is_late) for each in count(seed))
    return next(filter(None, records))


def _played(record: Record, seed: int, is_late: bool) -> Record | None:
    game = record.game
    position = import_module(f"glowtown.{record.view_module}").VIEW.rules(record.setup)
    player = tournament.computer(import_module(f"glowtown.{game}.opponents").choose, 1)
    chance = Chance(seed)
    wanted = _MOVES_IN_WHEN_LATE if is_late else _MOVES_IN[game]
    can_undo = False
    while len(record.moves) < wanted or position.turn or is_late and not can_undo:
        record.moves.append(player(position, chance))
        can_undo = not position.reveals(record.moves[-1])
        position.play(record.moves[-1])
        if position.over:
            return None
    return record
