"""From a pin's name in the profile to the pin."""

from __future__ import annotations

import board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin


def pin(name: str) -> Pin:
    found: Pin | None = getattr(board, name, None)
    if found is None:
        raise ValueError("this board has no pin " + name + ": deploy the profile made for it")
    return found
