"""Finds its way round the menus by asking the firmware what they hold, and pressing buttons."""

from __future__ import annotations

from typing import Any, Protocol

from glowtown.saves.record import Record
from glowtown_tools.emulator.device import FirmwareError

SCREEN = "shell.screens[-1]"
_LONGEST_WAIT_MS = 30_000
_LOOK_EVERY_MS = 200
_MOST_MOVES = 24


class Controls(Protocol):
    def play(self, keys: str) -> object:
        """Run a key script."""

    def ask(self, expression: str) -> Any:
        """Evaluate on the device, where `shell`, `gc` and `sys` are in scope."""


def labels(device: Controls) -> list[str]:
    """The items of the menu on top."""
    return list(device.ask(f"[item.label for item in {SCREEN}.items]"))


def point_at(device: Controls, label: str) -> None:
    listed = labels(device)
    down = (listed.index(label) - device.ask(f"{SCREEN}.chosen")) % len(listed)
    up = len(listed) - down
    device.play(f"down*{down}" if down <= up else f"up*{up}")


def words(device: Controls, key: str) -> str:
    return str(device.ask(f"shell.text({key!r})"))


def choose(device: Controls, key: str) -> None:
    """Press A on the item whose label has this words key."""
    point_at(device, words(device, key))
    device.play("a")


def wait_for(device: Controls, condition: str) -> None:
    for _ in range(0, _LONGEST_WAIT_MS, _LOOK_EVERY_MS):
        if device.ask(f"bool({condition})"):
            return
        device.play(f"wait:{_LOOK_EVERY_MS}")
    raise FirmwareError(f"still not so after {_LONGEST_WAIT_MS} ms: {condition}")


def take_hint(device: Controls) -> None:
    wait_for(device, f"not {SCREEN}.busy")
    device.play("menu")
    choose(device, "shell.hint")
    wait_for(device, f"not {SCREEN}.busy")


def solve_by_hints(device: Controls) -> None:
    """Ask until each move is lined up, and make it. Ends on the celebration."""
    for _ in range(_MOST_MOVES):
        if device.ask(f"{SCREEN}.history.game.over"):
            break
        for _ in range(3 if device.ask(f"len({SCREEN}.record.moves)") else 2):
            take_hint(device)
        device.play("a")
    wait_for(device, f"{SCREEN}.fireworks")


def go_back_to(device: Controls, depth: int) -> None:
    """Close screens until `depth` are left; 1 is the launcher."""
    device.ask(f"shell.close(max(0, len(shell.screens) - {depth}))")


def open_record(device: Controls, record: Record) -> None:
    """Play from a given position, over the screens that are open."""
    device.ask('__import__("glowtown.saves.record") and None')
    fields = f"{record.game!r}, {record.kind}, {record.setup!r}, {record.seats!r}"
    made = f'sys.modules["glowtown.saves.record"].Record({fields})'
    device.ask(f'[r.moves.extend({record.moves}) or shell.open("play.play", r) for r in [{made}]]')
