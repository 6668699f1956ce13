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
    return {
        use: known.gpios[name] if known else _SPARE_GPIOS[use] for use, name in profile.pins.items()
    }


def on_a_pico(profile: Profile) -> Profile:
    pin_names = {gpio: name for name, gpio in BOARDS[PICO].gpios.items()}
    tables = profile.as_dict()
    tables["board"] = PICO
    for use, gpio in gpios_of(profile).items():
        table, key = use.split(".")
        tables[table][key] = pin_names[gpio]
    return replace(profile, _tables=tables)


def wiring_of(profile: Profile) -> dict[str, Any]:
    """What hangs on the pins, as `Pico` takes it."""
    gpios = gpios_of(profile)
    tables = profile.as_dict()
    wiring: dict[str, Any] = {"leds": gpios["grid.pin"]}
    if "display.sda" in gpios:
        wiring["i2c"] = {
            "sda": gpios["display.sda"],
            "scl": gpios["display.scl"],
            "address": tables["display"]["address"],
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
