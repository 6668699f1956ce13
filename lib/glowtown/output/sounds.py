"""Short tunes, played a note at a time from the frame loop."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.board import Board

# Hertz and milliseconds in turn. Piezos are weak below about 400 Hz.
TUNES = {
    "step": (1568, 12),
    "choose": (1047, 30, 1568, 40),
    "back": (1047, 30, 784, 40),
    "place": (784, 35, 1175, 60),
    "lift": (1175, 35, 784, 50),
    "refuse": (415, 70, 0, 30, 392, 110),
    "roll": (1319, 20, 0, 30, 988, 20, 0, 40, 1175, 20, 0, 60, 1568, 40),
    "good": (1047, 60, 1319, 60, 1568, 110),
    "bad": (784, 90, 622, 90, 523, 160),
    "win": (784, 90, 1047, 90, 1319, 90, 1568, 180, 1319, 90, 1568, 90, 2093, 320),
}


class Sounds:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._tune: tuple[int, ...] = ()
        self._next = 0
        self._wait = 0
        self._volume = 0

    def play(self, name: str, volume: int) -> None:
        tune = TUNES[name]
        if volume:
            self._tune = tune
            self._next = self._wait = 0
            self._volume = volume

    def tick(self, elapsed: int) -> None:
        tune = self._tune
        self._wait -= elapsed if tune else 0
        if not tune or self._wait > 0:
            return
        if self._next < len(tune):
            self._board.tone(tune[self._next], self._volume)
            self._wait = tune[self._next + 1]
            self._next += 2
        else:
            self._board.tone(0, self._volume)
            self._tune = ()
