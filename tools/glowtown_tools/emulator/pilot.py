"""Finds its way round the menus by asking the firmware what they hold, and pressing buttons."""

from __future__ import annotations

from typing import Any, Protocol

from glowtown.saves.record import Record
from glowtown.shell.parts import PLAY_SCREEN
from glowtown_tools.emulator.device import FirmwareError

SCREEN = "shell.screens[-1]"


def _resident(name: str) -> str:
    """An expression for a module if it is loaded, under either form of its name."""
    return f"(sys.modules.get({name.replace('.', '/')!r}) or sys.modules.get('glowtown.{name}'))"


LOAD = _resident("shell.modules") + ".load"
IS_MENU = f"any(m and isinstance({SCREEN}, m.Menu) for m in [{_resident('shell.menu')}])"
IS_PLAY = f"any(m and isinstance({SCREEN}, m.Play) for m in [{_resident(PLAY_SCREEN)}])"
_LONGEST_WAIT_MS = 30_000
_LOOK_EVERY_MS = 100
_MOST_MOVES = 24
_HINTS_TO_A_MOVE = 3


class Controls(Protocol):
    def play(self, keys: str) -> object:
        """Run a key script."""

    def tap(self, key: str) -> None:
        """Press and release a button as quickly as the firmware can follow."""

    def ask(self, expression: str) -> Any:
        """Evaluate on the device, where `shell`, `gc` and `sys` are in scope."""

    def do(self, statements: str) -> None:
        """The same for statements."""


def labels(device: Controls) -> list[str]:
    """The items of the menu on top."""
    return list(device.ask(f"[item.label for item in {SCREEN}.items]"))


def point_at(device: Controls, label: str) -> None:
    device.do(f"{SCREEN}.chosen = {labels(device).index(label)}; shell.redraw()")


def words(device: Controls, key: str) -> str:
    return str(device.ask(f"shell.text({key!r})"))


def choose(device: Controls, key: str) -> None:
    """Press A on the item whose label has this words key."""
    point_at(device, words(device, key))
    device.tap("a")


def point_at_saved_game(device: Controls, slot: int) -> None:
    """In a game's menu, where the game played last has the plain word."""
    label = words(device, f"shell.resume{slot}")
    point_at(device, label if label in labels(device) else words(device, "shell.resume"))


def wait_for(device: Controls, condition: str) -> None:
    for _ in range(0, _LONGEST_WAIT_MS, _LOOK_EVERY_MS):
        if device.ask(f"bool({condition})"):
            return
        device.play(f"wait:{_LOOK_EVERY_MS}")
    raise FirmwareError(f"still not so after {_LONGEST_WAIT_MS} ms: {condition}")


def take_hint(device: Controls) -> None:
    wait_for(device, f"not {SCREEN}.busy")
    device.tap("menu")
    choose(device, "shell.hint")
    wait_for(device, f"not {SCREEN}.busy")


def solve_by_hints(device: Controls) -> None:
    """Ask until each move is lined up, and make it. Ends on the celebration."""
    for _ in range(_MOST_MOVES):
        if device.ask(f"{SCREEN}.history.game.over"):
            break
        for _ in range(_HINTS_TO_A_MOVE):
            take_hint(device)
        device.tap("a")
    wait_for(device, f"{SCREEN}.fireworks")


def go_back_to(device: Controls, depth: int) -> None:
    """Close screens until `depth` are left; 1 is the launcher, and 2 a game's menu."""
    device.ask(f"shell.later(shell.close, max(0, len(shell.screens) - {depth}))")


def open_record(device: Controls, record: Record) -> None:
    """Play from a given position, as if it were resumed. Leaving it leads to the game's menu."""
    fields = f"{record.game!r}, {record.kind}, {record.setup!r}, {record.seats!r}"
    device.do(
        f'r = {LOAD}("saves.record").Record({fields})\n'
        f"r.moves = {record.moves}\n"
        "r.is_resumed = True\n"
        f"shell.enter(r.game, {PLAY_SCREEN!r}, r)\n"
        "del r"
    )
