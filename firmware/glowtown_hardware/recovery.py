"""After a crash: say what happened, wait a little longer each time, and reset."""

from __future__ import annotations

import gc
import time
import traceback

import microcontroller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.board import Board

_FALLBACK_SECONDS = 60


def recover(error: Exception, device: Board | None) -> None:
    """Never returns. Each step may fail in its turn, and none may prevent the reset."""
    gc.collect()
    traceback.print_exception(error)
    seconds = count_failure()
    try:
        if device:
            from glowtown.shell.crash import show

            show(device, "".join(traceback.format_exception(error)), seconds)
    except Exception as second_error:
        traceback.print_exception(second_error)
    wait(seconds)
    microcontroller.reset()


def count_failure() -> int:
    """The seconds to wait before the next try."""
    try:
        from glowtown.saves import strikes
        from glowtown.saves.store import Store

        return strikes.add(Store(microcontroller.nvm))
    except Exception:
        return _FALLBACK_SECONDS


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
