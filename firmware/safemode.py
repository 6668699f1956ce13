"""Runs when CircuitPython has failed and would otherwise wait for a person: try again, later.

USB starts only once this file has ended, so after a few failures in a row it gives up, and the
drive appears. Safe mode that a person asked for is left alone. It is the way into a locked drive.
"""

import microcontroller
import supervisor

from glowtown_hardware import recovery

_SUPPLY_FAULT_SECONDS = 20

reason = supervisor.runtime.safe_mode_reason
reasons = supervisor.SafeModeReason
recovery.darken()
if reason != reasons.PROGRAMMATIC:
    if reason in (reasons.BROWNOUT, reasons.FLASH_WRITE_FAIL):
        # The count is a write to flash, so let the supply recover first.
        recovery.wait(_SUPPLY_FAULT_SECONDS)
    seconds = recovery.count_failure()
    if seconds < recovery.HOPELESS_SECONDS:
        recovery.wait(seconds)
        microcontroller.reset()
