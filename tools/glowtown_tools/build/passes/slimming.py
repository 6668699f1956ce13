"""Takes out of our own modules, before they are compiled, what would only cost the device heap.

Lines for the type checker are blanked, and whole-number constants become MicroPython's `const()`,
which the compiler folds into the code that uses them. Every line keeps its number.
"""

import ast
from collections import Counter
from collections.abc import Container

from glowtown_tools.build.passes.edits import Edits, nodes_in

_ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.LShift, ast.RShift, ast.BitOr)


def slim(source: bytes, *, stays_python: bool = False) -> bytes:
    """With `stays_python`, the result still runs on CPython, at some cost in heap."""
    module = ast.parse(source)
    edits = Edits(source)
    typing_only = [node for node in module.body if _is_for_type_checker(node)]
    if stays_python:
        typing_only = [node for node in typing_only if not isinstance(node, ast.ImportFrom)]
    running = [node for node in module.body if node not in typing_only]
    names = [name for node in running for name in nodes_in(node) if isinstance(name, ast.Name)]
    if any(name.id == "TYPE_CHECKING" for name in names):  # it has an else, or is tested elsewhere
        typing_only = [node for node in typing_only if assigned(node) != "TYPE_CHECKING"]
    for node in typing_only:
        edits.remove(node)
    for value in () if stays_python else _constants(module, names):
        edits.replace(value, f"const({ast.unparse(value)})")
    return edits.result()


def _is_for_type_checker(node: ast.stmt) -> bool:
    if isinstance(node, ast.ImportFrom):
        return node.module == "__future__"
    if isinstance(node, ast.If):
        return ast.unparse(node.test) == "TYPE_CHECKING" and not node.orelse
    return assigned(node) in ("TYPE_CHECKING", "__all__")


def assigned(node: ast.stmt) -> str:
    if isinstance(node, ast.Assign) and len(node.targets) == 1:
        return getattr(node.targets[0], "id", "")
    return ""


def bindings_in(module: ast.Module) -> Counter[str]:
    """How often each name is given a meaning, in any scope."""
    bindings: Counter[str] = Counter()
    for node in nodes_in(module):
        match node:
            case ast.Name(id=name, ctx=ast.Store() | ast.Del()) | ast.arg(arg=name):
                bindings[name] += 1
            case ast.keyword(arg=str(name)):
                bindings[name] += 1
            case ast.alias():
                bindings[node.asname or node.name] += 1
            case ast.FunctionDef() | ast.ClassDef() | ast.ExceptHandler() if node.name:
                bindings[node.name] += 1
    return bindings


def _constants(module: ast.Module, names: list[ast.Name]) -> list[ast.expr]:
    """The compiler replaces a constant's name wherever it stands below, and only below."""
    bindings = bindings_in(module)
    first_line = {name.id: name.lineno for name in sorted(names, key=lambda name: -name.lineno)}
    found: dict[str, ast.expr] = {}
    for statement in module.body:
        name = assigned(statement)
        if (
            isinstance(statement, ast.Assign)
            and name.isupper()
            and bindings[name] == 1
            and first_line.get(name) == statement.lineno == statement.end_lineno
            and is_whole_number(statement.value, found)
        ):
            found[name] = statement.value
    return list(found.values())


def is_whole_number(node: ast.expr, constants: Container[str]) -> bool:
    match node:
        case ast.Constant(value=value):
            return type(value) is int
        case ast.Name(id=name):
            return name in constants
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return is_whole_number(operand, constants)
        case ast.BinOp(left=left, op=op, right=right) if isinstance(op, _ARITHMETIC):
            return is_whole_number(left, constants) and is_whole_number(right, constants)
    return False
