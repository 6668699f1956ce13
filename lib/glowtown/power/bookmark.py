"""Deep sleep ends in a fresh start, so the open game and the key lock are noted in the save."""

from __future__ import annotations

from glowtown import GAMES
from glowtown.saves.ids import BOOKMARK
from glowtown.saves.record import latest_slot
from glowtown.shell import modules
from glowtown.shell.parts import OPENING, SLEEP_SCREEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell

_LOCKED = 0x80


def leave(shell: Shell, locked: bool) -> None:
    """One byte: the open game, counted from 1, or 0 for none, and the top bit for the lock."""
    games = [screen.record.game for screen in shell.screens if hasattr(screen, "record")]
    mark = _LOCKED * locked + (GAMES.index(games[-1]) + 1 if games else 0)
    shell.store.put(BOOKMARK, bytes((mark,)))
    shell.store.flush(False)


def reopen(shell: Shell) -> None:
    mark = (shell.store.get(BOOKMARK) or b"\0")[0]
    # Struck out first: a game that crashes as it opens must not do so at every start.
    shell.store.put(BOOKMARK, b"")
    shell.store.flush()
    number = mark & ~_LOCKED
    game = GAMES[number - 1] if 0 < number <= len(GAMES) else ""
    if game in shell.settings.games:
        slot = latest_slot(shell.store, game)
        if slot < 0:
            shell.enter(game)
        else:
            modules.load(OPENING).resume(shell, game, slot)
    if mark & _LOCKED:
        shell.later(shell.open, SLEEP_SCREEN, True)
