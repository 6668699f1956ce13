import errno
import os
from types import SimpleNamespace

import pytest

from glowtown.play import packs
from glowtown_tools import paths, profile
from glowtown_tools.cli import main
from glowtown_tools.deploy import drive as drives
from glowtown_tools.deploy import progress
from glowtown_tools.errors import UserError
from glowtown_tools.profile import fit
from glowtown_tools.profile.boards import BOARDS, PICOS
from typed_files import PLAZA


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


def plug_in(folder, version="10.2.1", board="raspberry_pi_pico", chip="rp2040"):
    folder.mkdir(parents=True)
    (folder / "boot_out.txt").write_bytes(
        f"Adafruit CircuitPython {version} on 2026-05-01; Raspberry Pi Pico with {chip}\r\n"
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
        ({"version": "3f2a1bc-dirty"}, "install a numbered release"),
        ({"version": "1234567"}, "install a numbered release"),
        ({"board": "other"}, "untried; give --board the profile that you wired, or copy"),
        ({"board": "trinket_m0", "chip": "samd21e18"}, "trinket_m0 is too small"),
        ({"board": "bit", "chip": "nRF52833"}, "too small"),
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
    root = plug_in(tmp_path / "drive")
    assert "is read-only: plug it in again" in refusal("deploy", root)
    root = plug_in(tmp_path / "logger")
    (root / "boot.py").write_text("import storage\nstorage.remount('/', readonly=False)")
    line = refusal("deploy", root)
    assert "its boot.py calls storage.remount" in line and "safe mode" in line


@pytest.mark.parametrize("board", PICOS)
@pytest.mark.parametrize("name", ["handheld", "faire"])
def test_a_pico_build_suits_every_pico(name, board):
    assert "known to fit" in fit.verdict(profile.load(name), board)


def test_a_pico_2_takes_a_usb_build_and_is_offered_no_other(glowtown, tmp_path):
    root = plug_in(tmp_path / "drive", board="raspberry_pi_pico2", chip="rp2350a")
    report = glowtown("deploy", root, "--board", "faire")
    assert "Pico 2 is known to fit" in report and "kiosk" not in report
    assert profile.deployed_on(root) == profile.load("faire")


@pytest.mark.parametrize("name", profile.names())
def test_no_refusal_names_another_profile(name, refusal, tmp_path):
    others = set(profile.names()) - {name}
    for board in {*BOARDS, "other"} - set(fit.boards_for(profile.load(name))):
        line = refusal("deploy", plug_in(tmp_path / board, board=board), "--board", name)
        assert not [other for other in others if other in line]


def test_a_profile_that_needs_its_own_supply_says_so(glowtown, tmp_path):
    root = plug_in(tmp_path / "drive", board="raspberry_pi_pico2")
    assert "never use it with a panel that is fed from USB" in glowtown(
        "deploy", root, "--board", "kiosk"
    )


def test_a_pin_that_the_radio_takes_is_refused_on_a_pico_w(refusal, save, tmp_path):
    text = (paths.BOARDS / "faire.toml").read_text("utf-8") + '[battery]\npin = "A3"'
    root = plug_in(tmp_path / "drive", board="raspberry_pi_pico_w")
    assert "wired inside the Raspberry Pi Pico W" in refusal("deploy", root, "--board", save(text))


def test_an_untried_board_gets_its_verdict_before_the_copy(glowtown, save, tmp_path):
    text = (paths.BOARDS / "faire.toml").read_text("utf-8").replace("raspberry_pi_pico", "esp")
    root = plug_in(tmp_path / "drive", board="esp", chip="ESP32S3")
    verdict = glowtown("deploy", root, "--board", save(text)).splitlines()[0]
    assert "The esp is untried" in verdict and "a Pico's pin names" in verdict


def test_a_drive_that_has_lost_its_profile_gets_no_guess(glowtown, refusal, tmp_path):
    root = plug_in(tmp_path / "drive")
    glowtown("deploy", root, "--board", "faire")
    (root / "board_profile.py").unlink()
    assert "is missing, so the build is unknown" in refusal("deploy", root)


def test_a_slow_drive_shows_progress(glowtown, tmp_path, monkeypatch):
    seconds = [0.0]
    monkeypatch.setattr(os, "fsync", lambda _: seconds.append(seconds[-1] + 0.3))
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=lambda: seconds[-1]))
    lines = glowtown("deploy", plug_in(tmp_path / "drive")).count("leave it plugged in")
    assert seconds[-1] / 3 < lines <= seconds[-1] / 2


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


@pytest.mark.parametrize("damaged", ["glowtown-files.json", "board_profile.py"])
def test_a_plain_retry_mends_a_file_that_was_cut_short(glowtown, tmp_path, damaged):
    root = plug_in(tmp_path / "drive")
    glowtown("deploy", root, "--board", "faire")
    whole = (root / damaged).read_bytes()
    (root / damaged).write_bytes(whole[:100])
    assert "Deploying faire" in glowtown("deploy", root)
    assert (root / damaged).read_bytes() == whole


def test_a_damaged_list_is_blamed_when_the_profile_is_the_users_own(refusal, tmp_path):
    root = plug_in(tmp_path / "drive")
    (root / "board_profile.py").write_bytes(b"PROFILE = {'name': 'mine'}")
    (root / "glowtown-files.json").write_bytes(b'{"files":')
    assert "glowtown-files.json is damaged" in refusal("deploy", root)


def test_a_pico_w_is_known_to_fit_only_from_circuitpython_10():
    faire, board = profile.load("faire"), "raspberry_pi_pico_w"
    assert "untried on CircuitPython 9" in fit.verdict(faire, board, "rp2040", (9, 2, 9))
    assert "known to fit" in fit.verdict(faire, board, "rp2040", (10, 2, 1))


def test_the_gamepad_is_refused_on_the_smaller_stack_of_circuitpython_9():
    build = profile.load("solderless")
    assert "known to fit" in fit.verdict(build, build.board, "rp2040", (10, 2, 1))
    with pytest.raises(UserError, match="install 10 or later"):
        fit.verdict(build, build.board, "rp2040", (9, 2, 9))


def test_settings_that_starve_the_board_are_named_and_left_alone(tmp_path, capsys):
    root = plug_in(tmp_path / "drive")
    text = b"\xff\r\n# CIRCUITPY_PYSTACK_SIZE = 1\r\n CIRCUITPY_HEAP_START_SIZE=1000000\r\n"
    (root / "settings.toml").write_bytes(text)
    assert main(["deploy", str(root)]) == 0
    [line] = capsys.readouterr().err.splitlines()
    assert "sets CIRCUITPY_HEAP_START_SIZE" in line
    assert (root / "settings.toml").read_bytes() == text
