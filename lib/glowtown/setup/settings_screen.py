"""The settings menu. A kiosk's visitors get a shorter one, which lasts until they leave."""

from __future__ import annotations

from glowtown import GAMES
from glowtown.icons import PERSON_ICON, bars
from glowtown.ink import CYAN, GREEN, WHITE
from glowtown.saves.ids import BEST_SCORES
from glowtown.saves.settings import CHOICES
from glowtown.setup import settings_icons as icons
from glowtown.shell import languages
from glowtown.shell.menu import Item, Menu
from glowtown.shell.parts import PIN_SCREEN, SELF_TEST, WIRING_SCREEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.shell.shell import Shell

_FOR_VISITORS = ("language", "palette", "reduced_motion")
_FOR_OWNERS = ("brightness", "volume") + _FOR_VISITORS
_FOR_EXHIBITS = ("attract", "idle_reset", "stall")


def screen(shell: Shell, for_staff: bool = False) -> Menu:
    settings = shell.settings
    may_keep = for_staff or not settings.kiosk

    def link(key: str, icon: bytes, module: str) -> Item:
        return Item(shell.text(key), icon, lambda: shell.open(module))

    def items() -> list[Item]:
        if not may_keep:
            listed = [_setting(shell, name, False) for name in _FOR_VISITORS]
            return listed + [link("kiosk.staff", icons.KEY, PIN_SCREEN)]
        is_real = not shell.board.profile.get("is_virtual")
        # The web page is no exhibit, but what an older save turned on can be turned off.
        shown = [name for name in _FOR_EXHIBITS if is_real or getattr(settings, name)]
        listed = [_setting(shell, name, True) for name in list(_FOR_OWNERS) + shown]
        if is_real:
            listed.append(link("settings.self_test", icons.TICK, SELF_TEST))
            listed.append(link("settings.wiring", icons.WIRING, WIRING_SCREEN))
        erase = Item(shell.text("settings.erase"), icons.BIN, lambda: _confirm_erasing(shell))
        return listed + [erase]

    return Menu(shell, "shell.settings", items)


def _setting(shell: Shell, name: str, kept: bool) -> Item:
    settings = shell.settings
    value = getattr(settings, name)

    def adjust(by: int) -> None:
        choices = _choices(shell, name, kept)
        setattr(settings, name, choices[(choices.index(value) + by) % len(choices)])
        if kept:
            settings.save()
        shell.apply_settings()

    hue = CYAN
    if name == "brightness":
        icon, shown = bars(value, b"YYYYY"), value
    elif name == "language":
        icon, shown = _letters(value), shell.text("shell.language_name")
    elif name in ("attract", "idle_reset"):
        icon = icons.SCREEN if name == "attract" else icons.HOURGLASS
        hue = GREEN if value else WHITE
        shown = shell.text("settings.seconds" if value else "settings.never", value)
    elif name == "stall":
        icon, shown = PERSON_ICON, shell.text("settings.stall" + str(int(value)))
        hue = GREEN if value else WHITE
    else:
        pictures = icons.VOLUMES if name == "volume" else icons.MOTION
        icon = icons.SWATCHES if name == "palette" else pictures[value]
        shown = shell.text("settings." + name + str(int(value)))
    return Item(shell.text("settings." + name, shown), icon, adjust=adjust, hue=hue)


def _choices(shell: Shell, name: str, is_owner: bool) -> list[Any]:
    settings = shell.settings
    choices = list(dict(CHOICES)[name])
    if name == "language":
        choices = languages.installed(shell.board.root) if is_owner else list(settings.languages)
    # A staff file or a profile may have set a value that is not among them.
    unlisted = {settings.defaults[name], getattr(settings, name)} - set(choices)
    return sorted(choices + list(unlisted)) if unlisted else choices


def _letters(language: str) -> bytes:
    return icons.LANGUAGES.get(language, icons.OTHER_LANGUAGE)


def _confirm_erasing(shell: Shell) -> None:
    def erase() -> None:
        shell.store.forget_play()
        for game in range(len(GAMES)):
            shell.store.put(BEST_SCORES + game, b"")
        shell.close()
        shell.say(shell.text("settings.erased"))

    keep = Item(shell.text("settings.keep"), icons.BACK, shell.close)
    wipe = Item(shell.text("settings.erase_all"), icons.BIN, erase)
    if shell.store.is_visited:  # or any visitor could wipe the day's records
        shell.refuse(shell.text("settings.not_at_stall"))
        return
    shell.push(Menu(shell, "settings.erase", lambda: [keep, wipe]))
