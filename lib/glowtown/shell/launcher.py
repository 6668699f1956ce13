"""The first screen: a game, or the settings."""

from __future__ import annotations

from glowtown.ink import ORANGE, RED
from glowtown.shell.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell

_ICONS = {
    "routes": b"""
RRR....
R.R012.
RRR..3.
.....4.
....G.G
.....G.
....G.G""",
    "belts": b"""
WWWWW..
W.WWW..
WW.WW..
WWW.W..
WWWWW.C
.......
0123450""",
    "plaza": b"""
GG.YY.B
GG.YY.B
.......
OO.WWWW
OO.WWWW
.......
YY.BB.G""",
    "language": b"""
.CCCCC.
C.....C
C.W.W.C
C.....C
.CCCCC.
.CC....
.C.....""",
    "settings": b"""
..C....
wwCwwww
..C....
.....Y.
wwwwwYw
.....Y.""",
}


def screen(shell: Shell) -> Menu:
    def item(name: str, module: str) -> Item:
        label, hue = shell.text("shell." + name), RED if name == "routes" else ORANGE
        return Item(label, _ICONS[name], lambda: shell.open(module), hue=hue)

    def items() -> list[Item]:
        listed = [item(game, game + ".menu") for game in shell.settings.games]
        if shell.settings.kiosk:
            # Named in the other language, for the visitor who cannot read this one.
            listed.append(Item(shell.text("kiosk.other_language"), _ICONS["language"], translate))
        return listed + [item("settings", "setup.settings_screen")]

    def translate() -> None:
        shell.settings.language = "fr" if shell.settings.language == "en" else "en"
        shell.apply_settings()

    return Menu(shell, "shell.glowtown", items)
