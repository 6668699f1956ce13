import itertools
import random

import pytest

from glowtown import GAMES
from glowtown.play import packs
from glowtown.saves.progress import HINTED, SOLVED, UNSOLVED, Progress
from glowtown.saves.store import (
    BOOKMARK,
    COUNTS,
    GAME_IN_PROGRESS,
    PROGRESS,
    SETTINGS,
    STAFF_FILE,
    STRIKES,
    Store,
)
from glowtown_tools.simulator.flash import Flash, PowerCut

KEYS = (SETTINGS, COUNTS, GAME_IN_PROGRESS, GAME_IN_PROGRESS + 1, 17, 300, 70_000)


def contents(flash):
    store = Store(Flash(flash.data))
    return {key: store.get(key) for key in KEYS if store.get(key)}


def change(store, chance):
    """One to three values grow, shrink, vanish or are replaced."""
    for key in chance.sample(KEYS, chance.randint(1, 3)):
        old = store.get(key) or b""
        fresh = chance.randbytes(chance.randrange(120))
        store.put(key, chance.choice([old + fresh[:2], old[:-2], b"", fresh, b"\xff" * 9])[:240])


def cuts(always_erases, wanted):
    """Cut each write at every byte; yield what was saved before, after, and at the restart."""
    chance = random.Random(6)
    flash = Flash(always_erases=always_erases)
    while wanted > 0:
        seed = chance.random()
        image, before = bytes(flash.data), contents(flash)
        store = Store(flash)
        change(store, random.Random(seed))
        store.flush()
        after = contents(flash)
        assert after == {key: store.get(key) for key in KEYS if store.get(key)}
        for steps in itertools.count():
            torn = Flash(image, always_erases)
            store = Store(torn)
            change(store, random.Random(seed))
            torn.steps_left = steps
            try:
                store.flush()
            except PowerCut:
                wanted -= 1
                yield before, after, torn
            else:
                break


def test_ten_thousand_power_cuts_lose_at_most_the_newest_record_unless_compacting():
    in_compaction = 0
    for before, after, torn in cuts(always_erases=False, wanted=10_000):
        in_compaction += torn.erases
        assert contents(torn) in ([before, after, {}] if torn.erases else [before, after])
    assert 200 < in_compaction < 5000


def test_a_chip_that_always_erases_may_lose_saves_but_never_invents_one():
    history = [{}]
    for before, after, torn in cuts(always_erases=True, wanted=1500):
        history += [state for state in (before, after) if state not in history]
        assert contents(torn) in history


def test_saving_carries_on_after_any_cut():
    for _, _, torn in cuts(always_erases=False, wanted=400):
        flash = Flash(torn.data)
        expected = contents(flash) | {COUNTS: b"next"}
        store = Store(flash)
        store.put(COUNTS, b"next")
        store.flush()
        assert contents(flash) == expected


@pytest.mark.parametrize(
    "image", [bytes(8192), b"\xa1\xff\xff" * 1365, random.Random(1).randbytes(4096)], ids=len
)
def test_whatever_another_program_left_reads_as_blank_and_is_replaced(image):
    flash = Flash(image)
    assert contents(flash) == {}
    store = Store(flash)
    store.put(SETTINGS, b"\x01")
    store.flush()
    assert contents(flash) == {SETTINGS: b"\x01"}


def test_the_format_is_fixed():
    flash = Flash()
    store = Store(flash)
    store.put(GAME_IN_PROGRESS, b"ab")
    Progress(store).mark(256, 6, SOLVED)
    store.flush()
    store.put(GAME_IN_PROGRESS, b"abcd")
    store.flush()
    assert flash.data.rstrip(b"\xff") == bytes.fromhex(
        "a1 0900  10 02 6162  a004 02 0008  0cf8c997   a1 0500  11 02 02 6364  2e28ffa1"
    )


def test_a_save_waits_for_a_calm_second_but_not_for_ever():
    flash = Flash()
    store = Store(flash)
    store.put(SETTINGS, b"a")
    store.tick(999, True)
    assert not flash.writes
    store.tick(1, True)
    assert contents(flash) == {SETTINGS: b"a"}
    store.put(SETTINGS, b"b")
    store.tick(9_999, False)
    assert flash.writes == 1
    store.tick(1, False)
    assert contents(flash) == {SETTINGS: b"b"}


def test_a_change_that_is_taken_back_writes_nothing():
    flash = Flash()
    store = Store(flash)
    store.put(SETTINGS, b"a")
    store.put(SETTINGS, b"")
    store.flush()
    assert not flash.writes


def test_a_move_costs_twelve_bytes_however_long_the_game():
    flash = Flash()
    store = Store(flash)
    store.put(GAME_IN_PROGRESS, bytes(200))
    store.flush()
    used = len(flash.data.rstrip(b"\xff"))
    store.put(GAME_IN_PROGRESS, bytes(202))
    store.flush()
    assert len(flash.data.rstrip(b"\xff")) - used == 12


