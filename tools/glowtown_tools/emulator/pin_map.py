"""Any profile, moved onto the one board that the emulator has."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from glowtown_tools.profile import Profile
from glowtown_tools.profile.boards import BOARDS

PICO = "raspberry_pi_pico"
_BATTERY_MV = 3900

# For boards whose pins are unknown. A profile has one display and one kind of sound.
_SPARE_GPIOS = {
    "display.clock": 2,
    "display.data": 3,
    "display.sda": 4,
    "display.scl": 5,
    "display.command": 4,
    "display.chip_select": 5,
    "display.reset": 6,
    "display.backlight": 7,
    "buttons.up": 9,
    "buttons.down": 10,
    "buttons.left": 11,
    "buttons.right": 12,
    "buttons.a": 13,
    "buttons.b": 14,
    "buttons.menu": 15,
    "grid.pin": 16,
    "buttons.sda": 10,
    "buttons.scl": 11,
    "grid.pin 2": 0,
    "grid.pin 3": 1,
    "grid.pin 4": 8,
    "grid.power_pin": 17,
    "sound.pin": 18,
    "sound.bit_clock": 18,
    "sound.word_select": 19,
    "sound.data": 20,
    "battery.pin": 26,
}


def gpios_of(profile: Profile) -> dict[str, int]:
    """The Pico's GPIO for each use, such as {"buttons.up": 9}: the same number where possible."""
    known = BOARDS.get(profile.board)
    pins = profile.pins
    gpios = known.gpios if known else {name: _SPARE_GPIOS[use] for use, name in pins.items()}
    return {use: gpios[name] for use, name in pins.items()}


def on_a_pico(profile: Profile) -> Profile:
    pin_names = {gpio: name for name, gpio in BOARDS[PICO].gpios.items()}
    tables = profile.as_dict()
    tables["board"] = PICO
    moved = {use: pin_names[gpio] for use, gpio in gpios_of(profile).items()}
    chains = [moved.pop(use) for use in profile.data_pins]
    tables["grid"]["pin"] = chains if len(chains) > 1 else chains[0]
    for use, name in moved.items():
        table, key = use.split(".")
        tables[table][key] = name
    return replace(profile, _tables=tables)


def wiring_of(profile: Profile) -> dict[str, Any]:
    """What hangs on the pins, as `Pico` takes it."""
    gpios = gpios_of(profile)
    tables = profile.as_dict()
    wiring: dict[str, Any] = {"leds": [gpios[use] for use in profile.data_pins]}
    for name, part in (("i2c", "display"), ("gamepad", "buttons")):
        if f"{part}.sda" in gpios:
            wiring[name] = {
                "sda": gpios[f"{part}.sda"],
                "scl": gpios[f"{part}.scl"],
                "address": tables[part]["address"],
            }
    if "display.clock" in gpios:
        wiring["spi"] = {
            "clock": gpios["display.clock"],
            "dc": gpios["display.command"],
            "cs": gpios.get("display.chip_select"),
        }
    if "battery.pin" in gpios:
        millivolts = _BATTERY_MV / tables["battery"]["divider"]
        wiring["analogue"] = {"pin": gpios["battery.pin"], "millivolts": millivolts}
    return wiring
