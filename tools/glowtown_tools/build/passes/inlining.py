"""Writes the constants of our modules into the code that uses them.

Those are whole numbers, and the strings and icons of a module that holds nothing but constants.
Each would otherwise cost the device heap in every module that holds it, and a look-up at every use.
Every line keeps its number.
"""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from glowtown_tools.build.compiler import parse
from glowtown_tools.build.passes.edits import Edits, dotted, in_f_strings, nodes_in
from glowtown_tools.build.passes.slimming import assigned, bindings_in, is_whole_number
from glowtown_tools.errors import UserError

_Value = int | str | bytes
_ICON_BYTES = 64  # larger art has a module of its own so that it is loaded only when needed


def inline_constants(
    sources: Mapping[str, bytes], scripts: Mapping[str, bytes] = {}
) -> dict[str, bytes]:
    """`sources` are by path, such as "glowtown/ink.py". `scripts` use them, and are not changed."""
    modules = _Modules({**sources, **scripts}, set(sources))
    return {path: modules.inlined(path) for path in sources}


class _Modules:
    def __init__(self, sources: Mapping[str, bytes], to_inline: set[str]) -> None:
        self._sources = sources
        self._trees = {path: parse(source, path) for path, source in sources.items()}
        self._nodes = {path: nodes_in(tree) for path, tree in self._trees.items()}
        self._bindings = {path: bindings_in(tree) for path, tree in self._trees.items()}
        self._known: dict[str, dict[str, _Value]] = {}
        self._values = {
            path: dict(self._constants(path)) if path in to_inline else {} for path in sources
        }
        for path, values in self._values.items():
            for node in in_f_strings(self._trees[path]) if values else ():
                values.pop(dotted(node), None)
        self._asked_for = {name for path in sources for name in self._asked_at_run_time(path)}

    def inlined(self, path: str) -> bytes:
        values, nodes = self._values[path], self._nodes[path]
        edits = Edits(self._sources[path])
        owners = {node.value for node in nodes if isinstance(node, ast.Attribute)}
        for node in nodes:
            is_read = isinstance(getattr(node, "ctx", None), ast.Load)
            if isinstance(node, ast.Name | ast.Attribute) and is_read and dotted(node) in values:
                value = repr(values[dotted(node)])
                edits.replace(node, f"({value})" if value[0] == "-" or node in owners else value)
            elif isinstance(node, ast.ImportFrom):
                kept = [
                    alias
                    for alias in node.names
                    if _spelling(alias) not in values or _spelling(alias) in self._asked_for
                ]
                if not kept and self._acts_when_imported(node):
                    continue
                if not kept:
                    edits.remove(node)
                elif kept != node.names:
                    edits.replace(node, ast.unparse(ast.ImportFrom(node.module, kept, 0)))
        return edits.result()

    def _acts_when_imported(self, statement: ast.ImportFrom) -> bool:
        tree = self._trees[(statement.module or "").replace(".", "/") + ".py"]
        values = [each.value for each in tree.body if isinstance(each, ast.Expr)]
        return any(isinstance(value, ast.Call) for value in values)

    def _asked_at_run_time(self, path: str) -> Iterator[str]:
        """The constants that a module will still take from another, so that must still hold."""
        values = self._values[path]
        libraries = _libraries_in(self._nodes[path])
        for node in self._nodes[path]:
            match node:
                case ast.Attribute() if dotted(node).partition(".")[0] in libraries:
                    continue
                case ast.Attribute(attr=name) if name.isupper() and dotted(node.value) != "self":
                    if not isinstance(node.ctx, ast.Load):
                        self._refuse_if_folded(name, path, node.lineno)
                    if dotted(node) in values:
                        continue
                case ast.alias(name=name) if name.isupper() and _spelling(node) not in values:
                    pass
                case ast.Call(func=ast.Name(id=call), args=[_, ast.Constant(value=str(name)), *_]):
                    if call in ("setattr", "delattr"):
                        self._refuse_if_folded(name, path, node.lineno)
                    elif call not in ("getattr", "hasattr"):
                        continue
                case ast.Call(
                    func=ast.Name(id="getattr" | "hasattr"), args=[ast.Name(id=owner), *_]
                ):
                    # It may ask a module for any constant, even one that is only passed on.
                    spelt = (each.partition(".") for each in values)
                    yield from (name for module, _, name in spelt if module == owner and name)
                    continue
                case _:
                    continue
            if name.startswith("_"):  # the compiler keeps no private constant
                self._refuse_if_folded(name, path, node.lineno)
            yield name

    def _refuse_if_folded(self, name: str, path: str, line: int) -> None:
        for home in self._trees:
            if name in self._constants(home):
                raise UserError(
                    f"{path}, line {line}: the build writes {name} of {home} into the code, "
                    "so it cannot be reached this way; give it a name in small letters"
                )

    def _imported(self, path: str) -> Iterator[tuple[str, _Value]]:
        """The constants that a module takes from others, as it spells them: "RED" or "ink.RED"."""
        for statement in self._nodes[path]:
            if not isinstance(statement, ast.ImportFrom) or statement.level:
                continue
            origin = (statement.module or "").replace(".", "/")
            for alias in statement.names:
                spelt = _spelling(alias)
                if self._bindings[path][spelt] > 1:
                    continue
                if alias.name in self._constants(f"{origin}.py"):
                    yield spelt, self._constants(f"{origin}.py")[alias.name]
                for name, value in self._constants(f"{origin}/{alias.name}.py").items():
                    yield f"{spelt}.{name}", value

    def _constants(self, path: str) -> dict[str, _Value]:
        if path in self._trees and path not in self._known:
            self._known[path] = {}  # ends a circle of imports
            self._known[path] = _evaluate(
                self._trees[path], self._bindings[path], dict(self._imported(path))
            )
        return self._known.get(path, {})


def _evaluate(
    tree: ast.Module, bindings: Counter[str], values: dict[str, _Value]
) -> dict[str, _Value]:
    is_table = all(isinstance(statement, ast.Assign | ast.Expr) for statement in tree.body)
    for statement in tree.body:
        name = assigned(statement)
        if isinstance(statement, ast.Assign) and name.isupper() and bindings[name] == 1:
            numbers = {known: value for known, value in values.items() if isinstance(value, int)}
            match statement.value:
                case ast.Constant(value=str(text)) if is_table:
                    values[name] = text
                case ast.Constant(value=bytes(icon)) if is_table and len(icon) <= _ICON_BYTES:
                    values[name] = icon
                case sum_of_numbers if is_whole_number(sum_of_numbers, numbers):
                    values[name] = eval(ast.unparse(sum_of_numbers), {}, numbers)
    return values


def _libraries_in(nodes: Iterable[ast.AST]) -> set[str]:
    """The modules that are not ours, and that `import` names. Their constants are their own."""
    aliases = [alias for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    return {_spelling(alias) for alias in aliases if not alias.name.startswith("glowtown")}


def _spelling(alias: ast.alias) -> str:
    return alias.asname or alias.name
