"""After a crash: say what happened, wait a little longer each time, and start again."""

from __future__ import annotations

import gc
import time
import traceback

import microcontroller
import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown_hardware.device import Device

_FALLBACK_SECONDS = 60
_SECOND_THOUGHT_SECONDS = 10
# The wait that follows the fourth failure in a row. By then, trying again is unlikely to help.
HOPELESS_SECONDS = 16


def recover(error: Exception, device: Device | None) -> None:
    """Each step may fail in its turn, and none may prevent the fresh start."""
    gc.collect()
    traceback.print_exception(error)
    seconds = count_failure()
    try:
        if device:
            from glowtown.shell.crash import show

            device.power.guard_if_reversible()  # a write to a faulty display may never return
            device.power.feed()
            show(device, "".join(traceback.format_exception(error)), seconds)
    except Exception as second_error:
        traceback.print_exception(second_error)
    wait(seconds)
    if supervisor.runtime.usb_connected:
        supervisor.reload()  # a reset could corrupt a drive that a computer has mounted
    else:
        microcontroller.reset()


def stop(device: Device | None) -> None:
    """After Ctrl-C. An editor may send one unasked, so a kiosk stops only for a second one."""
    if device and device.power.is_unattended:
        print("Starting again in", _SECOND_THOUGHT_SECONDS, "s. Press Ctrl-C again to stop.")
        wait(_SECOND_THOUGHT_SECONDS)
        supervisor.reload()


def count_failure() -> int:
    """The seconds to wait before the next try."""
    try:
        from glowtown.saves import strikes
        from glowtown.saves.store import Store

        return strikes.add(Store(microcontroller.nvm))
    except Exception:
        return _FALLBACK_SECONDS


def keeps_failing() -> bool:
    try:
        from glowtown.saves.ids import STRIKES
        from glowtown.saves.store import Store

        return 1 << (Store(microcontroller.nvm).get(STRIKES) or b"\0")[0] >= HOPELESS_SECONDS
    except Exception:
        return True


def darken() -> None:
    """LEDs hold their last frame through a reset."""
    try:
        from board_profile import PROFILE

        from glowtown_hardware.grid import open_grid

        open_grid(PROFILE["grid"])
    except Exception as error:
        traceback.print_exception(error)


def wait(seconds: int) -> None:
    watchdog = microcontroller.watchdog
    for _ in range(seconds):
        if watchdog and watchdog.mode:
            watchdog.feed()
        time.sleep(1)
