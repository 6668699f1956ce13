"""A CIRCUITPY tree in memory. Paths are relative, with forward slashes."""

from dataclasses import dataclass, field

from glowtown_tools.deploy import manifest
from glowtown_tools.deploy.short_names import ShortNames


@dataclass
class Tree:
    files: dict[str, bytes] = field(default_factory=dict)
    # Settings files: written where there is none, and the user's from then on.
    templates: dict[str, bytes] = field(default_factory=dict)
    # Which of `files` were made from the user's puzzle files, with their pack ids.
    users_packs: dict[str, int] = field(default_factory=dict)
    # For each of those, a digest of its puzzle file's path: two files may share a name.
    sources: dict[str, str] = field(default_factory=dict)
    names: ShortNames = field(default_factory=ShortNames)
    # A site has its own list, so that it and a build never take each other's files for stale.
    manifest_name: str = manifest.NAME
    # Templates that the user has given now, and that replace what the drive has.
    given_templates: set[str] = field(default_factory=set)

    def listed(self) -> manifest.Manifest:
        digests = {name: [manifest.digest(data)] for name, data in self.files.items()}
        return manifest.Manifest(digests, dict(self.users_packs), dict(self.sources))

    def as_installed(self) -> dict[str, bytes]:
        """What a deploy leaves on an empty drive. With the list, a later one can update it."""
        return self.templates | self.files | {self.manifest_name: self.listed().encode()}
