"""The attract loop: each game's icon in lights, then that game playing itself, until a press."""

from __future__ import annotations

from glowtown import GAMES
from glowtown.ink import BRIGHT, CYAN, FLOW, FLOW_LENGTH, MAGENTA, PULSE, YELLOW
from glowtown.keys import KEY_NAMES
from glowtown.saves.ids import BEST_SCORES
from glowtown.shell import modules
from glowtown.shell.parts import DEMO, ENTRIES, SCORES
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.kiosk.attendant import Attendant
    from glowtown.saves.record import Record
    from glowtown.shell.shell import Shell

_ICON_MS = 2500
# With no display to say "press any button", a picture says it after each icon.
_BUTTON_MS = 2000
_STUCK_MS = 9000  # long enough to read which button is stuck
_ICON_SIZE = 7

_ARROW_TO_BUTTON = b"""
...W...
.WWWWW.
..WWW..
...W...
.......
..###..
.#####."""


class Invitation(Screen):
    _record: Record | None

    def __init__(self, shell: Shell, attendant: Attendant) -> None:
        super().__init__(shell)
        self._attendant = attendant
        self._turn = -1
        self._next_game()

    def uncovered(self) -> None:
        """Show the score to beat, if there is one. `tick` then fetches the next game."""
        game = GAMES.index(self._attendant.showing)
        self._best: int = (self.shell.store.get(BEST_SCORES + game) or b"\0")[0]
        self._show(b"", 0, _ICON_MS if self._best else 0)

    def tick(self, elapsed: int) -> None:
        shell = self.shell
        self._wait -= elapsed
        if self._wait > 0:
            return
        if not self._icon:
            self._next_game()
        elif not shell.has_display and self._icon is not _ARROW_TO_BUTTON:
            self._show(_ARROW_TO_BUTTON, YELLOW | PULSE, _BUTTON_MS)
        elif self._record:
            record, self._record = self._record, None
            shell.open(DEMO, record)
        else:
            self._next_game()

    def draw(self, frame: Frame) -> None:
        if self._best:
            with modules.Borrowed(SCORES) as scores:
                scores.draw_score(frame, self._best, YELLOW, True)
            return
        size, last = frame.size, frame.size - 1
        for along in range(last if size > 8 else 0):
            style = FLOW + along % FLOW_LENGTH
            frame.dot(along, 0, CYAN | style)
            frame.dot(last, along, MAGENTA | style)
            frame.dot(last - along, last, CYAN | style)
            frame.dot(0, last - along, MAGENTA | style)
        scale = size // 8
        corner = (size - _ICON_SIZE * scale + 1) // 2
        frame.stamp(self._icon, corner, corner, scale, self._ink)

    def caption(self) -> tuple[str, str, str]:
        text = self.shell.text
        game, title = text("shell." + self._attendant.showing), self.shell.settings.title
        status = text("feats.record_to_beat", self._best) if self._best else text("kiosk.invite")
        status = (game + "\n" if title else "") + status + "\n" + self.headline()
        return title or game, status.strip(), text("kiosk.any_button")

    def headline(self) -> str:
        shell = self.shell
        stuck = [name for key, name in enumerate(KEY_NAMES) if shell.idle.keys_down & 1 << key]
        return shell.text("kiosk.stuck", shell.text("kiosk." + stuck[0])) if stuck else ""

    def _next_game(self) -> None:
        shell = self.shell
        games = shell.settings.games
        self._best = 0
        self._turn = (self._turn + 1) % len(games)
        game = self._attendant.showing = games[self._turn]
        with modules.Borrowed(ENTRIES) as entries:
            entry = entries.entry_of(game)
            self._record = entry.demonstration(shell, shell.new_seed())
            self._show(entry.icon, entry.hue | BRIGHT, _STUCK_MS if self.headline() else _ICON_MS)
        shell.say("")

    def _show(self, icon: bytes, ink: int, duration: int) -> None:
        self._icon, self._ink, self._wait = icon, ink, duration
        self.shell.redraw()


screen = Invitation
