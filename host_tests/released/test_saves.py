"""The `nvm` images that the release wrote still open whole."""

import pytest

from glowtown_tools.simulator.flash import Flash
from glowtown_tools.simulator.simulator import Simulator
from released_files import RELEASED, facts
from visitor import choose

SAVES = facts("saves.json")
GAMES = [(name, game) for name, save in SAVES.items() for game in save.get("games", ())]
USERS_PACKS = {
    f"packs/{path.name}": path.read_bytes() for path in RELEASED.glob("drives/compiled/packs/*")
}


def boot(name, **drive):
    flash = Flash((RELEASED / f"saves/{name}.nvm").read_bytes())
    return Simulator(SAVES[name]["board"], flash=flash, drive=USERS_PACKS | drive)


def position(device):
    play = device.shell.screens[-1]
    game, record = play.history.game, play.record
    with device.inside():
        found = {"game": record.game, "turn": game.turn, "legal": sorted(game.moves())}
    found |= {"setup": record.setup.hex(), "seats": list(record.seats)}
    return found | {"moves": list(record.moves), "hinted": record.hinted}


@pytest.mark.parametrize(("name", "saved"), GAMES, ids=[f"{n}-{g['game']}" for n, g in GAMES])
def test_continue_leads_to_the_same_position(name, saved):
    device = boot(name)
    for _ in range(2):  # the second time, from whatever today's code has written since
        choose(device, saved["game"].title(), "Continue")
        assert position(device) == saved
        device.play("wait:3000 cut")


def test_deep_sleep_wakes_in_the_same_game():
    assert position(boot("asleep").play("wait:1000")) == SAVES["asleep"]["awake"]


def test_solves_are_still_marked():
    device = boot("puzzles")
    with device.inside():
        for pack_id, serial, state in SAVES["puzzles"]["solves"]:
            assert device.shell.progress.state(pack_id, serial) == state
        assert not device.shell.progress.state(1, 3)


def test_the_editor_has_its_draft():
    device = choose(boot("puzzles"), "Routes", "Editor")
    assert device.shell.screens[-1].draft.setup.hex() == SAVES["puzzles"]["draft"]


def test_settings_are_in_force():
    settings, chosen = boot("settings").shell.settings, SAVES["settings"]["settings"]
    assert {name: getattr(settings, name) for name in chosen} == chosen


def test_a_kiosk_keeps_its_counts_its_staff_file_and_what_the_staff_chose():
    device = boot("kiosk", **{"staff.txt": (RELEASED / "typed/staff.txt").read_bytes()})
    settings, chosen = device.shell.settings, SAVES["kiosk"]["settings"]
    assert {name: getattr(settings, name) for name in chosen} == chosen
    assert (settings.games, settings.levels, settings.slips) == (("routes", "plaza"), (0, 1), ())
    assert (settings.idle_reset, settings.attract, settings.display_sleep) == (120, 45, 600)
    assert settings.site == "https://example.org/glowtown"
    with device.inside() as firmware:
        counts = firmware.load("glowtown.kiosk.counts")
        for event, total in SAVES["kiosk"]["counts"].items():
            assert counts.count(device.shell.store, event) == total
