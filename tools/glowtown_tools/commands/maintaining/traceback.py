"""Spell out the shortened names in a traceback from a device.

    glowtown traceback crash.txt

It builds the project to learn the names, so run it with the source that was deployed.
"""

import argparse
import ast
import re
import sys
from pathlib import Path

from glowtown_tools import build, paths, profile, typed_toml
from glowtown_tools.build.compiler import Compiler, parse
from glowtown_tools.build.names.kept_names import words_of
from glowtown_tools.build.passes.edits import nodes_in
from glowtown_tools.deploy.short_names import ShortNames
from glowtown_tools.errors import UserError, printable, warn

# A compiled drive gives its modules' paths from lib/glowtown.
_FILE = r"/?lib/(?=glowtown\w*/)|(?=[\w/]+\.mpy)(?!/|lib/)"
_PLACE = re.compile(rf'File "(?:{_FILE})([\w/]+)(\.m?py)", line (\d{{1,6}})(?:, in (\S+))?')
_SHORT = re.compile(r"\b_\d+\b")
_CLASS = re.compile(r"'(_\d+)'(?= object)|(?<=type object )'(_\d+)'")
_TERMINAL_CODE = re.compile(r"\x1b(?:\].*?\x1b\\|\[[0-9;]*\w)")  # as in a serial console's log


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="default: standard input"
    )


def run(args: argparse.Namespace) -> int:
    if args.file:
        text = typed_toml.read_text(args.file)
    else:
        text = sys.stdin.buffer.read().decode(errors="replace")
    text = _TERMINAL_CODE.sub("", text)
    first = _PLACE.search(text)
    if not first:
        raise UserError(
            f'{args.file or "the input"}: no line is like File "/lib/glowtown/...", line 12; '
            "copy the whole traceback from the serial console"
        )
    compiler = Compiler() if first[2] == ".mpy" else None
    names = build.assemble(profile.load(profile.DEFAULT), compiler).names
    frame = None
    frames = []
    for line in names.with_paths_in_full(text).splitlines():
        if place := _PLACE.search(line):
            frames.append(frame := _Frame(place, names))
            print(printable(line[: place.start()] + frame.place))
            if frame.code:
                print(f"    {frame.code}")
        else:
            print(printable(frame.spelt_out(line) if frame else line))
    if not all(frame.matches for frame in frames):
        warn("the device was built from other source than this, so some names may be wrong")
    return 0


class _Frame:
    """One place in a traceback, looked up in the source."""

    def __init__(self, found: re.Match[str], names: ShortNames) -> None:
        module, number, title = found[1], int(found[3]), found[4]
        module = module if module.startswith("glowtown") else f"glowtown/{module}"
        self._short = names.short
        folder = paths.DEVICE_PACKAGE.parent if module.startswith("glowtown/") else paths.FIRMWARE
        file = folder / f"{module}.py"
        source = file.read_bytes() if file.is_file() else b""
        lines = source.decode("utf-8-sig").splitlines()
        self.code = lines[number - 1].strip() if 0 < number <= len(lines) else ""
        around = [node for node in nodes_in(parse(source, file.name)) if _spans(node, number)]
        owners = [node.name for node in around if isinstance(node, ast.FunctionDef | ast.ClassDef)]
        # The device gives only the line on which a statement starts.
        statements = [node for node in around if isinstance(node, ast.stmt)][-1:]
        nodes = [node for each in statements for node in nodes_in(each)]
        self._words = {word for node in nodes for word in words_of(node)}
        self._attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        is_named = bool(owners) and names.short.get(owners[-1], owners[-1]) == title
        self.matches = bool(self.code) and (is_named or not title or title.startswith("<"))
        self.place = found[0].removesuffix(title) + ".".join(owners) if is_named else found[0]

    def spelt_out(self, message: str) -> str:
        """A short name stands for many. The line tells which, unless it is a class's."""
        classes = {word for word in self._short if re.match("_?[A-Z][a-z]", word)}
        message = _CLASS.sub(lambda m: f"'{self._meaning(m[1] or m[2], classes)}'", message)
        among = self._attributes if message.startswith("AttributeError") else self._words
        return _SHORT.sub(lambda short: self._meaning(short[0], among), message)

    def _meaning(self, short: str, among: set[str]) -> str:
        return " or ".join(sorted(w for w in among if self._short.get(w) == short)) or short


def _spans(node: ast.AST, line: int) -> bool:
    return isinstance(node, ast.stmt) and node.lineno <= line <= (node.end_lineno or 0)
