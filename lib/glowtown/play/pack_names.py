"""Finding a pack by the name that a staff file gives it: its file's name, its title or its id."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.play.packs import Label

THE_REST = "all"


def is_called(label: Label, name: str) -> bool:
    """Case, spaces and hyphens do not matter."""
    stem, title = label.file.rsplit(".", 1)[0], label.title
    if label.part:  # a long file is split into numbered parts
        stem, title = stem.rsplit("_", 1)[0], title.rsplit(" ", 1)[0]
    number = str(label.id)
    if stem.endswith("_" + number):
        stem = stem[: -len(number)]
    return _squashed(name.replace(".toml", "")) in (_squashed(stem), _squashed(title), number)


def place_among(label: Label, names: tuple[str, ...]) -> int:
    """Where the staff want it, or -1 if they do not."""
    for place, name in enumerate(names):
        if is_called(label, name):
            return place
    return names.index(THE_REST) if THE_REST in names else -1


def _squashed(name: str) -> str:
    return "".join([letter for letter in name.lower() if letter not in " _-"])
