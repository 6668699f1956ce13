"""Imports point one way: firmware and tools, then the shell, then views, then rules."""

import ast
import re

import pytest

from glowtown import GAMES
from glowtown.shell import parts
from glowtown_tools import paths

RULES, VIEWS, SHELL = range(3)
ROLES = ("shell", "output", "saves", "menus", "play", "setup", "power", "kiosk", "feats")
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

    return set(named(tree.body)), set(named(ast.walk(tree))) | opened_by_name(path)


def strings_in(path):
    """Without the docstrings."""
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    prose = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = [node for node in nodes if isinstance(node, ast.Constant) and node not in prose]
    return {node.value for node in constants if isinstance(node.value, str)}


def spelt_out(path):
    """The modules that it names in a string of its own, where that is no words key."""
    source = path.read_text(encoding="utf-8")
    keys = set(re.findall(r'text\(\s*"([\w.]+)"', source))
    names = {"glowtown." + text for text in strings_in(path) - keys if "." in text}
    return names & {name_of(module) for module in MODULES}


def opened_by_name(path):
    if path.stem == "parts":
        return set()
    taken = [
        getattr(parts, alias.name)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module == parts.__name__
        for alias in node.names
    ]
    # A view's `extras` only name screens; it is the pause menu that opens them.
    is_view = layer_of(name_of(path)) == VIEWS
    spelt = {name for name in spelt_out(path) if not (is_view and name.endswith("screen"))}
    return spelt | {"glowtown." + name for name in taken if name[0] != "."}


@pytest.mark.parametrize("path", MODULES, ids=name_of)
def test_a_module_imports_only_from_its_own_layer_or_below(path):
    module = name_of(path)
    at_load, anywhere = imports_of(path)
    ours = {name for name in anywhere if name.startswith("glowtown")}
    # A view may borrow art that it seldom needs.
    lent = {"glowtown.shell.modules"} if layer_of(module) == VIEWS else set()
    assert {name for name in ours - lent if layer_of(name) > layer_of(module)} == set()
    assert {name for name in ours if name.startswith("glowtown_")} == set()
    assert at_load - ours <= PORTABLE
    assert len(set(GAMES) & {name.split(".")[1] for name in ours | {module} if "." in name}) <= 1
    if layer_of(module) < SHELL and module != "glowtown.__init__":
        assert not anywhere & {"os", "gc", "sys", "time", "random"}


def test_every_module_that_is_opened_by_name_exists():
    names = [name for key, name in vars(parts).items() if key.isupper() and name[0] != "."]
    assert len(names) > 20
    assert {"glowtown." + name for name in names} <= {name_of(path) for path in MODULES}


@pytest.mark.parametrize("path", MODULES, ids=name_of)
def test_shared_code_names_no_game_and_opens_modules_only_through_the_table(path):
    if path.stem == "parts" or name_of(path) == "glowtown.__init__":
        return
    owner = name_of(path).split(".")[1]
    others = "|".join(game for game in GAMES if game != owner)
    assert [text for text in strings_in(path) if re.search(others, text, re.IGNORECASE)] == []
    assert {name for name in spelt_out(path) if name.split(".")[1] not in GAMES} == set()
