"""Seeded random presses, as fast as a child makes them, and whether the firmware survives."""

from __future__ import annotations

import random
from collections.abc import Iterator

from glowtown_tools.bench.figures import Figure
from glowtown_tools.bench.scenes import Bench
from glowtown_tools.emulator.device import Device, FirmwareError
from glowtown_tools.emulator.pilot import IS_PLAY

_KEYS = ("up", "down", "left", "right") * 3 + ("a",) * 7 + ("b", "menu")
_BETWEEN_MS = (10, 90)
# After a burst it waits for the firmware to catch up, so that no press is lost from the queue.
_BURST = 5
# Then it starts again from the launcher, so that no screen can keep it for long.
_BURSTS_IN_A_VISIT = 20


def measure(bench: Bench) -> Iterator[Figure]:
    for board in bench.boards:
        with bench.device(board) as device:
            in_play: list[bool] = []
            note = ""
            try:
                in_play.extend(_bursts(device, bench.random_presses // _BURST))
            except FirmwareError as error:
                note = str(error)
            share = sum(in_play) / max(1, len(in_play))
            where = f"{board}, {device.presses:,} presses, {share:.0%} in play"
        yield Figure("Tracebacks and hangs", where, bool(note), "", at_most=0, note=note)


def _bursts(device: Device, count: int) -> Iterator[bool]:
    """Whether each ended in a game."""
    chance = random.Random(1)
    for burst in range(count):
        visit, bursts_made = divmod(burst, _BURSTS_IN_A_VISIT)
        if not bursts_made:
            device.ask("shell.later(shell.home)")
            device.do(f"shell.screens[0].chosen = {visit} % len(shell.screens[0].items)")
        for place, key in enumerate(chance.choices(_KEYS, k=_BURST)):
            device.tap(key if bursts_made or place else "a")
            device.wait(chance.uniform(*_BETWEEN_MS))
        yield device.ask(IS_PLAY)
