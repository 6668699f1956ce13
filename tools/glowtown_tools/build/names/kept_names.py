"""Which names cannot be shortened, because something besides our own compiled code may know them.

A name stays in full if a string spells it, or could be put together to; if a call uses it as a
keyword; if a driver, a script, a library or a built-in type uses it; or if it stands in a `try`
that would catch its absence.

Where the build cannot tell which names a line will ask for, it refuses the line.
"""

import array
import ast
import builtins
import io
import re
import types
from collections.abc import Iterator, Mapping, Sequence

from glowtown_tools.build.passes.edits import dotted, imports_of, nodes_in
from glowtown_tools.build.passes.slimming import assigned
from glowtown_tools.errors import UserError

OURS = ("glowtown/", "glowtown_hardware/")
_DRIVERS = "glowtown_hardware/"

_BUILT_IN = (builtins, str, bytes, bytearray, memoryview, int, float, list, dict, set, range, slice)
_ALSO_BUILT_IN = (array.array, io.FileIO, io.TextIOWrapper, types.GeneratorType, property)
_ERRORS = (OSError, StopIteration)
_ONLY_ON_THE_DEVICE = ("const", "pend_throw")
# These hand out nothing but the types above. Any other may hand out objects with names of its own.
_PLAIN_MODULES = {"__future__", "array", "binascii", "errno", "gc", "math", "os", "struct", "sys"}
_FOR_THE_TYPE_CHECKER = {"typing", "collections.abc"}

_LOOK_UPS = ("getattr", "setattr", "hasattr", "delattr")
_SPELT_ELSEWHERE = (ast.Constant, ast.Name, ast.Attribute, ast.Subscript)
# These look up only names that are spelt in strings, or that belong to CircuitPython.
_SPELL_THEIR_LOOK_UPS = (
    "glowtown/kiosk/staff_file.py",
    "glowtown/saves/",
    "glowtown/setup/settings_screen.py",
    "glowtown/shell/",
    _DRIVERS,
)
_LISTS_NAMES = ("globals", "locals", "vars", "dir", "eval", "exec")
_SHOWS_NAMES = ("__dict__", "__module__", "__name__", "__qualname__", "__setattr__")
_MEANS_MISSING = {"AttributeError", "NameError", "ImportError", "Exception", "BaseException"}
_BLANK = "\0"  # a part of a string that is known only as the program runs


def kept_names(trees: Mapping[str, ast.Module], is_by_path: bool = False) -> set[str]:
    """`trees` is all the drive's Python, by path. A module imported by path is no attribute."""
    kept = {word for thing in _BUILT_IN + _ALSO_BUILT_IN + _ERRORS for word in dir(thing)}
    kept.update(_ONLY_ON_THE_DEVICE)
    everyones: set[str] = set()
    templates: set[str] = set()
    opaque_folders = tuple(
        "/".join(path.split("/")[:-1][:2]) + "/"
        for path, tree in trees.items()
        if path.startswith(OURS) and _may_look_up_any_name(path, nodes_in(tree))
    )
    within_reach = _imported_by([path for path in trees if path.startswith(opaque_folders)], trees)
    for path, tree in trees.items():
        nodes = _nodes_but_all(tree)
        words = {word for node in nodes for word in words_of(node)}
        everyones |= words
        if not (is_by_path and path.startswith("glowtown/")):
            kept.update(re.split(r"[/.]", path))
        kept.update(_spelt_in_strings(nodes))
        if path.startswith(OURS):
            _refuse_what_cannot_be_followed(path, nodes)
            kept.update(_shared_with_others(path, nodes))
            templates.update(_template(node) for node in nodes)
            templates.update(_stems(nodes))
        if path in within_reach or not path.startswith(OURS):
            kept |= words
    patterns = [t.replace(_BLANK, r"\w*") for t in templates if _could_spell_a_name(t)]
    return kept | set(filter(re.compile("|".join(patterns)).fullmatch, everyones))


def _may_look_up_any_name(path: str, nodes: Sequence[ast.AST]) -> bool:
    """A name in a variable, or `getattr` under another name.

    Its game then keeps all its names, and so does every module that it leads to by imports.
    """
    plain_calls = [
        node.func
        for node in nodes
        if isinstance(node, ast.Call)
        and len(node.args) > 1
        and (isinstance(node.args[1], ast.Constant) or _could_spell_a_name(_template(node.args[1])))
    ]
    return not path.startswith(_SPELL_THEIR_LOOK_UPS) and any(
        isinstance(node, ast.Name) and node.id in _LOOK_UPS and node not in plain_calls
        for node in nodes
    )


def _imported_by(paths: list[str], trees: Mapping[str, ast.Module]) -> set[str]:
    """With those paths themselves, and at any remove."""
    reached = set(paths)
    while paths:
        imported = {name.replace(".", "/") + ".py" for name in imports_of(trees[paths.pop()])}
        paths += (imported & trees.keys()) - reached
        reached.update(paths)
    return reached


def _nodes_but_all(tree: ast.Module) -> Sequence[ast.AST]:
    """`__all__` is blanked before the device sees it."""
    lists = [statement for statement in tree.body if assigned(statement) == "__all__"]
    blanked = {node for statement in lists for node in nodes_in(statement)}
    return [node for node in nodes_in(tree) if node not in blanked] if lists else nodes_in(tree)


