"""What the names in a built tree were shortened to."""

import ast
import re
from dataclasses import dataclass, field

_BUILT_IN = ("sys", "gc", "os")


@dataclass(frozen=True)
class ShortNames:
    short: dict[str, str] = field(default_factory=dict)
    # For each file as a traceback names it: the full names of its functions, by their short ones.
    long: dict[str, dict[str, str]] = field(default_factory=dict)
    # Where each module is on the drive, such as "7/c" for "play/pause".
    paths: dict[str, str] = field(default_factory=dict)

    def with_paths_in_full(self, text: str) -> str:
        """A traceback, or a file's name from one, with each module at the place of its source."""
        places = {short: place for place, short in self.paths.items()}
        return re.sub(r"(?<![\w/])\w/\w+(?=\.mpy)", lambda m: places.get(m[0], m[0]), text)

    def in_code(self, code: str) -> str:
        """An expression with its attributes and `sys.modules.get` as the device needs them."""
        tree = ast.parse(code)
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute) and ast.unparse(node.value) not in _BUILT_IN:
                node.attr = self.short.get(node.attr, node.attr)
            elif isinstance(node, ast.Call) and ast.unparse(node.func) == "sys.modules.get":
                key = ast.literal_eval(node.args[0])
                node.args[0] = ast.Constant(self.paths.get(key, key))
        return ast.unparse(tree)
