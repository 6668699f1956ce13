"""Runs a drive's Python with imports of its own, apart from the desktop's modules.

The firmware finds only what CircuitPython has: no `typing`, and no file off the drive. It may
unload modules at will, and several simulators can run side by side.
"""

import __future__

import builtins
import importlib
import linecache
from collections.abc import Sequence
from functools import lru_cache
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from glowtown_tools.simulator.chip import Chip, ReloadException
from glowtown_tools.simulator.core import STAND_INS
from glowtown_tools.simulator.core.os import open_on_drive

# Built into CircuitPython, and close enough on a desktop.
_SHARED = ("__future__", "adafruit_pixelbuf", "array", "binascii", "errno", "math", "struct")


class Interpreter:
    def __init__(self, chip: Chip) -> None:
        self._chip = chip
        self.modules: dict[str, ModuleType] = {}
        # The firmware may replace a built-in, as it can on CircuitPython.
        own_builtins = ModuleType("builtins")
        self._builtins = vars(own_builtins)
        self._builtins |= vars(builtins) | {
            "__import__": self._import,
            "ReloadException": ReloadException,
            "open": open_on_drive,
            "print": lambda *values, **_: chip.printed.append(" ".join(map(str, values))),
        }
        implementation = SimpleNamespace(name="circuitpython", version=(10, 2, 1, ""))
        self._built_in = {
            "sys": _module("sys", modules=self.modules, implementation=implementation),
            "builtins": own_builtins,
        }

    def run(self, script: str) -> None:
        self._chip.script = script
        self._execute(_module("__main__"), script)

    def load(self, name: str) -> ModuleType:
        if found := self.modules.get(name) or self._built_in.get(name):
            return found
        package, _, leaf = name.rpartition(".")
        parent = self.load(package) if package else None
        if name in STAND_INS or name in _SHARED:
            self._built_in[name] = self._stand_in(name)
            return self._built_in[name]
        file = self._find(name)
        if not file:
            raise ImportError(f"no module named '{name}'")
        module = self.modules[name] = _module(name)
        try:
            self._execute(module, file)
        except BaseException:
            del self.modules[name]
            raise
        if parent:
            setattr(parent, leaf, module)
        return module

    def _import(
        self,
        name: str,
        importer: dict[str, Any] | None = None,
        _locals: object = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if level:
            raise ImportError("the firmware's imports are absolute")
        module = self.load(name)
        for leaf in fromlist or ():
            if not hasattr(module, leaf) and self._find(f"{name}.{leaf}"):
                self.load(f"{name}.{leaf}")
        return module if fromlist else self.load(name.partition(".")[0])

    def _find(self, name: str) -> str | None:
        stem = name.replace(".", "/")
        files = (root + stem + end for root in ("", "lib/") for end in ("/__init__.py", ".py"))
        return next((file for file in files if file in self._chip.drive), None)

    def _execute(self, module: ModuleType, file: str) -> None:
        vars(module).update(__builtins__=self._builtins, __file__="/" + file)
        exec(_compiled(self._chip.drive[file], file), vars(module))

    def _stand_in(self, name: str) -> ModuleType:
        if name in _SHARED:
            return importlib.import_module(name)
        return _module(name, **STAND_INS[name](self._chip))


def _module(name: str, /, **contents: object) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(contents)
    return module


@lru_cache(maxsize=1024)
def _compiled(source: bytes, file: str) -> CodeType:
    name = f"CIRCUITPY/{file}"
    linecache.cache[name] = (len(source), None, source.decode().splitlines(keepends=True), name)
    # CircuitPython ignores annotations, and the Adafruit libraries count on that.
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(source, name, "exec", flags, dont_inherit=True)
    return code
