"""Loading parts of Glowtown on demand, and giving their heap back."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PREFIX = "glowtown."


def load(name: str) -> Any:
    """Import `glowtown.NAME`."""
    __import__(_PREFIX + name)
    return sys.modules[_PREFIX + name]


def loaded() -> list[str]:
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
