"""The circuit that a profile describes: its parts, and the wires to each."""

from __future__ import annotations

from dataclasses import dataclass

from glowtown_tools.profile import Profile
from glowtown_tools.profile.boards import BOARDS, PICOS, PROP_MAKER

BOARD_MA = 50
MOST_THROUGH_BOARD_MA = 900  # past this, the panel's current stays out of the board's USB socket
GROUND = "GND"
SUPPLY_PLUS, SUPPLY_MINUS = "supply +", "supply −"
SHIFTER = "74AHCT125"
# The RP2350's inputs leak, and 10 kΩ would not hold them low.
PULL_DOWN = "4.7 kΩ resistor"
THIN_FUSE = "1 A fuse"
_THIN_RAIL = f"after the {THIN_FUSE}"
_TERMINALS = {"EXTERNAL_NEOPIXELS": "NEO terminal", "EXTERNAL_BUTTON": "Btn terminal"}
_MOST_AMPERES_IN_18_AWG = 5
_USB_2_PORT_MA = 500


@dataclass(frozen=True)
class Wire:
    source: str  # a pin of the board, or of another part
    target: str  # a pin of the part
    kind: str = "signal"  # or "power", or "ground"
    through: tuple[str, ...] = ()  # small parts in series


@dataclass(frozen=True)
class Part:
    title: str
    wires: list[Wire]
    notes: tuple[str, ...] = ()
    picture: str = ""  # for a part that is harmed if it is turned round: see pictures.py


def parts_of(profile: Profile) -> list[Part]:
    circuit = _Circuit(profile)
    return [*circuit.lights(), *circuit.controls(), *circuit.display_and_sound(), *circuit.power()]


def has_own_supply(profile: Profile) -> bool:
    return bool(profile.as_dict()["grid"]["budget_ma"] > MOST_THROUGH_BOARD_MA)


