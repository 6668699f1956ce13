"""The staff menu: counts, figures, lasting settings, the staff file's slips and the drive."""

from __future__ import annotations

from glowtown.icons import PLAY, QUESTION
from glowtown.kiosk import counts
from glowtown.saves.ids import COUNTS
from glowtown.setup import settings_icons as icons
from glowtown.shell import modules
from glowtown.shell.menu import Item, Menu
from glowtown.shell.parts import FIGURES, FIGURES_FILE, SETTINGS_SCREEN, SLIPS_SCREEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from glowtown.shell.shell import Shell

_CHART = b"""
......G
....Y.G
....Y.G
..O.Y.G
..O.Y.G
R.O.Y.G
WWWWWWW"""


def screen(shell: Shell) -> Menu:
    text, store = shell.text, shell.store

    def guarded(key: str, icon: bytes, action: Callable[[], None]) -> Item:
        def act() -> None:
            shell.close()
            action()

        def answers() -> list[Item]:
            return [Item(text("kiosk.cancel"), icons.BACK, shell.close), Item(text(key), icon, act)]

        return Item(text(key), icon, lambda: shell.push(Menu(shell, key, answers)))

    def open_settings() -> None:
        # Whatever the last visitor chose must not be saved along with the staff's choices.
        shell.restore_settings()
        shell.open(SETTINGS_SCREEN, True)

    def save_figures() -> None:
        with modules.Borrowed(FIGURES_FILE) as figures_file:
            shell.say(figures_file.write(shell))

    def clear_counts() -> None:
        shell.notice("figures")
        store.put(COUNTS, b"")
        with modules.Borrowed(FIGURES) as figures:
            figures.clear(store)

    def open_drive() -> None:
        save_figures()
        store.flush()
        shell.board.power.open_drive()

    def items() -> list[Item]:
        listed = [
            Item(text("kiosk.count_" + event, counts.count(store, event)), icon)
            for event, icon in zip(counts.EVENTS, (PLAY, icons.TICK, icons.HOURGLASS))
        ]
        listed.append(Item(text("shell.settings"), icons.SWATCHES, open_settings))
        if shell.settings.slips:
            label = text("kiosk.slips", len(shell.settings.slips))
            listed.append(Item(label, QUESTION, lambda: shell.open(SLIPS_SCREEN)))
        listed.append(guarded("kiosk.clear_counts", icons.BIN, clear_counts))
        if shell.board.power:
            listed.append(Item(text("kiosk.save_figures"), _CHART, save_figures))
            listed.append(guarded("kiosk.open_drive", icons.KEY, open_drive))
        return listed

    return Menu(shell, "kiosk.staff", items)
