"""Gives the names in our modules short ones, shared wherever two can never meet.

CircuitPython keeps every name that it has loaded until it restarts, even those of an unloaded
module. In full they would fill a fifth of a Pico's heap, and break the rest into small pieces.
A traceback keeps its line numbers; its functions are called `_0`, `_1` and so on,
until `glowtown traceback` spells them out.
"""

from __future__ import annotations

import ast
import io
import tokenize
from collections import Counter
from collections.abc import Iterable, Mapping

from glowtown_tools.build.compiler import parse
from glowtown_tools.build.names import name_slots, name_table
from glowtown_tools.build.names.kept_names import OURS, kept_names, words_of
from glowtown_tools.build.names.namespaces import namespaces
from glowtown_tools.build.passes.edits import in_f_strings, nodes_in
from glowtown_tools.deploy.short_names import ShortNames

_ALWAYS_LOADED = ("glowtown_hardware/", "glowtown/output/", "glowtown/saves/", "glowtown/shell/")


def shorten(
    files: dict[str, bytes], sources: Mapping[str, bytes], is_by_path: bool = False
) -> ShortNames:
    """Rewrite our .mpy files in `files`. `sources` is all the drive's Python, by path in lib/."""
    paths = {name: f"lib/{name.removesuffix('.py')}.mpy" for name in _ours(sources)}
    words = {name: set(name_table.read(files[path])) for name, path in paths.items()}
    names = _choose(sources, paths, words, is_by_path=is_by_path)
    short_forms, loose = set(names.short.values()), _loose_strings(sources, words)
    for name, path in paths.items():
        # Importing a file stores its path as a name, so that is the cheapest title for it.
        rewritten = name_table.rewrite(files[path], {**names.short, name: f"/{path}"})
        files[path] = name_slots.compacted(rewritten, short_forms, loose - short_forms)
    return names


def shorten_source(files: dict[str, bytes], sources: Mapping[str, bytes]) -> ShortNames:
    """The same for a drive of .py files, which the device compiles."""
    paths = {name: f"lib/{name}" for name in _ours(sources)}
    tokens = {name: _name_tokens(files[path]) for name, path in paths.items()}
    words = {name: {token.string for token in tokens[name]} for name in paths}
    quoted = [node for name in paths for node in in_f_strings(parse(sources[name], name))]
    # Here local variables have names too, so all of a module's must differ.
    names = _choose(sources, paths, words, sum(map(words_of, quoted), []), words.values())
    for name, path in paths.items():
        lines = files[path].decode().split("\n")
        for _, word, (row, start), (_, end), _ in reversed(tokens[name]):
            line = lines[row - 1]
            lines[row - 1] = line[:start] + names.short.get(word, word) + line[end:]
        files[path] = "\n".join(lines).encode()
    return names


def _ours(sources: Mapping[str, bytes]) -> list[str]:
    return [name for name in sources if name.startswith(OURS)]


def _loose_strings(sources: Mapping[str, bytes], words: Mapping[str, set[str]]) -> set[str]:
    """Those that name nothing, and that a single module uses which is not always loaded."""
    trees = [parse(source, name) for name, source in sources.items()]
    names = {word for tree in trees for node in nodes_in(tree) for word in words_of(node)}
    users = Counter(word for table in words.values() for word in table)
    passing = [table for name, table in words.items() if not name.startswith(_ALWAYS_LOADED)]
    return {word for table in passing for word in table if users[word] == 1} - names


def _name_tokens(source: bytes) -> list[tokenize.TokenInfo]:
    tokens = tokenize.generate_tokens(io.StringIO(source.decode()).readline)
    return [token for token in tokens if token.type == tokenize.NAME]


def _choose(
    sources: Mapping[str, bytes],
    paths: Mapping[str, str],
    words: Mapping[str, set[str]],
    also_kept: Iterable[str] = (),
    also_apart: Iterable[set[str]] = (),
    is_by_path: bool = False,
) -> ShortNames:
    """`words` holds the names that the device will find in each of our modules."""
    trees = {name: parse(source, name) for name, source in sources.items()}
    ours = {name: trees[name] for name in paths}
    on_device = set().union(*words.values())
    kept = kept_names(trees, is_by_path).union(also_kept)
    free = (_defined(ours.values()) & on_device) - kept
    # Apart too, so that a traceback's "in _3" can mean only one thing.
    titles = {name: _titles(tree) & free for name, tree in ours.items()}
    meetings = [*namespaces(sources, ours), *titles.values(), *also_apart]
    meetings = [meeting & free for meeting in meetings]
    tables = [table & free for table in words.values()]
    short = _share_out(free, meetings, tables, kept | on_device - free)
    long = {f"/{path}": {short[t]: t for t in titles[name]} for name, path in paths.items()}
    return ShortNames(short, long)


def _titles(tree: ast.Module) -> set[str]:
    return {
        node.name for node in nodes_in(tree) if isinstance(node, ast.FunctionDef | ast.ClassDef)
    }


def _defined(trees: Iterable[ast.Module]) -> set[str]:
    found = set()
    for node in (node for tree in trees for node in nodes_in(tree)):
        match node:
            case ast.FunctionDef(name=word) | ast.ClassDef(name=word) | ast.arg(arg=word):
                found.add(word)
            case ast.Name(id=word, ctx=ast.Store()):
                found.add(word)
            case ast.Attribute(value=ast.Name(id="self"), attr=word, ctx=ast.Store()):
                found.add(word)
    return {word for word in found if not word.startswith("__")}


def _share_out(
    words: set[str], meetings: list[set[str]], tables: list[set[str]], in_use: set[str]
) -> dict[str, str]:
    """Colour the names greedily, the most widespread first, with none alike in any meeting.

    Each takes the form that is in most of its modules' `tables` already, and so needs no new slot.
    """
    taken_around, listed_beside = _forms_by_word(words, meetings), _forms_by_word(words, tables)
    forms = [form for n in range(len(words) + len(in_use)) if (form := f"_{n}") not in in_use]
    short = {}
    for word in sorted(words, key=lambda word: (-len(taken_around[word]), word)):
        around = set().union(*taken_around[word])
        listed = Counter(form for table in listed_beside[word] for form in table - around)
        first_free = next(form for form in forms if form not in around)
        short[word] = min(listed, key=lambda form: (-listed[form], form), default=first_free)
        for taken in taken_around[word] + listed_beside[word]:
            taken.add(short[word])
    return short


def _forms_by_word(words: set[str], groups: list[set[str]]) -> dict[str, list[set[str]]]:
    """For each word, an empty set for each group that it is in. A group's words share the set."""
    found: dict[str, list[set[str]]] = {word: [] for word in words}
    for group in groups:
        forms: set[str] = set()
        for word in group:
            found[word].append(forms)
    return found
