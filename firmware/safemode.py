"""Runs when CircuitPython has failed and would otherwise wait for a person: try again, later.

Safe mode that a person asked for is left alone. It is the way into a locked drive.
"""

import microcontroller
import supervisor

from glowtown_hardware import recovery

_SUPPLY_FAULT_SECONDS = 20

reason = supervisor.runtime.safe_mode_reason
reasons = supervisor.SafeModeReason
recovery.darken()
if reason != reasons.PROGRAMMATIC:
    # A count means a write to flash, which is not to be trusted after either of these.
    weak = reason in (reasons.BROWNOUT, reasons.FLASH_WRITE_FAIL)
    recovery.wait(_SUPPLY_FAULT_SECONDS if weak else recovery.count_failure())
    microcontroller.reset()
