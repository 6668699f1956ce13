"""The keys of a profile: their types, ranges and defaults."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import permutations
from typing import Any

from glowtown.saves import options
from glowtown_tools.errors import mend_for

FORMAT = 1
BUTTONS = ("up", "down", "left", "right", "a", "b", "menu")

Table = dict[str, Any]


class ProfileError(Exception):
    """A fault in a profile, before the file's name is put in front of it."""


@dataclass(frozen=True)
class Key:
    """What one key may hold. It is required unless it has a default or is optional."""

    kind: type
    example: object
    allowed: Sequence[object] | None = None
    default: object = None
    optional: bool = False
    is_pin: bool = False
    synonyms: Mapping[object, object] = field(default_factory=dict)
    may_be_list: bool = False  # of values that each pass as this key's


def _pin(example: str, optional: bool = False) -> Key:
    return Key(str, example, optional=optional, is_pin=True)


def _choice(default: object, allowed: Sequence[object]) -> Key:
    return Key(type(default), default, allowed, default)


# Modules print their address with its read-or-write bit, which doubles it.
_ADDRESSES: dict[object, object] = {0x78: 0x3C, 0x7A: 0x3D}
_ADDRESSES |= {"0x3c": 0x3C, "0x3d": 0x3D, "0x78": 0x3C, "0x7a": 0x3D}
_KINDS = {int: "a whole number, with no quotes", bool: "true or false", str: "text in quotes"}

_OLED = {
    "sda": _pin("GP4"),
    "scl": _pin("GP5"),
    "address": Key(int, 0x3C, (0x3C, 0x3D), 0x3C, synonyms=_ADDRESSES),
    "rotation": _choice(0, (0, 180)),
}
_ST7789 = {
    "clock": _pin("GP2"),
    "data": _pin("GP3"),
    "command": _pin("GP4"),
    "chip_select": _pin("GP5", optional=True),
    "reset": _pin("GP6", optional=True),
    "backlight": _pin("GP7", optional=True),
    "rotation": _choice(90, (90, 270)),
    "invert": Key(bool, True, optional=True),
}
_SWITCHES = {name: _pin(f"GP{9 + index}") for index, name in enumerate(BUTTONS)}
_GAMEPAD = {"sda": _pin("GP4"), "scl": _pin("GP5"), "address": _choice(0x50, range(0x50, 0x54))}
_RGB_ORDERS = ["".join(order) for order in permutations("RGB")]
_COLOUR_ORDERS = [form.format(order) for form in ("{}", "{}W", "W{}") for order in _RGB_ORDERS]
_I2S = {"bit_clock": _pin("GP20"), "word_select": _pin("GP21"), "data": _pin("GP22")}

TOP = {
    "format": _choice(FORMAT, (FORMAT,)),
    "name": Key(str, "mine", optional=True),
    "board": Key(str, "raspberry_pi_pico"),
}
TABLES = {
    "grid": {
        "pin": Key(str, "GP16", is_pin=True, may_be_list=True),
        "power_pin": _pin("GP17", optional=True),
        "size": Key(int, 16, (8, 16, 32)),
        "panel_size": Key(int, 16, (4, 8, 16, 32), optional=True, may_be_list=True),
        "layout": _choice(0, range(16)),
        "panel_layout": _choice(0, range(16)),
        "panel_turns": Key(int, 180, (0, 90, 180, 270), optional=True, may_be_list=True),
        "colour_order": _choice("GRB", _COLOUR_ORDERS),
        "skip": Key(int, 1, range(65), optional=True),
        "budget_ma": Key(int, 500, range(1, 100_001)),
    },
    "buttons": _SWITCHES,
    "battery": {
        "pin": _pin("A0"),
        "divider": _choice(2, range(1, 11)),
        "low_mv": _choice(3450, range(1000, 20_001)),
    },
}
# In these tables, `driver` decides which other keys there are. Plain switches need none.
DRIVERS = {
    "buttons": {"gamepad": _GAMEPAD},
    "display": {"ssd1306": _OLED, "sh1106": _OLED, "st7789": _ST7789},
    "sound": {"piezo": {"pin": _pin("GP18")}, "i2s": _I2S},
}
REQUIRED_TABLES = ("grid", "buttons")


def tidy_keys(table: Table) -> Table:
    """Letter case, a hyphen for an underscore and "color" for "colour" make no difference."""
    tidy: Table = {}
    for typed, value in table.items():
        word = typed.strip().lower().replace("-", "_").replace("color", "colour")
        if word in tidy:
            raise ProfileError(f"the key {shown(word)} comes twice; remove one")
        tidy[word] = value
    return tidy


