import pytest

from builds import board_with, boot, idle, words
from glowtown.keys import A
from glowtown.saves.progress import SOLVED
from glowtown.saves.settings import CHOICES
from glowtown.saves.store import SETTINGS


@pytest.mark.parametrize(
    ("label", "name", "value"),
    [
        ("Brightness", "brightness", 5),
        ("Sound", "volume", 3),
        ("Language", "language", "fr"),
        ("Colours", "palette", 1),
        ("Motion", "reduced_motion", True),
        ("Demo", "attract", 30),
        ("Idle", "idle_reset", 30),
    ],
)
def test_each_setting_survives_power_off_with_no_save_button(label, name, value):
    rig = boot(board_with()).choose("Settings").choose(label).press("wait:1700")
    assert getattr(boot(rig.board).shell.settings, name) == value


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_value_of_every_setting_fits_a_row(language):
    rig = boot(board_with(language=language)).press("up a")
    for place in range(7):
        for _ in range(6):
            assert len(rig.press("right").screen.items[place].label) <= 20
        rig.press("down")


def test_the_format_is_fixed():
    shell = boot(board_with()).shell
    shell.store.put(SETTINGS, bytes.fromhex("04 00 02 01 01 02 05 0d 03 04"))
    shell.settings.load()
    loaded = [getattr(shell.settings, name) for name, _ in CHOICES]
    assert loaded == [5, 0, 2, True, "fr", 60, 600, 13, 3, "GBR", False]


def test_a_mended_profile_shows_through_where_the_player_changed_nothing():
    rig = boot(board_with()).choose("Settings").choose("Sound").press("wait:1700")
    rig.board.profile["grid"]["layout"] = 9
    settings = boot(rig.board).shell.settings
    assert (settings.layout, settings.volume) == (9, 3)


def test_erasing_progress_asks_first_and_keeps_the_settings():
    rig = boot(board_with()).choose("Settings").choose("Brightness")
    rig.shell.progress.mark(2, 7, SOLVED)
    rig.choose("Erase").press("a")
    assert rig.shell.progress.state(2, 7)
    rig.choose("Erase").choose("Yes").press("wait:1700")
    shell = boot(rig.board).shell
    assert (shell.progress.state(2, 7), shell.settings.brightness) == (0, 5)


def self_test(size):
    board = board_with(size)
    board.held_at_start = (A,)
    rig = boot(board)
    rig.shell.key(A, False)
    return rig


@pytest.mark.parametrize("size", [8, 16, 32])
def test_the_self_test_lights_every_led_in_each_colour_then_marks_the_corners(size):
    rig = self_test(size)
    for name, shift in (("red", 8), ("green", 16), ("blue", 0)):
        assert f"Every LED is {name}" in words(rig)
        assert all(colour >> shift & 255 for colour in rig.board.leds.shown)
        idle(rig, 2)
    assert "1 red 2 green 3 blue 4 yellow" in words(rig)
    shown = rig.board.leds.shown
    assert len({shown[0], shown[size - 1], shown[-size], shown[-1], 0}) == 5


def test_the_self_test_names_each_button_and_ends_when_all_have_worked():
    rig = self_test(16)
    pictures = set()
    for key in ("up", "right", "down", "left", "a", "b", "menu"):
        assert "All buttons work" not in words(rig)
        assert f"button {key} works" in words(rig.press(key)).lower()
        pictures.add(str(rig.shell.frame))
    assert len(pictures) == 7
    assert "All buttons work" in words(rig)
    assert len(rig.press("a").shell.screens) == 1


def test_a_time_out_that_is_not_among_the_choices_takes_its_place_between_them():
    rig = boot(board_with(idle_reset=90)).choose("Settings").choose("Idle reset")
    assert rig.shell.settings.idle_reset == 120
    assert rig.press("left").shell.settings.idle_reset == 90
    assert rig.press("left").shell.settings.idle_reset == 60
