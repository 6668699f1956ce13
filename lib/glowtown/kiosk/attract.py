"""The attract loop: an invitation, then a game that plays itself, and so on until a press."""

from __future__ import annotations

from glowtown.ink import CYAN, FLOW, FLOW_LENGTH, MAGENTA, PULSE, YELLOW
from glowtown.keys import KEY_NAMES
from glowtown.shell import modules
from glowtown.shell.sign import Sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.frame import Frame
    from glowtown.shell.shell import Shell

_INVITE_MS = 5000
_SCROLL_MS = 9000
# For a drive whose packs are lost or damaged.
_SPARE_PUZZLE = "A8A1-1S4E"

_ARROW_TO_BUTTON = b"""
...W...
.WWWWW.
..WWW..
...W...
.......
..###..
.#####."""


class Invitation(Sign):
    icon = _ARROW_TO_BUTTON
    ink = YELLOW | PULSE

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._turn = 0
        self.title = shell.text("shell.glowtown")
        self.keys = shell.text("kiosk.any_button")
        self.uncovered()

    def uncovered(self) -> None:
        shell = self.shell
        self._wait = _INVITE_MS if shell.has_display else _SCROLL_MS
        stuck = [name for key, name in enumerate(KEY_NAMES) if shell.idle.keys_down >> key & 1]
        self.status = shell.text("kiosk.invite")
        if stuck:
            self.status += "\n" + shell.text("kiosk.stuck", shell.text("kiosk." + stuck[0]))
        shell.say("")

    def tick(self, elapsed: int) -> None:
        self._wait -= elapsed
        if self._wait <= 0:
            games = self.shell.settings.games
            self._turn = (self._turn + 1) % len(games)
            game = games[self._turn - 1]
            # Menus and packs are unloaded before the game comes in, or all would not fit.
            resident = modules.loaded()
            setup = _deal(self.shell, game)
            modules.unload_all_but(resident)
            self.shell.open("kiosk.demo", game, setup)

    def draw(self, frame: Frame) -> None:
        last = frame.size - 1
        if last > 7 and self.shell.has_display:
            for along in range(last):
                style = FLOW + along % FLOW_LENGTH
                frame.dot(along, 0, CYAN | style)
                frame.dot(last, along, MAGENTA | style)
                frame.dot(last - along, last, CYAN | style)
                frame.dot(0, last - along, MAGENTA | style)
            scale = frame.size // 10
            corner = (frame.size - 7 * scale + 1) // 2
            frame.stamp(self.icon, corner, corner, scale, self.ink)
        else:
            super().draw(frame)

    def headline(self) -> str:
        return self.status + " " + self.keys


def _deal(shell: Shell, game: str) -> Any:
    """The set-up of a game to show."""
    seed, root = shell.new_seed(), shell.board.root
    if game != "routes":
        return modules.load(game + ".menu").demo_setup(seed)
    from glowtown.play import packs

    labels = [label for label in packs.shelf(root, game)[0] if 1 <= label.level <= 3]
    if labels:
        label = labels[seed % len(labels)]
        try:
            return packs.load(root, label).setup((seed >> 8) % label.count)
        except (OSError, ValueError):
            pass
    return modules.load("routes.codes").setup_of(_SPARE_PUZZLE)


screen = Invitation
