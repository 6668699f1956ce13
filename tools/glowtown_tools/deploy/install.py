"""Carries a plan out, in an order that loses nothing if the cable is pulled."""

import contextlib
import itertools
import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from glowtown_tools.deploy import plan
from glowtown_tools.deploy.plan import ENTRY_POINT, Plan
from glowtown_tools.deploy.tree import Tree
from glowtown_tools.errors import UserError

BACKUPS = "glowtown-backup"
_USUAL_CLUSTER = 1024  # on a CIRCUITPY drive; Windows does not say


@dataclass(frozen=True)
class Outcome:
    written: int
    removed: int
    set_aside: dict[str, str]  # each of the user's files that was moved, and where to


def install(tree: Tree, root: Path, *, on_drive: bool) -> Outcome:
    """On a drive, also check the space, sync and verify."""
    root.mkdir(parents=True, exist_ok=True)
    work = plan.make(tree, root)
    if on_drive:
        _check_space(work, root)
    elif work.set_aside and not work.before.files:  # such as a home folder, or the checkout
        mend = "choose an empty folder"
        if ENTRY_POINT in tree.files:
            mend += ", or use `glowtown deploy` for a board's drive"
        raise UserError(f"{root} holds your own {work.set_aside[0]}; {mend}")
    moved = {}
    if work.write or work.remove or work.set_aside or work.before != work.after:
        _write(root / tree.manifest_name, work.during.encode(), on_drive)
        moved = _set_aside(work.set_aside, root)
        for name in sorted(work.remove, key=lambda name: name != ENTRY_POINT):
            (root / name).unlink()
        for name, data in work.write.items():
            if name != ENTRY_POINT:
                _write(root / name, data, on_drive)
        _remove_emptied_folders(work.remove, root)
        _write(root / tree.manifest_name, work.after.encode(), on_drive)
        if ENTRY_POINT in work.write:
            _write(root / ENTRY_POINT, work.write[ENTRY_POINT], on_drive)
    if on_drive:
        _verify(work.write, root)
    return Outcome(len(work.write), len(set(work.remove) - work.write.keys()), moved)


def _check_space(work: Plan, root: Path) -> None:
    cluster = _USUAL_CLUSTER if sys.platform == "win32" else os.statvfs(root).f_frsize

    def taken(size: int) -> int:
        return -(-size // cluster) * cluster

    if not work.write:
        return
    folders = {folder for name in work.write for folder in (root / name).parents}
    needed = sum(taken(len(data)) for data in work.write.values())
    needed += 2 * cluster * (sum(not folder.exists() for folder in folders) + len(work.set_aside))
    needed -= sum(taken((root / name).stat().st_size) for name in work.remove)
    needed = max(needed, 0) + taken(len(work.during.encode()))
    free = shutil.disk_usage(root).free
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
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as stream:
        stream.write(data)
        if flush:
            stream.flush()
            os.fsync(stream.fileno())


def _remove_emptied_folders(removed: list[str], root: Path) -> None:
    folders = {folder for name in removed for folder in PurePosixPath(name).parents[:-1]}
    for folder in sorted(folders, reverse=True):
        with contextlib.suppress(OSError):  # it still holds something
            (root / folder).rmdir()


def _verify(written: dict[str, bytes], root: Path) -> None:
    if sys.platform != "win32" and os.path.ismount(root):
        os.sync()  # the files are flushed already, but not their folders
    for name, data in written.items():
        with (root / name).open("rb") as stream:
            if sys.platform == "linux":  # read the drive, not the host's memory of it
                os.posix_fadvise(stream.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
            if stream.read() != data:
                raise UserError(
                    f"{root / name} reads back wrong; plug the board in again and deploy once more"
                )
