"""What the shell relies on, checked for every game on every grid."""

import random

import pytest

from glowtown import GAMES
from glowtown.entry import entry_of
from glowtown.game import IllegalMoveError
from glowtown.keys import KEY_NAMES
from glowtown.play.course import Course
from glowtown.play.history import History
from glowtown.saves.record import PUZZLE, TABLE, Record, saved_record
from glowtown.saves.store import Store
from glowtown.shell import modules
from glowtown_tools import paths, puzzle_files
from rig import Rig

VIEWS = {PUZZLE: "puzzle", TABLE: "table"}
KINDS = [(g, kind) for g in GAMES for kind in VIEWS if modules.exists(f"{g}.{VIEWS[kind]}_view")]


@pytest.fixture(params=KINDS, ids=lambda kind: f"{kind[0]}-{VIEWS[kind[1]]}")
def record(request):
    """A game for people, found as the shell would find one."""
    game, kind = request.param
    entry, shell = entry_of(game), Rig().shell
    if kind == TABLE:
        setup = entry.table(shell).setup(7) if entry.table_key else None
        return Record(game, kind, setup or entry.demonstration(shell, 7).setup, b"\0\0")
    for pack in sorted(paths.PUZZLES.glob(game + "-*.toml")):
        return Record(game, kind, puzzle_files.read(pack).puzzles[-1].setup)
    return Record(game, kind, entry.new_setup(7))


def rules_of(record):
    return modules.load(record.view_module).VIEW.rules


def wander(record, seed, length=90):
    """Yield the history before each of a run of random legal moves, and after the last."""
    chance = random.Random(seed)
    history = History(rules_of(record), record)
    yield history
    for _ in range(length):
        if not history.game.moves():
            return
        history.make(chance.choice(history.game.moves()))
        yield history


def outlook(game):
    return game.turn, game.over, game.winners(), sorted(game.moves())


def test_the_listed_moves_are_just_the_legal_ones(record):
    chance = random.Random(1)
    text = Rig().shell.text
    for history in wander(record, 1, 30):
        game = history.game
        moves = game.moves()
        assert len(set(moves)) == len(moves)
        assert not (game.over and moves)
        assert all(0 <= move < 65536 and not game.refusal(move) for move in moves)
        for move in {chance.randrange(1 << chance.randrange(17)) for _ in range(40)} - set(moves):
            assert text(game.refusal(move))
            with pytest.raises(IllegalMoveError):
                game.play(move)
        assert game.moves() == moves


def test_a_saved_record_gives_the_same_position(record):
    store = Store(bytearray(b"\xff" * 4096))
    for history in wander(record, 2):
        record.save(store)
        resumed = History(rules_of(record), saved_record(store, record.game))
        assert outlook(resumed.game) == outlook(history.game)


def test_redo_brings_back_what_undo_took(record):
    undos = 0
    record.seats = b"\0\1"[: len(record.seats)]
    for history in wander(record, 3, 40):
        before = outlook(history.game)
        if history.undo():
            undos += 1
            history.redo()
        assert outlook(history.game) == before
    assert undos


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(("size", "display"), [(8, True), (16, True), (16, False), (32, True)])
def test_random_presses_always_leave_something_to_see(record, size, display, language):
    chance = random.Random(size)
    rig = Rig(size, display, language=language).play(record)
    for _ in range(150):
        rig.press(chance.choice(KEY_NAMES[:-1] + ("a",)))
        if len(rig.shell.screens) == 1:
            break
        assert any(rig.shell.frame.cells)
        assert rig.screen.view.busy or rig.screen.caption()[2]


def test_computers_finish_the_game(record):
    if not modules.exists(record.game + (".hints" if record.kind == PUZZLE else ".opponents")):
        pytest.skip("this game has no computer player")
    record.seats = b"\1" * len(record.seats)
    rig = Rig().play(record)
    for _ in range(900):
        rig.wait(1000)
        if rig.screen.fireworks:
            break
    assert rig.game.over


@pytest.mark.parametrize("display", [True, False])
def test_any_tip_that_a_pack_may_hold_can_be_shown(record, display):
    rig = Rig(display=display)
    course = Course()
    for course.tip in (*range(16), 255):
        assert rig.play(record, course).screen.caption()[2]
        rig.shell.close()
