"""What copying a tree does to the files that are on a drive already."""

import shutil
from pathlib import Path

import pytest

from glowtown_tools.deploy import install as installing
from glowtown_tools.deploy import manifest
from glowtown_tools.deploy.tree import Tree
from glowtown_tools.errors import UserError

OLD = Tree(
    {"code.py": b"run", "lib/game/a.mpy": b"a1", "lib/gone/b.mpy": b"b", "lib/led.mpy": b"l"}
)
NEW = Tree(
    {"code.py": b"run", "lib/game/a.mpy": b"a2", "lib/game/c.mpy": b"c", "lib/led.mpy": b"l"}
)


def deploy(tree, root):
    return installing.install(tree, root, on_drive=True)


def fill(root, files):
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)


def files_on(root):
    paths = [path for path in root.rglob("*") if path.is_file() and path.name != manifest.NAME]
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def writes(monkeypatch):
    """Each file written, and whether the board had a code.py to run meanwhile."""
    log = []
    write = installing._write

    def spy(path, data, flush):
        log.append((path.name, any((folder / "code.py").exists() for folder in path.parents[:3])))
        write(path, data, flush)

    monkeypatch.setattr(installing, "_write", spy)
    return log


def test_only_our_own_stale_files_are_removed(tmp_path):
    theirs = {"notes.txt": b"n", "lib/theirs.mpy": b"t", "packs/p.mpy": b"p", "settings.toml": b"s"}
    deploy(OLD, tmp_path)
    fill(tmp_path, theirs)
    deploy(NEW, tmp_path)
    assert files_on(tmp_path) == NEW.files | theirs
    assert not (tmp_path / "lib/gone").exists()


def test_a_stale_file_that_the_user_changed_is_theirs(tmp_path):
    deploy(OLD, tmp_path)
    fill(tmp_path, {"lib/gone/b.mpy": b"mine"})
    deploy(NEW, tmp_path)
    assert files_on(tmp_path) == NEW.files | {"lib/gone/b.mpy": b"mine"}


@pytest.mark.parametrize(
    "name",
    ["code.py", "code.txt", "code.py/x", "lib", "lib/led.mpy", "lib/led.py", "led.py", "game/x.py"],
)
def test_a_file_that_blocks_or_shadows_ours_is_kept_as_a_copy(name, tmp_path):
    fill(tmp_path, {name: b"mine"})
    assert deploy(NEW, tmp_path).set_aside
    assert files_on(tmp_path) == NEW.files | {f"glowtown-backup/1/{name}": b"mine"}


def test_a_second_copy_never_overwrites_the_first(tmp_path):
    for version in (b"first", b"second"):
        fill(tmp_path, {"code.py": version})
        deploy(NEW, tmp_path)
    copies = {"glowtown-backup/1/code.py": b"first", "glowtown-backup/2/code.py": b"second"}
    assert files_on(tmp_path) == NEW.files | copies


def test_the_settings_file_is_written_once_and_then_left_alone(tmp_path):
    deploy(Tree(OLD.files, {"staff.txt": b"defaults"}), tmp_path)
    assert files_on(tmp_path)["staff.txt"] == b"defaults"
    fill(tmp_path, {"staff.txt": b"ours"})
    for tree in (Tree(NEW.files, {"staff.txt": b"new defaults"}), NEW):
        deploy(tree, tmp_path)
        assert files_on(tmp_path) == NEW.files | {"staff.txt": b"ours"}


def test_a_users_pack_stays_until_its_own_file_is_deployed_again(tmp_path):
    parts = {"packs/x_300_1.mpy": b"1", "packs/x_300_2.mpy": b"2"}
    deploy(Tree(NEW.files | parts, users_packs=dict.fromkeys(parts, 300)), tmp_path)
    deploy(NEW, tmp_path)
    assert files_on(tmp_path) == NEW.files | parts
    shorter = Tree(NEW.files | {"packs/x_300.py": b"1"}, users_packs={"packs/x_300.py": 300})
    deploy(shorter, tmp_path)
    assert files_on(tmp_path) == shorter.files


def test_only_changes_are_written_with_code_py_away_until_last(tmp_path, writes):
    deploy(OLD, tmp_path)
    writes.clear()
    deploy(NEW, tmp_path)
    game_files = [write for write in writes if write[0] != manifest.NAME]
    assert game_files == [("a.mpy", False), ("c.mpy", False), ("code.py", False)]
    assert writes[-1][0] == "code.py"
    writes.clear()
    deploy(NEW, tmp_path)
    assert not writes


def test_a_full_drive_is_left_untouched(tmp_path, monkeypatch):
    fill(tmp_path, {"code.py": b"mine"})
    usage = shutil.disk_usage(tmp_path)._replace(free=3000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(UserError, match="has 2 KB free"):
        deploy(NEW, tmp_path)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]


def test_a_file_that_reads_back_wrong_is_reported(tmp_path, monkeypatch):
    write = installing._write
    monkeypatch.setattr(
        installing,
        "_write",
        lambda path, data, flush: write(path, data.replace(b"a2", b"??"), flush),
    )
    with pytest.raises(UserError, match="a.mpy reads back wrong"):
        deploy(NEW, tmp_path)


def test_the_lists_format_is_for_good(tmp_path):
    deploy(Tree({"packs/x.py": b"1"}, users_packs={"packs/x.py": 300}), tmp_path)
    assert (tmp_path / "glowtown-files.json").read_bytes() == (
        b'{"files":{"packs/x.py":["6b86b273ff34fce1"]},"format":1,"users_packs":{"packs/x.py":300}}\n'
    )


def test_a_pack_from_a_list_with_no_sources_is_backed_up_when_replaced(tmp_path):
    deploy(Tree({"packs/x.py": b"1"}, users_packs={"packs/x.py": 300}), tmp_path)
    deploy(Tree({"packs/x.py": b"2"}, {}, {"packs/x.py": 300}, {"packs/x.py": "ab"}), tmp_path)
    assert files_on(tmp_path) == {"packs/x.py": b"2", "glowtown-backup/1/packs/x.py": b"1"}
    assert b'"sources":{"packs/x.py":"ab"}' in (tmp_path / manifest.NAME).read_bytes()


def test_a_damaged_list_removes_nothing(tmp_path):
    deploy(OLD, tmp_path)
    fill(tmp_path, {manifest.NAME: b'{"format": 1, "fil'})
    deploy(NEW, tmp_path)
    assert set(files_on(tmp_path).values()) == {*OLD.files.values(), *NEW.files.values()}


def test_the_list_cannot_reach_outside_the_drive(tmp_path):
    outside = manifest.Manifest({"../beside.txt": [manifest.digest(b"x")]})
    fill(tmp_path, {"beside.txt": b"x", f"drive/{manifest.NAME}": outside.encode()})
    deploy(NEW, tmp_path / "drive")
    assert Path(tmp_path, "beside.txt").exists()
