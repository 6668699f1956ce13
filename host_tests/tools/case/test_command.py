import importlib.util
import io

import pytest
from PIL import Image

from glowtown_tools import paths, profile
from glowtown_tools.case import picture
from glowtown_tools.desktop.portrait import Look

MINE = """
board = "some_other_board"
grid = {pin = "D1", size = 8, budget_ma = 200}
buttons = {up = "D2", down = "D3", left = "D4", right = "D5", a = "D6", b = "D7", menu = "D8"}
sound = {driver = "piezo", pin = "D9"}
"""
PARTS = ("back", "caps", "diffuser", "front", "grid", "plates", "test-piece")


def test_a_profile_of_ones_own_gets_a_case_and_a_list_of_screws(glowtown, save, tmp_path):
    said = glowtown("case", "--board", save(MINE), "-o", tmp_path / "out", "--pitch", "8,2mm")
    assert sorted(file.stem for file in (tmp_path / "out").glob("*.3mf")) == list(PARTS)
    for words in ("8.2 mm pitch", "on tape", "6 of M3 x 12 and 7 of M2 x 6", "No case has been"):
        assert words in said


def test_a_second_run_replaces_its_own_files_and_keeps_those_that_were_edited(glowtown, tmp_path):
    command = ("case", "--board", "pocket", "--style", "panel", "-o", tmp_path)
    glowtown(*command)
    (tmp_path / "front-panel.svg").write_text("mine")
    said = glowtown(*command, "--format", "STL")
    assert "Your front-panel.svg was in the way" in said
    assert (tmp_path / "glowtown-backup/1/front-panel.svg").read_text() == "mine"
    assert [file.name for file in tmp_path.glob("grid.*")] == ["grid.stl"]


def test_a_file_of_ones_own_is_not_overwritten(refusal, save, tmp_path):
    mine = save("mine", "grid.3mf")
    line = refusal("case", "--board", "pocket", "--style", "panel", "-o", tmp_path)
    assert "holds your own grid.3mf" in line
    assert list(tmp_path.iterdir()) == [mine]
    assert mine.read_text() == "mine"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--pitch 0.4", "--pitch: give 6.5 to 17 millimetres"),
        ("--clearance nan", "--clearance: give 0.1 to 0.5 millimetres"),
        ("--bed large", 'not "large"'),
        ("--board kiosk --style shell", "too large to hold"),
        ("--board faire --display 326", "the profile has no [display]"),
        ("--board pocket --bed 150", "too large for a bed of 150 mm"),
        ("--board pocket --pitch 6.5", "the back would meet the battery"),
    ],
)
def test_what_cannot_be_made_is_refused_before_anything_is_written(
    arguments, message, refusal, tmp_path
):
    assert message in refusal("case", "-o", tmp_path / "out", *arguments.split())
    assert list(tmp_path.iterdir()) == []


def test_without_the_extra_it_says_how_to_get_it(refusal, tmp_path, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    assert "python3 start.py case" in refusal("case", "-o", tmp_path)


def test_the_picture_shows_the_leds_the_right_way_up(kit_for):
    leds = [(48, 0, 0)] * 32 + [(0, 48, 0)] * 32
    image = Image.open(io.BytesIO(picture.picture(kit_for("pocket"), Look(leds), height=160)))
    dots = [(y, image.getpixel((x, y))) for x in range(140) for y in range(160)]
    reds = [y for y, (red, green, _) in dots if red > 200 and green < 80]
    greens = [y for y, (red, green, _) in dots if green > 200 and red < 80]
    assert min(len(reds), len(greens)) > 300
    assert sum(reds) / len(reds) < sum(greens) / len(greens) - 15


@pytest.mark.parametrize("board", profile.names())
def test_the_manual_shows_each_builds_case(board):
    builds = paths.ROOT / "docs" / "builds"
    assert (builds / f"{board}-case.jpg").stat().st_size < 130_000
    assert f"{board}-case.jpg" in (builds / "case.md").read_text("utf-8")
