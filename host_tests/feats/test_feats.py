from importlib import import_module

import pytest

from builds import board_with, boot, idle, words
from glowtown import GAMES
from glowtown.chance import Chance
from glowtown.feats import endless, ladder, scores
from glowtown.play import packs, puzzles
from glowtown.saves.progress import FLAWLESS, SOLVED
from glowtown.saves.record import PUZZLE, Record, saved_record

EXPRESS_EXPERT = 6


def solve(rig):
    record = rig.screen.record
    search = import_module(f"glowtown.{record.game}.search")
    for move in next(moves for moves in search.solutions(record.setup) if moves is not None):
        rig.screen._obey(move)
        for _ in range(200):
            if rig.screen.view.busy:
                rig.shell.step(100)
    return rig.press("wait:50")


def rush(board, game="Routes", solves=0):
    rig = boot(board).choose(game).choose("Rush").press("wait:4500")
    for _ in range(solves):
        solve(rig).wait(1000)
    return rig


@pytest.mark.parametrize("game", GAMES)
def test_runs_differ_but_climb_the_same_rungs(drive, game):
    labels = packs.Catalogue(str(drive), game)
    rung_of = {}
    for level, label in enumerate(ladder.graded(labels)):
        pack = packs.load(str(drive), label)
        for index in range(label.count):
            rung_of[pack.setup(index)] = level * 4 + index * 4 // label.count
    runs = [ladder.run_of(str(drive), labels, Chance(seed)) for seed in range(5)]
    assert len({tuple(run) for run in runs}) == 5
    for run in runs:
        assert [rung_of[setup] for setup in run[:20]] == list(range(20))
        assert len(set(run)) == len(run)


@pytest.mark.parametrize("game", ["Routes", "Belts", "Plaza"])
@pytest.mark.parametrize("display", [True, False])
def test_a_rush_lasts_three_minutes_and_its_record_survives_power_off(drive, game, display):
    rig = rush(board_with(root=drive, display=display), game, solves=2)
    idle(rig, 160)  # the rides of Belts take some of the time
    assert rig.screen.time_left
    idle(rig, 21)
    assert (rig.screen.time_left, rig.screen.is_record) == (0, True)
    assert scores.best_scores(boot(rig.board).shell.store, game.lower()) == [2]
    assert not saved_record(rig.shell.store, game.lower())


def test_mashing_cannot_skip_the_result(drive):
    rig = rush(board_with(root=drive), solves=1)
    result = rig.screen
    result.time_left = 1
    for _ in range(40):
        rig.press("wait:100 a wait:100 b")
    assert rig.screen is result
    assert "NEW RECORD" in words(rig)
    assert rig.press("wait:700 b").screen is not result


def test_the_three_best_are_kept_and_the_attract_loop_shows_the_first(drive):
    board = board_with(root=drive, attract=30, games=("routes",))
    for solves in (1, 3, 2, 1):
        rig = rush(board, solves=solves).press("wait:2000")
    assert not rig.screen.is_record
    assert "Hint" not in words(rig.press("menu"))
    rig = boot(board)
    assert scores.best_scores(rig.shell.store, "routes") == [3, 2, 1]
    seen = set()
    for _ in range(95):
        rig.wait(1000)
        seen.add(rig.screen.caption()[1])
    assert "Rush record: 3\nCan you beat it?" in seen


def expert(rig):
    return rig.choose("Routes").choose("Puzzles").choose("Express Expert").press("a")


def test_play_goes_on_from_the_players_level(drive):
    rig = solve(expert(boot(board_with(root=drive)))).press("wait:2000")
    record = boot(rig.board).choose("Routes").choose("Play").screen.record
    assert (record.pack_id, record.serial) == (EXPRESS_EXPERT, 2)


def test_the_first_steps_cost_an_expert_no_level(drive):
    rig = solve(expert(boot(board_with(root=drive)))).press("wait:2000")
    first_steps = puzzles.series_at(rig.shell, puzzles.catalogue(rig.shell, "routes")[0], 0)
    first_steps.won(first_steps.record)
    rig.wait(2000)
    assert boot(rig.board).choose("Routes").choose("Play").screen.record.pack_id == EXPRESS_EXPERT


def test_a_stall_shows_its_record_unasked_and_lets_no_visitor_erase_it(drive):
    rig = boot(board_with(root=drive, stall=True, games=("routes",)))
    scores.keep_best(rig.shell.store, "routes", [4])
    rig.choose("Settings").choose("Erase")
    assert "Turn stall mode off" in words(rig)
    seen = set()
    for _ in range(140):
        idle(rig, 1)
        seen.add(rig.screen.caption()[1])
    assert "Rush record: 4\nCan you beat it?" in seen


def test_an_older_save_goes_on_from_its_furthest_pack(drive):
    rig = boot(board_with(root=drive))
    for pack_id in (1, EXPRESS_EXPERT):
        rig.shell.progress.mark(pack_id, 1, SOLVED)
    assert rig.choose("Routes").choose("Play").screen.record.pack_id == EXPRESS_EXPERT


@pytest.mark.parametrize("is_undone", [False, True])
def test_only_a_solve_with_no_undo_is_flawless_even_across_a_power_cut(drive, is_undone):
    rig = expert(boot(board_with(root=drive)))
    if is_undone:
        rig.screen._obey(rig.game.moves()[0])
        rig.screen.undo()
    rig = boot(rig.press("wait:3000").board).choose("Routes").choose("Continue")
    assert ("Flawless" in words(solve(rig))) != is_undone
    assert rig.shell.progress.is_flawless(EXPRESS_EXPERT, 1) != is_undone
    assert rig.shell.progress.state(EXPRESS_EXPERT, 1) == SOLVED


def test_a_pack_has_an_ending_that_leads_to_the_next(drive):
    rig = boot(board_with(root=drive))
    for serial in range(2, 61):
        rig.shell.progress.mark(EXPRESS_EXPERT, serial, SOLVED)
    solve(expert(rig)).press("a wait:2000")
    assert "All 60 solved! ★★ Flawless: 1" in words(rig)
    assert rig.press("a").screen.record.pack_id == EXPRESS_EXPERT + 1


def test_endless_solves_are_counted_and_a_hint_ends_a_streak():
    rig = boot(board_with()).choose("Routes").choose("Endless").press("a")
    for is_hinted in (False, False, True, False):
        while not hasattr(rig.screen, "record"):
            rig.wait(100)
        rig.screen.record.hinted = is_hinted
        shown = words(solve(rig))
        rig.press("a")
    assert "Solved: 4 Streak: 1" in shown
    assert endless.tally(rig.shell.store, "routes") == (4, 1, 2)


@pytest.mark.parametrize("size", [8, 16, 32])
def test_the_town_grows_brighter_with_each_level_solved(drive, size):
    rig = boot(board_with(size=size, root=drive))
    Record("routes", PUZZLE, b"").save(rig.shell.store)
    pictures = set()
    for pack_id in (0, 20, 22, 34):
        for serial in range(1, 21 if pack_id else 1):
            rig.shell.progress.mark(pack_id, serial, FLAWLESS if serial % 2 else SOLVED)
        rig.shell.home()
        pictures.add(bytes(rig.choose("My town").shell.frame.cells))
    assert len(pictures) == 4
    assert "40 of 100 done ★★ Flawless: 20" in words(rig.press("down"))
