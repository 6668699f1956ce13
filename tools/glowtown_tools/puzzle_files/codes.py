"""A puzzle given by its code, in any game that has codes."""

import re
from functools import cache

from glowtown_tools import games
from glowtown_tools.puzzle_files import fields
from glowtown_tools.puzzle_files.fields import FieldError

KEY = "code"
_DASHES = re.compile("[\u2010-\u2015\u2212]")  # what a word processor makes of a hyphen


@cache
def has_codes(game: str) -> bool:
    return games.find(game, games.CODES) is not None


def code_of(game: str, setup: bytes) -> str:
    """The empty string, in a game with no codes."""
    return games.need(game, games.CODES).code_of(setup) if has_codes(game) else ""


def read(value: object, game: str, what: str = KEY) -> bytes:
    """The set-up that a code stands for. A link to the web version ends in one, after a #."""
    code = _DASHES.sub("-", fields.folded(fields.name(value, what))).rpartition("#")[2]
    try:
        setup: bytes = games.need(game, games.CODES).setup_of(code)
    except ValueError as error:
        raise FieldError(f"{what} {fields.shown(value)}: {error}", what) from None
    return setup
