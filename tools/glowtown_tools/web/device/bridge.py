"""The one door between the page's scripts and Python. Only JSON goes through it.

Python holds no object of the page's, so page/machine.js can put its whole memory away and bring it
back after a reload.
"""

from __future__ import annotations

import json

from glowtown.shell import modules
from glowtown_tools.web import browser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Garbage that is left to pile up would be put away with the rest.
_CALLS_BETWEEN_COLLECTIONS = 30


class Page:
    """Stands for the page: it notes each call, for page/main.js to make."""

    def __init__(self, saved: str) -> None:
        self._saved = saved
        self.calls: list[tuple[str, tuple[object, ...]]] = []

    def recall(self) -> str:
        return self._saved

    def __getattr__(self, name: str) -> Callable[..., None]:
        return lambda *arguments: self.calls.append((name, arguments))


class Bridge:
    page: Page
    shell: browser.BrowserShell
    _calls = 0

    def call(self, request: str) -> str:
        """Takes ["start", ...] or a method of the shell with its arguments. Gives Page's notes."""
        name, *arguments = json.loads(request)
        if name == "start":
            self.page = Page(arguments[0])
            self.shell = browser.start(self.page, *arguments[1:])
        else:
            getattr(self.shell, name)(*arguments)
        self._calls = (self._calls + 1) % _CALLS_BETWEEN_COLLECTIONS
        if not self._calls:
            modules.tidy_heap()
        calls, self.page.calls = self.page.calls, []
        return json.dumps(calls)


call = Bridge().call
