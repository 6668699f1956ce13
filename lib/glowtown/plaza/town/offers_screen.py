"""From the pause menu: whether the player spots the places, or the device offers them."""

from __future__ import annotations

from glowtown.pause_icons import PERSON_ICON, QUESTION
from glowtown.shell.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.shell.shell import Shell


def screen(shell: Shell, play: Any) -> Menu:
    def switch(is_offering: bool) -> None:
        play.view.set_offering(is_offering)
        play.save()

    def item(key: str, icon: bytes, is_offering: bool) -> Item:
        def choose() -> None:
            shell.close()
            shell.later(switch, is_offering)

        return Item(shell.text(key), icon, choose)

    def items() -> list[Item]:
        both = [item("plaza.offered", QUESTION, True), item("plaza.spotted", PERSON_ICON, False)]
        return both[::-1] if play.view.is_offering else both

    return Menu(shell, "plaza.offers", items)
