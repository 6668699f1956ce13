"""The first screen: a game, or the settings."""

from __future__ import annotations

from glowtown.ink import ORANGE
from glowtown.shell import modules
from glowtown.shell.menu import Item, Menu
from glowtown.shell.parts import ENTRIES, GAME_MENU, SETTINGS_SCREEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell

# A game's icon belongs in its entry, but one that is put here under its name is used instead.
_ICONS = {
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
    badges = _badges(shell.settings.games)

    def game_item(game: str, icon: bytes, hue: int) -> Item:
        return Item(shell.text("shell." + game), icon, lambda: shell.open(GAME_MENU, game), hue=hue)

    def items() -> list[Item]:
        listed = [game_item(*badge) for badge in badges]
        if shell.settings.kiosk:
            # Named in the other language, for the visitor who cannot read this one.
            listed.append(Item(shell.text("kiosk.other_language"), _ICONS["language"], translate))
        label = shell.text("shell.settings")
        return listed + [Item(label, _ICONS["settings"], open_settings, hue=ORANGE)]

    def translate() -> None:
        shell.settings.language = "fr" if shell.settings.language == "en" else "en"
        shell.apply_settings()

    def open_settings() -> None:
        shell.open(SETTINGS_SCREEN)

    return Menu(shell, "shell.glowtown", items)


def _badges(games: tuple[str, ...]) -> list[tuple[str, bytes, int]]:
    """Each game with its icon and hue, which is all of its entry that stays in memory."""
    with modules.Borrowed(ENTRIES) as entries:
        found = [entries.entry_of(game) for game in games]
        return [(entry.game, _ICONS.get(entry.game, entry.icon), entry.hue) for entry in found]
