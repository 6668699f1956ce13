"""The settings menu. A kiosk's visitors get a shorter one, which lasts until they leave."""

from __future__ import annotations

from glowtown.icons import bars
from glowtown.ink import CYAN, GREEN, WHITE
from glowtown.saves.settings import CHOICES
from glowtown.setup import settings_icons as icons
from glowtown.shell.menu import Item, Menu
from glowtown.shell.parts import PIN_SCREEN, SELF_TEST, WIRING_SCREEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell

_FOR_VISITORS = ("language", "palette", "reduced_motion")
_FOR_OWNERS = ("brightness", "volume") + _FOR_VISITORS + ("attract", "idle_reset")


def screen(shell: Shell, for_staff: bool = False) -> Menu:
    settings = shell.settings
    may_keep = for_staff or not settings.kiosk

    def link(key: str, icon: bytes, module: str) -> Item:
        return Item(shell.text(key), icon, lambda: shell.open(module))

    def items() -> list[Item]:
        if not may_keep:
            listed = [_setting(shell, name, False) for name in _FOR_VISITORS]
            return listed + [link("kiosk.staff", icons.KEY, PIN_SCREEN)]
        return [_setting(shell, name, True) for name in _FOR_OWNERS] + [
            link("settings.self_test", icons.TICK, SELF_TEST),
            link("settings.wiring", icons.WIRING, WIRING_SCREEN),
            Item(shell.text("settings.erase"), icons.BIN, lambda: _confirm_erasing(shell)),
        ]

    return Menu(shell, "shell.settings", items)


def _setting(shell: Shell, name: str, kept: bool) -> Item:
    settings = shell.settings
    value = getattr(settings, name)

    def adjust(by: int) -> None:
        choices = dict(CHOICES)[name]
        if settings.defaults[name] not in choices:  # a time-out from a staff file or a profile
            choices = sorted(choices + (settings.defaults[name],))
        setattr(settings, name, choices[(choices.index(value) + by) % len(choices)])
        if kept:
            settings.save()
        shell.apply_settings()

    hue = CYAN
    if name == "brightness":
        icon, shown = bars(value, b"YYYYY"), value
    elif name == "language":
        icon, shown = icons.LANGUAGES[value], ""
    elif name in ("attract", "idle_reset"):
        icon = icons.SCREEN if name == "attract" else icons.HOURGLASS
        hue = GREEN if value else WHITE
        shown = shell.text("settings.seconds" if value else "settings.never", value)
    else:
        pictures = icons.VOLUMES if name == "volume" else icons.MOTION
        icon = icons.SWATCHES if name == "palette" else pictures[value]
        shown = shell.text("settings." + name + str(int(value)))
    return Item(shell.text("settings." + name, shown), icon, adjust=adjust, hue=hue)


def _confirm_erasing(shell: Shell) -> None:
    def erase() -> None:
        shell.store.forget_play()
        shell.close()
        shell.say(shell.text("settings.erased"))

    keep = Item(shell.text("settings.keep"), icons.BACK, shell.close)
    wipe = Item(shell.text("settings.erase_all"), icons.BIN, erase)
    shell.push(Menu(shell, "settings.erase", lambda: [keep, wipe]))
