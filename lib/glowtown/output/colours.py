"""The colours of a picture on a display that has them, after the player's palette."""

from __future__ import annotations

from glowtown.ink import HUE_MASK, STYLE_MASK

# By style, from FAINT to BRIGHT, out of 255.
_STRENGTHS = (0, 90, 160, 255)


def screen_colour(palette: bytes, ink: int, tint: int) -> int:
    """0xRRGGBB. An ink with no hue of its own takes `tint`."""
    at = ((ink & HUE_MASK or tint) >> 4) * 3
    colour = 0
    for light in palette[at : at + 3]:
        # A palette is linear light, for LEDs. A screen expects about its square root.
        colour = colour << 8 | int((light / 255) ** 0.5 * _STRENGTHS[ink & STYLE_MASK])
    return colour
