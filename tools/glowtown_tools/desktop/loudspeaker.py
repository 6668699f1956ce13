"""Sounds the circuit's note on the desktop."""

from __future__ import annotations

import math
from array import array

import pygame

_RATE = 44_100
_LOUDEST = 7000
_FADE_MS = 8


class Loudspeaker:
    """Silent on a machine that has no sound."""

    def __init__(self) -> None:
        self._note = (0, 0.0)
        try:
            pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            self._works = False
        else:
            self._works = True

    def sound(self, note: tuple[int, float]) -> None:
        if note == self._note or not self._works:
            return
        self._note = hertz, loudness = note
        pygame.mixer.fadeout(_FADE_MS)
        if hertz:
            pygame.mixer.Sound(buffer=wave(hertz, loudness)).play(loops=-1)


def wave(hertz: int, loudness: float) -> array[int]:
    """About 20 ms of a softened square wave: whole cycles, so that it loops with no click."""
    cycles = math.ceil(hertz / 50)
    length = round(_RATE * cycles / hertz)
    angles = (math.tau * cycles * sample / length for sample in range(length))
    peak = _LOUDEST * math.sqrt(loudness)
    return array("h", (round(peak * (math.sin(a) + math.sin(3 * a) / 4)) for a in angles))
