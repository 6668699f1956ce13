"""What a build adds to the shell at power-on. Each part is loaded only where it is needed."""

from __future__ import annotations

import os

from glowtown.keys import MENU
from glowtown.saves.ids import BOOKMARK, STRIKES
from glowtown.shell import modules
from glowtown.shell.parts import (
    BATTERY,
    COUNTER,
    PROBATION,
    SELF_TEST,
    SLIPS_SCREEN,
    STAFF_READER,
    WAKING,
    WIRING_SCREEN,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell


def begin(shell: Shell) -> None:
    """The screens that it asks for open after it has been unloaded."""
    board, settings, store = shell.board, shell.settings, shell.store
    if _has_staff_file(board.root):
        with modules.Borrowed(STAFF_READER) as staff_file:
            staff_file.apply(shell)
    if settings.kiosk:
        shell.watchers.insert(0, modules.load(COUNTER).Counter(shell))  # it must see every press
        if board.power:
            board.power.guard()
    if "battery" in board.profile:
        shell.watchers.append(modules.load(BATTERY).Battery(shell))
    if store.get(STRIKES):
        shell.watchers.append(modules.load(PROBATION).Probation(store))
    shell.idle.load_timers()
    store.make_room()

    if store.get(BOOKMARK):
        with modules.Borrowed(WAKING) as bookmark:
            bookmark.reopen(shell)
    elif MENU in board.held_at_start and not settings.kiosk:
        shell.later(shell.open, WIRING_SCREEN)
    elif board.held_at_start:
        shell.later(shell.open, SELF_TEST)
    if settings.slips:
        shell.later(shell.open, SLIPS_SCREEN)
    modules.unload_all_but([name for name in modules.loaded() if name != __name__])


def _has_staff_file(root: str) -> bool:
    """Under any ending: an editor may have added one."""
    try:
        return any(name.lower().startswith("staff.") for name in os.listdir(root or "/"))
    except OSError:
        return False
