"""Help's pages. Each is a scrap of town, drawn with the art of the game in play."""

from __future__ import annotations

from glowtown.ink import PULSE, WHITE
from glowtown.plaza.town.grid_picture import MORE_TOWN, outline
from glowtown.plaza.town.scene import BAND, FIGURE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from glowtown.frame import Frame
    from glowtown.plaza.town.view import TownView

# The letter of each look, in the order of scene.py. `#` is lit and `@` the cursor; ( - ) is a join,
# [ ~ one that fails, and < = > a figure.
_LETTERS = "_gybox#@__?+_(-)___[~____<=>"
# A page to a line: who has it (All, Table or Puzzle, and D with a display), its words and its rows.
_PAGES = """
A goal ob#ygb#y y<===>bo boybgoyb y#o<=>gb
A cursor obygoybo y#bo@yob boygbo#y ygo#ybgo
A join obygoybo y(---)#b boybgoyb
A cross obygoyxo y[~x#bob boybgoyb ygxoybgo
T tile o#x?+? y#g+?+ boy?+?
T end _<===> _ _<=>
P lift obygoybo y<===>ob boybgoyb
D digits obygoybo y#bo@yob boygbo#y ygo#ybgo
D marks gybog#yb ob#ygbog ybgoyo#b
A edge gybog#yb ob#ygbog ybgoyo#b
T hands obygoybo y#bo#yob boygbo#y
P colours obygoybo y#bo#yob boygbo#y"""


def pages(view: TownView) -> list[tuple[str, Callable[[Frame], None]]]:
    wanted = ("AT" if view.game.seats > 1 else "AP") + ("D" if view.chart else "")
    names = [line.split()[1] for line in _PAGES.split("\n")[1:] if line[0] in wanted]
    return [("plaza_help." + name, _drawer(view, name)) for name in names]


def _drawer(view: TownView, name: str) -> Callable[[Frame], None]:
    return lambda frame: _draw(frame, view, name)


def _draw(frame: Frame, view: TownView, name: str) -> None:
    if name in ("hands", "colours") and not view.chart:
        view.draw_hand(frame)
        return
    camera = view.painter.camera
    side, pitch = camera.squares, camera.pitch
    top = side // 4 if view.chart else 0  # with no display, the words scroll under the picture
    looks = bytearray(side * side)
    start = _PAGES.find(" " + name + " ")
    for y, row in enumerate(_PAGES[start:].split("\n")[0].split()[1:]):
        for x, letter in enumerate(row[:side]):
            look = _LETTERS.find(letter)
            looks[(top + y) * side + x] = look + (look >= FIGURE) * view.colour * BAND
    skipped = 2 if pitch == 3 else 0  # so few squares fit that the first column goes
    view.painter.paint(frame, bytes(looks), view.colour, skipped)
    if name == "edge":
        outline(frame, (-1, -1, frame.size - 1, frame.size), MORE_TOWN)
    elif name in ("cursor", "digits") and camera.gap:
        x, y = 4 * pitch - 1 - skipped, (top + 1) * pitch - 1
        outline(frame, (x, y, x + pitch, y + pitch), WHITE | PULSE)
