"""How bright each style of ink is through the second-long cycle. Levels are linear light."""

from __future__ import annotations

from glowtown.ink import BLINK, FLOW, FLOW_LENGTH, HUM, PULSE, SHIMMER, SPARK

PHASES = 64
PHASE_MS = 16

# By style. Only a spark is dark in phase 0, where reduced motion holds the cycle.
PEAKS = bytes((8, 34, 105, 255, 255, 255, 255, 130) + (120,) * FLOW_LENGTH + (24, 72))
_FLOW_FLOOR = 12


def _level(style: int, phase: int) -> int:
    swell = abs(phase - PHASES // 2) * 2
    if style == PULSE:
        return 90 + (255 - 90) * swell // PHASES
    if style == BLINK:
        return 0 if swell < PHASES // 3 else 255
    if style == SHIMMER:
        return 40 + (PEAKS[SHIMMER] - 40) * swell // PHASES
    if style == HUM:
        return 36 + (PEAKS[HUM] - 36) * swell // PHASES
    if style == SPARK:
        return PEAKS[SPARK] * (42 - phase) // 32 if 10 <= phase < 42 else 0
    # A comet: each LED lights as the head reaches it, then fades as its square.
    glow = PHASES - (phase - (style - FLOW) * PHASES // FLOW_LENGTH) % PHASES
    return _FLOW_FLOOR + (PEAKS[style] - _FLOW_FLOOR) * glow * glow // (PHASES * PHASES)


# LEVELS[style * PHASES + phase]
LEVELS = bytes(
    PEAKS[style] if style < PULSE else _level(style, phase)
    for style in range(len(PEAKS))
    for phase in range(PHASES)
)
