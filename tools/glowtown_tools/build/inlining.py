"""Writes the whole-number constants that our modules import from each other into their code.

Each would otherwise cost the device heap in every module that imports it, and a look-up at every
use. Every line keeps its number.
"""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterator, Mapping

from glowtown_tools.build.compiler import parse
from glowtown_tools.build.slimming import assigned, bindings_in, is_whole_number


def inline_constants(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """`sources` are by path, such as "glowtown/ink.py"."""
    modules = _Modules(sources)
    return {path: modules.inlined(path) for path in sources}


class _Modules:
    def __init__(self, sources: Mapping[str, bytes]) -> None:
        self._sources = sources
        self._trees = {path: parse(source, path) for path, source in sources.items()}
        self._bindings = {path: bindings_in(tree) for path, tree in self._trees.items()}
        self._known: dict[str, dict[str, int]] = {}

    def inlined(self, path: str) -> bytes:
        tree = self._trees[path]
        lines = self._sources[path].split(b"\n")
        values = dict(self._imported(path))
        uses = [
            node
            for node in ast.walk(tree)
            if isinstance(node, ast.Name | ast.Attribute) and _dotted(node) in values
        ]
        for node in sorted(uses, key=lambda node: -node.col_offset):
            value, line = values[_dotted(node)], lines[node.lineno - 1]
            literal = f"({value})" if value < 0 else str(value)
            before, after = line[: node.col_offset], line[node.end_col_offset :]
            lines[node.lineno - 1] = before + literal.encode() + after
        for statement in _imports(tree):
            kept = [a for a in statement.names if (a.asname or a.name) not in values]
            if kept != statement.names:
                text = ast.unparse(ast.ImportFrom(statement.module, kept, 0)) if kept else ""
                span = range(statement.lineno - 1, statement.end_lineno or statement.lineno)
                lines[span.start : span.stop] = [text.encode()] + [b""] * (len(span) - 1)
        return b"\n".join(lines)

    def _imported(self, path: str) -> Iterator[tuple[str, int]]:
        """The constants that a module takes from others, as it spells them: "RED" or "ink.RED"."""
        for statement in _imports(self._trees[path]):
            origin = (statement.module or "").replace(".", "/")
            for alias in statement.names:
                spelt = alias.asname or alias.name
                if self._bindings[path][spelt] > 1:
                    continue
                if alias.name in self._constants(f"{origin}.py"):
                    yield spelt, self._constants(f"{origin}.py")[alias.name]
                for name, value in self._constants(f"{origin}/{alias.name}.py").items():
                    yield f"{spelt}.{name}", value

    def _constants(self, path: str) -> dict[str, int]:
        if path in self._trees and path not in self._known:
            self._known[path] = {}  # ends a circle of imports
            self._known[path] = _evaluate(
                self._trees[path], self._bindings[path], dict(self._imported(path))
            )
        return self._known.get(path, {})


def _evaluate(tree: ast.Module, bindings: Counter[str], values: dict[str, int]) -> dict[str, int]:
    for statement in tree.body:
        name = assigned(statement)
        is_constant = name.isupper() and bindings[name] == 1
        if (
            isinstance(statement, ast.Assign)
            and is_constant
            and is_whole_number(statement.value, values)
        ):
            values[name] = eval(ast.unparse(statement.value), {}, values)  # only sums of numbers
    return values


def _imports(tree: ast.Module) -> list[ast.ImportFrom]:
    return [statement for statement in tree.body if isinstance(statement, ast.ImportFrom)]


def _dotted(node: ast.Name | ast.Attribute) -> str:
    if isinstance(node, ast.Name):
        return node.id
    is_on_one_line = node.lineno == node.end_lineno
    return f"{getattr(node.value, 'id', '')}.{node.attr}" if is_on_one_line else ""
