import random

import pytest

from glowtown.kiosk import staff_file
from glowtown.saves import options
from glowtown.saves.settings import Settings
from glowtown_tools.paths import FIRMWARE

CLEAN = "games = plaza, routes\nlevels = junior\nlanguage = fr\npin = 0042\nlock_drive = yes\n"
CHOSEN = {
    "games": ("routes", "plaza"),
    "levels": (1,),
    "language": "fr",
    "pin": "0042",
    "lock_drive": True,
}


def test_the_shipped_file_has_no_slip_and_sets_only_real_settings():
    chosen, slips = staff_file.load(str(FIRMWARE))
    assert not slips
    assert chosen["idle_reset"] == 90
    assert all(hasattr(Settings, name) for name in options.ACCEPTS)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_editor_gives_the_same_result(encoding, line_end):
    text = CLEAN + "# réglé par Zoé — l’été † ok\nvolume = 9\n"
    chosen, slips = staff_file.parse(text.replace("\n", line_end).encode(encoding))
    assert chosen == CHOSEN
    assert slips == [(7, "kiosk.slip_value", "volume", "0-3")]


def test_case_spaces_quotes_and_notes_do_not_matter():
    text = (
        "\tGAMES=Routes Plaza,\nLevels = JUNIOR  # note\nlanguage\u00a0= 'FR'\n"
        'PIN = "0042"\nLock Drive = On'
    )
    assert staff_file.parse(text.encode()) == (CHOSEN, [])


@pytest.mark.parametrize(
    ("line", "fault", "name"),
    [
        ("volum = 2", "name", "volum"),
        ("volume 2", "form", ""),
        ("volume =", "value", "volume"),
        ("volume = -1", "value", "volume"),
        ("brightness = 0", "value", "brightness"),
        ("attract = 5", "value", "attract"),
        ("idle_reset = 2 minutes", "value", "idle_reset"),
        ("idle_reset = 3601", "value", "idle_reset"),
        ("palette = green", "value", "palette"),
        ("site = example.org", "value", "site"),
        ("site = https://example.org/" + "x" * 60, "value", "site"),
        ("language = en", "twice", "language"),
    ],
)
def test_a_slip_is_named_and_costs_only_its_line(line, fault, name):
    chosen, slips = staff_file.parse((CLEAN + line).encode())
    assert chosen == CHOSEN
    assert [slip[:3] for slip in slips] == [(6, "kiosk.slip_" + fault, name)]


@pytest.mark.parametrize("line", ["games =", "games = chess", "levels = 1", "pin = 123"])
def test_no_slip_can_leave_nothing_to_play_or_no_way_in(line):
    chosen, slips = staff_file.parse(line.encode())
    assert (chosen, len(slips)) == ({}, 1)


def test_a_site_keeps_its_case_and_its_query():
    chosen, _ = staff_file.parse(b"site = https://Example.org/Play?from=hall # ours")
    assert chosen == {"site": "https://Example.org/Play?from=hall"}


def test_a_missing_file_sets_nothing_and_a_huge_one_is_a_slip(tmp_path):
    assert staff_file.load(str(tmp_path)) == ({}, [])
    (tmp_path / "staff.txt").write_text(CLEAN + "#" * 9000)
    assert staff_file.load(str(tmp_path)) == ({}, [(1, "kiosk.slip_size", "", "")])


def test_a_mangled_file_gives_only_printable_slips():
    chance = random.Random(2)
    for _ in range(300):
        data = bytearray((FIRMWARE / "staff.txt").read_bytes())
        for _ in range(30):
            data[chance.randrange(len(data))] = chance.randrange(256)
        chosen, slips = staff_file.parse(bytes(data))
        assert chosen.keys() <= options.ACCEPTS.keys()
        assert all(slip[2].isascii() and slip[2].isprintable() for slip in slips)


def test_a_file_that_windows_gave_a_second_ending_is_read(tmp_path):
    (tmp_path / "Staff.txt.txt").write_text(CLEAN)
    assert staff_file.load(str(tmp_path)) == (CHOSEN, [])


@pytest.mark.parametrize("name", ["staff.txt.txt", "staff.rtf"])
def test_a_second_file_beside_the_real_one_is_named(tmp_path, name):
    (tmp_path / "staff.txt").write_text(CLEAN)
    (tmp_path / name).write_text("volume = 0")
    assert staff_file.load(str(tmp_path)) == (CHOSEN, [(0, "kiosk.slip_unread", name, "")])


@pytest.mark.parametrize("name", ["staff.txt", "staff.rtf"])
def test_rich_text_is_one_slip_that_names_the_cause(tmp_path, name):
    (tmp_path / name).write_text("{\\rtf1\\ansi\n" + CLEAN.replace("\n", "\\par\n") + "}")
    assert staff_file.load(str(tmp_path)) == ({}, [(0, "kiosk.slip_not_text", "", "")])
