"""Picks the best of many candidates, and puts them in an order that teaches."""

from collections import Counter
from collections.abc import Iterable, Sequence

from glowtown_tools.generate.candidate import Candidate

VARIETY = 1.5  # how much likeness to the puzzles already picked counts against quality


def best(pool: Sequence[Candidate], count: int) -> list[Candidate]:
    """Stepping stones, then from each band of difficulty the best that is least like the rest."""
    picked = _stepping_stones(pool)[: count // 4]
    ranked = _by_difficulty(candidate for candidate in pool if candidate not in picked)
    uses = Counter(mark for stone in picked for mark in stone.ideas | stone.traits)
    bands = count - len(picked)

    def merit(candidate: Candidate) -> float:
        marks = candidate.ideas | candidate.traits
        likeness = sum(uses[mark] for mark in marks) / max(1, len(marks) * len(picked))
        return candidate.quality - VARIETY * likeness

    for band in range(bands):
        rivals = ranked[band * len(ranked) // bands : (band + 1) * len(ranked) // bands]
        winner = max(rivals, key=merit)
        picked.append(winner)
        uses.update(winner.ideas | winner.traits)
    return picked


def teaching_order(puzzles: Iterable[Candidate]) -> list[Candidate]:
    """Easiest first, but a puzzle with two new ideas waits until another has brought one."""
    waiting = _by_difficulty(puzzles)
    ordered: list[Candidate] = []
    known: set[str] = set()
    while waiting:
        following = min(waiting, key=lambda candidate: max(1, len(candidate.ideas - known)))
        waiting.remove(following)
        ordered.append(following)
        known |= following.ideas
    return ordered


def _stepping_stones(pool: Sequence[Candidate]) -> list[Candidate]:
    """Easy puzzles that between them bring in every idea, each as few new ones as it can."""
    stones: list[Candidate] = []
    known: set[str] = set()
    ranked = _by_difficulty(pool)
    while ranked := [candidate for candidate in ranked if candidate.ideas - known]:
        stones.append(min(ranked, key=lambda candidate: len(candidate.ideas - known)))
        known |= stones[-1].ideas
    return stones


def _by_difficulty(puzzles: Iterable[Candidate]) -> list[Candidate]:
    return sorted(puzzles, key=lambda candidate: (candidate.difficulty, candidate.setup))
