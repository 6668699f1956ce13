"""The attract loop: each game's title, then its trailer or its demonstration, until a press."""

from __future__ import annotations

from glowtown.ink import YELLOW
from glowtown.keys import KEY_NAMES
from glowtown.kiosk.marquee import lay_marquee
from glowtown.picture import CAPTION, KEYS, STATUS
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
_PRESS_MS = 1600
_STUCK_MS = 9000  # long enough to read which button is stuck
_BEAT_MS = 300


class Invitation(Screen):
    _feature: tuple[Any, ...]  # what follows the title, as arguments for `shell.open`
    _art: Any = None  # the module that draws what is showing
    _title: Any

    def __init__(self, shell: Shell, attendant: Attendant) -> None:
        super().__init__(shell)
        self._attendant = attendant
        self._own_modules = modules.loaded()
        self._turn = -1
        self._next_game()

    def covered(self) -> None:
        """What follows the title needs the art's heap."""
        if self._art:
            self._art = self._title = None
            modules.unload_all_but(self._own_modules)

    def uncovered(self) -> None:
        """Show the score to beat, if there is one, before the next game."""
        self._art = modules.load(SCORES)
        self._best: int = max(
            self._art.best_scores(self.shell.store, self._attendant.showing) + [0]
        )
        self._show(_SCORE, _SCORE_MS)
        self.shell.later(self._hurry)

    def tick(self, elapsed: int) -> None:
        shell = self.shell
        if (self._age + elapsed) // _BEAT_MS != self._age // _BEAT_MS:
            shell.redraw()
        self._age += elapsed
        if self._age < self._duration:
            return
        if self._showing == _TITLE and not shell.has_display:
            self._show(_PRESS, _PRESS_MS)
        elif self._feature:
            feature, self._feature = self._feature, ()
            shell.open(*feature)
        else:
            self._next_game()

    def draw(self, frame: Frame) -> None:
        beat = 0 if self.shell.reduced_motion else self._age // _BEAT_MS
        if self._showing == _TITLE:
            self._title.draw(frame, beat % self._title.beats)
        elif self._showing == _PRESS:
            self._art.draw_press(frame, beat % 2 == 1)
        else:
            self._art.draw_score(frame, self._best, YELLOW, True)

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

    def _hurry(self) -> None:
        """With no score to show, the grid would be dark for as long as the next title loads."""
        if not self._best and self.shell.screens[-1] is self:
            self._next_game()

    def _next_game(self) -> None:
        shell = self.shell
        games = shell.settings.games
        self.covered()
        self._best = 0
        self._turn = (self._turn + 1) % len(games)
        game = self._attendant.showing = games[self._turn]
        entry = modules.load(ENTRIES).entry_of(game)
        if entry.trailer:
            self._feature = (entry.trailer,)
        else:
            record = entry.demonstration(shell, shell.new_seed())
            self._feature = (DEMO, record, entry.has_marquee) if record else ()
        self._has_marquee: bool = entry.has_marquee
        self._art = modules.load(TITLE_ART)
        name = shell.text("shell." + game)
        self._title = self._art.title_of(entry, name, shell.size, not shell.has_display)
        self._show(_TITLE, _STUCK_MS if self.headline() else self._title.beats * _BEAT_MS)

    def _show(self, what: int, duration: int) -> None:
        self._showing = what
        self._duration: int = duration
        self._age = 0
        self.shell.say("")
        self.shell.redraw()


screen = Invitation
