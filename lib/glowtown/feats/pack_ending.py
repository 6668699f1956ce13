"""The end of a pack: its house lights up, window by window."""

from __future__ import annotations

from glowtown.feats.houses import HOUSES, draw_house
from glowtown.ink import GREEN
from glowtown.keys import MENU, A, B
from glowtown.menus import opening
from glowtown.menus.shelf import Shelf
from glowtown.play import packs, puzzles
from glowtown.play.fireworks import Fireworks
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.shell.shell import Shell

_STEPS = 8
_STEP_MS = 200


class PackEnding(Screen):
    def __init__(self, shell: Shell, file: str) -> None:
        super().__init__(shell)
        self._label = label = packs.label_of(shell.board.root, file)
        self._shelf = Shelf(shell, label.game)
        self._flawless = sum(puzzles.flawless_in(shell, label))
        self._step = self._wait = 0
        self._fireworks: Fireworks | None = None

    def press(self, key: int) -> None:
        if key == A and self._fireworks:
            opening.play_next_puzzle(self.shell, self._shelf.entry, self._shelf.labels)
        elif key in (B, MENU):
            self.shell.close()

    def tick(self, elapsed: int) -> None:
        if self._fireworks:
            self._fireworks.tick(elapsed)
            return
        self._wait -= elapsed
        if self._wait <= 0:
            self._wait = _STEP_MS
            self._step += 1
            self.shell.sound("win" if self._step == _STEPS else "place")
            self.shell.redraw()
            if self._step == _STEPS:
                self._fireworks = Fireworks(self, 0, True)

    def draw(self, frame: Frame) -> None:
        size, count = frame.size, self._label.count
        house = HOUSES[min(max(self._label.level, 0), 2)]
        rows = house.split()
        scale = size // max(len(rows), len(rows[0]))
        left = (size - len(rows[0]) * scale) // 2
        tally = [count, count * self._step // _STEPS, self._flawless * self._step // _STEPS]
        draw_house(frame, house, left, size - scale, GREEN, tally, scale)
        if self._fireworks:
            self._fireworks.draw(frame)

    def caption(self) -> tuple[str, str, str]:
        text, label = self.shell.text, self._label
        status = (
            text("feats.pack_done", label.count) + "\n" + text("feats.flawless", self._flawless)
        )
        return self._shelf.name_of(label), status, text("shell.keys_over")


screen = PackEnding
