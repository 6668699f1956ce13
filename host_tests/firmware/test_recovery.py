"""Through the real boot.py, code.py and safemode.py."""

import math

import pytest

from glowtown.saves import strikes
from glowtown.saves.store import Store
from glowtown_tools.simulator.circuit import Circuit
from glowtown_tools.simulator.core.pins import DigitalInOut
from glowtown_tools.simulator.flash import Flash
from glowtown_tools.simulator.simulator import Simulator

LOCKED = {"staff.txt": b"lock_drive = yes\npin = 0000\n"}


def seconds_until_running(simulator):
    start = simulator.circuit.now_ms
    resets = len(simulator.resets)
    while len(simulator.resets) == resets or not simulator.chip.has_read_keys:
        simulator.wait(250)
        assert simulator.circuit.now_ms - start < 400_000
    # To the even second below: a large display takes a second to start.
    return (simulator.circuit.now_ms - start) // 2000 * 2


def lit(simulator):
    return sum(any(led) for led in simulator.leds)


@pytest.mark.parametrize("board", ["kiosk", "faire"])
def test_each_exception_in_a_row_waits_twice_as_long(board):
    simulator = Simulator(board, survives_crashes=True)
    simulator.circuit.draws_display = False
    waits = []
    for _ in range(4):
        simulator.chip.fault = MemoryError()
        waits.append(seconds_until_running(simulator))
    assert waits == [2, 4, 8, 16]
    assert simulator.resets == ["SOFTWARE"] * 4


def test_the_wait_stops_at_five_minutes():
    flash = Flash()
    waits = [strikes.add(Store(flash)) for _ in range(300)]
    assert (waits[:3], waits[-1]) == ([2, 4, 8], 300)


@pytest.mark.parametrize("board", ["kiosk", "handheld", "pocket", "solderless"])
def test_the_crash_screen_names_the_error(board):
    simulator = Simulator(board, survives_crashes=True)
    simulator.chip.fault = ValueError("no such arrow")
    simulator.wait(500)
    assert "Restart in 2 s" in simulator.text
    assert "ValueError: no such arrow" in " ".join(simulator.text.split())
    assert lit(simulator) == 3


@pytest.mark.parametrize("board", ["kiosk", "pocket"])
def test_the_watchdog_ends_a_hang_with_back_off(board):
    kiosk = Simulator(board)
    waits = []
    for _ in range(3):
        kiosk.chip.is_hung = True
        waits.append(seconds_until_running(kiosk))
    assert waits == [8 + 2, 8 + 4, 8 + 8]
    assert kiosk.resets == ["WATCHDOG"] * 3


@pytest.mark.parametrize(("reason", "writes_at_once"), [("HARD_FAULT", 1), ("BROWNOUT", 0)])
def test_safe_mode_darkens_the_grid_and_tries_again(reason, writes_at_once):
    kiosk = Simulator("kiosk").play("wait:2000")
    lit_frames = []
    kiosk.circuit.on_frame = lambda wire: lit_frames.append(any(wire))
    before = kiosk.circuit.flash.writes
    kiosk.reset("SOFTWARE", reason)
    assert kiosk.circuit.flash.writes - before == writes_at_once
    kiosk.wait(14_000)
    assert lit_frames[0] is False
    assert kiosk.is_in_main_loop


@pytest.mark.parametrize("reason", ["HARD_FAULT", "BROWNOUT"])
def test_safe_mode_gives_up_at_the_fourth_failure_so_that_the_drive_appears(reason):
    faire = Simulator("faire")
    for _ in range(4):
        assert faire.is_in_main_loop
        faire.reset("SOFTWARE", reason)
        faire.wait(20_000, frame_ms=1000)
    faire.wait(600_000, frame_ms=1000)
    assert (faire.chip.cause.safe_mode, lit(faire), len(faire.resets)) == (reason, 0, 3)


def test_a_locked_kiosk_that_cannot_start_opens_its_drive():
    damaged = {"lib/glowtown/shell/shell.py": b"raise ValueError('corrupted .mpy file')"}
    kiosk = Simulator("kiosk", drive=LOCKED | damaged, survives_crashes=True)
    assert kiosk.chip.usb_disabled
    kiosk.wait(60_000)
    assert not kiosk.chip.usb_disabled
    assert not lit(kiosk)


@pytest.mark.parametrize("board", ["handheld", "kiosk"])
@pytest.mark.parametrize(("has_drive", "restart"), [(True, "RELOAD"), (False, "SOFTWARE")])
def test_a_crash_does_not_reset_a_board_whose_drive_a_computer_has(board, has_drive, restart):
    device = Simulator(board, survives_crashes=True)
    device.chip.computer_has_drive = has_drive
    device.chip.fault = ValueError()
    seconds_until_running(device)
    assert device.resets == [restart]


