"""The single files: a UF2 with the drive in it, and the zip."""

import functools
import os
import random
import shutil
import zipfile
from types import SimpleNamespace

import pytest
from fatfs import Partition, PartitionExtended, RamDisk

from downloads import download, flashed
from glowtown_tools import profile
from glowtown_tools.build import assemble
from glowtown_tools.build.compiler import Compiler
from glowtown_tools.deploy.install import install
from glowtown_tools.deploy.small_drive import fitted
from glowtown_tools.deploy.tree import Tree
from glowtown_tools.emulator.flash_image import read_uf2
from glowtown_tools.errors import UserError
from glowtown_tools.image import fat, uf2
from glowtown_tools.image.contents import drive_image
from typed_files import PLAZA

PICO = "raspberry_pi_pico"


@functools.cache
def handheld():
    return assemble(profile.load("handheld"), Compiler())


def read_by_fatfs(volume, names):
    drive = PartitionExtended(Partition(RamDisk(bytearray(volume))))
    drive.mount()
    try:
        files = {name: bytes(drive.read_file(f"/{name}")) for name in names}
        return files, sorted(drive.listdir("/"))
    finally:
        drive.unmount()


@pytest.mark.parametrize("size", [508 << 10, 1 << 20, 2556 << 10, 3 << 20, 7 << 20])
def test_fatfs_reads_back_what_was_laid_out(size):
    chance = random.Random(size)
    names = ["a", "code.py", ".Trashes", "README.txt", "thirteen_long", "x.tar.gz"]
    files = {name: chance.randbytes(chance.choice([0, 1, 512, 1025])) for name in names}
    files |= {f"lib/deep/same_long_start_{n}.mpy": chance.randbytes(n * 7) for n in range(120)}
    volume = fat.volume(files, size).ljust(size, b"\xa5")
    assert read_by_fatfs(volume, files) == (files, sorted([*names, "lib"]))


@pytest.mark.parametrize(
    ("board", "family", "drive_at", "size"),
    [
        (PICO, 0xE48BFF56, 0x100000, 2 << 20),
        (PICO + "_w", 0xE48BFF56, 0x181000, 2 << 20),
        (PICO + "2", 0xE48BFF59, 0x100000, 4 << 20),
        (PICO + "2_w", 0xE48BFF59, 0x181000, 4 << 20),
    ],
)
def test_each_pico_gets_the_game_and_keeps_its_saves(board, family, drive_at, size, tmp_path):
    given = uf2.read(download(tmp_path, board, family))
    tree = fitted(handheld(), profile.load("handheld"), board)
    joined = uf2.join(given, drive_image(tree, board))
    flash = flashed(joined, b"\x5a" * size, family)
    assert flash.startswith(given.program)
    assert flash[drive_at - 4096 : drive_at] == b"\x5a" * 4096
    files = tree.as_installed()
    assert read_by_fatfs(flash[drive_at:], files)[0] == files


def test_a_pico_w_gets_its_own_drivers_and_has_room_for_a_deploy():
    tree = fitted(handheld(), profile.load("handheld"), PICO + "_w")
    assert "lib/adafruit_displayio_ssd1306.mpy" in tree.files
    assert "lib/adafruit_st7789.mpy" not in tree.files
    assert not any(name.endswith("paper.txt") for name in tree.files)
    assert "lib/glowtown/words/fr/shell.txt" in tree.files
    assert len(drive_image(tree, PICO + "_w")) < (508 - 24) << 10


def test_a_pico_w_gets_the_art_of_its_own_grid_and_no_other():
    tree = fitted(handheld(), profile.load("handheld"), PICO + "_w")
    art = {name.rpartition("/")[2] for name in tree.files if "/belts/parade/" in name}
    assert art == {"art_16.txt", "screenplay.txt"}


def test_a_full_pico_w_gives_up_an_added_language_before_french():
    names = ("lib/glowtown/words/en/a.txt", "lib/glowtown/words/fr/a.txt", "languages/es/a.txt")
    tree = Tree({name: bytes(200_000) for name in names})
    assert tuple(fitted(tree, profile.load("faire"), PICO + "_w").files) == names[:2]


def test_a_pico_ws_one_licence_file_lacks_no_notice_and_no_term():
    tree = fitted(handheld(), profile.load("handheld"), PICO + "_w")
    [merged] = [b" ".join(data.split()) for name, data in tree.files.items() if "licenses/" in name]
    assert merged.count(b"Permission is hereby granted") == 1
    for part in ("glowtown", "neopixel", "adafruit_miniqr", "adafruit_displayio_ssd1306"):
        for line in handheld().files[f"licenses/{part}.txt"].splitlines():
            assert b" ".join(line.split()) in merged