def words_of(node: ast.AST) -> list[str]:
    """The names that this very node spells."""
    match node:
        case ast.Name(id=word) | ast.Attribute(attr=word) | ast.arg(arg=word):
            return [word]
        case ast.FunctionDef(name=word) | ast.ClassDef(name=word) | ast.keyword(arg=str(word)):
            return [word]
        case ast.alias():
            return [*node.name.split("."), node.asname or node.name]
    return []


def _spelt_in_strings(nodes: Sequence[ast.AST]) -> Iterator[str]:
    """Bytecode holds a short string and the name that it spells as one; getattr may want it too."""
    for node in nodes:
        match node:
            case ast.Constant(value=str(text)):
                yield text
            case ast.Call(func=ast.Attribute(value=ast.Constant(value=str(text)), attr="split")):
                yield from re.findall(r"\w+", text)
            case ast.Assign(value=ast.Constant(value=str(text))) if "\n" not in text:
                yield from re.split(r"[ ,]+", text)


def _shared_with_others(path: str, nodes: Sequence[ast.AST]) -> Iterator[str]:
    foreign = dict(_foreign_imports(nodes))
    yield from foreign
    origins = set(foreign.values()) - _PLAIN_MODULES - _FOR_THE_TYPE_CHECKER
    holds_foreign_objects = path.startswith(_DRIVERS) or bool(origins)
    for node in nodes:
        match node:
            case ast.keyword(arg=str(word)):
                yield word
            case ast.Attribute(attr=word):
                is_public = not word.startswith("_")
                if holds_foreign_objects and is_public or dotted(node).split(".")[0] in foreign:
                    yield word
            case ast.ClassDef(name=word) if word.endswith(("Error", "Exception")):
                yield word  # the crash screen shows it
            case ast.Try() if any(map(_catches_missing_names, node.handlers)):
                # A missing name must stay missing, and not find another with its short form.
                tried = [each for statement in node.body for each in nodes_in(statement)]
                yield from (word for each in tried for word in words_of(each))


def _catches_missing_names(handler: ast.ExceptHandler) -> bool:
    return not handler.type or bool(_MEANS_MISSING & set(map(dotted, nodes_in(handler.type))))


def _foreign_imports(nodes: Sequence[ast.AST]) -> Iterator[tuple[str, str]]:
    """Each name in an import of something that is not ours, with the module imported."""
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                origin = getattr(node, "module", None) or alias.name
                if not origin.startswith("glowtown"):
                    yield from ((word, origin) for word in origin.split(".") + words_of(alias))


def _template(node: ast.AST) -> str:
    """What a string that is put together looks like, such as "draw_" and then a blank."""
    match node:
        case ast.Constant(value=str(text)):
            return text
        case ast.BinOp(op=ast.Add()):
            return _template(node.left) + _template(node.right)
        case ast.BinOp(left=ast.Constant(value=str(text)), op=ast.Mod()):
            return re.sub(r"%[-0-9]*[sd]", _BLANK, text)
        case ast.Call(func=ast.Attribute(value=ast.Constant(value=str(text)), attr="format")):
            return re.sub(r"{[^}]*}", _BLANK, text)
        case ast.JoinedStr():
            return "".join(map(_template, node.values))
    return _BLANK


def _stems(nodes: Sequence[ast.AST]) -> Iterator[str]:
    """A string such as "draw_" may wait in a variable to be made into a name."""
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield re.sub(r"^(?=_)|(?<=_)$", _BLANK, node.value)


def _could_spell_a_name(template: str) -> bool:
    known = template.replace(_BLANK, "")
    return bool(re.fullmatch(r"\w*[a-zA-Z]\w*", known))


def _refuse_what_cannot_be_followed(path: str, nodes: Sequence[ast.AST]) -> None:
    caught = {node.name for node in nodes if isinstance(node, ast.ExceptHandler)}
    for node in nodes:
        match node:
            case ast.alias(name="*"):
                what, mend = "import *", "import each name"
            case ast.Call(func=ast.Name(id=call)) if call in _LISTS_NAMES:
                what, mend = f"{call}()", "use a dict of your own"
            case ast.Call(func=ast.Name(id="type"), args=[_, _, _]):
                what, mend = "a class made by type()", "use a class statement"
            case ast.Call(func=ast.Name(id=call), args=[_, name, *_]) if call in _LOOK_UPS:
                if isinstance(name, _SPELT_ELSEWHERE) or _could_spell_a_name(_template(name)):
                    continue
                what, mend = f"the name in this {call}()", "spell each such name in a string"
            case ast.Attribute(attr="__name__", value=ast.Call(args=[ast.Name(id=error)])) if (
                error in caught or error == "error"
            ):
                continue
            case ast.FunctionDef(name="__getattr__") if _reads_the_name(node):
                what, mend = "a __getattr__ that reads the name", "use a property for each"
            case ast.Attribute(attr=word) | ast.FunctionDef(name=word) if word in _SHOWS_NAMES:
                what, mend = word, "use a string or a dict of your own"
            case _:
                continue
        raise cannot_follow(path, node.lineno, what, mend)


def _reads_the_name(method: ast.FunctionDef) -> bool:
    """Handing it on to another object, or to the error, is harmless."""
    name, nodes = method.args.args[-1].arg, nodes_in(method)
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    harmless = [call.args for call in calls if dotted(call.func) in ("getattr", "AttributeError")]
    return any(dotted(node) == name and node not in sum(harmless, []) for node in nodes)


def cannot_follow(path: str, line: int, what: str, mend: str) -> UserError:
    return UserError(
        f"{path}, line {line}: the build shortens names, and cannot follow {what}; {mend}"
    )
