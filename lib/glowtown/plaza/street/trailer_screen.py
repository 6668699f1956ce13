"""The attract loop: large squares are joined, a figure grows from each join, and a town fills up.

It keeps no game: every picture is worked out from the number of steps since it began.
"""

from __future__ import annotations

from glowtown.ink import BRIGHT, DIM, MID, OFF, RED, WHITE
from glowtown.kiosk.marquee import lay_marquee
from glowtown.picture import KEYS, STATUS
from glowtown.play.fireworks import Fireworks
from glowtown.plaza.pavement import CROSS, LETTERS
from glowtown.plaza.street.street_picture import GROUND, NIGHT, STEP_MS, Sprites, landscape
from glowtown.plaza.town.grid_picture import HUES
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.picture import Picture
    from glowtown.shell.shell import Shell

# Each figure in turn, as its kind, and the row of squares on which it is placed, then that of 8x8.
_ROUNDS = ((6, "OBGO OBO"), (2, "YBYO YBY"), (1, "OGBG GOG"), (4, "BOGB BYB"))
# At first these lie under the row, and fill the grid.
_BELOW = ("GYXB", "BXGY", "YGBG")
_SQUARES = {8: (3, 2), 16: (4, 3), 32: (8, 7)}  # by grid, their pitch and their side

# The step of a round at which each thing starts.
_JOINING = 4
_JOINED = 9
_RISING = 11
_STANDING = 15
_LEAVING = 25
_ROUND = 29
# Then the town comes out, and sinks to leave the sky to fireworks.
_LOOKING_UP = 20
_LAUNCH = 24
_FINALE = 42


class Trailer(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._sprites = Sprites(shell.size)
        self._age = 0
        self._others = shell.new_seed()  # a bit for each round that has its colour's other figure
        self._fireworks: Fireworks | None = None

    def tick(self, elapsed: int) -> None:
        self._age += elapsed
        finale = self._age // STEP_MS - len(_ROUNDS) * _ROUND
        if self._fireworks:
            self._fireworks.tick(elapsed)
        elif finale >= _LAUNCH:
            self._fireworks = Fireworks(self, 0, True, is_silent=True)
        if finale >= _FINALE:
            self.shell.close()
        elif self._age % STEP_MS < elapsed:
            self.shell.redraw()

    def draw(self, frame: Frame) -> None:
        size, sprites = frame.size, self._sprites
        number, step = divmod(self._age // STEP_MS, _ROUND)
        beat = self._age // STEP_MS
        if self.shell.reduced_motion:  # a few still pictures
            beat, step = 0, 0 if step < _JOINED else _JOINED if step < _STANDING else _STANDING
        settled = [kind // 2 for kind, _ in _ROUNDS[:number]]
        if number >= len(_ROUNDS):
            self._draw_finale(frame, settled, beat)
            return
        kind, row = _ROUNDS[number]
        kind ^= self._others >> number & 1
        shows_board = not number or size == 8  # which has no room for the town
        top = ground = GROUND * size // 16  # `top` is that of the row of squares
        if step >= _RISING:
            # The board sinks to uncover the figure, or the figure rises from behind its squares.
            sunk = max(0, _STANDING - step + 1) // 2 * ground // 3
            top, feet = (ground - sunk, ground) if shows_board else (ground, ground + sunk)
            gone = max(0, step - _LEAVING + 2) // 2 * size // 4
            landscape(frame, top)
            sprites.star(frame, kind, size // 2 + gone, feet, beat)
        elif shows_board:
            top = 0
        else:
            top -= size // 16
            sprites.town(frame, settled, beat, top)
        frame.fill(0, top, size, size, OFF)
        row = row.split()[size == 8]
        _pave(frame, row, top, kind // 2)
        for index, squares in enumerate(_BELOW):
            _pave(frame, squares, top + (index + 1) * _SQUARES[size][0])
        _join(frame, row, top, kind // 2, step)

    def _draw_finale(self, frame: Frame, settled: list[int], beat: int) -> None:
        size, step = frame.size, max(0, beat - len(_ROUNDS) * _ROUND)
        if size > 8:
            self._sprites.town(frame, settled, beat, size - size // 16)
        else:
            landscape(frame, size - 1)
            self._sprites.star(frame, min(step // 6, 3) * 2 + 1, size // 2, size - 1, beat)
        sunk = min(max(0, step - _LOOKING_UP + 2) // 2, 2) * size // 4
        cells = frame.cells
        for at in range(len(cells) - size, sunk * size - 1, -size):
            above = at - sunk * size
            cells[at : at + size] = cells[above : above + size]
        frame.fill(0, 0, size, sunk, NIGHT)
        if self._fireworks:
            self._fireworks.draw(frame)

    def illustrate(self, picture: Picture) -> bool:
        is_explaining = self._age // (_ROUND * STEP_MS) in (0, 2)
        keys = self.shell.text("kiosk.any_button")
        lay_marquee(picture, "plaza", keys, STATUS | KEYS if is_explaining else KEYS)
        return True

    def caption(self) -> tuple[str, str, str]:
        text = self.shell.text
        return text("kiosk.invite"), text("plaza.about"), text("kiosk.any_button")


def _pave(frame: Frame, squares: str, y: int, lit: int = -1) -> None:
    pitch, side = _SQUARES[frame.size]
    for index, letter in enumerate(squares if y < frame.size else ""):
        cell = LETTERS.find(letter)
        if cell == CROSS:
            for n in range(side):
                frame.dot(index * pitch + n, y + n, RED | MID)
                frame.dot(index * pitch + side - 1 - n, y + n, RED | MID)
        else:
            frame.fill(index * pitch, y, side, side, HUES[cell] | (BRIGHT if cell == lit else DIM))


def _join(frame: Frame, row: str, y: int, colour: int, step: int) -> None:
    """A beam runs from one lit square to the other, and then the figure's colour fills it."""
    pitch, side = _SQUARES[frame.size]
    first, last = row.find(LETTERS[colour]) * pitch, row.rfind(LETTERS[colour]) * pitch
    if step >= _JOINED:
        style = MID if step < _STANDING else DIM
        frame.fill(first, y, last - first + side, side, HUES[colour] | style)
    if _JOINING <= step < _RISING:
        reach = (last - first) * min(step - _JOINING + 1, 4) // 4
        inset = side // 3
        width = side - 2 * inset
        frame.fill(first, y + inset, reach + side, width, HUES[colour] | BRIGHT)
        frame.fill(first + reach + inset, y + inset, width, width, WHITE | BRIGHT)


screen = Trailer
