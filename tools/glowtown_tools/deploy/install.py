"""Carries a plan out, in an order that loses nothing if the cable is pulled."""

import contextlib
import itertools
import os
import shutil
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from glowtown_tools.deploy import manifest, plan
from glowtown_tools.deploy.plan import ENTRY_POINT, PROFILE, Plan
from glowtown_tools.deploy.tree import Tree
from glowtown_tools.errors import UserError

BACKUPS = "glowtown-backup"
_SIDECAR_BYTES = 4096
_FOLDER_BYTES_A_NAME = 64  # most take two entries

Report = Callable[[str, int, int], None]  # what is being done, to how many files, out of how many


@dataclass(frozen=True)
class Outcome:
    written: int
    removed: int
    set_aside: dict[str, str]  # each of the user's files that was moved, and where to


def install(tree: Tree, root: Path, *, on_drive: bool, report: Report | None = None) -> Outcome:
    """On a drive, also check the space, sync and verify. `report` is told of each file."""
    report = report or (lambda doing, done, total: None)
    root.mkdir(parents=True, exist_ok=True)
    work = plan.make(tree, root)
    list_path = root / tree.manifest_name
    litter = _litter(root, {*work.before.files, *tree.files, *tree.templates}, list_path)
    if on_drive:
        _check_space(work, root, litter)
    elif work.set_aside and not work.before.files:  # such as a home folder, or the checkout
        mend = "choose an empty folder"
        if ENTRY_POINT in tree.files:
            mend += ", or use `glowtown deploy` for a board's drive"
        raise UserError(f"{root} holds your own {work.set_aside[0]}; {mend}")
    if work.before.files and not list_path.exists():  # a cut left only its unfinished twin
        manifest.unfinished(list_path).replace(list_path)
    for path in litter:
        path.unlink(missing_ok=True)
    moved = {}
    if work.write or work.remove or work.set_aside or work.before != work.after:
        _write(list_path, work.during.encode(), on_drive)
        moved = _set_aside(work.set_aside, root)
        # The old profile stays until the new one replaces it, so that a retry knows the build.
        stale = [name for name in work.remove if name != PROFILE or name not in work.write]
        for done, name in enumerate(sorted(stale, key=lambda name: name != ENTRY_POINT), 1):
            (root / name).unlink()
            report("removed", done, len(stale))
        early = sorted(work.write.keys() - {ENTRY_POINT}, key=lambda name: (name != PROFILE, name))
        for done, name in enumerate(early, 1):
            _write(root / name, work.write[name], on_drive)
            report("wrote", done, len(work.write))
        _remove_emptied_folders(work.before.files.keys() - tree.files.keys(), root)
        if work.after != work.during:
            _write(list_path, work.after.encode(), on_drive)
        if ENTRY_POINT in work.write:
            _write(root / ENTRY_POINT, work.write[ENTRY_POINT], on_drive)
    if on_drive:
        _verify(work.write, root, report)
    return Outcome(len(work.write), len(set(work.remove) - work.write.keys()), moved)


def _litter(root: Path, ours: set[str], list_path: Path) -> list[Path]:
    """What cut deploys and macOS have left beside our files."""
    paths = [list_path, *(root / name for name in ours)]
    paths += {root / folder for name in ours for folder in PurePosixPath(name).parents[:-1]}
    halves = [manifest.unfinished(path) for path in paths]
    return [path for path in (*halves, *map(_sidecar, paths + halves)) if path.is_file()]


def _sidecar(path: Path) -> Path:
    """Where macOS keeps a file's attributes on FAT. At 4 KB each, they would fill a Pico."""
    return path.with_name(f"._{path.name}")


def _check_space(work: Plan, root: Path, litter: list[Path]) -> None:
    usage = shutil.disk_usage(root)
    if sys.platform == "win32":  # it does not say, so go by how CircuitPython formats a drive
        cluster = 512 if usage.total < 2 << 20 else 1024
    else:
        cluster = os.statvfs(root).f_frsize

    def taken(size: int) -> int:
        return -(-size // cluster) * cluster

    if not work.write:
        return
    folders = {folder for name in work.write for folder in (root / name).parents}
    needed = sum(taken(len(data)) for data in work.write.values())
    entries = Counter(path.parent for path in {*folders, *(root / name for name in work.write)})
    new_folders = [folder for folder in folders if not folder.exists()]
    needed += sum(taken(_FOLDER_BYTES_A_NAME * (1 + entries[folder])) for folder in new_folders)
    needed += 2 * cluster * len(work.set_aside)
    needed -= sum(taken((root / name).stat().st_size) for name in work.remove)
    # A list stays until its successor is whole, and the file being written has its sidecar.
    during, after = (taken(len(listed.encode())) for listed in (work.during, work.after))
    needed -= taken(len(work.before.encode())) if work.before.files else 0
    needed = during + max(needed + after * (work.after != work.during), 0) + taken(_SIDECAR_BYTES)
    free = usage.free + sum(taken(path.stat().st_size) for path in litter)
    if needed > free:
        raise UserError(
            f"{root} has {free // 1024} KB free and this needs {needed // 1024 + 1} KB; "
            "move some files off it and empty its trash (nothing was changed)"
        )


def _set_aside(names: list[str], root: Path) -> dict[str, str]:
    """Each deploy has a backup folder of its own, so that no earlier copy is overwritten."""
    stem = BACKUPS if not (root / BACKUPS).is_file() else f"{BACKUPS}s"
    folders = (f"{stem}/{number}" for number in itertools.count(1))
    folder = next(folder for folder in folders if not (root / folder).exists())
    for name in names:
        (root / folder / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).rename(root / folder / name)
    return {name: f"{folder}/{name}" for name in names}


def _write(path: Path, data: bytes, flush: bool) -> None:
    for folder in reversed([folder for folder in path.parents if not folder.exists()]):
        folder.mkdir()
        _sidecar(folder).unlink(missing_ok=True)
    half = manifest.unfinished(path)
    with half.open("wb") as stream:
        stream.write(data)
        if flush:
            stream.flush()
            os.fsync(stream.fileno())
    half.replace(path)
    for either in (half, path):
        _sidecar(either).unlink(missing_ok=True)


def _remove_emptied_folders(removed: Iterable[str], root: Path) -> None:
    folders = {folder for name in removed for folder in PurePosixPath(name).parents[:-1]}
    for folder in sorted(folders, reverse=True):
        with contextlib.suppress(OSError):  # it still holds something
            (root / folder).rmdir()


def _verify(written: dict[str, bytes], root: Path, report: Report) -> None:
    if sys.platform != "win32" and os.path.ismount(root):
        os.sync()  # the files are flushed already, but not their folders
    for done, (name, data) in enumerate(written.items(), 1):
        report("checked", done, len(written))
        with (root / name).open("rb") as stream:
            if sys.platform == "linux":  # read the drive, not the host's memory of it
                os.posix_fadvise(stream.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
            if stream.read() != data:
                raise UserError(
                    f"{root / name} reads back wrong; plug the board in again and deploy once more"
                )
