"""What a game's generator gives the workshop."""

from dataclasses import dataclass
from typing import Protocol, cast

from glowtown_tools import games


@dataclass(frozen=True)
class Candidate:
    """A puzzle with exactly one solution."""

    setup: bytes
    difficulty: float  # orders the puzzles of one level
    quality: float  # from 0, dull, to 1, a pleasure
    ideas: frozenset[str] = frozenset()  # what a player must know; a pack brings them one by one
    traits: frozenset[str] = frozenset()  # whatever else makes two puzzles feel alike


@dataclass(frozen=True)
class Option:
    """A generator's own option. Unless it is the default, `candidate` gets it as a keyword."""

    name: str
    choices: tuple[str, ...]  # the default first
    help: str


class Generator(Protocol):
    """The module `glowtown_tools.<game>.generate`.

    It may also have OPTIONS, and `level_of(setup, solution)` for a puzzle with one solution.
    """

    MODES: tuple[str, ...]  # the default first; ("",) for a game with no modes

    def candidate(self, mode: str, level: int, seed: int) -> Candidate | None:
        """One try at a puzzle of this level (0 to 4), which depends on nothing but the seed."""

    def canonical(self, setup: bytes) -> bytes:
        """A key that a puzzle shares with its rotations, reflections and swaps of colour."""


def generator_of(game: str) -> Generator:
    return cast(Generator, games.need(game, games.GENERATOR))
