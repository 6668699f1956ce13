"""One real game, played by the machine for the attract loop. It is neither saved nor counted."""

from __future__ import annotations

from glowtown.shell import modules, packs
from glowtown.shell.course import Course
from glowtown.shell.play import Play
from glowtown.shell.record import PUZZLE, TABLE, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell

_LONGEST_MS = 60_000
_ADMIRE_MS = 4000
_STRENGTH = b"\2"


class Demo(Play):
    def __init__(self, shell: Shell, record: Record) -> None:
        course = Course()
        course.is_kept = False
        super().__init__(shell, record, course)
        self._left = _LONGEST_MS

    def tick(self, elapsed: int) -> None:
        # A puzzle has few moves, and a passer-by needs time to see what each one does.
        is_solving = self.record.kind == PUZZLE and not self.fireworks
        super().tick(elapsed // 3 if is_solving else elapsed)
        self._left = min(self._left - elapsed, _ADMIRE_MS if self.fireworks else _LONGEST_MS)
        if self._left <= 0:
            self.shell.close()

    def caption(self) -> tuple[str, str, str]:
        text, game = self.shell.text, self.record.game
        return text("shell." + game), text("kiosk.about_" + game), text("kiosk.any_button")


def screen(shell: Shell, game: str) -> Demo:
    seed = shell.new_seed()
    if game != "routes":
        setup = modules.load(game + ".menu").demo_setup(seed)
        return Demo(shell, Record(game, TABLE, setup, _STRENGTH * 2))
    root = shell.board.root
    labels = [label for label in packs.shelf(root, game)[0] if 1 <= label.level <= 3]
    if not labels:
        return Demo(shell, Record(game, PUZZLE, _spare_puzzle(), _STRENGTH))
    label = labels[seed % len(labels)]
    setup = packs.load(root, label).setup((seed >> 8) % label.count)
    return Demo(shell, Record(game, PUZZLE, setup, _STRENGTH))


def _spare_puzzle() -> bytes:
    """For a drive that has lost its packs."""
    from glowtown.routes.codes import setup_of

    return setup_of("A8A1-1S4E")
