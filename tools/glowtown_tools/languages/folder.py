"""Reads a language's folder, as any editor saved it, and puts it in a device's form."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from string import Formatter

from glowtown_tools import paths, typed_toml
from glowtown_tools.errors import UserError, closest, quoted, warn
from glowtown_tools.languages import shipped

# Above each line stands the English that it was translated from.
SOURCE_MARK = "# English: "
_CODE = re.compile("[a-z]{2,3}(-[a-z]{2,8})?")
# What a word processor puts in, and the fonts draw as the plain sign.
_PLAIN = str.maketrans({"’": "'", "‘": "'", "–": "-", "—": "-", "\t": " "})


@dataclass(frozen=True)
class Line:
    part: str
    name: str
    text: str  # empty until it is translated
    source: str
    place: str

    @property
    def english(self) -> str | None:
        return shipped.words(shipped.ENGLISH).get(self.part, {}).get(self.name)


def code_of(folder: Path) -> str:
    code = folder.resolve().name.lower()
    if not _CODE.fullmatch(code):
        raise UserError(
            f"{folder}: a language's folder is named by its code, such as de or pt-br; "
            "for puzzles, give a .toml file"
        )
    if code in shipped.BUILT_IN:
        raise UserError(f"{folder}: {code} is built in; for a variant, use a name like {code}-ca")
    return code


def is_language(path: Path) -> bool:
    """As against a drive, where a command takes both."""
    is_named_so = _CODE.fullmatch(path.resolve().name.lower()) and path.is_dir()
    return bool(is_named_so and files_in(path).keys() & shipped.words(shipped.ENGLISH).keys())


def files_in(folder: Path) -> dict[str, Path]:
    """By part. Notepad may have added a second ending."""
    found: dict[str, Path] = {}
    for path in sorted(folder.iterdir()):
        part, _, ending = path.name.lower().partition(".")
        is_words = part and ending in ("txt", "txt.txt", "rtf", "txt.rtf")
        if is_words and found.setdefault(part, path) != path:
            raise UserError(f"{path}: {found[part].name} is there too; keep one of them")
    return found


def read(folder: Path) -> list[Line]:
    code_of(folder)
    if not folder.is_dir():
        raise UserError(f"{folder}: no such folder; `glowtown language start {folder}` makes it")
    files = files_in(folder)
    known = shipped.words(shipped.ENGLISH)
    if not files.keys() & known.keys():
        raise UserError(f"{folder}: no words are here; run `glowtown language start {folder}`")
    lines = []
    for part, path in files.items():
        if part in known:
            lines += read_file(part, path)
        elif meant := closest(part, known):
            warn(f"{path} is not read; should it be called {meant}.txt?")
    return lines


def read_file(part: str, path: Path) -> list[Line]:
    lines: dict[str, Line] = {}
    source = ""
    for number, typed in enumerate(typed_toml.read_typed(path).split("\n"), 1):
        typed = typed_toml.INVISIBLE.sub("", typed).strip()
        if typed.startswith(SOURCE_MARK):
            source = typed.removeprefix(SOURCE_MARK)
        if not typed or typed.startswith("#"):
            continue
        place = f"{path}, line {number}"
        name, equals, text = typed.partition("=")
        name = name.strip().lower()
        if not equals or not name.isidentifier():
            raise UserError(f"{place}: write name = text on one line, with | for a line break")
        if name in lines:
            raise UserError(f"{place}: {quoted(name)} comes twice; remove one")
        lines[name] = Line(part, name, text.strip().translate(_PLAIN), source, place)
        source = ""
    return list(lines.values())


def drive_files(users_folders: Iterable[Path]) -> dict[str, bytes]:
    """A user's folder takes the place of a shipped one that has its code."""
    ours = sorted(path for path in paths.LANGUAGES.glob("[a-z]*") if path.is_dir())
    files: dict[str, bytes] = {}
    for code, folder in {code_of(folder): folder for folder in [*ours, *users_folders]}.items():
        for line in _named(read(folder), code):
            if fault := fault_in_gaps(line):
                raise UserError(f"{line.place}: {fault}")
            if line.text and line.english:
                name = f"languages/{code}/{line.part}.txt"
                files[name] = files.get(name, b"") + f"{line.name} = {line.text}\n".encode()
    return files


def _named(lines: list[Line], code: str) -> list[Line]:
    """Until it has a name of its own it goes by its code, and is not a second "English"."""
    if any(line.name == "language_name" and line.text for line in lines):
        return lines
    return [*lines, Line("shell", "language_name", code, "", "")]


def gaps_in(text: str) -> list[str]:
    """Which value goes into each `{}`, in order. `{1}` and `{0}` may turn two of them round."""
    gaps = [gap for _, gap, _, _ in Formatter().parse(text) if gap is not None]
    return sorted(gaps if any(gaps) else map(str, range(len(gaps))))


def fault_in_gaps(line: Line) -> str:
    """A line whose English has changed since is only out of date, and the device falls back."""
    english = line.english
    if not (line.text and english) or line.source not in ("", english):
        return ""
    with suppress(ValueError):
        if gaps_in(line.text) == gaps_in(english):
            return ""
    if not gaps_in(english):
        return f"remove the {{ and }}, since {quoted(english)} has no gap to fill"
    return f"it needs as many {{}} as {quoted(english)} has"
