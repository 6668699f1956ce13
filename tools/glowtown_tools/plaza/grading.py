"""A model of how a person solves a Plaza puzzle: always by the plainest deduction that helps."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import log2

from glowtown.plaza.pavement import lengths
from glowtown.plaza.puzzle import Puzzle

Place = frozenset[int]  # the squares under a figure
Options = list[list[Place]]  # for each figure in hand

# The deductions, plainest first, and the effort of making one.
EFFORT = {
    "only place": 1.0,  # a figure fits nowhere else
    "crowded out": 1.5,  # the same, once other figures stand
    "claimed square": 4.0,  # all of a figure's places share a square, so others must keep off it
    "stranding": 6.0,  # a place would cross every place of another figure
    "false trail": 8.0,  # a place forces others, which then strand a figure
}
EFFORT_PER_TRAIL_STEP = 3.0
EFFORT_PER_PLACE = 0.2  # of finding out where the figures fit at all


@dataclass(frozen=True)
class Grade:
    difficulty: float
    deductions: tuple[str, ...]  # in the order made
    places: int  # at the start, for all figures together


def options_of(puzzle: Puzzle) -> Options:
    pavement = puzzle.pavement
    return [
        [frozenset(pavement.under(place)) for place in places if place & 7 == length]
        for colour, hand in enumerate(puzzle.hands)
        for places in [pavement.places(colour, hand)]
        for length in lengths(hand)
    ]


def grade(puzzle: Puzzle) -> Grade | None:
    """None if the deductions do not finish the puzzle: it takes a guess within a guess."""
    options = options_of(puzzle)
    at_first = [places[0] for places in options if len(places) == 1]
    total = sum(map(len, options))
    difficulty = EFFORT_PER_PLACE * total
    deductions = []
    while options:
        if not all(options):
            return None
        search = 1 + log2(len(options)) / 2  # more figures hide the one that matters
        forced = _forced(options)
        if forced is not None:
            name = "only place" if options[forced][0] in at_first else "crowded out"
            difficulty += EFFORT[name]
            options = _after(options, forced, options[forced][0])
        else:
            found = next(_eliminations(options), None)
            if found is None:
                return None
            name, steps, options = found
            difficulty += (EFFORT[name] + EFFORT_PER_TRAIL_STEP * steps) * search
        deductions.append(name)
    return Grade(round(difficulty, 1), tuple(deductions), total)


def _forced(options: Options) -> int | None:
    return next((figure for figure, places in enumerate(options) if len(places) == 1), None)


def _clear_of(places: list[Place], taken: Place) -> list[Place]:
    return [place for place in places if taken.isdisjoint(place)]


def _after(options: Options, figure: int, place: Place) -> Options:
    return [_clear_of(places, place) for other, places in enumerate(options) if other != figure]


def _eliminations(options: Options) -> Iterator[tuple[str, int, Options]]:
    """Each way to strike out places, plainest first: its name, its steps, and what it leaves."""
    for figure, places in enumerate(options):
        narrowed = _after(options, figure, frozenset.intersection(*places))
        narrowed.insert(figure, places)
        if narrowed != options:
            yield "claimed square", 0, narrowed
    trails = [
        (steps, len(places), figure, index)
        for figure, places in enumerate(options)
        for index, place in enumerate(places)
        if (steps := _steps_to_a_dead_end(_after(options, figure, place))) is not None
    ]
    for steps, _, figure, index in sorted(trails):
        narrowed = [list(places) for places in options]
        del narrowed[figure][index]
        yield "false trail" if steps else "stranding", steps, narrowed


def _steps_to_a_dead_end(options: Options) -> int | None:
    """How many forced figures stand before one has no place; None if the trail runs out first."""
    steps = 0
    while all(options):
        forced = _forced(options)
        if forced is None:
            return None
        options = _after(options, forced, options[forced][0])
        steps += 1
    return steps
