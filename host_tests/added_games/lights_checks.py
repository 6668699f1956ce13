"""What holds for Lights Out, whole or with only its rules and its view."""

import pytest

import bytecode
from glowtown.keys import KEY_NAMES
from glowtown_tools.simulator.simulator import Simulator
from visitor import choose


def lit(device):
    return device.shell.screens[-1].history.game.lit


@pytest.mark.parametrize("board", ["handheld", "faire", "pocket", "kiosk"])
def test_it_is_offered_and_plays_on_every_build(board):
    device = choose(Simulator(board), "Lights", "New game")
    before, picture = lit(device), device.leds
    assert lit(device.play("a wait:500")) != before and device.leds != picture
    assert lit(device.play("b")) == before


def test_a_long_game_is_saved():
    device = choose(Simulator(), "Lights", "New game")
    with device.inside():
        for key in map(KEY_NAMES.index, ["a", "right", "a", "down", "a", "a"] * 50):
            device.shell.key(key, True)
            device.shell.key(key, False)
    moves, before = list(device.shell.screens[-1].record.moves), lit(device)
    assert len(moves) == 200
    choose(device.play("wait:3000 cut"), "Lights", "Continue")
    assert (device.shell.screens[-1].record.moves, lit(device)) == (moves, before)


def test_a_kiosk_shows_it_to_passers_by_and_a_press_starts_it():
    device = Simulator("kiosk", drive={"staff.txt": b"games = lights\nattract = 10"})
    assert not device.shell.settings.slips
    device.wait(30_000, frame_ms=200)
    assert "lights" in device.play("wait:1000").text.lower() and "any button" in device.text
    assert device.play("a wait:1000").shell.screens[-1].record.game == "lights"


def test_it_plays_as_bytecode(tmp_path):
    script = """
choose("Lights")
choose("New game")
play = shell.screens[-1]
dealt = int.from_bytes(play.record.setup, "little")
for lamp in [lamp for lamp in range(25) if dealt >> lamp & 1]:
    play.view.cursor = lamp
    press("a")
print(play.history.game.winners())
"""
    assert bytecode.printed_by(script, tmp_path) == "(0,)"
