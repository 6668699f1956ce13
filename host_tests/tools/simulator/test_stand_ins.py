"""What fails on a board must fail in the simulator."""

import pytest

from glowtown_tools.simulator.simulator import Simulator


def running(code, build="handheld", **options):
    drive = {"boot.py": b"", "code.py": code.encode()}
    return Simulator(build, drive=drive, **options)


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("import typing", ImportError),
        ("import glowtown_tools", ImportError),
        ("import board; board.SDA", AttributeError),
        ("import board, digitalio; [digitalio.DigitalInOut(board.GP1) for _ in 'ab']", ValueError),
        ("import board, digitalio; digitalio.DigitalInOut(board.GP1).value = 1", AttributeError),
        ("import board, digitalio; digitalio.DigitalInOut(board.GP1).valeu = 1", AttributeError),
        ("import board, busio; busio.I2C(board.GP4, board.GP5)", ValueError),
        ("import board, busio; busio.I2C(board.GP1, board.GP0)", RuntimeError),
        ("import board, busio; busio.I2C(board.GP5, board.GP4).probe(60)", RuntimeError),
        ("import board, pwmio; pwmio.PWMOut(board.GP18).frequency = 440", AttributeError),
        ("import board, analogio; analogio.AnalogIn(board.GP1)", ValueError),
        ("import microcontroller; microcontroller.watchdog.timeout = 9", ValueError),
        ("import storage; storage.disable_usb_drive()", RuntimeError),
        ("open('/save.txt', 'w')", OSError),
        ("open('/no-such-file')", OSError),
    ],
)
def test_a_mistake_raises(code, error):
    with pytest.raises(error):
        running(code)


def test_only_the_rp2040_has_alarms():
    assert running("import alarm; print('fine')", "pocket").chip.printed[0] == "fine"
    with pytest.raises(ImportError):
        running("import alarm", "kiosk")


def test_the_prop_makers_panel_is_dark_until_it_is_powered():
    light = (
        "import board, neopixel, time\nneopixel.NeoPixel(board.EXTERNAL_NEOPIXELS, 64).fill(9)\n"
    )
    power = "import board, digitalio\n"
    power += "digitalio.DigitalInOut(board.EXTERNAL_POWER).switch_to_output(True)\n"
    assert set(running(light + "time.sleep(99)", "pocket").leds) == {(0, 0, 0)}
    assert set(running(power + light + "time.sleep(99)", "pocket").leds) == {(0, 0, 9)}


@pytest.mark.parametrize(("ending", "resets"), [("1 / 0", {"WATCHDOG"}), ("pass", set())])
def test_the_watchdog_outlives_an_exception_but_not_a_normal_exit(ending, resets):
    arm = "from microcontroller import watchdog\nfrom watchdog import WatchDogMode\n"
    arm += "watchdog.timeout = 2\nwatchdog.mode = WatchDogMode.RESET\n"
    assert set(running(arm + ending, survives_crashes=True).resets) == resets


def test_a_power_cut_in_a_write_restarts_the_board_with_half_the_bytes():
    simulator = running(
        "import microcontroller, time\ntime.sleep(20)\nmicrocontroller.nvm[0:4] = b'abcd'"
    )
    simulator.circuit.flash.steps_left = 2
    simulator.wait(15_000)
    assert simulator.resets == ["POWER_ON"]
    written = simulator.circuit.flash.data
    assert (written[:2], written[3]) == (b"ab", 0xFF)


def test_code_that_only_watches_the_clock_sees_it_move():
    simulator = running("import time\nwhile time.monotonic() < 0.1: pass\nprint('done')")
    assert list(simulator.chip.printed) == ["done"]


def test_two_simulators_share_nothing():
    first, second = Simulator("handheld"), Simulator("handheld")
    first.play("right")
    assert "▶Belts" in first.text
    assert "▶Routes" in second.text
