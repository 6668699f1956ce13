import itertools

import pytest

from builds import board_with, boot, idle, words
from glowtown.keys import MENU
from glowtown.saves.store import GAME_IN_PROGRESS


@pytest.fixture
def pocket(drive):
    board = board_with(8, root=drive, sleep=120, reduced_motion=True)
    board.profile["battery"] = {"low_mv": 3450}
    rig = boot(board).choose("Routes").choose("Play")
    rig.screen._obey(rig.game.moves()[0])
    return rig.press("right wait:8000")


def light(rig):
    return sum(sum(colour.to_bytes(3, "big")) for colour in rig.board.leds.shown)


def is_off(rig):
    return not light(rig) and not rig.board.power.panel_is_on and rig.board.display.asleep


def lock(rig):
    rig.shell.key(MENU, True)
    rig.wait(1100)
    rig.shell.key(MENU, False)


def test_it_dims_then_sleeps_and_one_button_wakes_it_where_it_was(pocket):
    picture, caption, bright = list(pocket.board.leds.shown), pocket.screen.caption(), light(pocket)
    idle(pocket, 60)
    assert 0 < light(pocket) < bright * 0.6
    idle(pocket, 60)
    assert is_off(pocket)
    pocket.press("left wait:200")
    assert (pocket.board.leds.shown, pocket.screen.caption()) == (picture, caption)
    assert "B undo" in pocket.text
    assert pocket.board.power.panel_is_on
    assert not pocket.board.display.asleep


def test_no_data_goes_to_a_panel_that_has_no_power(pocket):
    powered = []
    pocket.board.leds.show = lambda: powered.append(pocket.board.power.panel_is_on)
    idle(pocket, 200)
    lock(pocket.press("a wait:200"))
    pocket.press("wait:5000 a menu wait:5000")
    assert len(powered) > 4
    assert all(powered)


def test_dimming_is_never_saved(pocket):
    idle(pocket, 70)
    pocket.shell.home()
    pocket.press("up").choose("Settings").choose("Sound").press("wait:2000")
    assert boot(pocket.board).shell.settings.brightness == 4


def test_holding_menu_locks_every_key_until_left_right_a(pocket):
    play, moves = pocket.screen, list(pocket.screen.record.moves)
    lock(pocket)
    assert "Keys locked" in words(pocket)
    pocket.wait(4500)
    for keys in itertools.product(("up", "down", "left", "right", "a", "b"), repeat=3):
        assert is_off(pocket.press(" ".join(keys)))
    assert "Keys locked" in words(pocket.press("menu left b right a"))
    assert is_off(pocket.press("wait:4500"))
    pocket.press("menu left right a wait:200 b")
    assert (pocket.screen, play.record.moves) == (play, moves)


@pytest.mark.parametrize("locked", [False, True])
def test_deep_sleep_wakes_into_the_same_game_and_the_same_lock(pocket, locked):
    moves = list(pocket.screen.record.moves)
    if locked:
        lock(pocket)
    idle(pocket, 850)
    assert not pocket.board.power.switched_off
    idle(pocket, 180)
    assert pocket.board.power.switched_off
    pocket.board.held_at_start = (MENU,)
    woken = boot(pocket.board)
    if locked:
        assert "Keys locked" in words(woken)
        woken.press("left right a wait:200")
    assert woken.screen.record.moves == moves
    pocket.board.held_at_start = ()
    assert len(boot(pocket.board).shell.screens) == 1


def test_a_low_battery_warns_and_stops_writes_until_it_is_charged(pocket):
    flash, power = pocket.board.nvm, pocket.board.power
    power.battery_mv = 3400
    idle(pocket, 13)
    assert "Battery low" in words(pocket)
    writes = flash.writes
    pocket.press("b")
    power.battery_mv = 3500
    idle(pocket, 30)
    assert flash.writes == writes
    power.battery_mv = 3700
    idle(pocket, 8)
    assert boot(pocket.board).shell.store.get(GAME_IN_PROGRESS) == pocket.shell.store.get(
        GAME_IN_PROGRESS
    )
    assert flash.writes == writes + 1


def test_a_brief_dip_is_not_a_low_battery(pocket):
    pocket.board.power.battery_mv = 3000
    idle(pocket, 9)
    assert not pocket.shell.store.frozen


def test_a_flat_battery_at_power_on_writes_nothing(pocket):
    idle(pocket, 1100)
    pocket.board.power.battery_mv = 3200
    writes = pocket.board.nvm.writes
    idle(boot(pocket.board), 20)
    assert pocket.board.nvm.writes == writes


def test_an_oled_sleeps_on_any_build_and_the_press_that_wakes_it_still_counts():
    rig = boot(board_with())
    idle(rig, 299)
    assert not rig.board.display.asleep
    idle(rig, 2)
    assert rig.board.display.asleep
    assert rig.press("down").screen.chosen == 1
    assert not rig.board.display.asleep


def test_a_visitor_cannot_lock_a_kiosk_that_sleeps():
    rig = boot(board_with(kiosk=True, sleep=600))
    lock(rig)
    assert len(rig.shell.screens) == 1
