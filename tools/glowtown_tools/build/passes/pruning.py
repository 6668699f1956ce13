"""Leaves out the functions, methods and constants that nothing on the drive can reach.

Much of the rules is there for the desktop tools, or for programs written for earlier versions.
A definition stays if any code that stays mentions its name, whatever that mention means, or if
its name is one of those that the build may not shorten. Every line keeps its number.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping

from glowtown_tools.build.compiler import parse
from glowtown_tools.build.names.kept_names import kept_names, words_of
from glowtown_tools.build.passes.edits import Edits, dotted, nodes_in
from glowtown_tools.build.passes.slimming import assigned

_PRUNED = "glowtown/"
_PLAIN_DECORATORS = {"property", "staticmethod", "classmethod"}


def pruned(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """`sources` is all the drive's Python, by path. The result has the same paths."""
    trees = {path: parse(source, path) for path, source in sources.items()}
    definitions = {
        path: list(_definitions(tree)) for path, tree in trees.items() if path.startswith(_PRUNED)
    }
    owners = {node: name for found in definitions.values() for name, node in found}
    reached = _reached(trees, owners)
    result = dict(sources)
    for path, found in definitions.items():
        edits = Edits(sources[path])
        for name, node in found:
            if name not in reached:
                edits.remove(_with_decorators(node))
        result[path] = edits.result()
    return result


def _definitions(tree: ast.Module) -> Iterator[tuple[str, ast.stmt]]:
    """Those that do nothing but give a name a meaning."""
    members = [each for node in tree.body if isinstance(node, ast.ClassDef) for each in node.body]
    for node in tree.body + members:
        name = ""
        if isinstance(node, ast.FunctionDef):
            is_plain = set(map(dotted, node.decorator_list)) <= _PLAIN_DECORATORS
            name = node.name if is_plain and not _calls(node.args) else ""
        elif isinstance(node, ast.Assign) and not _calls(node):
            name = assigned(node)
        if name and not name.startswith("__") and name != "TYPE_CHECKING":
            yield name, node


def _calls(tree: ast.AST) -> bool:
    return any(isinstance(node, ast.Call) for node in nodes_in(tree))


def _reached(trees: Mapping[str, ast.Module], owners: Mapping[ast.stmt, str]) -> set[str]:
    needs: dict[str, set[str]] = defaultdict(set)
    owned: set[ast.AST] = set()
    for definition, name in owners.items():
        owned.update(nodes_in(definition))
        needs[name].update(word for node in nodes_in(definition) for word in words_of(node))
    always_run = (node for tree in trees.values() for node in nodes_in(tree) if node not in owned)
    reached = kept_names(trees) | {word for node in always_run for word in words_of(node)}
    waiting = list(reached)
    while waiting:
        new = needs[waiting.pop()] - reached
        reached |= new
        waiting += new
    return reached


def _with_decorators(node: ast.stmt) -> ast.stmt:
    whole = ast.copy_location(ast.Pass(), node)
    whole.lineno = min(each.lineno for each in [node, *getattr(node, "decorator_list", ())])
    return whole
