"""The circuit that a profile describes: its parts, and the wires to each."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass

from glowtown_tools.profile import Profile
from glowtown_tools.profile.boards import BOARDS, PICOS, PROP_MAKER
from glowtown_tools.profile.pins import is_one_bus

BOARD_MA = 50
MOST_THROUGH_BOARD_MA = 900  # past this, the panel's current stays out of the board's USB socket
MOST_ADVISED_MA = 500  # through the board: no shipped build draws more that way
GROUND = "GND"
SUPPLY_PLUS, SUPPLY_MINUS = "supply +", "supply −"
SHIFTER = "74AHCT125"
# The RP2350's inputs leak, and 10 kΩ would not hold them low.
PULL_DOWN = "4.7 kΩ resistor"
THIN_FUSE = "1 A fuse"
FUSE_HOLDER = "Inline fuse holder"
QT_CABLE = "STEMMA QT cable"
PANEL_LEAD = "JST-SM lead"
JACK = "Barrel jack adapter"
CONNECTOR = "Lever connector"
# Each of its gates as (enable, in, out).
_GATES = ((1, 2, 3), (4, 5, 6), (10, 9, 8), (13, 12, 11))
_THIN_RAIL = f"after the {THIN_FUSE}"
_TERMINALS = {"EXTERNAL_NEOPIXELS": "NEO terminal", "EXTERNAL_BUTTON": "Btn terminal"}
_MOST_AMPERES_IN_18_AWG = 5
_USB_2_PORT_MA = 500
_SPEAKER_MA = 100
_WAYS_A_CONNECTOR = 5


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
    loads = [*circuit.lights(), *circuit.controls(), *circuit.display_and_sound()]
    return [*loads, *circuit.power(loads)]


def has_own_supply(profile: Profile) -> bool:
    return bool(profile.as_dict()["grid"]["budget_ma"] > MOST_THROUGH_BOARD_MA)


def is_solderless(profile: Profile) -> bool:
    """Whether every wire ends in one of a Prop-Maker's terminals or sockets."""
    pins = profile.pins
    return (
        profile.board == PROP_MAKER
        and list(profile.data_pins.values()) == ["EXTERNAL_NEOPIXELS"]
        and (pins.get("buttons.sda"), pins.get("buttons.scl")) == ("SDA", "SCL")
        and not has_own_supply(profile)
        and ("display" not in profile.as_dict() or is_one_bus(pins))
    )


