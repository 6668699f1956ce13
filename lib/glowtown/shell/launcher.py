"""The first screen: a game, or the settings."""

from __future__ import annotations

from glowtown.shell.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell

_ICONS = {
    "routes": b"""
....R.R
..rrrR.
..R.R.R
..R....
RRR.BBB
R.R.B.B
RRR.BBB""",
    "belts": b"""
WWWWW..
W.WWW..
WW.WW..
WWW.W..
WWWWW.C
.......
OoOoOoO""",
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
        return Item(shell.text("shell." + name), _ICONS[name], lambda: shell.open(module))

    def items() -> list[Item]:
        listed = [item(game, game + ".menu") for game in shell.settings.games]
        if shell.settings.kiosk:
            # Named in the other language, for the visitor who cannot read this one.
            listed.append(Item(shell.text("kiosk.other_language"), _ICONS["language"], translate))
        return listed + [item("settings", "shell.settings_screen")]

    def translate() -> None:
        shell.settings.language = "fr" if shell.settings.language == "en" else "en"
        shell.apply_settings()

    return Menu(shell, "shell.glowtown", items)
