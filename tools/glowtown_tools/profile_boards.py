"""The pin names of the boards whose profiles can be checked pin by pin."""

from __future__ import annotations

from dataclasses import dataclass

ANALOGUE_GPIOS = range(26, 30)


@dataclass(frozen=True)
class KnownBoard:
    """An RP2040 or RP2350 board, as CircuitPython's `board` module names its pins."""

    title: str
    gpios: dict[str, int]  # one GPIO may have several names
    # GPIOs that reach no header, with the only profile key that may name each ("" for none).
    internal: dict[int, str]


_PICO_HEADER = {
    **{f"GP{gpio}": gpio for gpio in (*range(23), 26, 27, 28)},
    **{f"A{channel}": 26 + channel for channel in range(3)},
    **{f"GP{26 + channel}_A{channel}": 26 + channel for channel in range(3)},
}
_PICO_W = {**_PICO_HEADER, "A3": 29, "VOLTAGE_MONITOR": 29}
_PICO = {
    **_PICO_W,
    "GP23": 23,
    "SMPS_MODE": 23,
    "GP24": 24,
    "VBUS_SENSE": 24,
    "GP25": 25,
    "LED": 25,
}
_PICO_INTERNAL = {23: "", 24: "", 25: "", 29: "battery.pin"}

_PROP_MAKER = {
    **{f"A{channel}": 26 + channel for channel in range(4)},
    **{f"D{gpio}": gpio for gpio in (4, 5, 6, 7, 9, 10, 11, 12, 13, 24, 25)},
    **{"RX": 1, "TX": 0, "D0": 1, "D1": 0, "SDA": 2, "SCL": 3, "SCK": 14, "MOSI": 15, "MISO": 8},
    **{"BUTTON": 7, "BOOT": 7, "LED": 13, "NEOPIXEL": 4, "ACCELEROMETER_INTERRUPT": 22},
    **{"I2S_DATA": 16, "I2S_BIT_CLOCK": 17, "I2S_WORD_SELECT": 18},
    **{"EXTERNAL_BUTTON": 19, "EXTERNAL_SERVO": 20, "EXTERNAL_NEOPIXELS": 21, "EXTERNAL_POWER": 23},
}
_PROP_MAKER_INTERNAL = {
    16: "sound.data",
    17: "sound.bit_clock",
    18: "sound.word_select",
    22: "",
    23: "grid.power_pin",
}

PROP_MAKER = "adafruit_feather_rp2040_prop_maker"

# The wireless Picos share GPIO 29 with the radio, so it is no use for a battery there.
BOARDS = {
    "raspberry_pi_pico": KnownBoard("Raspberry Pi Pico", _PICO, _PICO_INTERNAL),
    "raspberry_pi_pico2": KnownBoard("Raspberry Pi Pico 2", _PICO, _PICO_INTERNAL),
    "raspberry_pi_pico_w": KnownBoard("Raspberry Pi Pico W", _PICO_W, {29: ""}),
    "raspberry_pi_pico2_w": KnownBoard("Raspberry Pi Pico 2 W", _PICO_W, {29: ""}),
    PROP_MAKER: KnownBoard("Feather RP2040 Prop-Maker", _PROP_MAKER, _PROP_MAKER_INTERNAL),
}
