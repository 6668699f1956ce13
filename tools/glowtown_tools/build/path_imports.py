"""On a compiled drive, a module is imported by its path from lib/glowtown, as "play/history".

An import interns the module's dotted name, its last part and its whole path, for good, and makes
an object for each package above it. A name with no dot, found in the current folder, costs half
of that, which saves 6 KB over all of Glowtown. The files stay where they are.

Code that could tell the difference turns this off for the whole drive: a package with code of its
own, `import glowtown.x`, a relative import, a module's full name in a string, or a module or
folder that would hide a library of the same name.
"""

from __future__ import annotations

import ast
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from glowtown_tools.build import name_table
from glowtown_tools.build.compiler import Compiler, parse
from glowtown_tools.build.edits import Edits, nodes_in
from glowtown_tools.build.kept_names import OURS
from glowtown_tools.deploy.tree import Tree

_PACKAGE = "glowtown"
_FOLDER = f"/lib/{_PACKAGE}/"
# Whatever a script imports, one of these runs first.
_ENTRANCES = {
    "glowtown/__init__.py": b"\nimport os\nos.chdir(__path__)\n",
    "glowtown_hardware/__init__.py": b"\nimport glowtown\n",
}


def prepare(sources: Mapping[str, bytes], compiler: Compiler | None) -> dict[str, bytes]:
    """Our `sources`, by path in lib/, with a stand-in for each path; or none, to leave them be."""
    if not compiler or not compiler.compile(b"", "empty.py").startswith(name_table.KNOWN_FORMAT):
        return {}
    modules = frozenset(
        path.removesuffix(".py").replace("/", ".")
        for path in sources
        if path.startswith(f"{_PACKAGE}/") and not path.endswith("/__init__.py")
    )
    if _libraries(sources) & {module.split(".")[1] for module in modules}:
        return {}
    prepared = {}
    for path, source in sources.items():
        if path.startswith(OURS):
            edited = _with_stand_ins(path, source, modules)
            if edited is None:
                return {}
            prepared[path] = edited + _ENTRANCES.get(path, b"")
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


def _libraries(sources: Mapping[str, bytes]) -> set[str]:
    """The first word of every absolute import."""
    nodes = [node for path, source in sources.items() for node in nodes_in(parse(source, path))]
    names = [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    names += [n.module or "" for n in nodes if isinstance(n, ast.ImportFrom) and not n.level]
    return {name.partition(".")[0] for name in names}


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
