"""Shows that a slow copy is moving. A quick one prints nothing."""

import time

_SECONDS_BETWEEN_LINES = 2


class Progress:
    def __init__(self) -> None:
        self._last_shown = time.monotonic()

    def __call__(self, doing: str, done: int, total: int) -> None:
        if time.monotonic() - self._last_shown >= _SECONDS_BETWEEN_LINES:
            self._last_shown = time.monotonic()
            print(f"  {doing} {done} of {total} files; leave it plugged in", flush=True)
