"""Loading parts of Glowtown on demand, and giving their heap back. `parts.py` names them."""

from __future__ import annotations

import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PREFIX = "glowtown."
# On a compiled drive a module's name is its path from the current folder, such as "play/pause",
# which takes less heap. glowtown_tools/build/path_imports.py arranges that.
_IS_BY_PATH = "/" in __name__
FOLDER = __file__.replace("\\", "/").rpartition("shell/")[0]


def load(name: str) -> Any:
    """Import `glowtown.NAME`."""
    name = name.replace(".", "/") if _IS_BY_PATH else _PREFIX + name
    __import__(name)
    return sys.modules[name]


def exists(name: str) -> bool:
    """Whether there is a `glowtown.NAME`, found without the cost of importing it."""
    for ending in (".mpy", ".py"):
        try:
            os.stat(FOLDER + name.replace(".", "/") + ending)
        except OSError:
            continue
        return True
    return False


class Borrowed:
    """`with Borrowed(name) as module:` unloads it afterwards, with all that was loaded meanwhile.

    An object that outlives the block keeps its class's whole module on the heap.
    """

    def __init__(self, name: str) -> None:
        self._name = name

    def __enter__(self) -> Any:
        self._resident = loaded()
        return load(self._name)

    def __exit__(self, *exception: object) -> None:
        unload_all_but(self._resident)


def loaded() -> list[str]:
    if _IS_BY_PATH:
        # The few at the top, such as "icons", differ from a library in their relative paths.
        found = sys.modules.items()
        return [name for name, module in found if getattr(module, "__file__", "/")[0] != "/"]
    return [name for name in sys.modules if name.startswith(_PREFIX)]


def unload_all_but(kept: list[str]) -> None:
    """A module is freed only when both `sys.modules` and its package have let go of it."""
    names = [name for name in loaded() if name not in kept]
    for name in sorted(names, reverse=True):
        del sys.modules[name]
        package, _, leaf = name.rpartition(".")
        if hasattr(sys.modules.get(package), leaf):
            delattr(sys.modules[package], leaf)
    if names:
        tidy_heap()


def tidy_heap() -> None:
    """Collect before a large import, so that its code packs together instead of among garbage."""
    if sys.implementation.name != "cpython":
        gc.collect()