def nearly_full(flash, fills=14):
    store = Store(flash)
    for fill in range(fills):
        store.put(GAME_IN_PROGRESS, bytes([fill]) * 240)
        store.flush(False)
    return store


def test_a_nearly_full_log_is_compacted_after_a_press_and_never_in_the_quiet():
    flash = Flash()
    store = nearly_full(flash)
    for _ in range(100):
        store.tick(60_000, True)
    assert flash.erases == 0
    store.after_press()
    store.after_press()
    assert flash.erases == 1
    assert contents(flash) == {GAME_IN_PROGRESS: bytes([13]) * 240}


def test_what_does_not_fit_a_full_log_waits_for_a_press():
    flash = Flash()
    store = nearly_full(flash, 20)
    store.tick(60_000, True)
    assert flash.erases == 0
    store.after_press()
    assert contents(flash) == {GAME_IN_PROGRESS: bytes([19]) * 240}


def test_a_save_that_fills_most_of_the_log_is_not_compacted_at_every_press():
    flash = Flash()
    store = Store(flash)
    for key in range(15):
        store.put(PROGRESS + key, bytes([key]) * 240)
    store.flush()
    for _ in range(10):
        store.after_press()
    assert flash.erases <= 1


def test_compaction_in_small_pieces_gives_the_same_bytes(monkeypatch):
    images = []
    for piece in (4096, 512):
        monkeypatch.setattr("glowtown.saves.store._blank", lambda _, size=piece: b"\xff" * size)
        flash = Flash(bytes(4096))
        store = Store(flash)
        store.put(SETTINGS, b"a")
        store.flush()
        assert flash.erases == 4096 // piece
        images.append(flash.data)
    assert images[0] == images[1]


def test_a_frozen_store_writes_once_it_thaws():
    flash = Flash()
    store = Store(flash)
    store.frozen = True
    store.put(SETTINGS, b"a")
    store.tick(60_000, True)
    store.flush()
    assert not flash.writes
    store.frozen = False
    store.tick(1000, True)
    assert contents(flash) == {SETTINGS: b"a"}


def test_more_than_fits_leaves_the_older_save_whole():
    flash = Flash()
    store = Store(flash)
    store.put(SETTINGS, b"a")
    store.flush()
    for key in range(100, 120):
        store.put(key, bytes(255))
    store.flush()
    assert contents(flash) == {SETTINGS: b"a"}


def test_progress_only_improves_and_keeps_packs_and_serials_apart():
    flash = Flash()
    store = Store(flash)
    progress = Progress(store)
    marks = {(1, 0): HINTED, (1, 1): SOLVED, (1, 256): SOLVED, (65535, 65535): HINTED}
    for puzzle, state in marks.items():
        progress.mark(*puzzle, HINTED)
        progress.mark(*puzzle, state)
        progress.mark(*puzzle, HINTED)
    store.flush()
    progress = Progress(Store(flash))
    for puzzle in [*marks, (2, 0), (1, 2), (1, 257), (1, 200), (257, 0)]:
        assert progress.state(*puzzle) == marks.get(puzzle, UNSOLVED)


def test_forgetting_play_keeps_settings_counts_and_strikes():
    store = Store(Flash())
    for key in (*KEYS, STRIKES):
        store.put(key, b"x")
    store.forget_play()
    assert [key for key in (*KEYS, STRIKES) if store.get(key)] == [SETTINGS, COUNTS, STRIKES]


# A Routes record is condensed past 64 moves, and leaves room for the editor's draft.
@pytest.mark.parametrize(("games", "draft"), [((240, 240, 240), 0), ((182, 240, 252), 45)])
def test_every_shipped_puzzle_and_three_long_games_compact_to_a_kilobyte(drive, games, draft):
    flash = Flash(bytes(4096))
    store = Store(flash)
    solved = 0
    for number, game in enumerate(GAMES):
        store.put(GAME_IN_PROGRESS + number, bytes(games[number]))
        for label in packs.shelf(str(drive), game)[0]:
            pack = packs.load(str(drive), label)
            for index in range(label.count):
                Progress(store).mark(label.id, pack.serial(index), SOLVED)
                solved += 1
    for key, length in ((SETTINGS, 10), (COUNTS, 9), (BOOKMARK, 1), (STRIKES, 1), (STAFF_FILE, 2)):
        store.put(key, bytes(length))
    store.put(PROGRESS, bytes(draft))
    for lesson_pack in (29, 39):
        Progress(store).mark(lesson_pack, 1, SOLVED)
    store.flush()
    assert solved >= 800
    assert 900 < len(flash.data.rstrip(b"\xff")) <= 1024
