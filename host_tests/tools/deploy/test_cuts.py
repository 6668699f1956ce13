"""A deploy on a drive that is unplugged at each step in turn, or that macOS litters."""

import itertools
import os
import shutil
from pathlib import Path

import pytest

from glowtown_tools import profile
from glowtown_tools.deploy import manifest
from glowtown_tools.deploy.install import install
from glowtown_tools.deploy.tree import Tree
from glowtown_tools.errors import UserError

PROFILE = b"PROFILE = {'format': 1, 'name': '%s'}"
COMMON = {"code.py": b"run", "lib/led.mpy": b"l"}
OLD = Tree(
    COMMON
    | {"board_profile.py": PROFILE % b"old", "lib/game/a.mpy": b"a1", "lib/gone/b.mpy": b"b"}
    | {"packs/own.mpy": b"own"},
    users_packs={"packs/own.mpy": 300},
)
NEW = Tree(
    COMMON | {"board_profile.py": PROFILE % b"new", "lib/game/a.mpy": b"a2", "lib/c/d.mpy": b"d"},
    {"staff.txt": b"pin = 1"},
)


class Unplugged(BaseException):
    pass


class Cable:
    """Lets so many steps through. Each byte is one, and so is each change to a folder."""

    def __init__(self, patch, steps):
        self.steps = steps
        opened, renamed = Path.open, Path.rename

        def open_file(path, mode="r", *args, **options):
            if "w" not in mode:
                return opened(path, mode, *args, **options)
            self.step()
            return Writer(self, opened(path, mode, buffering=0))

        def replace(path, target):  # two steps on FAT
            target.unlink(missing_ok=True)
            self.step()
            return renamed(path, target)

        for name in ("unlink", "rename", "mkdir", "rmdir"):
            patch.setattr(Path, name, self.counted(getattr(Path, name)))
        patch.setattr(Path, "open", open_file)
        patch.setattr(Path, "replace", replace)

    def step(self, count=1):
        self.steps -= count
        if self.steps < 0:
            raise Unplugged

    def counted(self, change):
        return lambda *args, **options: (self.step(), change(*args, **options))[1]


class Writer:
    def __init__(self, cable, file):
        self.cable, self.file, self.flush, self.fileno = cable, file, file.flush, file.fileno

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.file.close()

    def write(self, data):
        self.file.write(data[: self.cable.steps])
        self.cable.step(len(data))


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


def everything_on(root):
    return {
        path.relative_to(root).as_posix(): path.is_file() and path.read_bytes()
        for path in root.rglob("*")
    }


def is_cut(root, steps, monkeypatch):
    with monkeypatch.context() as patch:
        Cable(patch, steps)
        try:
            install(NEW, root, on_drive=True)
        except Unplugged:
            return True
    return False


@pytest.mark.parametrize("earlier", [OLD, Tree()], ids=["an update", "a new drive"])
def test_after_a_cut_at_any_byte_the_retry_gives_what_no_cut_would(earlier, tmp_path, monkeypatch):
    start, root = tmp_path / "start", tmp_path / "drive"
    install(earlier, start, on_drive=True)
    install(NEW, shutil.copytree(start, root), on_drive=True)
    uncut = everything_on(root)
    for steps in itertools.count():
        shutil.rmtree(root)
        if not is_cut(shutil.copytree(start, root), steps, monkeypatch):
            break
        cut = everything_on(root)
        if "code.py" in cut:  # the board can run, so it must hold one whole game
            assert any(tree.files.items() <= cut.items() for tree in (OLD, NEW))
        if "board_profile.py" in cut:
            assert profile.deployed_on(root).name in ("old", "new")
        elif earlier is OLD:
            with pytest.raises(UserError, match="give --board"):
                profile.deployed_on(root)
        is_cut(root, 12, monkeypatch)  # and the first retry is cut too
        install(NEW, root, on_drive=True)
        assert everything_on(root) == uncut, steps
    assert steps > len(uncut[manifest.NAME]) * (2 if earlier is OLD else 1)


def test_macos_cannot_fill_the_drive_with_its_sidecars(tmp_path, monkeypatch):
    most = []

    def litter(descriptor):
        for path in list(tmp_path.rglob("*.part")):
            path.with_name(f"._{path.name}").write_bytes(bytes(4096))
        most.append(len(list(tmp_path.rglob("._*"))))

    install(OLD, tmp_path, on_drive=True)
    for name in ("._notes.txt", "lib/._game", "lib/._led.mpy", "lib/gone/._b.mpy"):
        (tmp_path / name).write_bytes(bytes(4096))
    monkeypatch.setattr(os, "fsync", litter)
    install(NEW, tmp_path, on_drive=True)
    assert max(most) == 2  # the user's own, and that of the file being written
    assert [path.name for path in tmp_path.rglob("._*")] == ["._notes.txt"]
    assert not (tmp_path / "lib/gone").exists()
