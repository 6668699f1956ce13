"""Reads a whole puzzle file, and says where each fault is."""

import dataclasses
import re
from pathlib import Path

from glowtown_tools import games, typed_toml
from glowtown_tools.errors import UserError, quoted
from glowtown_tools.puzzle_files import codes, fields
from glowtown_tools.puzzle_files.fields import FieldError, Table
from glowtown_tools.puzzle_files.model import (
    FORMAT,
    GAMES,
    LAST_ID,
    LEVELS,
    MODES,
    NO_LEVEL,
    Entry,
    PuzzleFile,
)
from glowtown_tools.puzzle_files.notation import NOTATIONS
from glowtown_tools.puzzle_files.places import line_of, line_of_heading

MOST_PUZZLES = 5000
LAST_SERIAL = 9999
_FOR_PEOPLE = ("author", "notes", "solution")  # allowed, and not read
_FILE_KEYS = ("game", "puzzle", "format", "id", "title", "mode", "level", "order", *_FOR_PEOPLE)
_PUZZLE_KEYS = ("name", "serial", "level", "tip", *_FOR_PEOPLE)
_HEADING = re.compile(r"(?im)^[ \t]*+\[(\[?)[ \t]*+(puzzle)\b")


def read(path: Path | str) -> PuzzleFile:
    path = Path(path)
    text = typed_toml.read_text(path)
    bare = typed_toml.masked(text)
    headings = list(_HEADING.finditer(bare))
    starts = [heading.start() for heading in headings if heading[1]]
    _check_count(len(starts), path)
    for notation in NOTATIONS.values():
        if check_text := getattr(notation, "check_text", None):
            check_text(text, bare, path)
    document = typed_toml.parse(_lower_headings(text, headings), path)
    ends = [*starts, len(text)]  # of the header, and then of each puzzle
    try:
        header, tables = _header(document, path)
    except FieldError as fault:
        line = line_of(fault, text, bare, 0, ends[0]) or line_of_heading(fault, bare)
        raise UserError(f"{_place(path, line)}: {fault}") from None
    _check_count(len(tables), path)
    is_placed = len(starts) == len(tables)  # not if they are written as an inline list
    by_serial: dict[int, Entry] = {}
    for position, table in enumerate(tables, 1):
        try:
            entry = _entry(table, position, header.game)
            if (other := by_serial.setdefault(entry.serial, entry)) is not entry:
                raise FieldError(
                    f"serial {entry.serial} is also that of {quoted(other.name)}; "
                    "give this puzzle a serial of its own",
                    "serial",
                )
        except FieldError as fault:
            line = None
            if is_placed:
                start, end = ends[position - 1 : position + 1]
                line = line_of(fault, text, bare, start, end) or typed_toml.line_at(text, start)
            raise UserError(
                f"{_place(path, line)}: {_describe(table, position)}: {fault}"
            ) from None
    return dataclasses.replace(header, puzzles=tuple(by_serial.values()))


def _place(path: Path, line: int | None) -> str:
    return f"{path}, line {line}" if line else str(path)


def _check_count(count: int, path: Path) -> None:
    if count > MOST_PUZZLES:
        raise UserError(
            f"{path}: {count} puzzles are over the limit of {MOST_PUZZLES}; split it up"
        )


def _lower_headings(text: str, headings: list[re.Match[str]]) -> str:
    """TOML would make two lists of [[Puzzle]] and [[puzzle]], and lose their order."""
    pieces, done = [], 0
    for heading in headings:
        pieces += [text[done : heading.start(2)], "puzzle"]
        done = heading.end(2)
    return "".join(pieces) + text[done:]


def _header(document: Table, path: Path) -> tuple[PuzzleFile, list[object]]:
    if not document:
        raise FieldError(f'the file is empty; start it with a line such as game = "{GAMES[0]}"')
    keys = {fields.folded(key): value for key, value in document.items()}
    if (version := fields.number(keys.get("format", FORMAT), "format", 1, LAST_ID)) > FORMAT:
        raise FieldError(f"format {version} is from a later Glowtown; upgrade to read it")
    if {"board", "grid"} <= keys.keys():
        raise FieldError("this is a board's profile, not a puzzle file; give it after --board")
    if stray := keys.keys() & {"name", codes.KEY}.union(
        *(game.KEYS for game in NOTATIONS.values())
    ):
        key = min(stray)
        raise FieldError(f"{key} belongs to a puzzle; put a line [[puzzle]] above it", key)
    top = fields.table(document, "the file", _FILE_KEYS, "")
    if "game" not in top:
        *others, last = map(quoted, NOTATIONS)
        raise FieldError(f"game is missing; start with game = {', '.join(others)} or {last}")
    tables = fields.items(top.get("puzzle", []))
    if not tables:
        raise FieldError("there are no puzzles; begin each with a line [[puzzle]]")
    game = GAMES[fields.choice(top["game"], "game", GAMES)]
    if game not in NOTATIONS:
        raise FieldError(games.lack(game, games.NOTATION), "game")
    header = PuzzleFile(
        game,
        (),
        id=fields.number(top["id"], "id", 1, LAST_ID) if "id" in top else None,
        title=fields.name(top.get("title", ""), "title"),
        mode=MODES[fields.choice(top["mode"], "mode", MODES)] if "mode" in top else "",
        level=_level(top),
        order=fields.number(top["order"], "order", 0, LAST_ID) if "order" in top else None,
        path=path,
    )
    return header, tables


def _entry(typed: object, position: int, game: str) -> Entry:
    notation = NOTATIONS[game]
    known = (*notation.KEYS, *_PUZZLE_KEYS)
    if codes.KEY not in known and codes.has_codes(game):
        known += (codes.KEY,)
    for key in map(fields.folded, typed if isinstance(typed, dict) else ()):
        if key not in known and key in _FILE_KEYS:
            raise FieldError(f"{key} belongs to the file; move it above the first [[puzzle]]", key)
        for other_game, other in NOTATIONS.items():
            if key not in known and key in other.KEYS:
                raise FieldError(
                    f'{key} is for game = "{other_game}"; keep one game to a file', key
                )
    table = fields.table(typed, "it", known, "[[puzzle]], with its keys on the lines below")
    return Entry(
        fields.name(table.get("name", ""), "name") or f"Puzzle {position}",
        _setup(table, game),
        fields.number(table.get("serial", position), "serial", 0, LAST_SERIAL),
        _level(table),
        fields.number(table.get("tip", 0), "tip", 0, notation.TIPS),
    )


def _setup(table: Table, game: str) -> bytes:
    notation = NOTATIONS[game]
    if codes.KEY not in table or codes.KEY in notation.KEYS:
        return notation.read(table)
    for key in notation.KEYS:
        if key in table:
            raise FieldError(f"a code is the whole puzzle; remove {key}, or remove the code", key)
    return codes.read(table[codes.KEY], game)


def _level(table: Table) -> int:
    return fields.choice(table["level"], "level", LEVELS) if "level" in table else NO_LEVEL


def _describe(table: object, position: int) -> str:
    keys = table.items() if isinstance(table, dict) else ()
    names = [name for key, name in keys if fields.folded(key) == "name" and isinstance(name, str)]
    return " ".join([f"puzzle {position}", *map(quoted, names[:1])])
