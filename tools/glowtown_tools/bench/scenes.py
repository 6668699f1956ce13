"""The devices and the positions that are measured. All that it knows of a game is its entry."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import Any

from glowtown import GAMES
from glowtown.chance import Chance
from glowtown.entry import entry_of
from glowtown.game import Game
from glowtown.saves.ids import LESSONS_DONE
from glowtown.saves.progress import SOLVED
from glowtown.saves.record import PUZZLE, TABLE, Record, game_key
from glowtown.shell import modules
from glowtown.shell.board import Board
from glowtown.shell.parts import ITS_HINTS, ITS_OPPONENTS
from glowtown.shell.shell import Shell
from glowtown.view import PERSON
from glowtown_tools import paths, profile, puzzle_files
from glowtown_tools.build.compiler import Compiler
from glowtown_tools.deploy.tree import Tree
from glowtown_tools.emulator import pilot
from glowtown_tools.emulator.device import Device, drive_for, with_probe
from glowtown_tools.emulator.flash_image import NVM_SIZE
from glowtown_tools.profile import Profile

# The words key of the menu item that sets up each table game.
TABLE_GAMES = {game: key for game in GAMES if (key := entry_of(game).table_key)}
STRONGEST = 3
TWO_PEOPLE = bytes((PERSON, PERSON))
# How far through a table game its board is full of detail, and its record nearly at its longest.
_UNDER_WAY, _LATE = 0.4, 0.9
_PATIENT_SECONDS = 600
_MOST_PACKS = 8  # of one game and level


@dataclass(frozen=True)
class Bench:
    uf2: Path
    games: tuple[str, ...]
    boards: tuple[str, ...] = (profile.DEFAULT,)
    is_quick: bool = False
    random_presses: int = 2000

    @property
    def main_board(self) -> str:
        """For the figures that depend little on the build."""
        return profile.DEFAULT if profile.DEFAULT in self.boards else self.boards[0]

    @contextmanager
    def device(self, board: str = profile.DEFAULT, has_probe: bool = True) -> Iterator[Device]:
        """At the launcher, in French, with a full save, and able to answer `ask`."""
        chosen, drive = _build(board, self.games)
        drive = with_probe(drive) if has_probe else drive
        with Device(self.uf2, chosen, drive, full_save()) as device:
            yield device.boot()


def in_french(board: str, games: tuple[str, ...] = GAMES) -> Profile:
    """With the same timers loaded, but too patient to interrupt a measurement."""
    chosen = profile.load(board)
    tables = chosen.as_dict()
    settings = tables["settings"]
    settings.update(language="fr", games=games)
    for timer in ("attract", "idle_reset", "sleep"):
        if settings.get(timer):
            settings[timer] = _PATIENT_SECONDS
    return replace(chosen, _tables=tables)


@cache
def _build(board: str, games: tuple[str, ...]) -> tuple[Profile, Tree]:
    chosen = in_french(board, games)
    return chosen, replace(drive_for(chosen, Compiler()), templates={})


@cache
def full_save() -> bytes:
    """Every puzzle solved, every lesson done, and a game in each slot of each game."""
    shell = _desktop_shell()
    for game in GAMES:
        entry = entry_of(game)
        for pack in _packs(game):
            for puzzle in pack.puzzles:
                shell.progress.mark(pack.pack_id, puzzle.serial, SOLVED)
        shell.store.put(game_key(game, LESSONS_DONE), bytes(range(1, entry.lessons + 1)))
        if entry.lessons:
            lesson = entry.lesson(entry.lessons).record
            lesson.lesson, lesson.given = entry.lessons, len(lesson.moves)
            lesson.save(shell.store)
        if has_puzzles(game):
            nearly_solved(game).save(shell.store)
        if game in TABLE_GAMES:
            table_under_way(game, bytes((PERSON, STRONGEST)), is_late=True).save(shell.store)
    shell.store.flush()
    return bytes(shell.board.nvm)


def enter(device: pilot.Controls, record: Record) -> None:
    if device.ask("shell.size") == 32:  # in play its heap has no gap for the probe to read a record
        pilot.go_back_to(device, 2)
    pilot.open_record(device, record)
    pilot.wait_for(device, "shell.has_spare_time")


def has_puzzles(game: str) -> bool:
    """With hints, through which the bench solves them."""
    return bool(_packs(game)) and modules.exists(game + ITS_HINTS)


def hardest_puzzles(game: str, how_many: int) -> list[Record]:
    """The last of each pack of the highest level."""
    top = max(pack.level for pack in _packs(game))
    rows = [_records(pack)[::-1] for pack in _packs(game) if pack.level == top]
    return [record for row in zip(*rows, strict=False) for record in row][:how_many]


def unreasonable_puzzles(game: str) -> list[Record]:
    """Ones that `build` accepts, and that are far harder to search than any that is shipped."""
    files = sorted(Path(__file__).with_name("hard_puzzles").glob(f"{game}-*.toml"))
    return [record for file in files for record in _records(puzzle_files.read(file))]


def solution(record: Record) -> list[int]:
    position, moves = _rules(record), []
    while not position.over:
        _, move = _answer(modules.load(record.game + ITS_HINTS).advise(position))
        position.play(move)
        moves.append(move)
    return moves


def nearly_solved(game: str) -> Record:
    """One of the hardest, but not the last of its pack: another follows it."""
    last, *others = hardest_puzzles(game, _MOST_PACKS)
    record = next((each for each in others if each.pack_id == last.pack_id), last)
    record.moves = solution(record)[:-1]
    return record


def animated(game: str) -> Record:
    """A busy board that waits for a person."""
    if game in TABLE_GAMES:
        return table_under_way(game, TWO_PEOPLE)
    if has_puzzles(game):
        return nearly_solved(game)
    return Record(game, PUZZLE, entry_of(game).new_setup(1))


def new_table(game: str, seats: bytes, seed: int) -> Record:
    return Record(game, TABLE, entry_of(game).table(_desktop_shell()).setup(seed), seats)


def table_under_way(game: str, seats: bytes, seed: int = 1, is_late: bool = False) -> Record:
    """A game between weak players, stopped with the first seat to move."""
    records = (_played(new_table(game, seats, each), each, is_late) for each in count(seed))
    return next(filter(None, records))


def own_scenes(game: str) -> Any:
    """The optional `scenes.py` in a game's tools folder, whose `measure(device)` adds figures."""
    has_some = (Path(__file__).parents[1] / game / "scenes.py").exists()
    return import_module(f"glowtown_tools.{game}.scenes") if has_some else None


