"""A museum makes the device its own, and a stall gives each visitor a clean slate."""

import shutil

import pytest

from builds import board_with, boot, idle, words
from glowtown.kiosk import staff_file
from glowtown.play import puzzles
from glowtown.saves.progress import SOLVED
from glowtown_tools import build, profile

OURS = """game = "routes"
title = "Salle d'été"
[[puzzle]]
name = "Entrance"
red = { start = "a5 right", goals = ["c1"] }
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("museum")
    (folder / "Our Hall.toml").write_text(OURS, encoding="utf-8")
    tree = build.assemble(profile.load("kiosk"), None, [folder / "Our Hall.toml"], as_written=True)
    (folder / "packs").mkdir()
    for name, data in tree.files.items():
        if name.startswith("packs/"):
            (folder / name).write_bytes(data)
    return folder


@pytest.fixture
def kiosk(built, tmp_path):
    shutil.copytree(built / "packs", tmp_path / "packs")

    def switch_on(staff):
        (tmp_path / "staff.txt").write_text(staff, encoding="utf-8")
        return boot(board_with(root=tmp_path, kiosk=True, attract=20, idle_reset=90))

    return switch_on


def offered(rig):
    return [label.title or label.id for label in puzzles.catalogue(rig.shell, "routes")]


def labels(rig):
    return [item.label for item in rig.screen.items]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_title_keeps_its_letters_from_any_editor(encoding):
    chosen, slips = staff_file.parse("title = Cité de l’Été {1}\n".encode(encoding))
    assert (chosen, slips) == ({"title": "Cité de l'Été {1}"}, [])


def test_a_visitor_can_go_back_to_the_language_that_the_kiosk_starts_in(kiosk):
    assert "Français" in labels(kiosk("language = fr\nlanguages = en").choose("English"))


def test_the_title_heads_the_first_menu_and_the_attract_loop(kiosk):
    rig = kiosk("title = Musée {0}")
    assert words(rig).startswith("Musée {0}")
    idle(rig, 21)
    assert words(rig).startswith("Musée {0} Routes")


@pytest.mark.parametrize("name", ["our hall", "Our Hall.toml", "Salle d'été"])
def test_the_museums_own_pack_can_be_the_only_one(kiosk, name):
    rig = kiosk(f"packs = {name}")
    assert offered(rig) == ["Salle d'été"]
    idle(rig, 21)
    assert rig.press("a").screen.course.title == "1 Entrance"


def test_packs_come_in_the_order_given_and_all_stands_for_the_rest(kiosk):
    found = offered(kiosk("packs = our-hall, routes-double-wizard, all"))
    assert found[:4] == ["Salle d'été", 11, "First steps", 2]
    assert len(found) == 12


def test_a_pack_that_is_not_there_is_named_and_leaves_something_to_play(kiosk):
    rig = kiosk("packs = our hull")
    assert 'No pack is called "our hull"' in words(rig)
    assert len(offered(rig)) == 12


def test_an_added_language_is_offered_and_falls_back_to_english(kiosk, tmp_path):
    (tmp_path / "languages" / "de").mkdir(parents=True)
    (tmp_path / "languages/de/shell.txt").write_text("language_name = Deutsch\nsettings = Optionen")
    rig = kiosk("languages = en, de, fr")
    assert labels(rig)[3:] == ["Deutsch", "Français", "Settings"]
    assert labels(rig.choose("Deutsch"))[2:] == ["Plaza", "English", "Français", "Optionen"]
    assert "en, fr" in words(kiosk("languages = en, it"))


def test_an_owner_keeps_an_added_language_through_power_off(tmp_path):
    (tmp_path / "languages" / "de").mkdir(parents=True)
    rig = boot(board_with(root=tmp_path)).choose("Settings").choose("Language")
    while rig.shell.settings.language != "de":
        rig.press("right")
    assert boot(rig.press("wait:2000").board).shell.settings.language == "de"


@pytest.mark.parametrize("hand_over", ["menu", "time"])
def test_a_stall_gives_each_visitor_the_first_lesson_and_keeps_the_owners_play(drive, hand_over):
    rig = boot(board_with(root=drive))
    rig.shell.progress.mark(1, 2, SOLVED)
    rig.choose("Settings").choose("Stall").press("b")
    assert not rig.shell.progress.state(1, 2)
    assert "Solved" in words(rig.choose("Routes").press("a a a wait:2500"))
    if hand_over == "menu":
        rig.press("b b").choose("New player").choose("Routes")
    else:
        idle(rig, 62)  # into the attract loop, where a press starts the first game
    assert rig.press("a").screen.record.serial == 1
    rig.shell.home()
    rig.choose("Settings").choose("Stall")
    assert [rig.shell.progress.state(1, serial) for serial in (1, 2)] == [0, SOLVED]
