import errno
import os

import pytest

from glowtown.play import packs
from glowtown_tools import paths
from glowtown_tools.deploy import drive as drives
from glowtown_tools.errors import UserError
from typed_files import PLAZA


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


def plug_in(folder, version="10.2.1", board="raspberry_pi_pico"):
    folder.mkdir(parents=True)
    (folder / "boot_out.txt").write_bytes(
        f"Adafruit CircuitPython {version} on 2026-05-01; Raspberry Pi Pico with rp2040\r\n"
        f"Board ID:{board}\r\nUID:E66038B713849D31\r\n".encode()
    )
    return folder


def test_the_drive_is_found_and_takes_a_puzzle_file(glowtown, save, tmp_path, monkeypatch):
    root = plug_in(tmp_path / "CIRCUITPY")
    monkeypatch.setattr(drives, "mounted_volumes", lambda: [tmp_path, root])
    (root / "code.py").write_text("print('Hello World!')")
    assert "glowtown-backup/1/code.py" in glowtown("deploy", save(PLAZA), "--board", "faire")
    assert packs.shelf(str(root), "plaza")[0][-1].title == "mine"
    assert "up to date" in glowtown("deploy", "--board", "faire", root)


def test_adding_puzzles_keeps_the_profile_that_is_on_the_drive(glowtown, save, tmp_path):
    root = plug_in(tmp_path / "drive")
    faire = (paths.BOARDS / "faire.toml").read_text(encoding="utf-8")
    own = save(faire.replace('"GP16"', '"GP2"').replace('"faire"', '"Léa"'), "own.toml")
    glowtown("deploy", "--source", root, "--board", own)
    wired = (root / "board_profile.py").read_bytes()
    assert "Deploying Léa" in glowtown("deploy", "--source", root, save(PLAZA))
    assert (root / "board_profile.py").read_bytes() == wired
    glowtown("deploy", "--source", root, "--board", "handheld")
    assert b"'GP16'" in (root / "board_profile.py").read_bytes()


def test_a_pack_is_backed_up_when_another_file_takes_its_id(glowtown, save, tmp_path):
    root = plug_in(tmp_path / "drive")
    glowtown("deploy", "--source", root, save("id = 300\n" + PLAZA, "autumn.toml"))
    pack = (root / "packs/autumn_300.py").read_bytes()
    report = glowtown("deploy", "--source", root, save("id = 300\n" + PLAZA, "spring.toml"))
    assert "glowtown-backup/1/packs/autumn_300.py" in report
    assert (root / "glowtown-backup/1/packs/autumn_300.py").read_bytes() == pack
    assert [label.title for label in packs.shelf(str(root), "plaza")[0] if label.id == 300] == [
        "spring"
    ]


@pytest.mark.parametrize(
    ("version", "ending"), [("9.2.9", "mpy"), ("10.3.0-beta.1", "mpy"), ("11.0.0", "py")]
)
def test_an_unproven_major_version_gets_source(version, ending, glowtown, tmp_path):
    root = plug_in(tmp_path / "drive", version)
    assert ("copies source" in glowtown("deploy", root)) == (ending == "py")
    assert [path.name for path in root.glob("lib/neopixel.*")] == [f"neopixel.{ending}"]


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        ({"version": "9.2.8"}, "too old; install 9.2.9"),
        ({"version": "?"}, "names no version"),
        ({"board": "raspberry_pi_pico2"}, "use --board kiosk"),
        ({"board": "other"}, 'set board = "other"'),
    ],
)
def test_the_wrong_board_is_left_untouched(facts, message, refusal, tmp_path):
    root = plug_in(tmp_path / "drive", **facts)
    assert message in refusal("deploy", root)
    assert os.listdir(root) == ["boot_out.txt"]


def test_a_bad_puzzle_file_leaves_the_drive_untouched(refusal, save, tmp_path):
    root = plug_in(tmp_path / "drive")
    assert "mine.toml" in refusal("deploy", root, save("game = 1"))
    assert os.listdir(root) == ["boot_out.txt"]


def test_what_is_no_drive_is_refused(refusal, tmp_path):
    assert "no such drive" in refusal("deploy", tmp_path / "missing")
    assert "glowtown build" in refusal("deploy", tmp_path)
    (tmp_path / "INFO_UF2.TXT").touch()
    assert "bootloader" in refusal("deploy", tmp_path)


