"""Checks of single values. Letter case and spacing never matter; nothing else is guessed."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from glowtown_tools.errors import closest, mend_for, quoted
from glowtown_tools.typed_toml import INVISIBLE

Table = dict[str, Any]
LONGEST_NAME = 200


class FieldError(Exception):
    """A fault and its mend. The reader adds the file, the line and the puzzle."""

    def __init__(self, message: str, key: str = "", row: int = 0) -> None:
        super().__init__(message)
        self.key = key  # the one that begins the faulty line, if any does
        self.row = row  # of that key's grid, from 1


@contextmanager
def under(key: str) -> Iterator[None]:
    """Places any fault within on the line of `key`."""
    try:
        yield
    except FieldError as fault:
        fault.key = key
        raise


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if isinstance(value, int) and abs(value) > 10**12:
        return "a huge number"
    return quoted(value) if isinstance(value, str) else str(value).lower()


def folded(text: str) -> str:
    return " ".join(_plain(text).lower().split())


def _plain(text: str) -> str:
    """Undoes full-width letters, and an editor's one-character "..."."""
    return unicodedata.normalize("NFKC", INVISIBLE.sub("", text))


def table(value: object, what: str, keys: Sequence[str], example: str) -> Table:
    """`value` with its keys in lower case, all of them known."""
    if not isinstance(value, dict):
        raise FieldError(f"{what} is {shown(value)}; write it like {example}")
    result: Table = {}
    for typed, item in value.items():
        key = folded(typed)
        if key not in keys:
            mend = mend_for(key, keys) + ("" if closest(key, keys) else ", or make it a # remark")
            raise FieldError(f"{what} has an unknown key {quoted(typed)}; {mend}", typed)
        if key in result:
            raise FieldError(f"{what} has {quoted(key)} twice; remove one", key)
        result[key] = item
    return result


def required(fields: Table, key: str, example: str) -> object:
    if key not in fields:
        raise FieldError(f"{key} is missing; add a line like {key} = {example}")
    return fields[key]


def number(value: object, what: str, lowest: int, highest: int) -> int:
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 10:
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int) or not lowest <= value <= highest:
        mend = f"use a whole number from {lowest} to {highest}"
        raise FieldError(f"{what} is {shown(value)}; {mend}", what)
    return value


def choice(value: object, what: str, words: Sequence[str]) -> int:
    word = folded(value) if isinstance(value, str) else ""
    if word not in words:
        raise FieldError(f"{what} is {shown(value)}; {mend_for(word, words)}", what)
    return words.index(word)


def name(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise FieldError(f'{what} is {shown(value)}; put it in "quotes"', what)
    if len(value.strip()) > LONGEST_NAME:
        raise FieldError(f"{what} is over {LONGEST_NAME} characters long; shorten it", what)
    return value.strip()


def items(value: object) -> list[object]:
    """A list of one may go without its brackets."""
    return value if isinstance(value, list) else [value]


def listed(value: object, what: str) -> list[object]:
    """The squares or numbers of a list, none of them run together in one pair of quotes."""
    for item in items(value):
        words = re.split("[ ,;]+", folded(item).strip(",; ")) if isinstance(item, str) else []
        if len(words) > 1 and all(re.fullmatch("[a-z]?[0-9]", word) for word in words):
            apart = ", ".join(word if word.isdecimal() else f'"{word}"' for word in words[:8])
            raise FieldError(f"{what} has {shown(item)} in one pair of quotes; write [{apart}]")
    return items(value)


def grid_lines(value: object, what: str) -> list[str]:
    """The rows of a grid as typed, less the blank ones."""
    return [line for line in typed_lines(value, what) if line.strip()]


def typed_lines(value: object, what: str) -> list[str]:
    rows = [row for row in items(value) if isinstance(row, str)]
    if len(rows) != len(items(value)):
        raise FieldError(f"{what} is not a grid; type its rows between two lines of '''")
    return _plain("\n".join(rows)).splitlines()


def check_shape(rows: Sequence[Sequence[str]], what: str, width: int, height: int) -> None:
    for row_number, row in enumerate(rows, 1):
        if len(row) != width:
            squares = counted(len(row), "square")
            raise FieldError(
                f"{what} is ragged: row {row_number} has {squares}; give it {width}", row=row_number
            )
    if len(rows) != height:
        raise FieldError(f"{what} has {counted(len(rows), 'row')}; give it {height}")


def letter_rows(lines: list[str], what: str, letters: str) -> list[str]:
    """A grid with one of `letters` for each square."""
    rows = ["".join(line.split()) for line in lines]
    for row_number, row in enumerate(rows, 1):
        for column, letter in enumerate(row, 1):
            if letter not in letters + letters.lower():
                raise FieldError(
                    f"{what} has {quoted(letter)} in row {row_number}, column {column}; "
                    f"use only {' '.join(letters)}",
                    row=row_number,
                )
    return [row.upper() for row in rows]


def grid_text(key: str, rows: Sequence[str]) -> list[str]:
    return [f"{key} = '''", *rows, "'''"]
