"""Saves, the kiosk's recovery and the pocket's sleep, on real CircuitPython."""

import contextlib

from glowtown_tools.emulator.device import FirmwareError
from glowtown_tools.simulator import script

KIOSK = b"kiosk = yes\npin = 0000\n"


def words(device):
    return " ".join(device.text.split())


def outlast_a_reset(device, keys):
    """After a traceback or in safe mode, `Device` reports at every wait that the code stopped."""
    for step in script.parse(keys):
        device.act(step)
        with contextlib.suppress(FirmwareError):
            device.wait(step.ms)


def test_a_setting_and_a_game_survive_a_power_cut(switch_on):
    device = switch_on("handheld").boot()
    device.play("up a wait:600 down down a wait:400 b wait:400 down a wait:1000 a wait:1500")
    device.play("up a wait:300 a wait:2000 cut a wait:1000")
    assert device.text.split("\n")[1] == "▶Reprendre"


def test_a_slip_is_named_and_the_attract_loop_plays(switch_on):
    staff_file = (KIOSK.decode() + "attract = 10\r\nvolume = fort # réglé").encode("utf-16")
    device = switch_on("handheld", files={"staff.txt": staff_file}).boot().play("wait:300")
    assert words(device) == "staff.txt, line 4 volume takes: 0-3. Default used."
    assert "Press any button" in words(device.play("wait:11000"))
    assert "Press any button" in words(device.play("wait:6000"))
    assert len({tuple(device.play("wait:700").leds) for _ in range(4)}) > 1


def test_it_comes_back_from_a_hang_and_then_from_an_exception(switch_on):
    device = switch_on("handheld", probe=True, files={"staff.txt": KIOSK}).boot().play("down")
    device.pico.type("__import__('time').sleep(99)\n")
    assert "▶Routes" in device.play("wait:15000").text
    device.pico.type("1 / 0\n")
    outlast_a_reset(device, "wait:1000")
    assert "Restart in 4 s" in device.text
    assert "ZeroDivisionError" in device.text
    outlast_a_reset(device, "wait:9000")
    assert "▶Routes" in device.text


def test_a_locked_kiosk_is_silent_on_usb_until_the_staff_menu_opens_it(switch_on):
    device = switch_on("handheld", files={"staff.txt": KIOSK + b"lock_drive = yes"}).boot()
    device.play("up a wait:500 up a wait:500 a a a a wait:500 up a down")
    assert not device.console
    outlast_a_reset(device, "a wait:6000")
    assert "You are in safe mode" in device.console


def test_the_pocket_goes_dark_and_wakes_in_place(switch_on):
    device = switch_on("pocket", files={"staff.txt": b"sleep = 10"}).boot().play("down wait:300")
    text = device.text
    device.wait(11_000)
    assert not any(map(any, device.leds))
    assert not device.display.getbbox()
    assert device.play("a wait:600").text == text
    assert any(map(any, device.leds))
