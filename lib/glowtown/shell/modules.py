"""Loading parts of Glowtown on demand, and giving their heap back. `parts.py` names them."""

from __future__ import annotations

import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PREFIX = "glowtown."
MODULE_FOLDERS = 16
# On a compiled drive a module's name is a short path from the current folder, such as "7/c",
# which takes less heap. glowtown_tools/build/names/path_imports.py arranges that.
_IS_BY_PATH = "/" in __name__
FOLDER = __file__.replace("\\", "/").rpartition("shell/")[0]


def load(name: str) -> Any:
    """Import `glowtown.NAME`."""
    name = listed_as(name)
    __import__(name)
    return sys.modules[name]


def listed_as(name: str) -> str:
    """What `loaded` calls `glowtown.NAME`. On a compiled drive that is nothing like its name."""
    return _path_of(name) if _IS_BY_PATH else _PREFIX + name


def exists(name: str) -> bool:
    """Whether there is a `glowtown.NAME`, found without the cost of importing it."""
    path = _path_of(name)
    for ending in (".mpy", ".py"):
        try:
            os.stat(FOLDER + path + ending)
        except OSError:
            continue
        return True
    return False


def folder_for(path: str) -> str:
    """Where a compiled drive keeps the module whose source is at `path`, such as "play/pause"."""
    return "%x/" % (sum(path.encode()) % MODULE_FOLDERS)  # noqa: UP031


def paths_in(folder: str) -> list[str]:
    """What the files 0, 1, 2 and so on of such a folder were compiled from."""
    with open(folder + "index.txt") as index:
        return index.read().split()


def _path_of(name: str) -> str:
    path = name.replace(".", "/")
    folder = folder_for(path)
    paths = paths_in(folder) if _IS_BY_PATH else []
    return folder + "%x" % paths.index(path) if path in paths else path  # noqa: UP031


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
        _unload_all_but(self._resident)  # with no collection: a press may be waiting for its light


def loaded() -> list[str]:
    if _IS_BY_PATH:
        return [name for name in sys.modules if "/" in name]
    return [name for name in sys.modules if name.startswith(_PREFIX)]


def unload_all_but(kept: list[str]) -> None:
    if _unload_all_but(kept):
        tidy_heap()


def _unload_all_but(kept: list[str]) -> bool:
    names = [name for name in loaded() if name not in kept]
    drop(names)
    return bool(names)


def drop(names: list[str]) -> None:
    """Unload these, as `loaded` calls them, and leave their heap to the next collection."""
    for name in sorted(names, reverse=True):
        sys.modules.pop(name, None)
        # A module is freed only when its package has let go of it too.
        package, _, leaf = name.rpartition(".")
        if hasattr(sys.modules.get(package), leaf):
            delattr(sys.modules[package], leaf)


def tidy_heap() -> None:
    """Collect before a large import, so that its code packs together instead of among garbage."""
    if sys.implementation.name != "cpython":
        gc.collect()