def keys_of(name: str, table: Table) -> dict[str, Key]:
    """The keys that the table called `name` may have."""
    if name == "buttons" and "driver" not in table and table.keys() & _GAMEPAD:
        raise ProfileError('[buttons] has the keys of a gamepad; add a line driver = "gamepad"')
    if name in TABLES and not (name in DRIVERS and "driver" in table):
        return TABLES[name]
    drivers = DRIVERS[name]
    driver = Key(str, next(iter(drivers)), tuple(drivers))
    if "driver" not in table:  # a misspelling is a better message than an absence
        refuse_unknown(name, table, {"driver"}.union(*drivers.values()))
    return {"driver": driver, **drivers[checked_value(name, "driver", table, driver)]}


def checked_table(name: str, table: Table, keys: dict[str, Key]) -> Table:
    """The table with its values checked and its defaults filled in."""
    refuse_unknown(name, table, keys)
    values = {word: checked_value(name, word, table, key) for word, key in keys.items()}
    return {word: value for word, value in values.items() if value is not None}


def refuse_unknown(name: str, table: Iterable[str], known: Iterable[str]) -> None:
    """Raises for the first key of `table` that is not known."""
    known = sorted(known)
    for word in table:
        if word not in known:
            where = f"[{name}] has" if name else "a profile has"
            homes = [f"[{home}]" for home in _homes_of(word)]
            is_astray = homes and f"[{name}]" not in homes
            mend = f"put it under a line {' or '.join(homes)}" if is_astray else None
            raise ProfileError(f"{where} no key {shown(word)}; {mend or mend_for(word, known)}")


def _homes_of(word: str) -> list[str]:
    """The tables that may have this key."""
    keys: dict[str, Iterable[str]] = {**TABLES, "settings": options.ACCEPTS}
    for name, drivers in DRIVERS.items():
        keys[name] = {"driver"}.union(keys.get(name, ()), *drivers.values())
    return [name for name in keys if word in keys[name]]


def checked_value(name: str, word: str, table: Table, key: Key) -> Any:
    """One value, tidied of stray spaces and letter case."""
    place = f"[{name}] {word}" if name else word
    example = f"{word} = {shown(key.example)}"
    if word not in table:
        if key.default is None and not key.optional:
            raise ProfileError(f"{place} is missing; add a line such as {example}")
        return key.default
    value = table[word]
    if key.may_be_list and isinstance(value, list):
        one = replace(key, may_be_list=False)
        return [checked_value(name, word, {word: item}, one) for item in value]
    if key.may_be_list and isinstance(value, str) and len(items := _items_in(value, key)) > 1:
        raise ProfileError(
            f"{place} takes a list, not {shown(value)}; write {word} = {shown(items)}"
        )
    if isinstance(value, int | str):
        value = key.synonyms.get(value.strip().lower() if isinstance(value, str) else value, value)
    if key.is_pin and type(value) is int:
        value = str(value)  # no pin has such a name, and the check of pins says which was meant
    if type(value) is not key.kind:
        kind = _KINDS[key.kind]
        raise ProfileError(f"{place} must be {kind}, not {shown(value)}; for example {example}")
    if isinstance(value, str):
        value = value.strip().upper() if key.is_pin else value.strip()
    if key.allowed is None:
        return value
    if isinstance(key.allowed, range):
        if value in key.allowed:
            return value
        allowed = f"from {key.allowed[0]} to {key.allowed[-1]}"
    else:
        for choice in key.allowed:
            if str(choice).lower() == str(value).lower():
                return choice
        allowed = " or ".join(shown(choice) for choice in key.allowed)
    if word == "address":
        allowed = "0x3C or 0x3D (also 0x78 or 0x7A)" if name == "display" else "0x50 to 0x53"
        raise ProfileError(f"{place} must be {allowed}, not 0x{value:X}")
    if word == "colour_order":
        allowed = 'R, G and B in any order, with any W first or last, such as "GRB" or "GRBW"'
    raise ProfileError(f"{place} must be {allowed}, not {shown(value)}")


def _items_in(text: str, key: Key) -> list[object]:
    """What someone meant who wrote several values in one pair of quotes, such as "32x8"."""
    if key.kind is int:
        return [int(number) for number in re.findall(r"\d{1,4}", text)] if len(text) < 99 else []
    return [*re.findall(r"\w+", text.upper())] if re.search(r"[,;]|\d +[A-Za-z]", text) else []


def shown(value: object) -> str:
    """A value much as TOML writes it, short and on one line."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 60 else text[:57] + "..."
