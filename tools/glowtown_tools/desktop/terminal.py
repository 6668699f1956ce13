"""The device in a terminal, for a machine with no screen."""

import os
import re
import select
import sys
import termios
import tty
from itertools import zip_longest

from PIL import Image

from glowtown_tools.desktop.glow import seen
from glowtown_tools.desktop.portrait import Look
from glowtown_tools.desktop.session import Session
from glowtown_tools.simulator import reading

_FRAME_SECONDS = 0.04
_SIDE = 32
_LEGEND = (
    "arrow keys   a or Space   b or Backspace   m or Esc for the menu   q quits",
    "A capital A, B or M holds that button down until it is typed again.",
)
_KEYS = {
    key: button
    for button, keys in {
        "up": ("\x1b[A", "\x1bOA"),
        "down": ("\x1b[B", "\x1bOB"),
        "right": ("\x1b[C", "\x1bOC"),
        "left": ("\x1b[D", "\x1bOD"),
        "a": ("a", " ", "\n", "\r", "z"),
        "b": ("b", "\x7f", "\b", "x"),
        "menu": ("\x1b", "m"),
    }.items()
    for key in keys
}
# A terminal does not report a key's release, so holding takes two presses.
_LATCHES = {"A": "a", "B": "b", "M": "menu"}
_QUIT = ("q", "\x04")
_ONE_KEY = re.compile(r"\x1b[\[O][0-9;]*.|.", re.DOTALL)
_BRAILLE_DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[2J"
_LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"


def run(session: Session) -> None:
    keyboard = sys.stdin.fileno()
    settings = termios.tcgetattr(keyboard)
    tty.setcbreak(keyboard)
    _write(_ENTER)
    try:
        shown = None
        while _take_keys(session, keyboard):
            session.catch_up()
            if (look := session.simulator.look) != shown:
                shown = look
                _write("\x1b[H" + "\x1b[K\n".join(lines(look)) + "\x1b[J")
    finally:
        _write(_LEAVE)
        termios.tcsetattr(keyboard, termios.TCSAFLUSH, settings)


def lines(look: Look) -> list[str]:
    """The whole device, within 80x24."""
    pairs = zip_longest(_grid(look), _display(look.display), fillvalue="")
    held = "Held: " + ", ".join(sorted(look.held)) if look.held else ""
    return ["", *(f" {grid}  {text}" for grid, text in pairs), "", *_LEGEND, held]


def _take_keys(session: Session, keyboard: int) -> bool:
    if not select.select([keyboard], [], [], _FRAME_SECONDS)[0]:
        return True
    simulator = session.simulator
    typed = os.read(keyboard, 1024).decode(errors="replace")
    for key in _ONE_KEY.findall(typed):
        if key in _QUIT:
            return False
        if button := _LATCHES.get(key):
            simulator.set_key(button, button not in simulator.circuit.held)
        elif button := _KEYS.get(key):
            for down in (True, False):
                simulator.set_key(button, down)
                simulator.wait(20)
    return bool(typed)


def _grid(look: Look) -> list[str]:
    """Each character is two square dots, one above the other."""
    size = round(len(look.leds) ** 0.5)

    def colour(x: int, y: int) -> str:
        return "2;{};{};{}".format(*seen(look.leds[y * size // _SIDE * size + x * size // _SIDE]))

    return [
        "".join(f"\x1b[38;{colour(x, y)};48;{colour(x, y + 1)}m▀" for x in range(_SIDE)) + "\x1b[0m"
        for y in range(0, _SIDE, 2)
    ]


def _display(glass: Image.Image | None) -> list[str]:
    if not glass:
        return []
    columns = reading.columns_of(glass)
    rule = "─" * columns
    text = [f"│{row:{columns}}│" for row in reading.read_text(glass)]
    picture = reading.read_picture(glass)
    return [f"╭{rule}╮", *text, f"╰{rule}╯", *(_braille(picture) if picture else ())]


def _braille(picture: Image.Image) -> list[str]:
    left, top, right, bottom = picture.getbbox() or (0, 0, 0, 0)
    dots = picture.crop((left, top, right + (left - right) % 2, bottom + (top - bottom) % 4))

    def cell(left: int, top: int) -> str:
        lit = (dots.getpixel((left + x, top + y)) != 0 for x, y in _BRAILLE_DOTS)
        return chr(0x2800 + sum(is_lit << bit for bit, is_lit in enumerate(lit)))

    return [
        " " + "".join(cell(left, top) for left in range(0, dots.width, 2))
        for top in range(0, dots.height, 4)
    ]


def _write(text: str) -> None:
    sys.stdout.buffer.write(text.encode())
    sys.stdout.flush()
