"""Looks after a device that has been left: warns, resets it, and runs the attract loop."""

from __future__ import annotations

from glowtown.shell import modules
from glowtown.shell.parts import ATTRACT, OPENING, WARNING_SCREEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell

_WARNING_SECONDS = 10
_EARLIEST_WARNING = 5
# A stall needs these two, even where its settings say "never".
STALL_RESET_SECONDS = 60
_STALL_ATTRACT_SECONDS = 30


class Attendant:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        # How many screens lie under the warning or the attract loop, when either is up.
        self._covered = 0
        # The game that the attract loop is showing, while it runs.
        self.showing = ""
        self._has_had_a_visitor = False

    def after(self, seconds: int) -> None:
        """Called each second, with the time since the last press."""
        if self.showing:
            return
        shell = self._shell
        settings = shell.settings
        limit = settings.idle_reset or STALL_RESET_SECONDS * settings.stall
        would_forget = limit and (settings.kiosk or settings.stall) and shell.store.has_play
        if len(shell.screens) > 1 or would_forget:
            is_nearly_time = seconds >= max(limit - _WARNING_SECONDS, _EARLIEST_WARNING)
            if 0 < limit <= seconds:
                self._reset()
            elif limit and is_nearly_time and not self._covered:
                self._warn(limit - seconds)
        elif 0 < (settings.attract or _STALL_ATTRACT_SECONDS * settings.stall) <= seconds:
            if limit:
                self._reset()
            self._covered = 1
            shell.muted = True
            shell.fold_launcher("")
            shell.open(ATTRACT, self)
        elif 0 < limit <= seconds and self._has_had_a_visitor:
            self._reset()  # they may have changed the language

    def greet(self) -> bool:
        """Someone has pressed a button. True if that press is spent on what was in their way."""
        self._has_had_a_visitor = True
        game, was_covered = self.showing, self._covered > 0
        if game:
            self._shell.fold_launcher(game)
            self._shell.later(self._start, game)
        self.stand_aside()
        return was_covered

    def stand_aside(self) -> None:
        shell, covered = self._shell, self._covered
        if covered:
            self._covered = 0
            self.showing = ""
            shell.muted = False
            shell.close(len(shell.screens) - covered)
            shell.say("")

    def _warn(self, seconds: int) -> None:
        """The warning takes the place, and the heap, of any menu that is open over a game."""
        shell = self._shell
        games = [depth for depth, screen in enumerate(shell.screens) if hasattr(screen, "record")]
        if games:
            shell.close(len(shell.screens) - 1 - games[-1])
        self._covered = len(shell.screens)
        shell.open(WARNING_SCREEN, seconds)

    def _start(self, game: str) -> None:
        with modules.Borrowed(OPENING) as opening:
            opening.start(self._shell, game)

    def _reset(self) -> None:
        """Back to the first menu. Only a kiosk or a stall forgets what was played."""
        shell = self._shell
        self._covered = 0
        self._has_had_a_visitor = False
        if shell.idle.dimmer:
            shell.idle.dimmer.brighten()
        if shell.settings.kiosk or shell.settings.stall:
            shell.store.forget_play()
        shell.restore_settings()
        shell.home()
