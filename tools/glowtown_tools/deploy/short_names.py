"""What the names in a built tree were shortened to."""

import ast
from dataclasses import dataclass, field

_BUILT_IN = ("sys", "gc", "os")


@dataclass(frozen=True)
class ShortNames:
    short: dict[str, str] = field(default_factory=dict)
    # For each file as a traceback names it: the full names of its functions, by their short ones.
    long: dict[str, dict[str, str]] = field(default_factory=dict)

    def in_code(self, code: str) -> str:
        """An expression with its attributes as the device knows them. Strings are left alone."""
        tree = ast.parse(code)
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute) and ast.unparse(node.value) not in _BUILT_IN:
                node.attr = self.short.get(node.attr, node.attr)
        return ast.unparse(tree)
