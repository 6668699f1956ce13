"""What the desktop knows of a game: the modules of its folder here, each of them optional.

Shared code names no game, and asks for a part by one of the names below. docs/code/new-game.md says
what each part holds.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

from glowtown import GAMES
from glowtown_tools.errors import UserError


class Part(NamedTuple):
    module: str  # with {} for the game
    gives: str
    earlier_module: str = ""  # where version 1.0's recipe put it


FACTS = Part("glowtown_tools.{}", "desktop tools")
NOTATION = Part("glowtown_tools.{}.notation", "puzzle files", "glowtown_tools.puzzle_files.{}")
SOLUTION_TEXT = Part("glowtown_tools.{}.solution_text", "pictures of its solutions")
CARDS = Part("glowtown_tools.{}.cards", "booklet cards", "glowtown_tools.booklet.{}")
GENERATOR = Part("glowtown_tools.{}.generate", "generator")
MENDING = Part("glowtown_tools.{}.mending", "suggestions")
# The device uses these two as well, so they are in the game's other folder.
SEARCH = Part("glowtown.{}.search", "solver")
CODES = Part("glowtown.{}.codes", "puzzle codes")


def find(game: str, part: Part) -> Any:
    """The module, or None if the game has no such part."""
    for module in filter(None, (part.module, part.earlier_module)):
        name = module.format(game)
        if find_spec(name.rpartition(".")[0]) and find_spec(name):
            return import_module(name)
    return None


def need(game: str, part: Part) -> Any:
    if module := find(game, part):
        return module
    raise UserError(lack(game, part))


def lack(game: str, part: Part) -> str:
    file = part.module.format(game).replace(".", "/")
    return f"{game} has no {part.gives}, as there is no {file}.py; see docs/code/new-game.md"


def having(part: Part) -> dict[str, Any]:
    """That part of every game that has it, by the game's name."""
    return {game: module for game in GAMES if (module := find(game, part))}


def fact(game: str, name: str, default: Any) -> Any:
    """A constant from the `__init__.py` of the game's folder."""
    return getattr(find(game, FACTS), name, default)
