"""Every shipped puzzle of all three games: one solution, no repeat, and a win on the device."""

from collections import Counter
from importlib import import_module
from itertools import islice

import pytest

from glowtown.menus.shelf import Shelf
from glowtown.saves.progress import SOLVED
from glowtown_tools import paths
from glowtown_tools.generate.candidate import generator_of
from glowtown_tools.puzzle_files import GAMES, LEVELS, MODES, read
from rig import FRAME_MS, Rig

PACKS = [read(path) for path in sorted(paths.PUZZLES.glob("*.toml"))]


def only_solution(game, entry):
    results = import_module(f"glowtown.{game}.search").solutions(entry.setup)
    found = list(islice((moves for moves in results if moves is not None), 2))
    assert len(found) == 1, entry.name
    return found[0]


def test_there_are_sixty_for_each_mode_and_level_of_routes_and_a_hundred_for_the_others():
    counts = Counter()
    for pack in PACKS:
        if pack.level >= 0:
            counts[(pack.mode, pack.level) if pack.mode else pack.game] += len(pack.puzzles)
    routes = {(mode, level): 60 for mode in MODES for level in range(len(LEVELS))}
    assert counts == {**routes, "belts": 100, "plaza": 100}


def test_each_pack_has_an_id_of_its_own_below_those_of_users():
    ids = [pack.id for pack in PACKS]
    assert len(set(ids)) == len(ids)
    assert max(ids) < 255


@pytest.mark.parametrize("game", GAMES)
def test_no_puzzle_repeats_another(game):
    entries = [entry for pack in PACKS if pack.game == game for entry in pack.puzzles]
    keys = Counter(generator_of(game).canonical(entry.setup) for entry in entries)
    assert len(keys) == len(entries)


@pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.path.stem)
def test_each_puzzle_has_one_solution_which_wins_through_the_shell(pack, drive):
    """From the built pack, going from each win to the next puzzle as a player does."""
    rig = Rig(8, display=False, root=drive)
    shelf = Shelf(rig.shell, pack.game)
    shelf.play(next(label for label in shelf.labels if label.id == pack.id), 0)
    for entry in pack.puzzles:
        assert rig.past_the_showing().game.setup == entry.setup
        for move in only_solution(pack.game, entry):
            assert not rig.game.over
            rig.screen.view.show_hint(move, True)
            rig.press("a")
            rig.screen.view.hurry()
        rig.wait(2 * FRAME_MS)
        assert rig.screen.fireworks, entry.name
        assert rig.shell.progress.state(pack.id, entry.serial) == SOLVED
        rig.press("a")
