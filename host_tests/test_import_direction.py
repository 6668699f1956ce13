"""Imports point one way: firmware and tools, then the shell, then views, then rules."""

import ast

import pytest

from glowtown import GAMES
from glowtown_tools import paths

RULES, VIEWS, SHELL = range(3)
ROLES = ("shell", "output", "saves", "play", "setup", "power", "kiosk")
VIEW_NAMES = ("view", "art", "hints", "frame", "ink", "keys", "icons", "picture", "help")
MODULES = [path for path in sorted(paths.DEVICE_PACKAGE.rglob("*.py")) if path.stem != "moved"]
# All that CircuitPython, MicroPython and CPython have in common and that lib/ needs.
PORTABLE = {"__future__", "array", "binascii", "gc", "os", "struct", "sys"}


def layer_of(module):
    name = module.rpartition(".")[2]
    if (module + ".").split(".")[1] in ROLES or name.endswith(
        ("menu", "screen", "entry", "seating", "lessons")
    ):
        return SHELL
    return VIEWS if name.endswith(VIEW_NAMES) else RULES


def name_of(path):
    return ".".join(path.relative_to(paths.DEVICE_PACKAGE.parent).with_suffix("").parts)


def imports_of(path):
    """What a module imports as it loads, and what it imports anywhere."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    known = {name_of(module) for module in MODULES}

    def named(nodes):
        for node in nodes:
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    whole = f"{node.module}.{alias.name}"
                    yield whole if whole in known else node.module

    return set(named(tree.body)), set(named(ast.walk(tree)))


@pytest.mark.parametrize("path", MODULES, ids=name_of)
def test_a_module_imports_only_from_its_own_layer_or_below(path):
    module = name_of(path)
    at_load, anywhere = imports_of(path)
    ours = {name for name in anywhere if name.startswith("glowtown")}
    assert {name for name in ours if layer_of(name) > layer_of(module)} == set()
    assert {name for name in ours if name.startswith("glowtown_")} == set()
    assert at_load - ours <= PORTABLE
    assert len(set(GAMES) & {name.split(".")[1] for name in ours | {module} if "." in name}) <= 1
    if layer_of(module) < SHELL and module != "glowtown.__init__":
        assert not anywhere & {"os", "gc", "sys", "time", "random"}
