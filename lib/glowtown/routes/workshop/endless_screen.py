"""Endless Routes: choosing a kind of puzzle, which is `level * 2`, plus 1 for Express."""

from __future__ import annotations

from glowtown.icons import bars
from glowtown.routes.entry import ENTRY
from glowtown.routes.parts import SUPPLY_SCREEN
from glowtown.shell.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell


def screen(shell: Shell) -> Menu:
    def item(kind: int) -> Item:
        mode = "express" if kind & 1 else "double"
        name = shell.text("routes." + mode, shell.text("shell.level" + str(kind // 2)))

        def begin() -> None:
            shell.enter("routes", SUPPLY_SCREEN, kind)

        return Item(name, bars(kind // 2 + 1, ENTRY.modes[mode]), begin)

    def items() -> list[Item]:
        return [item(level * 2 + express) for level in shell.settings.levels for express in (1, 0)]

    return Menu(shell, "routes.endless", items)
