"""How each game's puzzles are written."""

from typing import Protocol

from glowtown_tools import games
from glowtown_tools.puzzle_files.fields import Table


class Notation(Protocol):
    """The module `glowtown_tools.<game>.notation`.

    It may also have `check_text(text, bare, path)`, to refuse what TOML would misread.
    """

    @property
    def KEYS(self) -> tuple[str, ...]: ...  # noqa: N802

    @property
    def TIPS(self) -> int:  # noqa: N802
        """How many lessons the game's view can show with a puzzle."""

    def read(self, table: Table) -> bytes:
        """The set-up of one [[puzzle]]. Raises FieldError."""

    def write(self, setup: bytes) -> list[str]:
        """The lines that `read` turns back into this set-up."""


NOTATIONS: dict[str, Notation] = games.having(games.NOTATION)
