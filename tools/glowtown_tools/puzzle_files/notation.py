"""How each game's puzzles are written."""

from typing import Protocol

from glowtown_tools.belts import notation as belts
from glowtown_tools.plaza import notation as plaza
from glowtown_tools.puzzle_files.fields import Table
from glowtown_tools.routes import notation as routes


class Notation(Protocol):
    @property
    def KEYS(self) -> tuple[str, ...]: ...  # noqa: N802

    @property
    def TIPS(self) -> int:  # noqa: N802
        """How many lessons the game's view can show with a puzzle."""

    def read(self, table: Table) -> bytes:
        """The set-up of one [[puzzle]]. Raises FieldError."""

    def write(self, setup: bytes) -> list[str]:
        """The lines that `read` turns back into this set-up."""


NOTATIONS: dict[str, Notation] = {"routes": routes, "belts": belts, "plaza": plaza}
