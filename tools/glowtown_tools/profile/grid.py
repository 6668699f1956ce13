"""What follows from a [grid] table, and the checks that span several of its keys."""

import math
from collections.abc import Mapping
from typing import Any

from glowtown.output.output import DARK_LED_MA, FULL_CHANNEL_MA, GAINS
from glowtown_tools.profile.schema import ProfileError, Table, shown

# Each takes one of an RP2040's eight state machines, and sound and a radio want theirs.
_PIN_COUNTS = (1, 2, 4)


def panel_shape(grid: Mapping[str, Any]) -> tuple[int, int]:
    """One panel's width and height, as it lies in the grid."""
    side = grid["panel_size"]
    return (side, side) if isinstance(side, int) else (side[0], side[1])


def panel_count(grid: Mapping[str, Any]) -> int:
    return int(grid["size"] ** 2 // math.prod(panel_shape(grid)))


def data_pins(grid: Mapping[str, Any]) -> dict[str, str]:
    """The pin of each chain by its use: "grid.pin", then "grid.pin 2" and so on."""
    names = grid["pin"] if isinstance(grid["pin"], list) else [grid["pin"]]
    return {f"grid.pin {at}" if at > 1 else "grid.pin": name for at, name in enumerate(names, 1)}


def led_count(grid: Mapping[str, Any]) -> int:
    """With the hidden ones."""
    return int(grid["size"] ** 2 + grid.get("skip", 0) * len(data_pins(grid)))


def settle(grid: Table) -> None:
    """Check the table, and put it in its simplest form, which takes the plainest driver."""
    _settle_panel_size(grid)
    _settle_turns(grid)
    _settle_pins(grid)
    if not grid.get("skip"):
        grid.pop("skip", None)
    _check_budget(grid)


def _settle_panel_size(grid: Table) -> None:
    size = grid["size"]
    given = grid.setdefault("panel_size", size)
    if isinstance(given, list) and len(given) != 2:
        raise ProfileError(
            f"[grid] panel_size must be one number, or a width and a height such as [32, 8], "
            f"not {shown(given)}"
        )
    width, height = panel_shape(grid)
    if max(width, height) > size:
        raise ProfileError(f"[grid] panel_size = {shown(given)} is more than size = {size}")
    if width == height:
        grid["panel_size"] = width


def _settle_turns(grid: Table) -> None:
    count = panel_count(grid)
    turns = grid.pop("panel_turns", [0] * count)
    if not isinstance(turns, list) or len(turns) != count:
        raise ProfileError(
            f"[grid] panel_turns must list a turn for each panel, and there "
            f"{'is' if count == 1 else 'are'} {count}; for example {shown([0] * count)}"
        )
    width, height = panel_shape(grid)
    if width != height and any(turn % 180 for turn in turns):
        raise ProfileError(
            "[grid] panel_turns can only be 0 or 180 for oblong panels; "
            f"if they all lie the other way, write panel_size = [{height}, {width}]"
        )
    if any(turns):
        grid["panel_turns"] = turns


def _settle_pins(grid: Table) -> None:
    pins, panels = len(data_pins(grid)), panel_count(grid)
    if pins not in _PIN_COUNTS:
        raise ProfileError(f"[grid] pin lists {pins} pins; give 1, 2 or 4")
    if pins > panels:
        raise ProfileError(
            f"[grid] pin lists {pins} pins, but panel_size = {shown(grid['panel_size'])} makes "
            f"only {panels} panel{'s' * (panels > 1)}; set panel_size to the size of one panel"
        )
    if pins == 1:
        grid["pin"] = data_pins(grid)["grid.pin"]


def _check_budget(grid: Table) -> None:
    leds, budget = led_count(grid), grid["budget_ma"]
    dark = leds * DARK_LED_MA
    # A frame that does not fit at the lowest gain goes dark. The costliest is all white.
    least = dark + math.ceil(grid["size"] ** 2 * 3 * GAINS[1] * FULL_CHANNEL_MA / 255)
    mend = f"use a supply that gives {dark * 7 // 4} mA or more, and set budget_ma to match"
    if budget <= dark:
        raise ProfileError(
            f"[grid] budget_ma = {budget} leaves nothing to light: {leds} LEDs "
            f"draw {dark} mA when dark; {mend}"
        )
    if budget < least:
        raise ProfileError(
            f"[grid] budget_ma = {budget} is too low to show the games: {leds} LEDs "
            f"draw {least} mA at their faintest; {mend}"
        )
