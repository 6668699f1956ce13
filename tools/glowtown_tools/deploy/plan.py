"""Decides what to write, remove and set aside, before anything on the drive is touched."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from glowtown_tools.deploy import manifest
from glowtown_tools.deploy.manifest import Manifest
from glowtown_tools.deploy.tree import Tree

ENTRY_POINT = "code.py"
PROFILE = "board_profile.py"


@dataclass
class Plan:
    before: Manifest
    after: Manifest
    write: dict[str, bytes] = field(default_factory=dict)
    remove: list[str] = field(default_factory=list)  # our own files, stale or about to change
    set_aside: list[str] = field(default_factory=list)  # the user's, where ours must go

    @property
    def during(self) -> Manifest:
        """The list that holds if the work is cut short at any point."""
        old, new = self.before.files, self.after.files
        files = {name: sorted({*old.get(name, ()), *new.get(name, ())}) for name in old | new}
        # The old source stands, so that an old pack is never taken for its successor.
        sources = self.after.sources | self.before.sources
        return Manifest(files, self.before.users_packs | self.after.users_packs, sources)


def make(tree: Tree, root: Path) -> Plan:
    plan = Plan(manifest.read(root, tree.manifest_name), tree.listed())
    for name, data in tree.files.items():
        if _contents(root / name) != data:
            plan.write[name] = data
    for name, data in tree.templates.items():
        is_newer = name in tree.given_templates and _contents(root / name) != data
        if is_newer or not (root / name).exists():
            plan.write[name] = data
    in_the_way = {other for name in tree.files for other in _rivals(root, name)}
    in_the_way = (in_the_way - tree.files.keys()) | plan.write.keys()
    for name in sorted(in_the_way | (plan.before.files.keys() - tree.files.keys())):
        present = _contents(root / name)
        pack_id, source = plan.before.users_packs.get(name), plan.before.sources.get(name)
        if present is None or not plan.before.wrote(name, present):
            if name in in_the_way and (root / name).exists():
                plan.set_aside.append(name)
        elif _is_of_another_language(name, tree):
            plan.after.files[name] = [manifest.digest(present)]
        elif pack_id is None or _is_renewed(pack_id, source, tree):
            plan.remove.append(name)
        elif pack_id in tree.users_packs.values() or name in in_the_way:
            plan.set_aside.append(name)  # two packs with one id would share their progress
        elif source in tree.sources.values():
            plan.set_aside.append(name)  # its file has a new id, and perhaps other puzzles
        else:
            plan.after.files[name] = [manifest.digest(present)]
            plan.after.users_packs[name] = pack_id
            if source:
                plan.after.sources[name] = source
    # The board restarts after each write. With no code.py it cannot run a half-copied game.
    changes = plan.write or plan.remove or plan.set_aside
    if changes and ENTRY_POINT in tree.files and ENTRY_POINT not in plan.write:
        plan.remove.append(ENTRY_POINT)
        plan.write[ENTRY_POINT] = tree.files[ENTRY_POINT]
    return plan


def _is_of_another_language(name: str, tree: Tree) -> bool:
    """A language that was deployed once stays, as the user's packs do."""
    folder = name.rpartition("/")[0] + "/"
    is_in_tree = any(other.startswith(folder) for other in tree.files)
    return name.startswith("languages/") and not is_in_tree


def _is_renewed(pack_id: int, source: str | None, tree: Tree) -> bool:
    """Whether the tree has this pack from the same puzzle file, in any form or number of parts."""
    return (pack_id, source) in (
        (n, tree.sources.get(name)) for name, n in tree.users_packs.items()
    )


def _contents(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _rivals(root: Path, name: str) -> Iterator[str]:
    """Paths that would block `name`, or that CircuitPython would load in its place."""
    path = PurePosixPath(name)
    for folder in path.parents[:-1]:
        if (root / folder).is_file():
            yield str(folder)
    if name == ENTRY_POINT:
        yield "code.txt"
    if path.suffix == ".mpy":
        yield str(path.with_suffix(".py"))
    if path.parts[0] == "lib":  # the top of the drive is searched before lib/
        module = PurePosixPath(path.parts[1]).stem
        yield from (f"{module}.py", f"{module}.mpy", module)
        if len(path.parts) == 2:
            yield f"lib/{module}"