def _played(record: Record, seed: int, is_late: bool) -> Record | None:
    position, chance = _rules(record), Chance(seed)
    opponents = modules.load(record.game + ITS_OPPONENTS)
    stops = []
    while not position.over:
        move = _answer(opponents.choose(position, 1, chance))
        can_undo = not position.reveals(move)
        position.play(move)
        record.moves.append(move)
        if not (position.over or position.turn) and (can_undo or not is_late):
            stops.append(len(record.moves))
    if not stops:
        return None
    del record.moves[stops[int(len(stops) * (_LATE if is_late else _UNDER_WAY))] :]
    return record


def _answer(work: Iterator[Any]) -> Any:
    return next(answer for answer in work if answer is not None)


def _rules(record: Record) -> Game:
    position: Game = modules.load(record.view_module).VIEW.rules(record.setup)
    return position


@cache
def _packs(game: str) -> list[puzzle_files.PuzzleFile]:
    return [puzzle_files.read(path) for path in sorted(paths.PUZZLES.glob(f"{game}-*.toml"))]


def _records(pack: puzzle_files.PuzzleFile) -> list[Record]:
    records = [Record(pack.game, PUZZLE, puzzle.setup) for puzzle in pack.puzzles]
    for record, puzzle in zip(records, pack.puzzles, strict=True):
        record.pack_id, record.serial = pack.pack_id, puzzle.serial
    return records


def _desktop_shell() -> Shell:
    """With a blank save. It is never run, so it needs no LEDs."""
    board = Board()
    board.profile = profile.load(profile.DEFAULT).as_dict()
    board.leds = None  # type: ignore[assignment]
    board.nvm = bytearray(b"\xff" * NVM_SIZE)
    return Shell(board)
