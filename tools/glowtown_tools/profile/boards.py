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
    # The names along the left and the right edge, seen from above with the USB socket on top.
    edges: tuple[str, str]
    numbered: bool = True  # whether makers count its pins, anticlockwise from the top left
    terminals: str = ""  # the screw terminals opposite the USB socket, from the left

    def printed_name(self, pin: str) -> str:
        """The name on the board's edge for a pin that may have several."""
        on_edge = " ".join(self.edges).split()
        aliases = [name for name in on_edge if self.gpios.get(name, -1) == self.gpios.get(pin)]
        return aliases[0] if aliases else pin

    def number(self, printed_name: str) -> int | None:
        """Which pin of the header this is, unless there are several, as for GND."""
        if self.header.count(printed_name) == 1:
            return self.header.index(printed_name) + 1
        return None

    @property
    def header(self) -> list[str]:
        """The printed names from pin 1 on, or none if makers do not count this board's pins."""
        return self.edges[0].split() + self.edges[1].split()[::-1] if self.numbered else []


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
_PICO_EDGES = (
    "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15",
    "VBUS VSYS GND EN 3V3 VREF GP28 GND GP27 GP26 RUN GP22 GND GP21 GP20 GP19 GP18 GND GP17 GP16",
)

_PROP_MAKER = {
    **{f"A{channel}": 26 + channel for channel in range(4)},
    **{f"D{gpio}": gpio for gpio in (4, 5, 6, 7, 9, 10, 11, 12, 13, 24, 25)},
    "RX": 1,
    "TX": 0,
    "D0": 1,
    "D1": 0,
    "SDA": 2,
    "SCL": 3,
    "SCK": 14,
    "MOSI": 15,
    "MISO": 8,
    "BUTTON": 7,
    "BOOT": 7,
    "LED": 13,
    "NEOPIXEL": 4,
    "ACCELEROMETER_INTERRUPT": 22,
    "I2S_DATA": 16,
    "I2S_BIT_CLOCK": 17,
    "I2S_WORD_SELECT": 18,
    "EXTERNAL_BUTTON": 19,
    "EXTERNAL_SERVO": 20,
    "EXTERNAL_NEOPIXELS": 21,
    "EXTERNAL_POWER": 23,
}
_PROP_MAKER_INTERNAL = {
    16: "sound.data",
    17: "sound.bit_clock",
    18: "sound.word_select",
    22: "",
    23: "grid.power_pin",
}
_FEATHER_EDGES = (
    "RST 3V3 3V3 GND A0 A1 A2 A3 D24 D25 SCK MOSI MISO RX TX D4",
    "- - - - BAT EN USB D13 D12 D11 D10 D9 D6 D5 SCL SDA",
)

# Their headers are the same, so a profile for one serves for all.
PICOS = tuple(f"raspberry_pi_pico{model}" for model in ("", "2", "_w", "2_w"))
PICO_W = "raspberry_pi_pico_w"
PROP_MAKER = "adafruit_feather_rp2040_prop_maker"

# The wireless Picos share GPIO 29 with the radio, so it is no use for a battery there.
BOARDS = {
    "raspberry_pi_pico": KnownBoard("Raspberry Pi Pico", _PICO, _PICO_INTERNAL, _PICO_EDGES),
    "raspberry_pi_pico2": KnownBoard("Raspberry Pi Pico 2", _PICO, _PICO_INTERNAL, _PICO_EDGES),
    "raspberry_pi_pico_w": KnownBoard("Raspberry Pi Pico W", _PICO_W, {29: ""}, _PICO_EDGES),
    "raspberry_pi_pico2_w": KnownBoard("Raspberry Pi Pico 2 W", _PICO_W, {29: ""}, _PICO_EDGES),
    PROP_MAKER: KnownBoard(
        "Feather RP2040 Prop-Maker",
        _PROP_MAKER,
        _PROP_MAKER_INTERNAL,
        _FEATHER_EDGES,
        numbered=False,
        terminals="+ − Btn 5V G NEO",
    ),
}
