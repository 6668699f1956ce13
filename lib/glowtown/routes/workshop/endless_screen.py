"""Endless Routes: choosing a kind of puzzle, which is `level * 2`, plus 1 for Express."""

from __future__ import annotations

from glowtown.icons import MODE_BARS, bars
from glowtown.shell.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.saves.record import Record
    from glowtown.shell.shell import Shell


def screen(shell: Shell) -> Menu:
    def item(kind: int) -> Item:
        name = _name_of(shell, kind)

        def begin() -> None:
            shell.close()  # play needs this menu's heap
            shell.open("routes.workshop.supply_screen", kind, name, True)

        return Item(
            name, bars(kind // 2 + 1, MODE_BARS["express" if kind & 1 else "double"]), begin
        )

    def items() -> list[Item]:
        return [item(level * 2 + express) for level in shell.settings.levels for express in (1, 0)]

    return Menu(shell, "routes.endless", items)


def course(shell: Shell, record: Record) -> Any:
    """Open the supply that a saved puzzle came from, for its Play screen to lie on."""
    shell.open(
        "routes.workshop.supply_screen", record.serial, _name_of(shell, record.serial), False
    )
    supply: Any = shell.screens[-1]
    return supply.course


def _name_of(shell: Shell, kind: int) -> str:
    level = shell.text("shell.level" + str(kind // 2))
    return shell.text("shell.express" if kind & 1 else "shell.double", level)
