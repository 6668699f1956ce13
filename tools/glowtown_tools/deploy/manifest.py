"""The list, kept on the drive, of what Glowtown wrote there. Anything else is the user's."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path

from glowtown_tools.errors import UserError

NAME = "glowtown-files.json"
_FORMAT = 1


def unfinished(path: Path) -> Path:
    """Where a file is written until it is whole, so that its own name never holds half of it."""
    return path.with_name(f".{path.name}.part")


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


@dataclass
class Manifest:
    # While a deploy is under way, a file has two digests: the old one and the new.
    files: dict[str, list[str]] = field(default_factory=dict)
    users_packs: dict[str, int] = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)

    def wrote(self, name: str, data: bytes) -> bool:
        return digest(data) in self.files.get(name, ())

    def encode(self) -> bytes:
        document = {"format": _FORMAT, "files": self.files, "users_packs": self.users_packs}
        if self.sources:
            document["sources"] = self.sources
        return json.dumps(document, sort_keys=True, separators=(",", ":")).encode() + b"\n"


def read(root: Path, list_name: str = NAME) -> Manifest:
    """A missing or damaged list counts as empty, so that every file is treated as the user's."""
    path = root / list_name
    try:
        # On FAT, a rename first deletes its target. A cut just then leaves only the new list.
        document = json.loads((path if path.exists() else unfinished(path)).read_bytes())
        if document["format"] > _FORMAT:
            raise UserError(f"{root} was written by a later Glowtown; upgrade this one")
        files = {name: list(sums) for name, sums in document["files"].items() if _is_inside(name)}
        users_packs = {name: int(n) for name, n in document["users_packs"].items()}
        return Manifest(files, users_packs, dict(document.get("sources", {})))
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return Manifest()


def _is_inside(name: str) -> bool:
    steps = name.split("/")
    return "" not in steps and ".." not in steps and not set(name) & set("\\:\0")
