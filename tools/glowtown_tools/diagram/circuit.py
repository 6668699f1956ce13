"""The circuit that a profile describes: its parts, and the wires from the board to each."""

from __future__ import annotations

from dataclasses import dataclass

from glowtown_tools.profile import Profile
from glowtown_tools.profile.boards import BOARDS, PROP_MAKER
from glowtown_tools.profile.schema import Table

BOARD_MA = 50
MOST_THROUGH_BOARD_MA = 900  # past this, the panel's current stays out of the board's USB socket
GROUND = "GND"
SUPPLY_PLUS, SUPPLY_MINUS = "supply +", "supply −"
_TERMINALS = {"EXTERNAL_NEOPIXELS": "NEO terminal", "EXTERNAL_BUTTON": "Btn terminal"}


@dataclass(frozen=True)
class Wire:
    source: str  # a pin of the board, or of the supply
    target: str  # a pin of the part
    kind: str = "signal"  # or "power", or "ground"
    through: tuple[str, ...] = ()  # small parts in series


@dataclass(frozen=True)
class Part:
    title: str
    wires: list[Wire]
    notes: tuple[str, ...] = ()


def parts_of(profile: Profile) -> list[Part]:
    tables = profile.as_dict()
    board = BOARDS.get(profile.board)
    pins = {
        use: _TERMINALS.get(pin) or (board.printed_name(pin) if board else pin)
        for use, pin in profile.pins.items()
    }
    is_pico = profile.board.startswith("raspberry_pi_pico")
    five_volts = "VBUS" if is_pico else "USB" if board else "5V"
    parts = [_panel(tables["grid"], pins, five_volts), _buttons(pins)]
    if "display" in tables:
        parts.append(_display(tables["display"]["driver"], pins))
    if "sound" in tables:
        on_board = profile.board == PROP_MAKER and pins.get("sound.data") == "I2S_DATA"
        parts.append(_sound(pins, five_volts, on_board))
    divider_on_board = is_pico and pins.get("battery.pin") in ("A3", "VOLTAGE_MONITOR")
    if "battery" in tables and not divider_on_board:
        parts.append(_divider(tables["battery"]["divider"], pins, "VSYS" if is_pico else "BAT"))
    if tables["grid"]["budget_ma"] > MOST_THROUGH_BOARD_MA:
        parts.append(_supply(tables["grid"]["budget_ma"], "VSYS" if is_pico else five_volts))
    return parts


def _panel(grid: Table, pins: dict[str, str], five_volts: str) -> Part:
    side, count = grid["panel_size"], (grid["size"] // grid["panel_size"]) ** 2
    title = f"{side}×{side} LED panel" if count == 1 else f"{count} LED panels, {side}×{side}"
    notes = ["1000 µF across 5V and GND"]
    if count > 1:
        notes += ["Each DOUT to the next DIN", "5V and GND to every panel"]
    shifted = pins["grid.pin"] == _TERMINALS["EXTERNAL_NEOPIXELS"]
    if grid["budget_ma"] > MOST_THROUGH_BOARD_MA:
        plus, minus = SUPPLY_PLUS, SUPPLY_MINUS
    else:
        plus, minus = ("5V terminal", "G terminal") if shifted else (five_volts, GROUND)
    wires = [
        Wire(plus, "5V", "power"),
        Wire(pins["grid.pin"], "DIN", through=() if shifted else ("74AHCT125", "330 Ω")),
        Wire(minus, "GND", "ground"),
    ]
    if not shifted:
        notes += ["74AHCT125: in 2, out 3,", "14 to 5V, 1 and 7 to GND"]
    if pins.get("grid.power_pin", "EXTERNAL_POWER") != "EXTERNAL_POWER":
        wires[0] = Wire(plus, "5V", "power", ("load switch",))
        wires.insert(1, Wire(pins["grid.power_pin"], "switch's ON"))
    return Part(title, wires, tuple(notes))


def _buttons(pins: dict[str, str]) -> Part:
    wires = [
        Wire(pin, use.removeprefix("buttons."))
        for use, pin in pins.items()
        if use.startswith("buttons.")
    ]
    notes = ("Normally open", "One leg of each to its pin,", "the other to GND")
    return Part("7 buttons", [*wires, Wire(GROUND, "common", "ground")], notes)


def _display(driver: str, pins: dict[str, str]) -> Part:
    printed = {"sda": "SDA", "scl": "SCL", "clock": "SCK", "data": "MOSI", "command": "DC"}
    printed |= {"chip_select": "CS", "reset": "RST", "backlight": "BL"}
    wires = [Wire("3V3", "VCC", "power")]
    wires += [
        Wire(pins[f"display.{key}"], name)
        for key, name in printed.items()
        if f"display.{key}" in pins
    ]
    if driver != "st7789":
        title, notes = "128×64 OLED", (f"{driver.upper()}, I2C", "Pin order varies by module")
    else:
        title, notes = "320×240 display", ("ST7789, SPI", "SCK, MOSI may read SCL, SDA")
        if "display.backlight" not in pins:
            wires.append(Wire("3V3", "BL", "power"))
    return Part(title, [*wires, Wire(GROUND, "GND", "ground")], notes)


def _sound(pins: dict[str, str], five_volts: str, on_board: bool) -> Part:
    if "sound.pin" in pins:
        wires = [Wire(pins["sound.pin"], "+", through=("220 Ω",)), Wire(GROUND, "−", "ground")]
        return Part("Piezo", wires, ("Passive, with no oscillator",))
    if on_board:
        wires = [Wire("+ terminal", "+"), Wire("− terminal", "−")]
        return Part("Speaker", wires, ("4 to 8 Ω",))
    wires = [
        Wire(five_volts, "VIN", "power"),
        Wire(pins["sound.bit_clock"], "BCLK"),
        Wire(pins["sound.word_select"], "LRC"),
        Wire(pins["sound.data"], "DIN"),
        Wire(GROUND, "GND", "ground"),
    ]
    return Part("I2S amplifier", wires, ("With a speaker of 4 to 8 Ω",))


def _divider(divider: int, pins: dict[str, str], battery: str) -> Part:
    wires = [
        Wire(battery, "joined", "power", (f"{(divider - 1) * 100} kΩ",)),
        Wire(pins["battery.pin"], "joined"),
        Wire(GROUND, "joined", "ground", ("100 kΩ",)),
    ]
    return Part("Battery divider", wires, ("The three wires meet",))


def _supply(budget_ma: int, board_input: str) -> Part:
    amperes = -(-(budget_ma + BOARD_MA) * 6 // 5000)  # a fifth to spare, rounded up
    wires = [
        Wire(board_input, "+", "power", ("◀ Schottky diode",)),
        Wire(GROUND, "−", "ground"),
    ]
    return Part(f"5 V supply, {amperes} A", wires, ("Diode's band to the board",))
