import pytest

from glowtown.play.course import Course
from glowtown.routes.rules import LIFT
from glowtown.saves.progress import HINTED, SOLVED, UNSOLVED
from glowtown.saves.record import PUZZLE, Record, saved_record
from glowtown_tools.simulator.simulator import Simulator
from rig import Rig
from routes_notation import CROSSTOWN, arrow, setup
from routes_player import presses_to_lay, solve


@pytest.fixture
def rig():
    return Rig().play(Record("routes", PUZZLE, setup(**CROSSTOWN)))


def lay(rig, words):
    rig.press(" ".join(presses_to_lay(rig.screen.view, arrow(words))))


def words_of(rig):
    return " ".join(rig.text.split())


def test_undo_redo_and_restart(rig):
    lay(rig, "red backhook f6 right")
    lay(rig, "red turn b5 left")
    both = list(rig.game.arrows)
    assert rig.press("b").game.arrows == both[:1]
    assert rig.press("menu").choose("Redo").game.arrows == both
    assert rig.press("menu").choose("Restart").game.arrows == []
    assert "Nothing to undo" in rig.press("b").text
    assert rig.press("menu").choose("Redo").game.arrows == both


def test_a_new_move_ends_redo(rig):
    lay(rig, "red backhook f6 right")
    rig.press("b")
    lay(rig, "red turn b5 left")
    assert "Redo" not in rig.press("menu").text


def test_a_long_record_stays_short_and_can_still_be_undone(rig):
    history, jog = rig.screen.history, arrow("blue jog c3 left")
    history.make(arrow("red turn b5 left"))
    for _ in range(200):
        history.make(jog)
        history.make(LIFT | jog)
        assert len(history.record.moves) <= 64
    assert history.undo()
    assert history.game.arrows == [arrow("red turn b5 left"), jog]


def test_hints_come_in_steps(rig):
    lay(rig, "red turn c5 up")
    for expected in ("is wrong", "Look here", "takes it back"):
        rig.press("menu").choose("Hint").wait(500)
        assert expected in words_of(rig)
    assert rig.press("a").game.arrows == []


def test_a_game_in_progress_survives_power_off(drive):
    rig = Rig(root=drive).choose("Routes").choose("Puzzles").press("a right right right right a")
    rig.past_the_showing().press("a a wait:3000")
    woken = Rig(root=drive, nvm=rig.board.nvm).choose("Routes").choose("Continue")
    assert woken.game.arrows == rig.game.arrows != []
    assert woken.text.startswith("5 Two steps")


def test_a_saved_record_has_a_fixed_form(rig):
    lay(rig, "red backhook f6 right")
    assert rig.shell.store.get(0x2000008).hex(" ") == (
        "00 04 00 00 00 00 01 08 00 85 0e 22 11 01 36 48 57 6a 04"
    )
    assert saved_record(rig.shell.store, "routes").moves == [arrow("red backhook f6 right")]


def test_solves_are_marked_and_lead_on_to_the_next(drive):
    rig = Rig(root=drive).choose("Routes").choose("Play")
    solve(rig)
    assert "Solved!" in rig.text
    assert rig.press("a").text.startswith("2 ")
    rig.press("menu").choose("Hint").wait(500)
    solve(rig)
    assert "with hints" in rig.text
    assert [rig.shell.progress.state(1, serial) for serial in (1, 2, 3)] == [
        SOLVED,
        HINTED,
        UNSOLVED,
    ]
    assert saved_record(rig.shell.store, "routes") is None
    assert rig.press("b").choose("Play").text.startswith("3 ")


def test_a_computer_seat_solves_a_puzzle_by_itself():
    rig = Rig().play(Record("routes", PUZZLE, setup(**CROSSTOWN), b"\1"))
    for _ in range(300):  # its demonstration comes first
        rig.shell.step(100)
    assert rig.game.over


def test_a_puzzle_that_needs_no_arrow_counts_as_solved():
    won = []
    course = Course()
    course.won = won.append
    record = Record("routes", PUZZLE, setup(red="a5 right f5"))
    assert "Solved" in Rig().play(record, course).text
    assert won == [record]


def test_a_menu_gets_the_heap_of_the_opponents_who_then_play_on():
    device = Simulator("handheld")
    with device.inside() as firmware:
        record = firmware.load("glowtown.entry").entry_of("belts").table(device.shell).following()
        record.seats = bytes((2, 2))
        device.shell.enter("belts", "play.play", record)
    device.play("wait:1000")
    assert "glowtown.belts.opponents" in firmware.modules
    device.play("menu")
    moves = len(record.moves)
    assert "glowtown.belts.opponents" not in firmware.modules
    device.play("b wait:6000")
    assert len(record.moves) > moves
