"""Which names can be stored side by side, in one module or on one object.

Only those need different short forms. Reading `shell.text` and `frame.dot` finds the right thing
even if both attributes are called `_0`.
"""

import ast
import builtins
import symtable
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from glowtown_tools.build.names.kept_names import cannot_follow
from glowtown_tools.build.passes.edits import dotted, nodes_in


@dataclass(eq=False)
class _Class:
    path: str
    node: ast.ClassDef
    members: set[str] = field(default_factory=set)


def namespaces(sources: Mapping[str, bytes], trees: Mapping[str, ast.Module]) -> list[set[str]]:
    """`trees` are those of our own modules, by path."""
    classes: list[_Class] = []
    found = []
    # Set from outside, as in `view.cursor = 0`: the build cannot tell on what.
    strays: set[str] = set()
    for path, tree in trees.items():
        scopes = list(_scopes(symtable.symtable(sources[path].decode(), path, "exec")))
        symbols = [symbol for scope in scopes for symbol in scope.get_symbols()]
        found.append({symbol.get_name() for symbol in symbols if symbol.is_global()})
        own = [_Class(path, node) for node in nodes_in(tree) if isinstance(node, ast.ClassDef)]
        on_self = set()
        for each in own:
            stores = list(_stores_on_self(each.node))
            on_self.update(stores)
            each.members.update(store.attr for store in stores)
            # A class's body looks among the members before it looks in the module.
            for scope in scopes:
                if isinstance(scope, symtable.Class) and scope.get_name() == each.node.name:
                    each.members.update(scope.get_identifiers())
        strays.update(store.attr for store in _stores(tree) if store not in on_self)
        classes += own
    lineage = _Lineage(trees, classes)
    for each in classes:
        found.append({name for kin in lineage.family(each) for name in kin.members})
        if "__getattr__" in found[-1]:  # it answers for other objects' names as well
            strays |= found[-1]
    return [names | strays for names in found]


def _scopes(table: symtable.SymbolTable) -> Iterator[symtable.SymbolTable]:
    yield table
    for child in table.get_children():
        yield from _scopes(child)


def _stores(tree: ast.AST) -> Iterator[ast.Attribute]:
    for node in nodes_in(tree):
        if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
            yield node


def _stores_on_self(owner: ast.ClassDef) -> Iterator[ast.Attribute]:
    for method in owner.body:
        if not isinstance(method, ast.FunctionDef) or not method.args.args:
            continue
        first = method.args.args[0]
        is_rebound = any(
            _binds(node, first.arg) for node in nodes_in(method) if node is not first
        ) or "staticmethod" in map(dotted, method.decorator_list)
        if not is_rebound:
            yield from (store for store in _stores(method) if dotted(store.value) == first.arg)


def _binds(node: ast.AST, name: str) -> bool:
    if isinstance(node, ast.Name):
        return node.id == name and isinstance(node.ctx, ast.Store)
    return isinstance(node, ast.arg) and node.arg == name


class _Lineage:
    """Knows a class by the last word of its name, and by every alias that any module gives it."""

    def __init__(self, trees: Mapping[str, ast.Module], classes: list[_Class]) -> None:
        self._trees = trees
        self._named: dict[str, list[_Class]] = {}
        for each in classes:
            self._named.setdefault(each.node.name, []).append(each)
        self._aliases: dict[str, set[str]] = defaultdict(set)
        self._foreign = set(dir(builtins))
        for tree in trees.values():
            for node in nodes_in(tree):
                self._learn(node)
        self._kin = {each: list(self._nearest_kin(each)) for each in classes}

    def family(self, first: _Class) -> list[_Class]:
        """The class, and all whose methods may run on its objects."""
        family = [first]
        for member in family:
            family += [kin for kin in self._kin[member] if kin not in family]
        return family

    def _learn(self, node: ast.AST) -> None:
        match node:
            case ast.ImportFrom() | ast.Import():
                for alias in node.names:
                    self._aliases[alias.asname or alias.name].add(alias.name)
                    if not (getattr(node, "module", None) or alias.name).startswith("glowtown"):
                        self._foreign.add(alias.asname or alias.name)
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                if node.value:
                    self._aliases[name].update(_last_words(node.value))

    def _classes_called(self, name: str) -> list[_Class]:
        names = [name]
        for known in names:
            names += self._aliases[known] - set(names)
        return [each for known in names for each in self._named.get(known, ())]

    def _nearest_kin(self, owner: _Class) -> Iterator[_Class]:
        for base in owner.node.bases:
            yield from self._bases(base, owner)
        # Borrowed methods: `draw = Other.draw` in the body, or `Other.draw(self)` in a method.
        for node in nodes_in(owner.node):
            if isinstance(node, ast.Attribute) and dotted(node.value)[:1].isupper():
                yield from self._classes_called(dotted(node.value))

    def _bases(self, base: ast.expr, owner: _Class) -> Iterator[_Class]:
        spelt = ast.unparse(base)
        if spelt.partition("[")[0].partition(".")[0] in self._foreign - set(self._named):
            return
        for name in _last_words(base):
            found = self._classes_called(name)
            is_argument = any(
                isinstance(node, ast.arg) and node.arg == name
                for node in nodes_in(self._trees[owner.path])
            )
            if is_argument or not (found or self._aliases[name] & self._foreign):
                what = f"the base class {spelt}"
                raise cannot_follow(owner.path, base.lineno, what, "name the class itself")
            yield from found


def _last_words(value: ast.expr) -> list[str]:
    """What `value` may be known as, or "" where that cannot be told."""
    if isinstance(value, ast.IfExp):
        return _last_words(value.body) + _last_words(value.orelse)
    return [getattr(value, "attr", None) or getattr(value, "id", "")]
