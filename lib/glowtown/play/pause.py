"""The menu over a game in play."""

from __future__ import annotations

from glowtown.icons import LEAVE, QUESTION, RESUME
from glowtown.saves.record import PUZZLE, TABLE
from glowtown.shell.menu import Item, Menu
from glowtown.view import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from glowtown.play.play import Play
    from glowtown.shell.shell import Shell

_HINT = b"""
..YYY..
.Y...Y.
.Y...Y.
..Y.Y..
..YYY..
.......
..www.."""

_REDO = b"""
....C..
.....C.
.CCCCCC
.C...C.
.C..C..
.C.....
.CCC..."""

_RESTART = b"""
..OOO.O
.O...OO
.O..OOO
.O.....
.O....O
..O..O.
...OO.."""

_QR = b"""
WWW.WWW
W.W.W.W
WWW.WWW
...W...
WWW.W.W
W.W..W.
WWW.W.W"""


def screen(shell: Shell, play: Play) -> Menu:
    def item(key: str, icon: bytes, action: Callable[..., None], *arguments: object) -> Item:
        def close_and_act() -> None:
            shell.close()
            action(*arguments)

        return Item(shell.text(key), icon, close_and_act)

    def explain() -> None:
        _, status, keys = play.caption()
        shell.say(keys + "\n" + status)

    def items() -> list[Item]:
        record = play.record
        listed = []
        in_play = not play.history.game.over and PERSON in record.seats
        if in_play and record.kind == PUZZLE:
            listed.append(item("shell.hint", _HINT, play.hint))
        else:
            listed.append(Item(shell.text("shell.resume"), RESUME, shell.close))
        for key, icon, module in play.view.extras:
            listed.append(item(key, icon, shell.open, module, play))
        if record.game == "routes" and shell.settings.site and shell.has_display:
            listed.append(item("qr.title", _QR, shell.open, "kiosk.qr_screen", play))
        if not shell.has_display:
            listed.append(item("shell.help", QUESTION, explain))
        # These come and go, so they follow the items whose places a thumb has learnt.
        if in_play and play.history.can_redo:
            listed.append(item("shell.redo", _REDO, play.redo))
        if in_play and record.moves and record.kind != TABLE:
            listed.append(item("shell.restart", _RESTART, play.restart))
        return listed + [item("shell.leave", LEAVE, shell.close)]

    return Menu(shell, "shell.paused", items)
