"""Puzzles, packs, codes, profiles and drives from the release mean what they meant."""

import json
import os
import zlib

import pytest

from glowtown.play import packs
from glowtown.routes import codes
from glowtown_tools import paths, profile, puzzle_files
from glowtown_tools.deploy import manifest
from released_files import RELEASED, facts

FORMS = ("compiled", "source")


def test_shipped_puzzles_keep_their_ids_serials_and_set_ups():
    """Players' solves and saved games are filed under these."""
    today = {
        f"{file.game} {file.pack_id} {entry.serial} {zlib.crc32(entry.setup):08x}"
        for file in map(puzzle_files.read, paths.PUZZLES.glob("*.toml"))
        for entry in file.puzzles
    }
    released = (RELEASED / "shipped.txt").read_text().splitlines()
    assert len(released) == 810
    assert [puzzle for puzzle in released if puzzle not in today] == []


@pytest.mark.parametrize(("name", "was"), facts("typed.json").items())
def test_a_puzzle_file_reads_the_same(name, was):
    file = puzzle_files.read(RELEASED / f"typed/{name}.toml")
    puzzles = [[entry.serial, entry.name, entry.setup.hex()] for entry in file.puzzles]
    assert {"game": file.game, "id": file.pack_id, "puzzles": puzzles} == was


def test_codes_stand_for_the_same_puzzles():
    for code, setup in facts("codes.json").items():
        assert codes.setup_of(code).hex() == setup
        assert codes.code_of(bytes.fromhex(setup)) == code


@pytest.mark.parametrize("path", sorted(RELEASED.glob("generated/*")), ids=lambda path: path.name)
def test_a_seed_generates_the_same_file(path, glowtown):
    was = path.read_text(encoding="utf-8")
    options = was.partition("\n")[0].partition("glowtown ")[2].split()
    assert glowtown(*options, "--jobs", 1) == was


def values_in(table, place=()):
    for key, value in table.items():
        if isinstance(value, dict):
            yield from values_in(value, (*place, key))
        else:
            yield (*place, key), value


@pytest.mark.parametrize(("name", "was"), facts("profiles.json").items())
def test_a_profile_gives_the_same_facts(name, was):
    """It may gain keys."""
    today = json.loads(json.dumps(profile.load(str(RELEASED / f"profiles/{name}.toml")).as_dict()))
    assert [fact for fact in values_in(was) if fact not in list(values_in(today))] == []


def old_drive(root, form):
    """The user's files are the release's own. Glowtown's are stand-ins, listed as its own."""
    kept = RELEASED / "drives" / form
    listed = json.loads((kept / manifest.NAME).read_bytes())
    for name in listed["files"]:
        real = kept / (name + ".txt" * name.endswith(".py"))
        data = real.read_bytes() if real.exists() else b"# released " + name.encode()
        if not real.exists():
            listed["files"][name] = [manifest.digest(data)]
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    (root / manifest.NAME).write_text(json.dumps(listed))
    (root / "boot_out.txt").write_text(
        "Adafruit CircuitPython 10.2.1 on 2026-05-01; Raspberry Pi Pico with rp2040\n"
        "Board ID:raspberry_pi_pico\n"
    )


def check_users_packs(root):
    for was in facts("typed.json").values():
        labels, skipped = packs.shelf(str(root), was["game"])
        (label,) = [label for label in labels if label.id == was["id"]]
        pack = packs.load(str(root), label)
        found = [[pack.serial(n), pack.name(n), pack.setup(n).hex()] for n in range(label.count)]
        assert (found, skipped) == (was["puzzles"], [])


@pytest.mark.parametrize("form", FORMS)
def test_a_deploy_over_the_old_drive_keeps_what_is_the_users(form, glowtown, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    old_drive(tmp_path, form)
    staff = (RELEASED / "typed/staff.txt").read_bytes()
    (tmp_path / "staff.txt").write_bytes(staff)
    assert "faire" in glowtown("deploy", tmp_path)
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert [path for path in files if path.read_bytes().startswith(b"# released")] == []
    assert not (tmp_path / "glowtown-backup").exists()
    assert (tmp_path / "staff.txt").read_bytes() == staff
    check_users_packs(tmp_path)
    assert "up to date" in glowtown("deploy", tmp_path)
