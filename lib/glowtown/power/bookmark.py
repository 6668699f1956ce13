"""Deep sleep ends in a fresh start, so the open game and the key lock are noted in the save."""

from __future__ import annotations

from glowtown import GAMES
from glowtown.saves.record import saved_record
from glowtown.saves.store import BOOKMARK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell

_LOCKED = 0x80


def leave(shell: Shell, locked: bool) -> None:
    """One byte: the open game, counted from 1, or 0 for none, and the top bit for the lock."""
    mark = _LOCKED * locked
    for screen in shell.screens:
        if hasattr(screen, "record"):
            mark = _LOCKED * locked + GAMES.index(screen.record.game) + 1
    shell.store.put(BOOKMARK, bytes((mark,)))
    shell.store.flush()


def reopen(shell: Shell) -> None:
    mark = (shell.store.get(BOOKMARK) or b"\0")[0]
    # Struck out first: a game that crashes as it opens must not do so at every start.
    shell.store.put(BOOKMARK, b"")
    shell.store.flush()
    number = mark & ~_LOCKED
    game = GAMES[number - 1] if 0 < number <= len(GAMES) else ""
    if game in shell.settings.games:
        shell.open(game + ".menu")
        if saved_record(shell.store, game):
            for item in getattr(shell.screens[-1], "items", ()):
                if item.label == shell.text("shell.resume"):
                    item.action()
    if mark & _LOCKED:
        shell.open("power.sleep_screen", True)