def test_a_read_only_drive_is_explained(refusal, tmp_path, monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(os, "fsync", refuse)
    assert "unlock it" in refusal("deploy", plug_in(tmp_path / "drive"))


def test_none_or_several_drives_are_not_guessed_at(tmp_path):
    with pytest.raises(UserError, match="no CIRCUITPY drive"):
        drives.find([tmp_path])
    with pytest.raises(UserError, match="several boards"):
        drives.find([plug_in(tmp_path / "one"), plug_in(tmp_path / "two")])


def test_linux_finds_a_renamed_drive_in_the_mount_table(tmp_path):
    root = plug_in(tmp_path / "run/media/zoë/MY GAME")
    (tmp_path / "proc").mkdir()
    (tmp_path / "proc/mounts").write_bytes(
        "/dev/a / ext4 rw 0 0\n/dev/b /run/media/zoë/MY\\040GAME vfat rw 0 0\n".encode()
    )
    assert drives.mounted_volumes("linux", tmp_path) == [root]


def test_macos_looks_in_volumes_and_windows_at_each_letter(tmp_path):
    root = plug_in(tmp_path / "Volumes/CIRCUITPY")
    (tmp_path / "Volumes/Macintosh HD").mkdir()
    assert drives.find(drives.mounted_volumes("darwin", tmp_path)) == root
    assert {"D:\\", "Z:\\"} <= set(map(str, drives.mounted_volumes("win32")))


def own_packs(root):
    return [
        (label.id, label.title) for label in packs.shelf(str(root), "plaza")[0] if label.id > 255
    ]


def test_a_build_on_a_drive_keeps_the_users_packs(glowtown, save, tmp_path):
    root = plug_in(tmp_path / "drive")
    glowtown("deploy", root, save("id = 300\n" + PLAZA))
    glowtown("build", "-o", root)
    assert own_packs(root) == [(300, "mine")]
    assert "up to date" in glowtown("deploy", root)


def test_a_file_replaces_its_pack_which_is_backed_up_if_the_id_changed(glowtown, save, tmp_path):
    root = plug_in(tmp_path / "drive")
    glowtown("deploy", root, save("id = 300\n" + PLAZA))
    assert "backup" not in glowtown("deploy", root, save("id = 300\ntitle = 'New'\n" + PLAZA))
    assert own_packs(root) == [(300, "New")]
    pack = (root / "packs/mine_300.mpy").read_bytes()
    glowtown("deploy", root)
    assert "glowtown-backup/1/" in glowtown("deploy", root, save("id = 301\n" + PLAZA))
    assert own_packs(root) == [(301, "mine")]
    assert (root / "glowtown-backup/1/packs/mine_300.mpy").read_bytes() == pack


def test_another_file_of_the_same_name_loses_nothing(glowtown, save, tmp_path):
    root = plug_in(tmp_path / "drive")
    for folder, pack_id in (("a", 300), ("b", 301), ("c", 300)):
        (tmp_path / folder).mkdir()
        text = f"id = {pack_id}\ntitle = 'Class {folder}'\n{PLAZA}"
        glowtown("deploy", root, save(text, f"{folder}/week.toml"))
    assert own_packs(root) == [(300, "Class c"), (301, "Class b")]
    assert b"Class a" in (root / "glowtown-backup/1/packs/week_300.mpy").read_bytes()


@pytest.mark.parametrize("command", [["deploy"], ["build", "-o"]], ids=" ".join)
def test_a_drives_pins_change_only_with_a_board_named(command, glowtown, refusal, tmp_path):
    root = plug_in(tmp_path / "drive")
    glowtown("deploy", root, "--board", "faire")
    assert "faire" in glowtown(*command, root)
    module = root / "board_profile.py"
    edited = module.read_bytes().replace(b"'GP16'", b"'GP2'")
    module.write_bytes(edited)
    line = refusal(*command, root)
    assert f"{module} is not as Glowtown wrote it" in line and "give --board" in line
    assert module.read_bytes() == edited
    glowtown(*command, root, "--board", "faire")
    assert (root / "glowtown-backup/1/board_profile.py").read_bytes() == edited
