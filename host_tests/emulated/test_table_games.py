import pytest

from glowtown_tools.bench.scenes import TABLE_GAMES
from glowtown_tools.emulator import pilot
from glowtown_tools.emulator.pilot import SCREEN

MOST_PRESSES = 300


@pytest.mark.parametrize("game", TABLE_GAMES)
def test_a_game_against_the_machine_is_played_to_its_end(switch_on, game):
    device = switch_on("handheld", probe=True).boot()
    for item in (f"shell.{game}", TABLE_GAMES[game], "shell.start"):
        pilot.choose(device, item)
    for _ in range(MOST_PRESSES):
        if device.ask(f"{SCREEN}.history.game.over"):
            break
        device.play("a wait:300")
    pilot.wait_for(device, f"{SCREEN}.fireworks")
    assert device.ask(f"len({SCREEN}.record.moves)") > 4
    assert pilot.words(device, "shell.keys_over") in device.play("wait:500").text


def test_a_drive_of_source_opens_one_game_after_another(switch_on):
    device = switch_on("handheld", probe=True, source=True).boot()
    for game in TABLE_GAMES:
        for item in (f"shell.{game}", TABLE_GAMES[game], "shell.start"):
            pilot.choose(device, item)
        assert device.ask(f"{SCREEN}.record.game") == game
        device.ask("shell.home()")
