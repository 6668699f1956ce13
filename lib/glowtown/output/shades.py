"""How bright each ink is through the second-long cycle. Levels are linear light, out of 255."""

from __future__ import annotations

from glowtown.ink import (
    AMBER,
    BLINK,
    BLUE,
    FLOW,
    FLOW_LENGTH,
    HUE_MASK,
    HUM,
    ICE,
    INKS,
    MARCH_LENGTH,
    PINK,
    PULSE,
    RED,
    SHIMMER,
    SPARK,
    STYLE_MASK,
)

PHASES = 64
PHASE_MS = 16

# A curve is a style's level in each phase. All the steps of a flow share the curve FLOW, at
# different delays, which leaves their numbers free for these.
_BRIGHT_FLOW = FLOW + 1
_MARCHING = FLOW + 2
# By curve. Only a spark is dark in phase 0, where reduced motion holds the cycle.
PEAKS = bytes((8, 34, 105, 255, 255, 255, 255, 130, 120, 190, 255, 0, 0, 0, 24, 72))
_FLOORS = bytes((8, 34, 105, 255, 255, 90, 0, 40, 12, 40, 30, 0, 0, 0, 0, 36))
_THIRD = PHASES // MARCH_LENGTH
_FADE = 5


def _height(curve: int, phase: int) -> int:
    """From 0 at the curve's floor to PHASES at its peak."""
    swell = abs(phase - PHASES // 2) * 2
    if curve in (PULSE, SHIMMER, HUM):
        return swell
    if curve == BLINK:
        return 0 if swell < _THIRD else PHASES
    if curve == SPARK:
        return (42 - phase) * 2 if 10 <= phase < 42 else 0
    if curve == _MARCHING:
        outside = min(phase - _THIRD + _FADE, PHASES - phase)
        return PHASES * min(_FADE, max(0, _FADE - outside)) // _FADE
    if curve == _BRIGHT_FLOW:  # lit for most of the cycle, so it is the gaps that run
        return PHASES - phase**4 // PHASES**3
    # A comet: each LED lights as the head reaches it, then fades as its square.
    return (PHASES - phase) ** 2 // PHASES


def _levels(curve: int) -> bytes:
    floor, rise = _FLOORS[curve], PEAKS[curve] - _FLOORS[curve]
    if not rise:
        return bytes((floor,)) * PHASES
    return bytes(floor + rise * _height(curve, phase) // PHASES for phase in range(PHASES))  # noqa: F821


def _curve(ink: int) -> int:
    if not FLOW <= ink & STYLE_MASK < SPARK:
        return ink & STYLE_MASK
    hue = ink & HUE_MASK
    return _MARCHING if hue == AMBER else _BRIGHT_FLOW if hue in (PINK, ICE, RED, BLUE) else FLOW


def _delay(ink: int) -> int:
    step = (ink & STYLE_MASK) - FLOW
    steps = MARCH_LENGTH if ink & HUE_MASK == AMBER else FLOW_LENGTH
    return step % steps * PHASES // steps if 0 <= step < FLOW_LENGTH else 0


# An ink's level is LEVELS[CURVES[ink] * PHASES + (phase - DELAYS[ink]) % PHASES].
CURVES = bytes(_curve(ink) for ink in range(INKS))
DELAYS = bytes(_delay(ink) for ink in range(INKS))
LEVELS = b"".join([_levels(curve) for curve in range(len(PEAKS))])
del _height, _levels, _curve, _delay  # their heap is wanted
