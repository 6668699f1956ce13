"""Fills in `glowtown_hardware.names`, whose import interns the names that play will need."""

from __future__ import annotations

from collections.abc import Iterator

from glowtown_tools.build.compiler import Compiler
from glowtown_tools.build.names import name_table

MODULE = "lib/glowtown_hardware/names.mpy"
# Most devices never load these, or do so at start-up. The pool has room for their names.
_SELDOM_LOADED = (
    *("kiosk/counts", "kiosk/pin_screen", "kiosk/qr_screen", "kiosk/slips_screen", "kiosk/staff_"),
    *("output/banner", "power/", "saves/ids", "saves/strikes", "shell/crash", "shell/parts"),
    *("setup/self_test", "setup/wiring_screen"),
)


def fill(files: dict[str, bytes], compiler: Compiler) -> None:
    """`files` is a drive whose bytecode has its final names."""
    names = sorted(set(_names(files)))
    # A path is no identifier, so the source has stand-ins, in a function that is never called.
    stand_ins = {f"n{number}": name for number, name in enumerate(names)}
    source = "def _():\n" + "".join(f" {stand_in}\n" for stand_in in stand_ins)
    bytecode = compiler.compile(source.encode(), f"/{MODULE}")
    files[MODULE] = name_table.rewrite(bytecode, stand_ins)


def _names(files: dict[str, bytes]) -> Iterator[str]:
    """Not the drivers': those that a build uses are loaded at start-up anyway."""
    for path, bytecode in files.items():
        is_module = path.startswith("lib/glowtown/") and path.endswith(".mpy")
        is_wanted = not path.removeprefix("lib/glowtown/").startswith(_SELDOM_LOADED)
        if is_module and is_wanted and "__init__" not in path:
            title, *names = name_table.read(bytecode)
            # An import interns the file's path, which is its title, and the module's name.
            module = title.removesuffix(".mpy")
            if module.startswith("/lib/"):
                module = module.removeprefix("/lib/").replace("/", ".")
            yield from (title, module, module.rpartition(".")[2], *names)