def supply_amperes(profile: Profile) -> int:
    """The budget and the board, with a fifth to spare, rounded up."""
    return int(-(-(profile.as_dict()["grid"]["budget_ma"] + BOARD_MA) * 6 // 5000))


class _Circuit:
    def __init__(self, profile: Profile) -> None:
        board = BOARDS.get(profile.board)
        self.tables = profile.as_dict()
        self.pins = {
            use: _TERMINALS.get(pin) or (board.printed_name(pin) if board else pin)
            for use, pin in profile.pins.items()
        }
        self.is_pico = profile.board in PICOS
        self.is_prop_maker = profile.board == PROP_MAKER
        self.has_supply = has_own_supply(profile)
        self.amperes = supply_amperes(profile)
        self.panel_rail = f"after the {self.amperes} A fuse"
        self.usb_pin = "VBUS" if self.is_pico else "USB" if board else "5V"
        self.five_volts = _THIN_RAIL if self.has_supply else self.usb_pin
        self.count = (profile.size // self.tables["grid"]["panel_size"]) ** 2

    def lights(self) -> list[Part]:
        data = self.pins["grid.pin"]
        on_terminals = data == _TERMINALS["EXTERNAL_NEOPIXELS"]  # behind the board's own shifter
        ground = "G terminal" if on_terminals else GROUND
        if self.has_supply:
            plus, minus = self.panel_rail, SUPPLY_MINUS
        else:
            plus, minus = "5V terminal" if on_terminals else self.usb_pin, ground
        pull_down = Part(
            PULL_DOWN,
            [Wire(data, "one leg"), Wire(ground, "other leg", "ground")],
            ("Holds the data line low while", "the board starts"),
        )
        if on_terminals:
            return [self._panel(plus, Wire(data, "DIN"), minus), self._capacitor(), pull_down]
        shifted = Wire(f"{SHIFTER} pin 3", "DIN", through=("330 Ω resistor",))
        return [self._panel(plus, shifted, minus), self._capacitor(), self._shifter(), pull_down]

    def _panel(self, plus: str, data: Wire, minus: str) -> Part:
        side = self.tables["grid"]["panel_size"]
        title = f"{side}×{side} LED panel"
        notes = ["Data goes to DIN, never to DOUT", "Diffuser in front of the LEDs"]
        if self.count > 1:
            title = f"{self.count} × {title}"
            notes += ["Each DOUT to the next panel's DIN", "A pair of power wires to each panel"]
            if self.tables["grid"]["panel_layout"] == 0:
                notes.append("All the same way up, chained in reading order")
        thick = (self._thick_wire(),) if self.has_supply else ()
        wires = [Wire(plus, "5V", "power", thick), data, Wire(minus, "GND", "ground", thick)]
        if self.pins.get("grid.power_pin", "EXTERNAL_POWER") != "EXTERNAL_POWER":
            wires[0] = Wire(plus, "5V", "power", (*thick, "Load switch"))
            wires.insert(1, Wire(self.pins["grid.power_pin"], "switch's ON"))
        return Part(title, wires, tuple(notes))

    def _thick_wire(self) -> str:
        is_enough = self.amperes <= _MOST_AMPERES_IN_18_AWG
        return "18 AWG wire" if is_enough else f"Wire for {self.amperes} A"

    def _capacitor(self) -> Part:
        # Switching a large one on drags the board's own supply down.
        is_switched = "grid.power_pin" in self.pins and not self.has_supply
        title = f"{100 if is_switched else 1000} µF capacitor"
        notes = ["6.3 V or more, close to the panel", "It can burst if it is reversed"]
        if is_switched:
            notes.append("A larger one can reset the board")
        if self.count > 1 and not is_switched:
            title = f"{self.count} × {title}"
            notes.append("One at each panel")
        wires = [
            Wire("panel's 5V", "+ long leg", "power"),
            Wire("panel's GND", "− striped side", "ground"),
        ]
        return Part(title, wires, tuple(notes), "capacitor")

    def _shifter(self) -> Part:
        wires = [
            Wire(self.five_volts, "14 (VCC)", "power"),
            Wire(self.pins["grid.pin"], "2 (in)"),
            Wire(GROUND, "1 (enable), 7", "ground"),
            Wire(GROUND, "4, 5, 9, 10, 12, 13", "ground"),
        ]
        notes = ("Lifts the data from 3.3 V to 5 V", "Pin 3 (out) goes to the panel")
        return Part(SHIFTER, wires, (*notes, "Leave 6, 8 and 11 open"), "shifter")

    def controls(self) -> list[Part]:
        wires = [
            Wire(pin, use.removeprefix("buttons."))
            for use, pin in self.pins.items()
            if use.startswith("buttons.")
        ]
        wires.append(Wire(GROUND, "common", "ground"))
        notes = ("Normally open", "One leg of each to its pin,", "the other to GND")
        if not self.tables["settings"].get("kiosk"):
            legs = ("With four legs, use two that are", "diagonally opposite")
            return [Part("7 × Push button", wires, (*notes, *legs))]
        reset = [Wire("RUN" if self.is_pico else "RST", "one leg")]
        reset.append(Wire(GROUND, "other leg", "ground"))
        return [
            Part("7 × Arcade button", wires, notes),
            Part("Reset button", reset, ("Inside the cabinet, for staff",)),
        ]

    def display_and_sound(self) -> list[Part]:
        parts = [self._display()] if "display" in self.tables else []
        return [*parts, self._sound()] if "sound" in self.tables else parts

    def _display(self) -> Part:
        driver = self.tables["display"]["driver"]
        printed = {"sda": "SDA", "scl": "SCL", "clock": "SCK", "data": "MOSI", "command": "DC"}
        printed |= {"chip_select": "CS", "reset": "RST", "backlight": "BL"}
        wires = [Wire("3V3", "VCC", "power")]
        wires += [
            Wire(self.pins[f"display.{key}"], name)
            for key, name in printed.items()
            if f"display.{key}" in self.pins
        ]
        if driver != "st7789":
            title, notes = "128×64 OLED", [f"{driver.upper()}, I2C"]
        else:
            title, notes = "320×240 display", ["ST7789, SPI", "SCK, MOSI may read SCL, SDA"]
            if "display.backlight" not in self.pins:
                wires.append(Wire("3V3", "BL", "power"))
        notes += ["Go by the names on the module:", "some swap VCC and GND"]
        return Part(title, [*wires, Wire(GROUND, "GND", "ground")], tuple(notes))

    def _sound(self) -> Part:
        pins = self.pins
        if "sound.pin" in pins:
            wires = [Wire(pins["sound.pin"], "+", through=("220 Ω resistor",))]
            wires.append(Wire(GROUND, "−", "ground"))
            return Part("Piezo", wires, ("Passive, with no oscillator",))
        if self.is_prop_maker and pins["sound.data"] == "I2S_DATA":
            wires = [Wire("+ terminal", "+"), Wire("− terminal", "−")]
            return Part("Speaker", wires, ("4 to 8 Ω. Neither wire goes to GND",))
        wires = [
            Wire(self.five_volts, "VIN", "power"),
            Wire(pins["sound.bit_clock"], "BCLK"),
            Wire(pins["sound.word_select"], "LRC"),
            Wire(pins["sound.data"], "DIN"),
            Wire(GROUND, "GND", "ground"),
        ]
        return Part("I2S amplifier", wires, ("With a speaker of 4 to 8 Ω",))

    def power(self) -> list[Part]:
        use = "Only for copying files" if self.has_supply else "Unplug it while you wire"
        notes = ["One that carries data", use]
        if not self.has_supply and self.tables["grid"]["budget_ma"] + BOARD_MA > _USB_2_PORT_MA:
            notes.append("Play from a 1 A charger or a power bank")
        parts = [Part("USB cable", [Wire("USB socket", "plug")], tuple(notes))]
        if self.has_supply:
            return [*parts, *self._divider(), *self._supply()]
        if self.is_prop_maker:
            parts += self._battery()
        return [*parts, *self._divider()]

    def _battery(self) -> list[Part]:
        leads = [Wire("JST socket +", "red", "power"), Wire("JST socket −", "black", "ground")]
        notes = (
            "3.7 V, with a protection circuit",
            "Check red against the board's +",
            "Connect it last",
        )
        switch = [Wire("EN", "middle leg"), Wire(GROUND, "an outer leg", "ground")]
        return [
            Part("LiPo battery", leads, notes),
            Part("Slide switch", switch, ("Optional. Closed is off",)),
        ]

    def _divider(self) -> list[Part]:
        pin, notes = self.pins.get("battery.pin"), ["The three wires meet"]
        if pin is None and self.is_prop_maker and "A0" not in self.pins.values():
            pin = "A0"
            notes += ["Optional. Once it is wired, enable", "[battery] in the profile"]
        if pin is None or (self.is_pico and pin in ("A3", "VOLTAGE_MONITOR")):  # on the board
            return []
        upper_kilohms = (self.tables.get("battery", {}).get("divider", 2) - 1) * 100
        upper = (f"{upper_kilohms} kΩ resistor",) if upper_kilohms else ()
        wires = [
            Wire("VSYS" if self.is_pico else "BAT", "joined", "power", upper),
            Wire(pin, "joined"),
            Wire(GROUND, "joined", "ground", ("100 kΩ resistor",)),
        ]
        return [Part("Battery divider", wires, tuple(notes))]

    def _supply(self) -> list[Part]:
        diode = [
            Wire("VSYS" if self.is_pico else self.usb_pin, "banded end", "power"),
            Wire(_THIN_RAIL, "plain end", "power"),
        ]
        supply = [
            Wire(self.panel_rail, "+", "power", (f"{self.amperes} A fuse",)),
            Wire(_THIN_RAIL, "+", "power", (THIN_FUSE,)),
            Wire(SUPPLY_MINUS, "−", "ground"),
            Wire(GROUND, "−", "ground"),
        ]
        notes = (
            "Enclosed and certified",
            "Both fuses go right at its + terminal",
            "Measure 5 V, the right way round, before you connect it",
        )
        return [
            Part("Schottky diode", diode, ("Lets USB be plugged in as well",), "diode"),
            Part(f"5 V supply, {self.amperes} A", supply, notes),
        ]
