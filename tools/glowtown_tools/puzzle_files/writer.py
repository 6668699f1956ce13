"""Writes a puzzle file the way that a person would."""

from glowtown_tools.errors import is_control
from glowtown_tools.puzzle_files.model import LEVELS, NO_LEVEL, Entry, PuzzleFile
from glowtown_tools.puzzle_files.notation import NOTATIONS


def dumps(puzzles: PuzzleFile) -> str:
    lines = _assignments(
        game=puzzles.game,
        id=puzzles.id,
        title=puzzles.title or None,
        mode=puzzles.mode or None,
        level=_level_name(puzzles.level),
        order=puzzles.order,
    )
    for entry in puzzles.puzzles:
        lines += ["", "[[puzzle]]", *_about(entry), *NOTATIONS[puzzles.game].write(entry.setup)]
    return "\n".join(lines) + "\n"


def _about(entry: Entry) -> list[str]:
    level = _level_name(entry.level)
    return _assignments(name=entry.name, serial=entry.serial, level=level, tip=entry.tip or None)


def _level_name(level: int) -> str | None:
    return None if level == NO_LEVEL else LEVELS[level]


def _assignments(**values: str | int | None) -> list[str]:
    return [
        f"{key} = {_string(value) if isinstance(value, str) else value}"
        for key, value in values.items()
        if value is not None
    ]


def _string(text: str) -> str:
    text = text.replace("\\", "\\\\").replace('"', '\\"')
    return '"' + "".join(f"\\u{ord(c):04x}" if is_control(c) else c for c in text) + '"'
