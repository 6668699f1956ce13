"""Whatever `build` accepts, the device plays: hundreds of packs, and puzzles made to be slow."""

from dataclasses import replace

import pytest

from glowtown import GAMES
from glowtown_tools import paths, puzzle_files
from glowtown_tools.bench import scenes, thinking
from glowtown_tools.build import pack_writer
from glowtown_tools.emulator import pilot
from glowtown_tools.emulator.pilot import SCREEN

FIRST_ID, LAST_ID = 1001, 1200


def test_the_last_of_200_packs_is_played_and_resumed(switch_on):
    wizard = puzzle_files.read(paths.PUZZLES / "plaza-wizard.toml")
    files = {}
    for pack_id in range(FIRST_ID, LAST_ID + 1):
        puzzles = replace(wizard, puzzles=wizard.puzzles[:10], id=pack_id)
        (pack,) = pack_writer.pack_up(puzzles, f"Class {pack_id}")
        files[f"packs/homework_{pack_id}.py"] = pack_writer.source_module(pack)
    device = switch_on("handheld", probe=True, files=files).boot()
    pilot.choose(device, "shell.plaza")
    pilot.choose(device, "shell.puzzles")
    for key in ("up", "a", "a"):
        device.tap(key)
        pilot.wait_for(device, "shell.has_spare_time")
    assert device.ask(f"{SCREEN}.record.pack_id") == LAST_ID
    for _ in range(2):
        pilot.take_hint(device)
    device.tap("a")
    moves = device.ask(f"{SCREEN}.record.moves")
    assert moves

    device.play("wait:2500 cut")
    pilot.choose(device, "shell.plaza")
    pilot.choose(device, "shell.resume")
    assert device.ask(f"{SCREEN}.record.pack_id, {SCREEN}.record.moves") == (LAST_ID, moves)


@pytest.mark.parametrize("game", [game for game in GAMES if scenes.unreasonable_puzzles(game)])
def test_a_puzzle_made_to_be_slow_opens_and_its_hint_ends(switch_on, game):
    device = switch_on("handheld", probe=True).boot()
    for record in scenes.unreasonable_puzzles(game):
        assert thinking.time_hint(device, record) > 0
        assert device.ask(f"{SCREEN}.record.setup") == record.setup
