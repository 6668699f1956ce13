"""Writes today's names into code that uses those of modules which have moved.

So a game that was written for an earlier release runs, and the table of old names stays off the
device. Relative imports are spelt out on the way, which is how the later steps expect them.
"""

import ast
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from glowtown.moved import MOVED
from glowtown_tools.build.compiler import parse
from glowtown_tools.build.passes.edits import Edits, dotted, in_f_strings, nodes_in
from glowtown_tools.errors import UserError

_PACKAGE = "glowtown."
_TABLE = "glowtown.moved"
_OPENERS = ("open", "load")
_EXTRAS_MODULE = 2  # its place in a row of `View.extras`
_OLD_LEAVES = "|".join(old.rpartition(".")[2] for old in MOVED if old.startswith(_PACKAGE))
# Most modules need not be parsed.
_MAY_NEED_IT = re.compile(
    rb"""from\s*\.|(?:glowtown\.|["'])\w+\.(?:%(old)s)\b|from glowtown\.\w+ import """
    rb"(?:[^(\n]*|\([^)]*)\b(?:%(old)s)\b|glowtown\.moved" % {b"old": _OLD_LEAVES.encode()}
)


def with_new_names(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """`files` are by path, such as "glowtown/ink.py". The table itself is left out."""
    # "shell.settings" was a module, and is still the key of a line of words.
    words = frozenset(_words_keys(files) & {old.removeprefix(_PACKAGE) for old in MOVED})
    return {
        path: _renamed(path, data, words) if path.endswith(".py") else data
        for path, data in files.items()
        if path != _TABLE.replace(".", "/") + ".py"
    }


def _words_keys(files: Mapping[str, bytes]) -> set[str]:
    return {
        f"{part[1]}.{name.decode()}"
        for path, data in files.items()
        if (part := re.search(r"/words/\w+/(\w+)\.txt$", path))
        for name in re.findall(rb"(?m)^(\w+) =", data)
    }


@lru_cache(maxsize=1024)
def _renamed(path: str, source: bytes, words: frozenset[str]) -> bytes:
    if not _MAY_NEED_IT.search(source):
        return source
    tree = parse(source, path)
    edits = Edits(source)
    _drop_the_tables_import(tree, edits)
    surely_modules = set(_given_as_modules(tree))
    cannot_edit = set(in_f_strings(tree))
    for node in nodes_in(tree):
        new = ""
        match node:
            case ast.Import() if any(alias.name in MOVED for alias in node.names):
                names = [ast.alias(MOVED.get(a.name, a.name), a.asname) for a in node.names]
                new = ast.unparse(ast.Import(names))
            case ast.ImportFrom():
                new = _import_from(node, path)
            case ast.Attribute():
                new = MOVED.get(dotted(node), "")
            case ast.Constant(value=str(name)) if name not in words or node in surely_modules:
                short = MOVED.get(_PACKAGE + name, "").removeprefix(_PACKAGE)
                new = f'"{MOVED.get(name, short)}"' if short or name in MOVED else ""
        if new and isinstance(node, ast.stmt | ast.expr):
            if node in cannot_edit:
                raise UserError(f"{path}, line {node.lineno}: that module has moved; write {new}")
            edits.replace(node, new)
    return edits.result()


def _import_from(node: ast.ImportFrom, path: str) -> str:
    """The statements to put in its place, or "" if it is right as it is."""
    package = path.split("/")[: -node.level] if node.level else []
    origin = ".".join(filter(None, [*package, node.module]))
    by_origin: dict[str, list[ast.alias]] = {}
    for alias in node.names:
        whole = MOVED.get(f"{origin}.{alias.name}") or f"{MOVED.get(origin, origin)}.{alias.name}"
        new_origin, _, name = whole.rpartition(".")
        known_as = alias.asname or alias.name
        by_origin.setdefault(new_origin, []).append(
            ast.alias(name, None if known_as == name else known_as)
        )
    new = "; ".join(ast.unparse(ast.ImportFrom(*parts, 0)) for parts in by_origin.items())
    return "" if new == ast.unparse(node) else new


def _given_as_modules(tree: ast.Module) -> Iterator[ast.AST]:
    for node in nodes_in(tree):
        match node:
            case ast.Call(args=[first, *_]):
                if ast.unparse(node.func).rpartition(".")[2] in _OPENERS:
                    is_choice = isinstance(first, ast.IfExp)
                    yield from ast.iter_child_nodes(first) if is_choice else (first,)
            case ast.Assign(targets=[target]) | ast.AnnAssign(target=target):
                if node.value and dotted(target).rpartition(".")[2] == "extras":
                    for row in nodes_in(node.value):
                        yield from getattr(row, "elts", [])[_EXTRAS_MODULE:]


def _drop_the_tables_import(tree: ast.Module, edits: Edits) -> None:
    """The package imports the table on a desktop, and `sys` to tell whether it is on one."""
    for statement in tree.body:
        if isinstance(statement, ast.If) and ast.unparse(statement.body[0]) == f"import {_TABLE}":
            edits.remove(statement)
            rest = [other for other in tree.body if other is not statement]
            if "sys" not in {dotted(node) for other in rest for node in nodes_in(other)}:
                for other in rest:
                    if ast.unparse(other) == "import sys":
                        edits.remove(other)