def supply_amperes(profile: Profile) -> int:
    """The budget and the board, with a fifth to spare, rounded up."""
    return int(-(-(profile.as_dict()["grid"]["budget_ma"] + BOARD_MA) * 6 // 5000))


def _listed(pins: Iterable[int]) -> str:
    return ", ".join(map(str, pins))


def _connectors_for(ends: int) -> int:
    """A link between two connectors takes a way of each."""
    return max(1, -(-(ends - 2) // (_WAYS_A_CONNECTOR - 2)))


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
        self.count = profile.panel_count
        self.shape = profile.panel_shape
        self.data = [self.pins[use] for use in profile.data_pins]
        self.has_gamepad = profile.has_gamepad
        self.is_solderless = is_solderless(profile)

    def lights(self) -> list[Part]:
        terminal = _TERMINALS["EXTERNAL_NEOPIXELS"]  # behind the board's own shifter
        ground = "G terminal" if terminal in self.data else GROUND
        if self.has_supply:
            plus, minus = self.panel_rail, SUPPLY_MINUS
        else:
            plus, minus = "5V terminal" if terminal in self.data else self.usb_pin, ground
        gates = dict(zip([pin for pin in self.data if pin != terminal], _GATES, strict=False))
        inputs = [
            Wire(f"{SHIFTER} pin {gates[pin][2]}", din, through=("330 Ω resistor",))
            if pin in gates
            else Wire(pin, din, through=(PANEL_LEAD,) * self.is_solderless)
            for pin, din in zip(self.data, self._data_inputs(), strict=True)
        ]
        panel = self._panel(plus, inputs, minus)
        if self.is_solderless:
            return [panel]  # bare legs that share a small terminal work loose and short
        parts = [panel, self._capacitor(), *([self._shifter(gates)] if gates else [])]
        # The Prop-Maker's switch feeds both its shifter and its 5V terminal, and stays off until
        # the firmware drives the data pin. A panel with its own supply is live before that.
        floating = self.data if self.has_supply else list(gates)
        return [*parts, self._pull_downs(floating, ground)] if floating else parts

    def _data_inputs(self) -> list[str]:
        if len(self.data) == 1:
            return ["DIN"]
        firsts = range(1, self.count + 1, self.count // len(self.data))
        return [f"DIN of panel {first}" for first in firsts]

    def _pull_downs(self, pins: list[str], ground: str) -> Part:
        notes = ("Holds the data line low while\nthe board starts",)
        wires = [*(Wire(pin, "one leg") for pin in pins), Wire(ground, "other leg", "ground")]
        if len(pins) == 1:
            return Part(PULL_DOWN, wires, notes)
        return Part(f"{len(pins)} × {PULL_DOWN}", wires, (*notes, "One from each pin to GND"))

    def _panel(self, plus: str, data: list[Wire], minus: str) -> Part:
        title = "{}×{} LED panel".format(*sorted(self.shape))
        if "W" in self.tables["grid"]["colour_order"]:
            title = title.replace("LED", "RGBW LED")
        notes = ["Data goes to DIN, never to DOUT", "Diffuser in front of the LEDs"]
        if self.count > 1:
            title = f"{self.count} × {title}"
        if self.is_solderless:
            notes += [
                "Go by the panel's labels, not the wires' colours",
                "The lead carries all three. Tape each spare wire's end",
            ]
        thick = (self._thick_wire(),) if self.has_supply else ()
        wires = [Wire(plus, "5V", "power", thick), *data, Wire(minus, "GND", "ground", thick)]
        if self.pins.get("grid.power_pin", "EXTERNAL_POWER") != "EXTERNAL_POWER":
            wires[0] = Wire(plus, "5V", "power", (*thick, "Load switch"))
            wires.insert(1, Wire(self.pins["grid.power_pin"], "switch's ON"))
        return Part(title, wires, (*notes, *self._arrangement()))

    def _arrangement(self) -> list[str]:
        grid, notes = self.tables["grid"], []
        if self.count > len(self.data):
            but = ", unless that has a pin" if len(self.data) > 1 else ""
            notes.append(f"Each DOUT to the next panel's DIN{but}")
        if self.count > 1:
            notes.append("A pair of power wires to each panel")
        if self.shape[0] != self.shape[1]:
            notes.append("Each lies {} LEDs wide and {} high".format(*self.shape))
        if skip := grid.get("skip"):
            notes.append(f"{skip} hidden LED{'s' * (skip > 1)} before the first of each chain")
        if self.count > 1 and grid["panel_layout"] == 0:
            order = f"{'chained' if self.count > len(self.data) else 'numbered'} in reading order"
            is_turned = "panel_turns" in grid
            notes.append(order.capitalize() if is_turned else f"All the same way up, {order}")
        elif self.count > 1:
            notes.append(f"In the order of panel_layout = {grid['panel_layout']}")
        for turn in sorted(set(grid.get("panel_turns", ())) - {0}):
            panels = [str(at) for at, its in enumerate(grid["panel_turns"], 1) if its == turn]
            notes += textwrap.wrap(f"Turned {turn}° clockwise: panel {', '.join(panels)}", 50)
        return notes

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

    def _shifter(self, gates: dict[str, tuple[int, int, int]]) -> Part:
        """`gates` has the one that each data pin goes through."""
        enables, _, outputs = zip(*gates.values(), strict=True)
        spare = _GATES[len(gates) :]
        wires = [Wire(self.five_volts, "14 (VCC)", "power")]
        wires += [Wire(pin, f"{gate[1]} (in)") for pin, gate in gates.items()]
        if len(gates) == 1:
            wires.append(Wire(GROUND, "1 (enable), 7", "ground"))
            notes = ["Pin 3 (out) goes to the panel"]
        else:
            wires.append(Wire(GROUND, _listed(sorted([*enables, 7])), "ground"))
            notes = [f"Pins {_listed(outputs)} go to the panels"]
        if spare:
            inputs = sorted(pin for gate in spare for pin in gate[:2])
            wires.append(Wire(GROUND, _listed(inputs), "ground"))
            left_open = " and ".join(_listed(gate[2] for gate in spare).rsplit(", ", 1))
            notes.append(f"Leave {left_open} open")
        return Part(SHIFTER, wires, ("Lifts the data from 3.3 V to 5 V", *notes), "shifter")

    def controls(self) -> list[Part]:
        is_kiosk = self.tables["settings"].get("kiosk")
        keys = self._gamepad() if self.has_gamepad else self._switches(is_kiosk)
        reset = [Wire("RUN" if self.is_pico else "RST", "one leg")]
        reset.append(Wire(GROUND, "other leg", "ground"))
        if is_kiosk and not self.is_solderless:
            return [keys, Part("Reset button", reset, ("Inside the cabinet, for staff",))]
        return [keys]

    def _gamepad(self) -> Part:
        notes = ("The stick goes on the left", "Start or Select is menu")
        if self.is_solderless:
            source = "OLED's 2nd socket" if "display" in self.tables else "STEMMA QT"
            return Part("I2C gamepad", [Wire(source, "socket", through=(QT_CABLE,))], notes)
        wires = [
            Wire("3V3", "VIN, red", "power"),
            Wire(self.pins["buttons.sda"], "SDA, blue"),
            Wire(self.pins["buttons.scl"], "SCL, yellow"),
            Wire(GROUND, "GND, black", "ground"),
        ]
        return Part("I2C gamepad", wires, (*notes, "The colours are a STEMMA QT cable's"))

    def _switches(self, is_kiosk: bool) -> Part:
        wires = [
            Wire(pin, use.removeprefix("buttons."))
            for use, pin in self.pins.items()
            if use.startswith("buttons.")
        ]
        wires.append(Wire(GROUND, "common", "ground"))
        notes = ("Normally open", "One leg of each to its pin,\nthe other to GND")
        if is_kiosk:
            return Part("7 × Arcade button", wires, notes)
        legs = ("With four legs, use two that are\ndiagonally opposite",)
        return Part("7 × Push button", wires, (*notes, *legs))

    def display_and_sound(self) -> list[Part]:
        parts = [self._display()] if "display" in self.tables else []
        return [*parts, self._sound()] if "sound" in self.tables else parts

    def _display(self) -> Part:
        driver = self.tables["display"]["driver"]
        if self.is_solderless:
            cable = Wire("STEMMA QT", "either socket", through=(QT_CABLE,))
            return Part("128×64 OLED", [cable], (f"{driver.upper()}, with two STEMMA QT sockets",))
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
        notes += ["Go by the names on the module:\nsome swap VCC and GND"]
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

    def power(self, loads: list[Part]) -> list[Part]:
        notes = ["One that carries data"]
        if not self.has_supply:
            notes.append("Unplug it while you wire")
        elif self.is_pico:
            notes.append("Only for copying files")
        else:
            notes += ["It alone powers the board", "Plug it in last, and unplug it first"]
        draw_ma = self.tables["grid"]["budget_ma"] + BOARD_MA
        draw_ma += _SPEAKER_MA if "sound.data" in self.pins else 0
        if not self.has_supply and draw_ma > _USB_2_PORT_MA:
            notes.append("Play from a 1 A charger or a power bank")
        parts = [Part("USB cable", [Wire("USB socket", "plug")], tuple(notes))]
        if self.has_supply:
            return [*parts, *self._divider(), *self._supply(loads)]
        if self.is_solderless and "battery" not in self.tables:
            return parts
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
        has_cell = self.is_prop_maker and not self.has_supply
        if pin is None and has_cell and "A0" not in self.pins.values():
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

    def _supply(self, loads: list[Part]) -> list[Part]:
        # Only a Pico is known to have a diode between its socket and a pin that takes 5 V. A
        # Feather's USB pin is the socket's own, so a supply there would feed the computer.
        diode = [Wire("VSYS", "banded end", "power"), Wire(_THIN_RAIL, "plain end", "power")]
        notes = ("Lets USB be plugged in as well",)
        parts = [Part("Schottky diode", diode, notes, "diode")] if self.is_pico else []
        thin_wires = sum(wire.source == _THIN_RAIL for part in loads + parts for wire in part.wires)
        supply = [
            Wire(self.panel_rail, "+", "power", (f"{self.amperes} A fuse",)),
            *([Wire(_THIN_RAIL, "+", "power", (THIN_FUSE,))] if thin_wires else []),
            Wire(SUPPLY_MINUS, "−", "ground"),
            Wire(GROUND, "−", "ground"),
        ]
        warnings = [
            "Enclosed and certified",
            "Its + and − are the jack adapter's terminals",
            "Measure 5 V, the right way round, before you connect it",
        ]
        if not self.is_pico:
            warnings.append("Never join its + to any pin or terminal of the board")
        jack = (f"Rated for {self.amperes} A or more", f"{FUSE_HOLDER} within 10 cm of its +")
        return [
            *parts,
            Part(f"5 V supply, {self.amperes} A", supply, tuple(warnings)),
            Part(JACK, [Wire("supply's plug", "socket", "power")], jack),
            *self._connectors(thin_wires),
        ]

    def _connectors(self, thin_wires: int) -> list[Part]:
        """Each joint, with how many ends meet there. A fuse holder's lead is one of them."""
        joints = {
            Wire(SUPPLY_PLUS, "both fuses", "power"): 3 if thin_wires else 0,
            Wire(self.panel_rail, "each panel", "power"): 1 + self.count,
            Wire(_THIN_RAIL, "thin wires", "power"): 1 + thin_wires,
            Wire(SUPPLY_MINUS, "panels, GND", "ground"): 2 + self.count,
        }
        joints = {wire: ends for wire, ends in joints.items() if ends > 1}
        count = sum(map(_connectors_for, joints.values()))
        notes = ("Each row is a separate joint: never join two rows", "One wire to a hole")
        return [Part(f"{count} × {CONNECTOR}".removeprefix("1 × "), list(joints), notes)]
