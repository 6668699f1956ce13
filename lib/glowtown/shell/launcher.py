"""The first screen: a game, or the settings."""

from __future__ import annotations

from glowtown.ink import ORANGE
from glowtown.shell import modules
from glowtown.shell.menu import Item, Menu
from glowtown.shell.parts import ENTRIES, GAME_MENU, SETTINGS_SCREEN, TOWN
from glowtown.shell.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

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
    "town": b"""
.R.....
RRR..B.
rYr.BBB
rrr.bYb
rYr.bbb
rrr.bYb
0123450""",
    "new_player": b"""
.CCC...
.CCC...
..C..G.
CCCCGGG
..C..G.
.C.C...
.C.C...""",
    "settings": b"""
..C....
wwCwwww
..C....
.....Y.
wwwwwYw
.....Y.""",
}


def screen(shell: Shell, chosen_game: str = "") -> Menu:
    settings = shell.settings
    badges = _badges(settings.games)

    def game_item(game: str, icon: bytes, hue: int) -> Item:
        return Item(shell.text("shell." + game), icon, lambda: shell.open(GAME_MENU, game), hue=hue)

    def language_item(code: str) -> Item:
        def translate() -> None:
            settings.language = code
            shell.apply_settings()

        # Named in its own language, for the visitor who cannot read this one.
        name = Words(code, shell.board.root).text("shell.language_name", ())
        return Item(name, _ICONS["language"], translate)

    def item(name: str, action: Callable[[], None]) -> Item:
        return Item(shell.text("shell." + name), _ICONS[name], action, hue=ORANGE)

    def welcome() -> None:
        shell.store.forget_play()
        shell.later(shell.home)

    def items() -> list[Item]:
        listed = [game_item(*badge) for badge in badges]
        if settings.kiosk:
            usual = settings.defaults["language"]  # a visitor must be able to go back to it
            offered = settings.languages + (usual,) * (usual not in settings.languages)
            listed += [language_item(code) for code in offered if code != settings.language]
        elif shell.store.has_play and settings.stall:
            listed.append(item("new_player", welcome))
        elif shell.store.has_play:
            listed.append(item("town", lambda: shell.open(TOWN)))
        return listed + [item("settings", lambda: shell.open(SETTINGS_SCREEN))]

    menu = Menu(shell, "shell.glowtown", items)
    menu.title = settings.title
    if chosen_game in settings.games:
        menu.chosen = settings.games.index(chosen_game)
    return menu


def _badges(games: tuple[str, ...]) -> list[tuple[str, bytes, int]]:
    """Each game with its icon and hue, which is all of its entry that stays in memory."""
    with modules.Borrowed(ENTRIES) as entries:
        found = [entries.entry_of(game) for game in games]
        return [(entry.game, _ICONS.get(entry.game, entry.icon), entry.hue) for entry in found]
