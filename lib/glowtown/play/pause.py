"""The menu over a game in play."""

from __future__ import annotations

from glowtown.pause_icons import LEAVE, QUESTION, RESUME
from glowtown.saves.record import PUZZLE, TABLE
from glowtown.shell import modules
from glowtown.shell.menu import Item, Menu
from glowtown.shell.parts import HELP_SCREEN, ITS_CODES, ITS_HINTS, QR_SCREEN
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
            shell.later(action, *arguments)

        return Item(shell.text(key), icon, close_and_act)

    def items() -> list[Item]:
        record, turn = play.record, play.history.game.turn
        listed = []
        in_play = not play.history.game.over and PERSON in record.seats
        may_hint = record.kind == PUZZLE or play.view.has_hints and record.seats[turn] == PERSON
        if in_play and may_hint and play.offers_hints and modules.exists(record.game + ITS_HINTS):
            listed.append(item("shell.hint", _HINT, play.hint))
        else:
            listed.append(Item(shell.text("shell.resume"), RESUME, shell.close))
        for key, icon, module in play.view.extras:
            listed.append(item(key, icon, shell.open, module, play))
        if shell.settings.site and shell.has_display and modules.exists(record.game + ITS_CODES):
            listed.append(item("qr.title", _QR, shell.open, QR_SCREEN, play))
        listed.append(item("shell.help", QUESTION, shell.open, HELP_SCREEN, play))
        # These come and go, so they follow the items whose places a thumb has learnt.
        if in_play and play.history.can_redo:
            listed.append(item("shell.redo", _REDO, play.redo))
        if in_play and len(record.moves) > record.given and record.slot != TABLE:
            listed.append(item("shell.restart", _RESTART, play.restart))
        return listed + [Item(shell.text("shell.leave"), LEAVE, lambda: shell.close(2))]

    return Menu(shell, "shell.paused", items)