@pytest.mark.parametrize("name", ["handheld", "faire"])
def test_deploy_finds_room_on_a_new_pico_w(name, tmp_path, monkeypatch):
    free = (508 << 10) - len(fat.volume({"boot_out.txt": b" " * 200, "lib/x": b""}, 508 << 10))
    usage = shutil.disk_usage(tmp_path)._replace(free=free - 2048)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    monkeypatch.setattr(os, "statvfs", lambda _: SimpleNamespace(f_frsize=512), raising=False)
    monkeypatch.setattr(os, "fsync", lambda _: None)
    tree = fitted(handheld(), profile.load(name), PICO + "_w")
    assert install(tree, tmp_path, on_drive=True)
    assert (tmp_path / "lib/glowtown/words/en/shell.txt").is_file()


def test_a_full_pico_w_keeps_its_own_language_and_says_what_it_lacks(capsys):
    tree = Tree({f"lib/glowtown/words/{code}/a.txt": bytes(200_000) for code in ("en", "fr", "xx")})
    kept = fitted(tree, profile.load("faire"), PICO + "_w").files
    assert [name.split("/")[3] for name in kept] == ["en", "fr"]
    assert 'no room for the language "xx"' in capsys.readouterr().err


def test_the_emulator_says_why_it_refuses_a_joined_file(tmp_path):
    joined = tmp_path / "joined.uf2"
    joined.write_bytes(uf2.join(uf2.read(download(tmp_path)), drive_image(Tree(), PICO)))
    with pytest.raises(UserError, match="holds more than CircuitPython"):
        read_uf2(joined)


def test_what_overfills_a_drive_is_refused():
    tree = Tree({"packs/large.mpy": bytes(510 << 10)})
    assert drive_image(tree, PICO)
    with pytest.raises(UserError, match="drive of a Raspberry Pi Pico W: the files take 51. KB"):
        drive_image(tree, PICO + "_w")


def test_the_command_adds_puzzles_and_says_what_is_replaced(glowtown, save, tmp_path):
    joined = tmp_path / "game.uf2"
    report = glowtown("image", "--uf2", download(tmp_path), "-o", joined, save("id=300\n" + PLAZA))
    assert "replaces every file on CIRCUITPY" in report and "known to fit" in report
    drive = flashed(joined.read_bytes(), bytes(2 << 20))[1 << 20 :]
    assert read_by_fatfs(drive, ["packs/mine_300.mpy"])[0]["packs/mine_300.mpy"].startswith(b"C")


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        ({"board": "adafruit_feather_rp2040_prop_maker"}, "is the download for another board"),
        ({"board": "other"}, "is for the Some Board"),
        ({"family": 0x68ED2B88}, "is for the Some Board"),
        ({"version": "9.2.8"}, "too old"),
        ({"version": "3f2a1bc"}, "install a numbered release"),
        ({"version": ""}, "not CircuitPython"),
    ],
)
def test_the_wrong_download_is_refused(facts, message, refusal, tmp_path):
    joined = tmp_path / "game.uf2"
    assert message in refusal("image", "--uf2", download(tmp_path, **facts), "-o", joined)
    assert not joined.exists()


def test_a_damaged_or_joined_file_is_refused_and_none_is_overwritten(refusal, tmp_path):
    path = download(tmp_path)
    assert "the download itself" in refusal("image", "--uf2", path, "-o", path)
    whole, joined = path.read_bytes(), uf2.join(uf2.read(path), b"drive")
    cuts = (whole[:20], whole[:-1], whole[:-512], whole[:512] + whole[1024:])
    faults = {b"": "not a UF2", b"<html>": "not a UF2", joined: "more than CircuitPython"}
    for data, message in (faults | dict.fromkeys(cuts, "cut short")).items():
        path.write_bytes(data)
        assert message in refusal("image", "--uf2", path, "-o", tmp_path / "game.uf2")


def test_the_zip_holds_a_drive_that_deploy_knows_as_its_own(glowtown, tmp_path):
    glowtown("build", "-o", tmp_path / "game.zip")
    zipfile.ZipFile(tmp_path / "game.zip").extractall(tmp_path)
    assert "Other programs have no current limit" in (tmp_path / "Glowtown/README.txt").read_text()
    for version in ("9.x", "10.x"):
        drive = tmp_path / "Glowtown" / f"CircuitPython {version}"
        assert profile.deployed_on(drive).name == "handheld"
        assert install(handheld(), drive, on_drive=False).written == 0
