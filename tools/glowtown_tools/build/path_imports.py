"""On a compiled drive, a module is imported by its path from lib/glowtown, as "play/history".

An import interns the module's dotted name, its last part and its whole path, for good, and makes
an object for each package above it. A name with no dot, found in the current folder, costs half
of that, which saves 6 KB over all of Glowtown. The files stay where they are.

Code that could tell the difference turns this off for the whole drive. docs/formats.md lists it.
"""

from __future__ import annotations

import ast
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from glowtown_tools.build import name_table
from glowtown_tools.build.compiler import parse
from glowtown_tools.build.edits import Edits, nodes_in
from glowtown_tools.build.kept_names import OURS
from glowtown_tools.deploy.tree import Tree

_PACKAGE = "glowtown"
_FOLDER = f"/lib/{_PACKAGE}/"
_SHELL = f"{_PACKAGE}.shell.shell"  # only code.py imports it
_RUN_ALONE = ("boot.py", "safemode.py")
# Whatever a script imports, one of these runs first.
_ENTRANCES = {
    "glowtown/__init__.py": b"\nimport os\nos.chdir(__path__)\n",
    "glowtown_hardware/__init__.py": b"\nimport glowtown\n",
}


def prepare(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Our `sources`, by path in lib/, with a stand-in for each path; or none, to leave them be."""
    modules = frozenset(
        path.removesuffix(".py").replace("/", ".")
        for path in sources
        if path.startswith(f"{_PACKAGE}/") and not path.endswith("/__init__.py")
    )
    imported = {name for path, source in sources.items() for name in _imports(parse(source, path))}
    if {name.split(".")[0] for name in imported} & {module.split(".")[1] for module in modules}:
        return {}
    prepared = {}
    for path, source in sources.items():
        if path.startswith(OURS):
            edited = _with_stand_ins(path, source, modules)
            if edited is None:
                return {}
            prepared[path] = edited + _ENTRANCES.get(path, b"")
        elif path not in _RUN_ALONE and _imports(parse(source, path)) & modules - {_SHELL}:
            return {}  # it would get a second copy of the module, under the dotted name
    return prepared


def finish(tree: Tree) -> None:
    """Put the paths in place of the stand-ins, in the bytecode of the prepared sources."""
    ours = [path for path in tree.files if path.startswith("lib/glowtown") and path[-4:] == ".mpy"]
    titles = {
        f"/{path}": f"/{path}".removeprefix(_FOLDER)
        for path in ours
        if not path.endswith("/__init__.mpy")
    }
    names = [title.removesuffix(".mpy") for title in titles.values()]
    paths = {_stand_in(f"{_PACKAGE}/{name}".replace("/", ".")): name for name in names}
    for path in ours:
        tree.files[path] = name_table.rewrite(tree.files[path], paths | titles)
    long = {titles.get(title, title): functions for title, functions in tree.names.long.items()}
    tree.names = replace(tree.names, long=long)


def _imports(tree: ast.Module) -> set[str]:
    """The full name of all that it imports, be that a module or something in one."""
    found: set[str] = set()
    for node in nodes_in(tree):
        if isinstance(node, ast.Import):
            found.update(each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            found.update([node.module], (f"{node.module}.{each.name}" for each in node.names))
    return found


def _stand_in(module: str) -> str:
    return module.replace(".", "__in__")


@lru_cache(maxsize=1024)
def _with_stand_ins(path: str, source: bytes, modules: frozenset[str]) -> bytes | None:
    tree = parse(source, path)
    has_code = len(tree.body) > bool(ast.get_docstring(tree))
    if path.endswith("/__init__.py") and path not in _ENTRANCES and has_code:
        return None
    edits = Edits(source)
    for node in nodes_in(tree):
        match node:
            case ast.Constant(value=str(text)) if text in modules:
                return None
            case ast.Import() if any(each.name.split(".")[0] == _PACKAGE for each in node.names):
                return None
            case ast.ImportFrom(level=level) if level:
                return None
            case ast.ImportFrom(module=str(origin)) if origin.split(".")[0] == _PACKAGE:
                edits.replace(node, _import_from(origin, node.names, modules))
    return edits.result()


def _import_from(origin: str, names: list[ast.alias], modules: frozenset[str]) -> str:
    if origin in modules:
        return ast.unparse(ast.ImportFrom(_stand_in(origin), names, 0))
    return "; ".join(
        f"import {_stand_in(f'{origin}.{each.name}')} as {each.asname or each.name}"
        if f"{origin}.{each.name}" in modules
        else ast.unparse(ast.ImportFrom(origin, [each], 0))
        for each in names
    )
