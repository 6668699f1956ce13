"""The emulator itself, and its two commands."""

import re

import pytest
from PIL import Image

from glowtown_tools import profile
from glowtown_tools.cli import main
from glowtown_tools.emulator import pin_map
from glowtown_tools.emulator.device import FirmwareError


def printed_by(switch_on, code):
    source = f"import time\ntime.sleep(0.2)\n{code}\nprint('end')\ntime.sleep(99)"
    device = switch_on("handheld", files={"code.py": source.encode()})
    device.wait_until(lambda: "end" in device.console, "the snippet did not end", 50)
    return [float(number) for number in re.findall(r"^[\d.]+$", device.console, re.MULTILINE)]


def test_the_wires_take_their_time(switch_on):
    """30 us an LED, and nine clocks an I2C byte."""
    leds_ms, i2c_ms = printed_by(
        switch_on,
        """
import board, busio, neopixel
leds = neopixel.NeoPixel(board.GP16, 1000, auto_write=False)
busio.I2C(board.GP5, board.GP4).deinit()
i2c = busio.I2C(board.GP5, board.GP4, frequency=100_000)
i2c.try_lock()
for send in (leds.show, lambda: i2c.writeto(0x3C, b"@" * 1000)):
    started = time.monotonic_ns()
    send()
    print((time.monotonic_ns() - started) / 1e6)
""",
    )
    assert 30 <= leds_ms < 33
    assert 90 <= i2c_ms < 100


def test_the_processor_agrees_with_this_one(switch_on):
    sums = "(7**80 // 3**50 % 1000003, (-12345 >> 3) % 977, int(2.5**9), sum(b'xyz' * 99) ^ 0x5A5)"
    assert printed_by(switch_on, f"for n in {sums}: print(n)") == list(eval(sums))


def test_a_traceback_is_reported_even_before_usb_is_up(switch_on):
    with pytest.raises(FirmwareError, match="ValueError: at once"):
        switch_on("faire", files={"code.py": b"raise ValueError('at once')"}).boot()


def test_a_hung_kiosk_is_restarted_by_its_watchdog(switch_on):
    device = switch_on("kiosk", probe=True).boot()
    device.pico.type('__import__("time").sleep(99)\n')
    assert "reset" in [signal.kind for signal in device.pico.run(10_000)]


def test_emulate_prints_the_display_and_saves_pictures(uf2, tmp_path, capsys):
    still, film = tmp_path / "still.png", tmp_path / "film.gif"
    options = ["--keys", "down", "--screenshot", str(still), "--gif", str(film), "--hot-spots"]
    assert main(["emulate", "--uf2", str(uf2), *options]) == 0
    printed = capsys.readouterr().out
    assert "▶Belts" in printed
    assert "output.mpy show" in printed
    with Image.open(still) as picture, Image.open(film) as frames:
        assert (picture.format, frames.is_animated) == ("PNG", True)


@pytest.mark.parametrize("command", ["emulate", "bench"])
@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (None, "No such file"),
        (b"", "not a UF2 file"),
        (b"<html>", "not a UF2 file"),
        (b"UF2\nWQ]\x9e" + bytes(100), "cut short"),
        (b"UF2\nWQ]\x9e" + bytes(504), "another board"),
    ],
)
def test_a_wrong_file_is_named_in_one_line(tmp_path, capsys, command, content, complaint):
    path = tmp_path / "image.uf2"
    if content is not None:
        path.write_bytes(content)
    assert main([command, "--uf2", str(path)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert str(path) in line
    assert complaint in line


def test_a_feathers_pins_keep_their_gpio_numbers_on_the_pico():
    moved = pin_map.on_a_pico(profile.load("pocket"))
    assert moved.board == "raspberry_pi_pico"
    assert (moved.pins["grid.pin"], moved.pins["display.sda"]) == ("GP21", "GP2")
