"""What a build adds to the shell at power-on. Each part is loaded only where it is needed."""

from __future__ import annotations

from glowtown.keys import MENU
from glowtown.saves.store import BOOKMARK
from glowtown.shell import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell


def begin(shell: Shell) -> None:
    board, settings = shell.board, shell.settings
    try:
        open(board.root.rstrip("/") + "/staff.txt", "rb").close()
    except OSError:
        pass
    else:
        resident = modules.loaded()
        modules.load("kiosk.staff_file").apply(shell)
        modules.unload_all_but(resident)
    if settings.kiosk:
        modules.load("kiosk.counts")
        if board.power:
            board.power.guard()
    if "battery" in board.profile:
        shell.watchers.append(modules.load("power.battery").Battery(shell))

    if shell.store.get(BOOKMARK):
        modules.load("power.bookmark").reopen(shell)
    elif MENU in board.held_at_start and not settings.kiosk:
        shell.open("setup.wiring_screen")
    elif board.held_at_start:
        shell.open("setup.self_test")
    if settings.slips:
        shell.open("kiosk.slips_screen")
    spent = ("glowtown.shell.startup", "glowtown.power.bookmark")
    modules.unload_all_but([name for name in modules.loaded() if name not in spent])
