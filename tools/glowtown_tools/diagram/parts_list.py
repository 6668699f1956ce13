"""What to buy for a build. It is read off the circuit, so the list and the diagram agree."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass

from glowtown_tools.diagram.circuit import (
    CONNECTOR,
    FUSE_HOLDER,
    JACK,
    MOST_ADVISED_MA,
    MOST_THROUGH_BOARD_MA,
    PANEL_LEAD,
    PULL_DOWN,
    QT_CABLE,
    SHIFTER,
    THIN_FUSE,
    has_own_supply,
    parts_of,
    supply_amperes,
)
from glowtown_tools.profile import Profile
from glowtown_tools.profile.boards import BOARDS
from glowtown_tools.profile.grid import led_count

_FULL_CHANNEL_MA = 20
_MADE_OF_OTHER_PARTS = ("Battery divider",)
_DIFFUSER = "Diffuser"
_LISTED_SUPPLY_AMPERES = 10
# Adafruit's product number, if there is one, and what to look for in any shop.
_CATALOGUE = {
    "Raspberry Pi Pico": ("4864", "or a Pico 2, Pico W or Pico 2 W"),
    "Raspberry Pi Pico 2": ("6006", "or a Pico 2 W"),
    "Feather RP2040 Prop-Maker": ("5768", ""),
    "8×8 LED panel": ("1487", "WS2812B (NeoPixel), in any wiring"),
    "16×16 LED panel": ("2547", "WS2812B (NeoPixel), in any wiring"),
    "8×32 LED panel": ("2294", "WS2812B (NeoPixel), in any wiring"),
    PANEL_LEAD: (
        "1663",
        "three wires, to mate with the panel's input plug; many panels come with one",
    ),
    QT_CABLE: ("4401", "200 mm"),
    "I2C gamepad": ("5743", "Adafruit's Mini I2C Gamepad; no other will do"),
    "100 µF capacitor": ("", "6.3 V or more; not the usual 1000 µF, which can reset the board"),
    "1000 µF capacitor": ("", "6.3 V or more"),
    SHIFTER: ("1787", "the level shifter, in a 14-pin DIP"),
    "330 Ω resistor": ("", "at the panel's end of the data wire"),
    PULL_DOWN: ("", "without it, the panel can light at random as the board starts"),
    "Push button": ("367 or 1119", "6 mm or 12 mm, normally open; the case takes only 6 mm (367)"),
    "Arcade button": ("3489", "30 mm; a joystick can stand for the four arrows"),
    "Reset button": ("367", "normally open"),
    "128×64 OLED": (
        "326 or 938",
        "0.96 or 1.3 inches, I2C; for 938, make the case with --display 938",
    ),
    "320×240 display": ("4311", "ST7789, SPI, 2 inches or more"),
    "Piezo": ("160", "optional; passive"),
    "220 Ω resistor": ("", "for the piezo"),
    "Speaker": ("", "optional; 4 to 8 Ω"),
    "USB cable": ("", "short, and one that carries data"),
    "LiPo battery": ("258", "3.7 V, protected, 500 mAh or more, with a JST-PH plug"),
    "Slide switch": ("", "optional; turns the board off"),
    "100 kΩ resistor": ("", "optional; for the low-battery warning"),
    "Schottky diode": ("", "1 A, such as a 1N5817"),
    JACK: ("368", "from the supply's 2.1 mm plug to screw terminals; check its current rating"),
    CONNECTOR: ("", "five ways, such as a WAGO 221-415"),
    THIN_FUSE: ("", "guards the thin wires"),
    FUSE_HOLDER: ("", "with leads as thick as the panels' wires, to suit the fuse"),
    "18 AWG wire": ("", "0.75 mm², red and black"),
    _DIFFUSER: ("", "tracing paper or white acrylic, a few millimetres above the LEDs"),
}


@dataclass(frozen=True)
class Item:
    count: int
    name: str  # as in the diagram
    product: str
    note: str


def parts_list(profile: Profile) -> list[Item]:
    board = BOARDS.get(profile.board)
    counts = Counter([board.title if board else profile.board])
    for part in parts_of(profile):
        count, _, name = part.title.rpartition(" × ")
        if name not in _MADE_OF_OTHER_PARTS:
            counts[name] += int(count or 1)
        for name in (name for wire in part.wires for name in wire.through):
            counts[name] = 1 if re.search("[Ww]ire", name) else counts[name] + 1
        if fuses := sum(name.endswith(" fuse") for wire in part.wires for name in wire.through):
            counts[FUSE_HOLDER] += fuses
    counts[_DIFFUSER] = 1
    catalogue = _CATALOGUE | _rated_parts(supply_amperes(profile))
    return [Item(count, name, *catalogue.get(name, ("", ""))) for name, count in counts.items()]


def _rated_parts(amperes: int) -> dict[str, tuple[str, str]]:
    """The catalogue's entries for parts whose names depend on the current."""
    supply = ("658", "enclosed and certified; this one gives 10 A, which does no harm")
    if amperes > _LISTED_SUPPLY_AMPERES:
        supply = ("", "enclosed and certified")
    return {
        f"5 V supply, {amperes} A": supply,
        f"{amperes} A fuse": ("", "guards the panels' wires"),
    }


def markdown_table(profile: Profile) -> str:
    """The list as the build pages have it."""
    rows = [f"| {i.count} | {i.name} | {i.product} | {i.note} |" for i in parts_list(profile)]
    return "\n".join(["| | Part | Adafruit no. | Notes |", "| --- | --- | --- | --- |", *rows, ""])


def warning(profile: Profile) -> str:
    """What anyone who wires this build must be told."""
    grid = profile.as_dict()["grid"]
    amperes = round(led_count(grid) * len(grid["colour_order"]) * _FULL_CHANNEL_MA / 1000)
    return (
        f"Other programs have no current limit: all white, these LEDs ask for {amperes} A. "
        "Install Glowtown before you wire them, and disconnect all their wires before you run "
        "anything else on the board."
    )


def supply_warning(profile: Profile) -> str:
    """For a profile that would overload a build on USB power, or else empty."""
    budget_ma = profile.as_dict()["grid"]["budget_ma"]
    if budget_ma <= MOST_ADVISED_MA:
        return ""
    advice = (
        "They need a fused supply of their own: never use it with a panel that is fed from USB."
        if has_own_supply(profile)
        else "All of that passes through the board, which is not known to bear it. "
        f"Lower budget_ma to {MOST_ADVISED_MA}, or raise it above {MOST_THROUGH_BOARD_MA} and "
        "wire the fused supply that `glowtown wiring` then draws."
    )
    return f"The {profile.name} profile lets the LEDs draw {budget_ma} mA. {advice}"
