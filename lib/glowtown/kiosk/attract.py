"""The attract loop: each game's icon in lights, then that game playing itself, until a press."""

from __future__ import annotations

from glowtown import GAMES
from glowtown.ink import BRIGHT, YELLOW
from glowtown.keys import KEY_NAMES
from glowtown.kiosk.marquee import lay_marquee
from glowtown.picture import CAPTION, KEYS, STATUS
from glowtown.saves.ids import BEST_SCORES
from glowtown.shell import modules
from glowtown.shell.parts import DEMO, ENTRIES, SCORES, TITLE_ART
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.frame import Frame
    from glowtown.kiosk.attendant import Attendant
    from glowtown.picture import Picture
    from glowtown.shell.shell import Shell

# What it shows between games, in order.
_SCORE = 0
_TITLE = 1
_PRESS = 2  # with no display to say "press any button", a picture says it

_SCORE_MS = 4000
_TITLE_MS = 1600
_PRESS_MS = 1600
_STUCK_MS = 9000  # long enough to read which button is stuck
_BEAT_MS = 400


class Invitation(Screen):
    _feature: tuple[Any, ...]  # what follows the title, as arguments for `shell.open`

    def __init__(self, shell: Shell, attendant: Attendant) -> None:
        super().__init__(shell)
        self._attendant = attendant
        self._turn = -1
        self._next_game()

    def uncovered(self) -> None:
        """Show the score to beat, if there is one. `tick` then fetches the next game."""
        game = GAMES.index(self._attendant.showing)
        self._best: int = (self.shell.store.get(BEST_SCORES + game) or b"\0")[0]
        self._show(_SCORE, _SCORE_MS if self._best else 0)

    def tick(self, elapsed: int) -> None:
        shell = self.shell
        if (self._wait - elapsed) // _BEAT_MS != self._wait // _BEAT_MS:
            shell.redraw()
        self._wait -= elapsed
        if self._wait > 0:
            return
        if self._showing == _TITLE and not shell.has_display:
            self._show(_PRESS, _PRESS_MS)
        elif self._feature:
            feature, self._feature = self._feature, ()
            shell.open(*feature)
        else:
            self._next_game()

    def draw(self, frame: Frame) -> None:
        beat = 0 if self.shell.reduced_motion else -self._wait // _BEAT_MS
        if self._showing != _SCORE:
            with modules.Borrowed(TITLE_ART) as art:  # the demonstration needs its heap
                if self._showing == _TITLE:
                    art.draw_title(frame, self._icon, self._ink, beat)
                else:
                    art.draw_press(frame, beat % 2 == 1)
        elif self._best:
            with modules.Borrowed(SCORES) as scores:
                scores.draw_score(frame, self._best, YELLOW, True)

    def illustrate(self, picture: Picture) -> bool:
        if not self._has_marquee or self.headline():
            return False
        parts = CAPTION if self.shell.settings.title else STATUS | KEYS if self._best else KEYS
        lay_marquee(picture, self._attendant.showing, self.shell.text("kiosk.any_button"), parts)
        return True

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
            if entry.trailer:
                self._feature = (entry.trailer,)
            else:
                record = entry.demonstration(shell, shell.new_seed())
                self._feature = (DEMO, record, entry.has_marquee) if record else ()
            self._icon, self._ink = entry.icon, entry.hue | BRIGHT
            self._has_marquee: bool = entry.has_marquee
        self._show(_TITLE, _STUCK_MS if self.headline() else _TITLE_MS)

    def _show(self, what: int, duration: int) -> None:
        self._showing = what
        self._wait: int = duration
        self.shell.say("")
        self.shell.redraw()


screen = Invitation
