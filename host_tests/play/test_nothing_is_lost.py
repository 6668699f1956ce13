"""One property: a player's work leaves the save only by being finished, or after a question."""

import random

import pytest

from builds import board_with, boot, idle, words
from glowtown import GAMES
from glowtown.keys import KEY_NAMES
from glowtown.saves.ids import SET_ASIDE
from glowtown.saves.record import LESSON, PUZZLE, TABLE, Record, game_key, saved_record, slot_key
from glowtown.saves.store import Store
from glowtown.view import PERSON

SLOTS = [(game, slot) for game in GAMES for slot in (PUZZLE, TABLE, LESSON)]
QUESTIONS = ("shell.unfinished", "settings.erase")


def facts(record):
    undone = tuple(map(tuple, record.undone))
    return record.setup, record.seats, tuple(record.moves), undone, record.turn_so_far


def work_in(store):
    records = {slot: saved_record(store, *slot) for slot in SLOTS}
    return {slot: facts(each) for slot, each in records.items() if each and each.is_touched}


def play_on_screen(rig):
    """The screen of a game that is being played, and not merely shown."""
    plays = [each for each in rig.shell.screens if hasattr(each, "history") and each._is_kept]
    return plays[-1] if plays else None


def is_saying_yes(rig, key):
    title = getattr(rig.screen, "title_key", "")
    return key == "a" and title.startswith(QUESTIONS) and rig.screen.chosen == 1


class Walk:
    def __init__(self, drive, seed, **build):
        self.chance = random.Random(seed)
        self.rig = boot(board_with(root=drive, sleep=120, **build))
        self.met = set()

    def step(self):
        roll = self.chance.random()
        if roll < 0.02:
            self.interrupt(self.cut_power)
        elif roll < 0.03:
            self.interrupt(self.sleep_deeply)
        elif roll < 0.07:
            self.rig.shell.close(self.chance.choice((1, 1, 1, 9)))
            self.rig.wait(50)
            for key in ["down"] * self.chance.randrange(5) + ["a"]:
                self.press(key)
        else:
            self.press(self.chance.choices(KEY_NAMES, (2, 2, 4, 2, 8, 1, 1))[0])

    def press(self, key):
        rig = self.rig
        before, play = work_in(rig.shell.store), play_on_screen(rig)
        may_change = set(SLOTS) if is_saying_yes(rig, key) else set()
        if play:
            may_change.add((play.record.game, play.record.slot))
        self.met.add(getattr(rig.screen, "title_key", "").rstrip("012"))
        rig.press(key)
        after = work_in(rig.shell.store)
        changed = {slot for slot in before if after.get(slot) != before[slot]} - may_change
        play = play_on_screen(rig)
        if play and not play.history.game.over:
            slot = play.record.game, play.record.slot
            assert facts(saved_record(rig.shell.store, *slot)) == facts(play.record)
            if slot in changed:  # resumed by this press, and a computer has moved on
                assert play.record.is_resumed
                changed.remove(slot)
        assert not changed
        rig.shell.step(self.chance.choice((100, 1500)))

    def interrupt(self, how):
        """Once the device waits for a person, all comes back, and the same game is on screen."""
        rig = self.rig
        play = play_on_screen(rig)
        if play and PERSON not in play.record.seats:
            return
        for _ in range(600):
            game = play and play.history.game
            is_to_move = play and not game.over and play.record.seats[game.turn] != PERSON
            if not rig.screen.busy and not (is_to_move and rig.screen is play):
                break
            rig.shell.step(100)
        else:
            return
        idle(rig, 2)
        play = play_on_screen(rig)
        work = work_in(rig.shell.store)
        assert work_in(Store(rig.board.nvm)) == work
        is_waiting = play and not play.history.game.over and not is_to_move
        how(play.record.game if is_waiting else None)
        if is_waiting and play.record.is_touched:
            assert facts(self.rig.screen.record) == facts(play.record)
            assert self.rig.screen.view.turn_so_far() == play.record.turn_so_far
            self.met.add(how.__name__)

    def cut_power(self, game):
        self.rig = rig = boot(self.rig.board)
        if game:
            rig.choose(rig.shell.text("shell." + game)).press("a")

    def sleep_deeply(self, game):
        board = self.rig.board
        for _ in range(300):
            if not board.power.switched_off:
                self.rig.shell.step(5000)
        assert board.power.switched_off
        board.power.switched_off = False
        self.rig = boot(board)


def test_work_leaves_the_save_only_when_finished_or_after_a_question(drive):
    met = set()
    for seed, (size, display) in enumerate([(16, True), (8, True), (16, False)] * 2):
        walk = Walk(drive, seed, size=size, display=display)
        for _ in range(700):
            walk.step()
        met |= walk.met
    assert met >= {"shell.unfinished", "shell.paused", "cut_power", "sleep_deeply"}


def half_done(drive):
    """The tenth Routes puzzle, with one wrong move made, and left."""
    rig = boot(board_with(root=drive)).choose("Routes").choose("Puzzles").press("down a right a")
    rig.screen._obey(rig.game.moves()[0])
    assert not rig.game.over
    record = rig.screen.record
    rig.press("wait:3000 menu").choose("Leave")
    return rig, record


def test_leaving_lands_on_continue(drive):
    rig, record = half_done(drive)
    assert facts(rig.press("a").screen.record) == facts(record)


def test_choosing_the_same_puzzle_again_carries_on_with_it(drive):
    rig, record = half_done(drive)
    assert facts(rig.choose("Puzzles").press("down a right a").screen.record) == facts(record)


def test_another_puzzle_asks_first_with_the_safe_answer_under_the_cursor(drive):
    rig, record = half_done(drive)
    assert "Unfinished puzzle" in words(rig.choose("Puzzles").press("down a a"))
    assert facts(rig.press("a").screen.record) == facts(record)
    rig.press("menu").choose("Leave").choose("Puzzles").press("down a a down a")
    assert rig.screen.record.setup != record.setup


def test_redo_outlives_a_restart_and_a_power_cut(drive):
    rig, record = half_done(drive)
    rig.press("a menu").choose("Restart").wait(2000)
    rig = boot(rig.board).choose("Routes").press("a menu").choose("Redo")
    assert rig.screen.record.moves == record.moves != []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("slot", [PUZZLE, TABLE, LESSON])
@pytest.mark.parametrize("seed", range(4))
def test_a_record_that_does_not_replay_is_set_aside_and_costs_nothing_else(drive, game, slot, seed):
    rig, kept = half_done(drive)
    rig.shell.home()
    store, chance = rig.shell.store, random.Random(seed)
    damaged = Record(game, slot, chance.randbytes(seed * 7), bytes(seed))
    damaged.moves = [0xFFFE, 0xFFFE]
    damaged.save(store)
    if seed == 3:
        store.put(slot_key(store, game, slot), b"\x09\x01")
    assert "set aside" in words(rig.choose(rig.shell.text("shell." + game)).press("a"))
    assert store.get(game_key(game, SET_ASIDE))
    assert not saved_record(store, game, slot)
    assert rig.press("a").screen.items
    if (game, slot) != ("routes", PUZZLE):
        assert facts(saved_record(store, "routes", PUZZLE)) == facts(kept)


def test_a_long_record_is_saved_in_pieces_and_a_longer_one_keeps_the_last_that_fitted():
    store = Store(bytearray(b"\xff" * 4096))
    record = Record("routes", PUZZLE, b"abc")
    record.moves = list(range(500))
    assert record.save(store)
    record.moves = list(range(600))
    assert not record.save(store)
    assert saved_record(store, "routes").moves == list(range(500))