def test_a_crash_screen_that_hangs_in_the_display_is_ended_by_the_watchdog():
    handheld = Simulator("handheld", survives_crashes=True)
    handheld.shell.board.display.refresh = lambda: handheld.chip.sleep(math.inf)
    handheld.chip.fault = TimeoutError()
    seconds_until_running(handheld)
    assert handheld.resets == ["WATCHDOG"]


@pytest.mark.parametrize(("board", "resets"), [("kiosk", ["RELOAD"]), ("handheld", [])])
def test_ctrl_c_darkens_the_grid_and_only_a_kiosk_starts_again(board, resets):
    simulator = Simulator(board)
    simulator.chip.fault = KeyboardInterrupt()
    simulator.wait(100)
    assert not lit(simulator)
    simulator.wait(15_000, frame_ms=1000)
    assert simulator.resets == resets


def test_the_pocket_drives_its_data_pin_before_it_powers_the_panel(monkeypatch):
    events = []
    switch_to_output, drive = DigitalInOut.switch_to_output, Circuit.drive

    def note_output(pin, value=False):
        events.extend(["data driven"] if pin._is_wired_to("grid.pin") else [])
        switch_to_output(pin, value)

    def note_power(circuit, gpio, high):
        drive(circuit, gpio, high)
        events.extend(["powered"] if circuit.panel_is_powered else [])

    monkeypatch.setattr(DigitalInOut, "switch_to_output", note_output)
    monkeypatch.setattr(Circuit, "drive", note_power)
    Simulator("pocket")
    assert events[:2] == ["data driven", "powered"]


def test_a_damaged_library_file_backs_off_rather_than_spinning():
    damaged = {"lib/glowtown/shell/shell.py": b"raise ValueError('corrupted .mpy file')"}
    kiosk = Simulator("kiosk", drive=damaged, survives_crashes=True)
    kiosk.wait(3_600_000)
    assert 15 <= len(kiosk.resets) <= 20


def test_a_locked_drive_opens_from_the_staff_menu_and_locks_again_at_power_on():
    kiosk = Simulator("kiosk", drive=LOCKED)
    assert kiosk.chip.usb_disabled == {"drive", "serial"}
    kiosk.play("up a up a a a a a up a down a wait:60000")
    assert (kiosk.chip.cause.safe_mode, kiosk.chip.usb_disabled) == ("PROGRAMMATIC", set())
    assert not lit(kiosk)
    kiosk.reset()
    assert kiosk.chip.usb_disabled == {"drive", "serial"}


@pytest.mark.parametrize(("board", "drive"), [("kiosk", {}), ("handheld", LOCKED)])
def test_the_drive_stays_open_unless_a_kiosk_asks(board, drive):
    assert not Simulator(board, drive=drive).chip.usb_disabled


def test_a_kiosk_plays_with_no_display():
    kiosk = Simulator("kiosk", has_display=False).play("a a wait:500")
    assert type(kiosk.shell.screens[-1]).__name__ == "Teaching"


def test_the_pocket_starts_muted_cuts_its_panel_and_wakes_from_deep_sleep_in_its_game():
    pocket = Simulator("pocket")
    assert pocket.shell.settings.volume == 0
    play = pocket.play("a a wait:500").shell.screens[-1]
    with pocket.inside():
        play._obey(play.history.game.moves()[0])
    record = play.record
    pocket.wait(125_000, frame_ms=500)
    assert not pocket.circuit.panel_is_powered
    assert not pocket.display.getbbox()
    pocket.wait(900_000, frame_ms=5000)
    assert pocket.chip.is_asleep
    pocket.play("menu wait:1000")
    assert pocket.resets == ["DEEP_SLEEP_ALARM"]
    assert pocket.shell.screens[-1].record.moves == record.moves
    assert lit(pocket)


def test_holding_menu_at_power_on_sets_up_an_unknown_panel():
    reference = Simulator("faire").leds
    faire = Simulator("faire", grid={"layout": 7, "colour_order": "BRG"}, held=["menu"])
    faire.set_key("menu", False)
    faire.play("up left up up right a wait:2000")
    faire.reset()
    assert faire.leds == reference


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_staff_file_from_any_editor_starts_the_kiosk(encoding):
    staff_file = "# réglé par Zoé\r\nlanguage = fr\r\n".encode(encoding)
    assert "English" in Simulator("kiosk", drive={"staff.txt": staff_file}).text
