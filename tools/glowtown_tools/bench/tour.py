"""Opens every screen that the menus lead to, and plays a little of whatever it finds."""

from __future__ import annotations

from collections.abc import Iterator

from glowtown.saves.record import PUZZLE
from glowtown_tools.emulator import pilot
from glowtown_tools.emulator.pilot import SCREEN, Controls

_DEPTH = "len(shell.screens)"
_TOP = f"id({SCREEN}), id(type({SCREEN}))"
# Of these menus only the last item, the hardest, is tried.
_LONG_LISTS = ("Puzzles", "Endless")
# Enough, at a table, to hand the turn to an opponent.
_SOME_PLAY = ("a", "a", "right a", "a", "a", "a")


def tour(device: Controls, path: str = "") -> Iterator[str]:
    """Stops on each screen, and again while an opponent or a hint is at work, naming the place."""
    yield path or "launcher"
    if "Endless >" in path:
        pilot.wait_for(device, f'hasattr({SCREEN}, "record")')
    if device.ask(f'hasattr({SCREEN}, "record")'):
        yield from _play(device, path)
    elif device.ask(f'hasattr({SCREEN}, "items")'):
        yield from _menu(device, path)
    else:
        yield from _follow(device, path + " > A")


def _menu(device: Controls, path: str) -> Iterator[str]:
    leading = device.ask(f"[item.label for item in {SCREEN}.items if item.action]")
    menu = device.ask(_TOP)
    for label in leading[-1:] if path.endswith(_LONG_LISTS) else leading:
        if device.ask(_TOP) == menu and label in pilot.labels(device):
            pilot.point_at(device, label)
            yield from _follow(device, f"{path} > {label}".lstrip(" >"))


def _follow(device: Controls, path: str) -> Iterator[str]:
    depth, top = device.ask(_DEPTH), device.ask(_TOP)
    device.play("a wait:200")
    has_begun_play = device.ask(f'hasattr({SCREEN}, "record")')
    if has_begun_play or device.ask(_TOP) != top and device.ask(_DEPTH) >= depth:
        yield from tour(device, path)
        pilot.go_back_to(device, depth)


def _play(device: Controls, path: str) -> Iterator[str]:
    depth = device.ask(_DEPTH)
    if device.ask(f"{SCREEN}.record.kind") == PUZZLE:
        device.ask(f"{SCREEN}.hint()")
        yield f"{path}, hint"
        pilot.wait_for(device, f"not {SCREEN}.busy")
    else:
        for keys in _SOME_PLAY:
            if not device.ask(f"{SCREEN}.history.game.over"):
                device.play(keys + " wait:400")
                yield f"{path}, in play"
    extras = device.ask(f"[key for key, _, _ in {SCREEN}.view.extras]")
    device.play("menu")
    yield f"{path}, paused"
    device.ask('shell.open("kiosk.warning_screen", 10)')
    yield f"{path}, paused and deserted"
    pilot.go_back_to(device, depth + 1)
    for key in extras:
        pilot.choose(device, key)
        yield f"{path}, {pilot.words(device, key)}"
        pilot.go_back_to(device, depth)
        device.play("menu")
