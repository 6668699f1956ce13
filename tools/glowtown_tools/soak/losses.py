"""How often a power cut falls inside the erase of the save, which loses all of it.

The habits below are assumptions; docs/reference/saves.md discusses them.
"""

import math
from statistics import NormalDist

# From the press to the start of the erase, and from there until the save is written again.
DELAY_S = 0.1
TYPICAL_WINDOW_S = 0.06
WORST_WINDOW_S = 0.42

_PRESS_EVERY_S = 2
_RIDES_A_YEAR = 500
_RIDE_S = 1800
_HOURS_BETWEEN_ACCIDENTS = 50  # a knocked switch or a loose plug, in the middle of play
# The logarithm of the seconds from a commuter's last press to the switch: 3 s at the median, and
# under 0.8 s one time in twenty.
_LOG_SWITCH_OFF = NormalDist(math.log(3), 0.8)

_OPEN_DAYS = 360
_CLOSINGS_WITH_A_PLAYER = 0.1  # on the other days the timer finds the attract loop
_OUTAGES_IN_PLAY = 4


def commuter(erases_an_hour: float, window_s: float = TYPICAL_WINDOW_S) -> float:
    """Losses a year, for two rides on each working day that end with the slide switch."""
    presses_that_erase = erases_an_hour * _PRESS_EVERY_S / 3600
    before, after = (_LOG_SWITCH_OFF.cdf(math.log(s)) for s in (DELAY_S, DELAY_S + window_s))
    deliberate = _RIDES_A_YEAR * presses_that_erase * (after - before)
    accidents = _RIDES_A_YEAR * _RIDE_S / 3600 / _HOURS_BETWEEN_ACCIDENTS
    return deliberate + accidents * _share_of_play(erases_an_hour, window_s)


def museum(erases_an_hour: float, window_s: float = TYPICAL_WINDOW_S) -> float:
    """Losses a year, for a kiosk on a mains timer. It erases only while someone is playing."""
    cuts_in_play = _OPEN_DAYS * _CLOSINGS_WITH_A_PLAYER + _OUTAGES_IN_PLAY
    return cuts_in_play * _share_of_play(erases_an_hour, window_s)


def _share_of_play(erases_an_hour: float, window_s: float) -> float:
    return erases_an_hour * window_s / 3600
