"""What more can be said of a solved puzzle: its level, or how to leave it one solution."""

import time
from collections.abc import Callable
from typing import NamedTuple

from glowtown_tools import games
from glowtown_tools.puzzle_files.model import LEVELS
from glowtown_tools.puzzle_files.solving import Verdict

MOST_SUGGESTIONS = 3
_PATIENCE_S = 5.0
_RESERVE_S = 60.0  # for a whole file


class Suggestion(NamedTuple):
    change: str  # in words
    setup: bytes  # the puzzle after it


class Reviewer:
    """One for each file."""

    def __init__(self, game: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._level_of = getattr(games.find(game, games.GENERATOR), "level_of", None)
        self._mending = games.find(game, games.MENDING)
        self._clock = clock
        self._reserve = _RESERVE_S

    def level(self, setup: bytes, verdict: Verdict) -> str | None:
        """Only a puzzle with one solution has a level, and only in a game that grades."""
        if verdict.count != 1 or not self._level_of:
            return None
        return LEVELS[int(self._level_of(setup, verdict.found[0]))]

    def suggestions(self, setup: bytes, verdict: Verdict) -> list[Suggestion] | None:
        """None if none is needed, or the game makes none."""
        if verdict.count == 1 or not self._mending:
            return None
        found: list[Suggestion] = []
        started = self._clock()
        for suggestion in self._mending.suggestions(setup) if self._reserve > 0 else ():
            if suggestion:
                found.append(suggestion)
            if len(found) == MOST_SUGGESTIONS or self._clock() > started + _PATIENCE_S:
                break
        self._reserve -= self._clock() - started
        return found
