"""Gives the names in our modules short ones, shared wherever two can never meet.

CircuitPython keeps every name that it has loaded until it restarts, even those of an unloaded
module. In full they would fill a fifth of a Pico's heap, and break the rest into small pieces.
A traceback keeps its files and its line numbers; its functions are called `_0`, `_1` and so on.
"""

from __future__ import annotations

import array
import ast
import builtins
import io
import itertools
import re
import tokenize
import types
from collections import defaultdict
from collections.abc import Iterator, Mapping

from glowtown_tools.build import name_table
from glowtown_tools.build.compiler import parse
from glowtown_tools.deploy.short_names import ShortNames

_OURS = "glowtown/"  # plain Python; the drivers beside it also speak to CircuitPython's own objects
_DRIVERS = "glowtown_hardware/"
_BUILT_IN = (builtins, str, bytes, bytearray, memoryview, int, list, dict, set, range, slice)
_ALSO_BUILT_IN = (array.array, io.FileIO, io.TextIOWrapper, types.GeneratorType, OSError, property)


def shorten(files: dict[str, bytes], sources: Mapping[str, bytes]) -> ShortNames:
    """Rewrite our .mpy files in `files`. `sources` is all the drive's Python, by path in lib/."""
    paths = {name: f"lib/{name.removesuffix('.py')}.mpy" for name in _ours(sources)}
    words = {name: set(name_table.read(files[path])) for name, path in paths.items()}
    names = _choose(sources, paths, words)
    for name, path in paths.items():
        # Importing a file stores its path as a name, so that is the cheapest title for it.
        files[path] = name_table.rewrite(files[path], {**names.short, name: f"/{path}"})
    return names


def shorten_source(files: dict[str, bytes], sources: Mapping[str, bytes]) -> ShortNames:
    """The same for a drive of .py files, which the device compiles."""
    paths = {name: f"lib/{name}" for name in _ours(sources)}
    tokens = {name: _name_tokens(files[path]) for name, path in paths.items()}
    words = {name: {token.string for token in tokens[name]} for name in paths}
    names = _choose(sources, paths, words)
    for name, path in paths.items():
        lines = files[path].decode().split("\n")
        for _, word, (row, start), (_, end), _ in reversed(tokens[name]):
            line = lines[row - 1]
            lines[row - 1] = line[:start] + names.short.get(word, word) + line[end:]
        files[path] = "\n".join(lines).encode()
    return names


def _ours(sources: Mapping[str, bytes]) -> list[str]:
    return [name for name in sources if name.startswith((_OURS, _DRIVERS))]


def _name_tokens(source: bytes) -> list[tokenize.TokenInfo]:
    tokens = tokenize.generate_tokens(io.StringIO(source.decode()).readline)
    return [token for token in tokens if token.type == tokenize.NAME]


def _choose(
    sources: Mapping[str, bytes], paths: Mapping[str, str], words: Mapping[str, set[str]]
) -> ShortNames:
    """`words` holds the names that the device will find in each of our modules."""
    trees = {name: parse(source, name) for name, source in sources.items()}
    free = _defined(trees) - _fixed(trees)
    mentions = {name: {*words[name], *_declared(trees[name])} & free for name in paths}
    on_device = set().union(*words.values())
    short = _share_out([meeting & on_device for meeting in _namespaces(trees, mentions)])
    long = {
        f"/{path}": {short[word]: word for word in mentions[name] & on_device}
        for name, path in paths.items()
    }
    return ShortNames(short, long)


def _defined(trees: Mapping[str, ast.Module]) -> set[str]:
    found = set()
    for name, tree in trees.items():
        for node in ast.walk(tree) if name.startswith((_OURS, _DRIVERS)) else ():
            match node:
                case ast.FunctionDef(name=word) | ast.ClassDef(name=word) | ast.arg(arg=word):
                    found.add(word)
                case ast.Name(id=word, ctx=ast.Store()):
                    found.add(word)
                case ast.Attribute(value=ast.Name(id="self"), attr=word, ctx=ast.Store()):
                    found.add(word)
    return {word for word in found if not word.startswith("__")}


def _fixed(trees: Mapping[str, ast.Module]) -> set[str]:
    """The names that something besides our own compiled code may know."""
    fixed = {word for thing in _BUILT_IN + _ALSO_BUILT_IN for word in dir(thing)}
    for name, tree in trees.items():
        fixed.update(re.split(r"[/.]", name))
        foreign = set(_foreign_imports(tree))
        fixed |= foreign
        for node in ast.walk(tree):
            word = getattr(node, "attr", None) or getattr(node, "arg", None)
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                fixed.add(node.value)  # perhaps for getattr
            elif not name.startswith((_OURS, _DRIVERS)):
                fixed.add(word or getattr(node, "name", None) or getattr(node, "id", ""))
            elif isinstance(node, ast.keyword):
                fixed.add(word or "")
            elif isinstance(node, ast.Attribute) and word:
                is_public_in_driver = name.startswith(_DRIVERS) and not word.startswith("_")
                if is_public_in_driver or _root(node) in foreign:
                    fixed.add(word)
    return fixed


def _foreign_imports(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                origin = getattr(node, "module", None) or alias.name
                if not origin.startswith("glowtown"):
                    yield from (*origin.split("."), alias.name, alias.asname or alias.name)


def _root(node: ast.AST) -> str:
    """The `sys` of `sys.implementation.name`."""
    while isinstance(node, ast.Attribute):
        node = node.value
    return getattr(node, "id", "")


def _declared(tree: ast.Module) -> Iterator[str]:
    """Attributes that a class only annotates leave no trace in its bytecode."""
    for node in ast.walk(tree):
        if isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name):
            yield node.target.id


def _namespaces(
    trees: Mapping[str, ast.Module], mentions: Mapping[str, set[str]]
) -> Iterator[set[str]]:
    """Names that may meet: those of one module, and of every module that its classes extend."""
    classes = {
        name: [node for node in ast.walk(trees[name]) if isinstance(node, ast.ClassDef)]
        for name in mentions
    }
    homes = defaultdict(list)
    for name in mentions:
        for node in classes[name]:
            homes[node.name].append(name)
    for name in mentions:
        family = [name]
        for member in family:
            for base in (base for node in classes[member] for base in node.bases):
                known_as = ast.unparse(base).rpartition(".")[2]
                family += [home for home in homes[known_as] if home not in family]
        yield set().union(*(mentions[member] for member in family))


def _share_out(namespaces: list[set[str]]) -> dict[str, str]:
    """Colour the names greedily, the most widespread first, with none alike in any namespace."""
    taken_around: dict[str, list[set[int]]] = defaultdict(list)
    for namespace in namespaces:
        taken: set[int] = set()
        for word in namespace:
            taken_around[word].append(taken)
    short = {}
    for word in sorted(taken_around, key=lambda word: (-len(taken_around[word]), word)):
        around = set().union(*taken_around[word])
        number = next(number for number in itertools.count() if number not in around)
        for taken in taken_around[word]:
            taken.add(number)
        short[word] = f"_{number}"
    return short
