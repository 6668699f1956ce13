"""Changes to Python source that leave every line with its number, for the sake of tracebacks."""

import ast
from functools import lru_cache

Node = ast.stmt | ast.expr


class Edits:
    """Collects replacements for nodes of `source`'s tree. No two may overlap."""

    def __init__(self, source: bytes) -> None:
        self._source = source
        self._lines = source.split(b"\n")
        self._changes: list[tuple[Node, str]] = []

    def replace(self, node: Node, text: str) -> None:
        """`text` is one line, and an expression's needs no brackets."""
        self._changes.append((node, text))

    def remove(self, statement: ast.stmt) -> None:
        """A statement that is indented, or shares its line, leaves a `pass`."""
        after = self._lines[_last_line(statement)][statement.end_col_offset :]
        is_alone = not statement.col_offset and not after.strip().startswith(b";")
        self.replace(statement, "" if is_alone else "pass")

    def result(self) -> bytes:
        if not self._changes:
            return self._source
        lines = list(self._lines)
        from_the_end = sorted(self._changes, key=lambda c: (-c[0].lineno, -c[0].col_offset))
        for node, text in from_the_end:
            first, last = node.lineno - 1, _last_line(node)
            before, after = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
            if isinstance(node, ast.expr) and last > first:
                new = before + b"(" + text.encode() + b"\n" * (last - first) + b")" + after
            else:
                new = before + text.encode() + after + b"\n" * (last - first)
            lines[first : last + 1] = new.split(b"\n")
        return b"\n".join(lines)


def _last_line(node: Node) -> int:
    return (node.end_lineno or node.lineno) - 1


@lru_cache(maxsize=8192)
def nodes_in(tree: ast.AST) -> tuple[ast.AST, ...]:
    """As `ast.walk`, on which a build would otherwise spend most of its time."""
    return tuple(ast.walk(tree))


def dotted(node: ast.AST) -> str:
    """The text of a name such as `sys.implementation.name`, or "" for anything else."""
    if isinstance(node, ast.Attribute):
        owner = dotted(node.value)
        return owner and f"{owner}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def in_f_strings(tree: ast.AST) -> list[ast.AST]:
    """The nodes that cannot be edited: Python 3.11 does not say truly where they stand."""
    strings = [node for node in nodes_in(tree) if isinstance(node, ast.JoinedStr)]
    return [node for string in strings for node in nodes_in(string)]


def imports_of(tree: ast.Module) -> set[str]:
    """The full name of all that it imports, be that a module or something in one."""
    found: set[str] = set()
    for node in nodes_in(tree):
        if isinstance(node, ast.Import):
            found.update(each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            found.update([node.module], (f"{node.module}.{each.name}" for each in node.names))
    return found
