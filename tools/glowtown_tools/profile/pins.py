"""Checks that a profile's pins exist, are free, and can do what is asked of them."""

from __future__ import annotations

import difflib
import re

from glowtown_tools.profile.boards import ANALOGUE_GPIOS, BOARDS, PROP_MAKER, KnownBoard
from glowtown_tools.profile.schema import ProfileError, shown

_BUS_PINS = {part: (f"{part}.sda", f"{part}.scl") for part in ("buttons", "display")}


def is_one_bus(pins: dict[str, str]) -> bool:
    """Whether a gamepad and an OLED share their two wires."""
    gamepad, oled = ([pins.get(use) for use in uses] for uses in _BUS_PINS.values())
    return gamepad == oled and None not in oled


def check_pins(board_id: str, pins: dict[str, str]) -> None:
    """`pins` maps a use, such as "buttons.up", to the name of its pin."""
    board = BOARDS.get(board_id)
    for use, pin in pins.items():
        _check_name(board, use, pin)
    first_use: dict[int | str, str] = {}
    for use, pin in pins.items():
        if use in _BUS_PINS["display"] and is_one_bus(pins):
            continue
        other = first_use.setdefault(board.gpios[pin] if board else pin, use)
        if other != use:
            alias = "" if pins[other] == pin else f" (as {pins[other]})"
            is_bus = {use, other} <= {*_BUS_PINS["buttons"], *_BUS_PINS["display"]}
            mend = "give both the same sda and the same scl" if is_bus else None
            raise ProfileError(
                f"pin {pin} is used twice, by {_place(other)}{alias} and by {_place(use)}; "
                f"{mend or 'give each a pin of its own'}"
            )
    if board:
        _check_functions(pins, {use: board.gpios[pin] for use, pin in pins.items()})
    data_pins = [pin for use, pin in pins.items() if use.startswith("grid.pin")]
    is_switched = "EXTERNAL_NEOPIXELS" in data_pins and board_id == PROP_MAKER
    if is_switched and pins.get("grid.power_pin") != "EXTERNAL_POWER":
        raise ProfileError(
            'this board keeps its panel dark until told; add power_pin = "EXTERNAL_POWER" to [grid]'
        )


def _check_name(board: KnownBoard | None, use: str, pin: str) -> None:
    if board is None:
        if not re.fullmatch(r"[A-Z][A-Z0-9_]*", pin):
            raise ProfileError(
                f"{_place(use)} = {shown(pin)} is not a pin's name; "
                'write it as CircuitPython\'s board module does, such as "D5"'
            )
    elif pin not in board.gpios:
        raise ProfileError(
            f"{_place(use)} = {shown(pin)}: the {board.title} has no such pin; {_mend(board, pin)}"
        )
    elif board.internal.get(board.gpios[pin], use) != use:
        raise ProfileError(
            f"{_place(use)} = {shown(pin)}: that pin is wired inside the {board.title}; "
            "choose one on its edge"
        )


def _mend(board: KnownBoard, pin: str) -> str:
    counted = re.fullmatch(r"(?:PIN|#|) ?(\d{1,2})", pin)
    if counted and 1 <= int(counted[1]) <= len(board.header):
        name = board.header[int(counted[1]) - 1]
        gpio = f"GP{int(counted[1])}"
        is_ambiguous = pin.isdigit() and gpio in board.header
        other = f"; for GPIO {counted[1]}, write {shown(gpio)}" if is_ambiguous else ""
        if name not in board.gpios:
            name += ", so choose one whose name starts GP"
            return f"pin {counted[1]} of its header is {name}{other}"
        return f"pin {counted[1]} of its header is called {shown(name)}{other}"
    number = re.fullmatch(r"(?:GPIO|GP|IO|D|PIN|) ?(\d{1,2})", pin)
    if number:
        near = [name for name in board.gpios if name in (f"GP{int(number[1])}", f"D{number[1]}")]
    else:
        near = difflib.get_close_matches(pin, board.gpios, n=1)
    if near:
        return f"did you mean {shown(near[0])}?"
    return "use a name that is printed on the board"


def _check_functions(pins: dict[str, str], gpios: dict[str, int]) -> None:
    """The RP2040 and RP2350 offer each bus on certain pins only."""

    def refuse(first: str, second: str, rule: str) -> ProfileError:
        return ProfileError(
            f"{_place(first)} = {pins[first]} and {second.partition('.')[2]} = {pins[second]} "
            f"cannot work together: {rule}"
        )

    buses = {sda: scl for sda, scl in _BUS_PINS.values() if sda in gpios}
    for sda, scl in buses.items():
        if gpios[sda] % 2 or gpios[scl] % 4 != gpios[sda] % 4 + 1:
            rule = "I2C needs sda on an even GPIO and scl on the next, or 4, 8, 12... from that"
            raise refuse(sda, scl, rule)
    if len({gpios[sda] % 4 for sda in buses}) < len(buses) and not is_one_bus(pins):
        raise ProfileError(
            "[buttons] and [display] are on different pins of one I2C block; "
            "give both the same sda and the same scl"
        )
    if "display.clock" in gpios:
        clock, data = gpios["display.clock"], gpios["display.data"]
        if clock % 4 != 2 or data % 4 != 3 or clock // 8 % 2 != data // 8 % 2:
            rule = "SPI needs clock on GPIO 2, 6, 10, 14, 18 or 26, and data on the next"
            raise refuse("display.clock", "display.data", rule)
    if (
        "sound.bit_clock" in gpios
        and abs(gpios["sound.word_select"] - gpios["sound.bit_clock"]) != 1
    ):
        rule = "I2S needs word_select on the GPIO before or after bit_clock"
        raise refuse("sound.bit_clock", "sound.word_select", rule)
    if "battery.pin" in gpios and gpios["battery.pin"] not in ANALOGUE_GPIOS:
        raise ProfileError(
            f"[battery] pin = {pins['battery.pin']} cannot measure a voltage; use A0, A1 or A2"
        )


def _place(use: str) -> str:
    table, _, key = use.partition(".")
    return f"[{table}] {key}"
