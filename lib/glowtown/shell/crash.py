"""The crash screen. It leans on nothing of the shell that has just failed."""

from __future__ import annotations

from glowtown.output.captions import wrap
from glowtown.saves.settings import Settings
from glowtown.saves.store import Store
from glowtown.shell.modules import paths_in
from glowtown.shell.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.board import Board

# Three faint white LEDs look the same in any wiring and colour order, and draw 8 mA.
_LIT = 3
_FAINT_WHITE = 0x0A0A0A
_LIT_MA = 8


def show(board: Board, trace: str, seconds: int) -> None:
    """`trace` is a printed traceback: the display gets its last place and its last line."""
    grid = board.profile["grid"]
    board.leds.fill(0)
    if grid["budget_ma"] >= grid["size"] ** 2 + _LIT_MA:
        for led in range(_LIT):
            board.leds[led * 2] = _FAINT_WHITE
    board.leds.show()
    board.tone(0, 1)
    display = board.display
    if not display:
        return
    lines = trace.strip().split("\n")
    places = [line for line in lines if line.startswith('  File "')] or ["/"]
    place = _in_the_source(places[-1][8:]).split("/")[-1].replace('", line ', ":").split(",")[0]
    words = Words(Settings(Store(board.nvm), board).language)
    width = display.columns
    rows = [words.text("kiosk.crashed", (seconds,)), place[-width:]]
    rows += wrap(lines[-1][:100], width) + [""] * display.rows
    display.sleep(False)
    display.draw(None)
    for row in range(display.rows):
        display.write(row, rows[row])
    display.refresh()


def _in_the_source(place: str) -> str:
    """`place` starts with a file's path, which on a compiled drive is like 7/c.mpy."""
    if place[1:2] != "/":
        return place
    number, rest = place[2:].split(".", 1)
    return paths_in(place[:2])[int(number, 16)] + "." + rest
