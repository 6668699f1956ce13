"""Finds what would spoil a language on a device."""

from collections.abc import Iterator
from pathlib import Path

from glowtown_tools.errors import mend_for, quoted
from glowtown_tools.fonts import faces
from glowtown_tools.languages import room, shipped
from glowtown_tools.languages.folder import Line, fault_in_gaps

_DRAWN_AS_SPACES = "|\u00a0\u202f"
_NAMES_LISTED = 6


def findings(folder: Path, lines: list[Line]) -> Iterator[str]:
    english = shipped.words(shipped.ENGLISH)
    for line in lines:
        if line.english is None:
            mend = mend_for(line.name, english[line.part])
            mend = mend if mend.startswith("did") else "remove it"
            yield f"{line.place}: no line is called {quoted(line.name)}; {mend}"
        elif line.text:
            yield from (f"{line.place}: {fault}" for fault in _faults(line))
    done = {(line.part, line.name) for line in lines if line.text}
    for part, names in english.items():
        if missing := [name for name in names if (part, name) not in done]:
            listed = ", ".join(missing[:_NAMES_LISTED]) + "…" * (len(missing) > _NAMES_LISTED)
            yield f"{folder / part}.txt: {len(missing)} missing, and shown in English: {listed}"


def _faults(line: Line) -> Iterator[str]:
    if line.source not in ("", line.english):
        yield f'the English is now "{line.english}"; translate that, and remove the old above it'
    if fault := fault_in_gaps(line):
        yield fault
    space = room.room_for(line.part, line.name)
    if not space:
        return
    lacking = set(line.text) - (faces.small().keys() & faces.grid().keys()) - set(_DRAWN_AS_SPACES)
    if lacking:
        yield f"the fonts lack {' '.join(sorted(lacking))}, and would show ? instead"
    if not room.fits(line.name, line.text, space):
        yield f"{quoted(line.text)} will not fit in {space}; shorten it"
