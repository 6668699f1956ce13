"""The `glowtown` command. Each module under `commands/` is one subcommand.

Such a module has a docstring, whose first line is its help, `add_arguments(parser)` and
`run(args) -> int`. Only the one that is asked for is imported, which keeps the start quick.
"""

import argparse
import ast
import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from glowtown_tools.errors import UserError, mend_for, quoted, warn

_COMMANDS = Path(__file__).parent / "commands"
# For `--help`. A command that is in none of these is for people who change the code.
_BY_READER = {
    "To play": ("play",),
    "To build one": ("image", "deploy", "build", "wiring", "case"),
    "To run an exhibit": ("stand", "language", "web"),
    "To write puzzles": ("solve", "generate", "booklet"),
}
BAD_INPUT = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}; see `{self.prog} --help`")


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # names have accents
    try:
        status = _dispatch(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except UserError as error:
        return _complain(str(error))
    except BrokenPipeError:  # as in `glowtown solve FILE | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        return _complain(f"{place}{error.strerror or error}")
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def command_names() -> list[str]:
    return sorted(_files())


def _files() -> dict[str, Path]:
    return {path.stem: path for path in _COMMANDS.rglob("[a-z]*.py")}


def _dispatch(arguments: list[str]) -> int:
    if len(arguments) == 2 and arguments[0] == "help":
        arguments = [arguments[1], "--help"]
    name = arguments[0] if arguments else "--help"
    if name in ("-h", "--help", "help"):
        print(_overview())
        return 0
    if name == "--version":
        from importlib.metadata import version

        print("glowtown", version("glowtown"))
        return 0
    if name not in command_names():
        raise UserError(f"there is no command {quoted(name)}; {mend_for(name, command_names())}")
    place = _files()[name].relative_to(_COMMANDS).with_suffix("")
    command = importlib.import_module(".".join(["glowtown_tools.commands", *place.parts]))
    parser = _Parser(
        prog=f"glowtown {name}",
        description=command.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    command.add_arguments(parser)
    return int(command.run(parser.parse_intermixed_args(arguments[1:])))


def _overview() -> str:
    lines = ["usage: glowtown COMMAND [options]"]
    for_users = {name for names in _BY_READER.values() for name in names}
    the_rest = tuple(name for name in command_names() if name not in for_users)
    for reader, names in (_BY_READER | {"For maintainers": the_rest}).items():
        lines += ["", f"{reader}:"]
        lines += [f"  {name:11}{_summary(name)}" for name in names if name in command_names()]
    return "\n".join([*lines, "", "`glowtown COMMAND --help` lists a command's options."])


def _summary(name: str) -> str:
    module = ast.parse(_files()[name].read_bytes())
    return (ast.get_docstring(module) or "").partition("\n")[0]


def _complain(message: str) -> int:
    warn(message)
    return BAD_INPUT
