"""Puts the heap in order once start-up is over, and is then unloaded."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.shell.shell import Shell
    from glowtown_hardware.device import Device

_CLAIMS = 12
_CLAIM_SLOTS = 2000  # 8 KB


def prepare_heap(shell: Shell, device: Device, anchors: list[list[None]]) -> None:
    """The caller must hold `anchors` for good."""
    for part in (shell, shell.output, shell.captions):
        _drop_constructor(type(part))
    for watcher in shell.watchers:
        _drop_constructor(type(watcher))
    for driver in (device, device.buttons, device.power, device.leds):
        _drop_constructor(type(driver))
    if device.display:
        kind = type(device.display)
        while kind is not object:
            _drop_constructor(kind)
            kind = kind.__bases__[0]
    _drop_openers()
    buttons: Any = type(device.buttons)
    buttons.held = None
    gc.collect()
    __import__("glowtown_hardware.names")
    unload("names")
    _claim(anchors)


def unload(name: str) -> None:
    del sys.modules["glowtown_hardware." + name]
    delattr(sys.modules["glowtown_hardware"], name)


def _drop_constructor(kind: Any) -> None:
    """Each of these classes has one object, so 2 KB of their code will never run again."""
    try:  # noqa: SIM105  (there is no contextlib)
        kind.__init__ = None  # `del` would leave the code in the class's table
    except (AttributeError, TypeError):  # it is built in
        pass


def _drop_openers() -> None:
    """What chose among the drivers has done its work, so no build pays for another's parts."""
    grid: Any = sys.modules["glowtown_hardware.grid"]
    grid.open_grid = grid.first_light = None
    device: Any = sys.modules["glowtown_hardware.device"]
    device.open_part = device.open_speaker = None
    device.Device.open_buttons = device.Device.open_display = None
    _drop_constructor(device.Device)


def _claim(anchors: list[list[None]]) -> None:
    """Grow the heap now, and leave something small in its new parts.

    CircuitPython adds a part only when a collection frees too little, and gives back one that
    empties. A game that nearly filled the parts in use would be collected on every press.
    """
    try:
        while len(anchors) < _CLAIMS:
            anchors.append([None] * _CLAIM_SLOTS)
    except MemoryError:
        pass
    for anchor in anchors:
        anchor.clear()  # it shrinks where it lies
    anchors[:] = anchors[-1 :: -_CLAIMS // 2]
