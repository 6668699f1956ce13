"""adafruit_display_text takes 11 to 15 KB of heap, so it is held only while it is at work."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from adafruit_display_text.label import Label

    from glowtown_hardware.font import Font


def masthead(font: Font, text: str, colour: int | None, scale: int) -> Label:
    from adafruit_display_text.label import Label

    return Label(font, text=text, color=colour, scale=scale, base_alignment=True)


def unload() -> None:
    for name in list(sys.modules):
        if name.startswith("adafruit_display_text") or name == "adafruit_ticks":
            del sys.modules[name]
