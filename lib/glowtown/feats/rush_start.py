"""The start of a Rush: the score to beat, and a count of three."""

from __future__ import annotations

from glowtown.chance import Chance
from glowtown.feats import ladder
from glowtown.feats.scores import best_scores, draw_score, listed
from glowtown.ink import ORANGE, WHITE
from glowtown.keys import MENU, B
from glowtown.play import puzzles
from glowtown.shell.parts import RUSH
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.shell.shell import Shell

_COUNT = 3
_BEST_MS = 1500
_BEAT_MS = 800


class RushStart(Screen):
    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self._game = game
        self._best = best_scores(shell.store, game)
        self._count = _COUNT + 1 if self._best else _COUNT
        self._wait = _BEST_MS if self._best else _BEAT_MS

    def press(self, key: int) -> None:
        if key in (B, MENU):
            self.shell.close()

    def tick(self, elapsed: int) -> None:
        self._wait -= elapsed
        if self._wait > 0:
            return
        shell, game = self.shell, self._game
        self._wait = _BEAT_MS
        self._count -= 1
        shell.sound("step" if self._count else "good")
        shell.redraw()
        if not self._count:
            labels = puzzles.catalogue(shell, game)
            setups = ladder.run_of(shell.board.root, labels, Chance(shell.new_seed()))
            shell.enter(game, RUSH if setups else "", game, setups)

    def draw(self, frame: Frame) -> None:
        if self._count > _COUNT:
            draw_score(frame, self._best[0], WHITE, True)
        else:
            draw_score(frame, self._count, ORANGE, False)

    def caption(self) -> tuple[str, str, str]:
        text = self.shell.text
        best = "\n" + text("feats.best", listed(self._best)) if self._best else ""
        keys = text("feats.keys_back") if self.shell.has_display else ""
        return text("shell.rush"), text("feats.rush_about") + best, keys


screen = RushStart
