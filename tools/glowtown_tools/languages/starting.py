"""Writes a language's folder for someone to fill in, and brings an older one up to date."""

from pathlib import Path

from glowtown_tools import typed_toml
from glowtown_tools.languages import folder as folders
from glowtown_tools.languages import room, shipped

_HEADING = """\
# Write your words after each = sign. A line that is left empty is shown in English.
# Keep each {}: a number or a name goes there. | breaks a line, and two spaces part a legend's keys.
"""


def start(folder: Path) -> int:
    """Add whatever lines it lacks, and return how many. What has been typed stays."""
    folders.code_of(folder)
    present = folders.files_in(folder) if folder.is_dir() else {}
    texts, count = {}, 0
    for part, english in shipped.words(shipped.ENGLISH).items():
        path = present.get(part, folder / f"{part}.txt")
        typed = typed_toml.read_typed(path) if part in present else _HEADING
        lines = folders.read_file(part, path) if part in present else []
        new = [name for name in english if name not in {line.name for line in lines}]
        if new:
            texts[path] = typed.rstrip() + "\n" + "".join(_blank(part, name) for name in new)
            count += len(new)
    folder.mkdir(parents=True, exist_ok=True)
    for path, text in texts.items():
        path.write_text(text, encoding="utf-8")
    return count


def _blank(part: str, name: str) -> str:
    space = room.room_for(part, name)
    notes = [shipped.notes(part).get(name), f"Room: {space}" if space else None]
    english = shipped.words(shipped.ENGLISH)[part][name]
    above = "".join(f"# {note}\n" for note in notes if note)
    return f"\n{above}{folders.SOURCE_MARK}{english}\n{name} =\n"
