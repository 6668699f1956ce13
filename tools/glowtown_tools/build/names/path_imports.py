"""On a compiled drive, a module is imported by a short path from lib/glowtown, such as "7/c".

An import interns the module's dotted name, its last part and its whole path, for good, and makes
an object for each package above it. A name of three letters with no dot, found from the current
folder, saves 10 KB over all of Glowtown. Each folder's index.txt says which modules it holds, and
`glowtown.shell.modules` reads that to open one by name.

Code that could tell the difference turns this off for the whole drive:

- a package with code in its `__init__.py`, or a folder with the name of a library that is in use;
- a plain `import glowtown.x`, a relative import, or a module's full name in a string;
- `__import__` or `sys.modules`, in a module that is not known to allow for the paths;
- a code.py that imports any module of `glowtown` besides the shell.
"""

from __future__ import annotations

import ast
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from glowtown.shell.modules import MODULE_FOLDERS, folder_for
from glowtown_tools.build.compiler import parse
from glowtown_tools.build.names import name_table
from glowtown_tools.build.names.kept_names import OURS
from glowtown_tools.build.passes.edits import Edits, imports_of, nodes_in
from glowtown_tools.deploy.tree import Tree

_PACKAGE = "glowtown"
_FOLDER = f"lib/{_PACKAGE}/"
_SHELL = f"{_PACKAGE}.shell.shell"  # only code.py imports it
_KNOW_OF_PATHS = (
    "glowtown/kiosk/qr_screen.py",
    "glowtown/moved.py",
    "glowtown/shell/modules.py",
    "glowtown_hardware/",
)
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
    imported = {
        name for path, source in sources.items() for name in imports_of(parse(source, path))
    }
    if {name.split(".")[0] for name in imported} & {module.split(".")[1] for module in modules}:
        return {}
    prepared = {}
    for path, source in sources.items():
        if path.startswith(OURS):
            edited = _with_stand_ins(path, source, modules)
            if edited is None:
                return {}
            prepared[path] = edited + _ENTRANCES.get(path, b"")
        elif path not in _RUN_ALONE and imports_of(parse(source, path)) & modules - {_SHELL}:
            return {}  # it would get a second copy of the module, under the dotted name
    return prepared


def rename(tree: Tree, scripts: Mapping[str, bytes]) -> None:
    """Put the short paths in place of the stand-ins, in the bytecode of the prepared sources."""
    ours = [path for path in tree.files if path.startswith("lib/glowtown") and path[-4:] == ".mpy"]
    places = [path[len(_FOLDER) : -4] for path in ours if path.startswith(_FOLDER)]
    places = [place for place in places if not place.endswith("__init__")]
    # A script is not compiled, so what it imports stays where it is.
    staying = {name for path, source in scripts.items() for name in imports_of(parse(source, path))}
    staying.add(f"{_PACKAGE}.shell.board")  # for a test's board
    moved = _short_paths([p for p in places if f"{_PACKAGE}/{p}".replace("/", ".") not in staying])
    new_names = {}
    for place in places:
        new_names[_stand_in(f"{_PACKAGE}/{place}".replace("/", "."))] = moved.get(place, place)
        new_names[f"/{_FOLDER}{place}.mpy"] = moved.get(place, place) + ".mpy"
    for path in ours:
        tree.files[path] = name_table.rewrite(tree.files[path], new_names)
    long = {title.removeprefix(f"/{_FOLDER}"): each for title, each in tree.names.long.items()}
    tree.names = replace(tree.names, long=long, paths=moved)


def move_files(tree: Tree) -> None:
    """To the paths that `rename` chose. The packages that they leave were empty of code."""
    for path in [path for path in tree.files if re.match(rf"{_FOLDER}.+/__init__\.mpy", path)]:
        del tree.files[path]
    for folder in range(MODULE_FOLDERS):
        tree.files[f"{_FOLDER}{folder:x}/index.txt"] = b""
    for place, short in tree.names.paths.items():
        tree.files[f"{_FOLDER}{short}.mpy"] = tree.files.pop(f"{_FOLDER}{place}.mpy")
        tree.files[f"{_FOLDER}{short.partition('/')[0]}/index.txt"] += f"{place}\n".encode()


def _short_paths(places: list[str]) -> dict[str, str]:
    """Small folders are quick to search. A file's number is its line in the index, from 0."""
    counts: Counter[str] = Counter()
    paths = {}
    for place in sorted(places):
        folder = folder_for(place)
        paths[place] = f"{folder}{counts[folder]:x}"
        counts[folder] += 1
    return paths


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
        if _finds_modules_by_name(node) and not path.startswith(_KNOW_OF_PATHS):
            return None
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


def _finds_modules_by_name(node: ast.AST) -> bool:
    match node:
        case ast.Name(id="__import__"):
            return True
        case ast.Attribute(attr="__import__" | "modules", value=ast.Name(id=owner)):
            return owner != "self"
        case ast.ImportFrom(module="sys" | "builtins"):
            return any(each.name in ("modules", "__import__") for each in node.names)
    return False


def _import_from(origin: str, names: list[ast.alias], modules: frozenset[str]) -> str:
    if origin in modules:
        return ast.unparse(ast.ImportFrom(_stand_in(origin), names, 0))
    return "; ".join(
        f"import {_stand_in(f'{origin}.{each.name}')} as {each.asname or each.name}"
        if f"{origin}.{each.name}" in modules
        else ast.unparse(ast.ImportFrom(origin, [each], 0))
        for each in names
    )
