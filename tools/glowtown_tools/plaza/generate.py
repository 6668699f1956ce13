"""Makes Plaza puzzles from the box's own tiles, by small changes that never make one worse."""

from bisect import bisect
from dataclasses import dataclass, replace
from itertools import islice, permutations
from math import inf
from random import Random

from glowtown.plaza import puzzle, search, tiles
from glowtown.plaza.pavement import COLOURS, FULL_HAND, LETTERS, TILES, lengths
from glowtown_tools.generate.candidate import Candidate
from glowtown_tools.generate.symmetry import SYMMETRIES
from glowtown_tools.plaza.grading import EFFORT, Grade, grade

MODES = ("",)
CHANGES = 400  # tried on one town before giving it up
SOLUTIONS_COUNTED = 30
MAX_PAUSES = 10  # in a whole search; a hint makes two


@dataclass(frozen=True)
class Level:
    across: int  # the town lies within this many tiles each way
    tiles: tuple[int, int]
    figures: tuple[int, int]
    difficulty: tuple[float, float]
    hardest: tuple[str, ...]  # the hardest deduction needed is one of these
    teaches: tuple[str, ...] = ()  # the ideas that no lower level has


_BASICS = ("only place", "several figures", "crowded out")
# One try in WARM_UP_EVERY at the first level needs no deduction, only the buttons.
WARM_UP = Level(2, (2, 3), (1, 2), (1, 3), ("only place",), _BASICS)
WARM_UP_EVERY = 60
LEVELS = (
    Level(2, (3, 4), (2, 4), (3, 8), ("crowded out",), _BASICS),
    Level(3, (4, 6), (4, 6), (8, 25), ("crowded out", "claimed square"), ("claimed square",)),
    Level(3, (6, 8), (6, 8), (25, 55), ("claimed square", "stranding"), ("stranding",)),
    Level(4, (7, 10), (8, 10), (55, 110), ("stranding", "false trail"), ("false trail",)),
    Level(4, (9, 12), (10, 13), (110, 240), ("false trail",)),
)


@dataclass(frozen=True)
class Town:
    spots: tuple[tuple[int, int], ...]  # column and row
    faces: tuple[tuple[int, int], ...]  # tile and quarter turns, for each spot
    figures: tuple[tuple[int, int], ...]  # colour and length

    def setup(self) -> bytes:
        left, top = min(x for x, _ in self.spots), min(y for _, y in self.spots)
        letters = {
            ((x - left) * 3 + square % 3, (y - top) * 3 + square // 3): LETTERS[cell]
            for (x, y), (tile, turns) in zip(self.spots, self.faces, strict=True)
            for square, cell in enumerate(tiles.face(tile, turns))
        }
        width, height = (max(axis) + 1 for axis in zip(*letters, strict=True))
        rows = ["".join(letters.get((x, y), ".") for x in range(width)) for y in range(height)]
        return puzzle.encode(rows, list(self.figures))


def candidate(mode: str, level: int, seed: int) -> Candidate | None:
    """One try at a puzzle of this level."""
    random = Random(seed * len(LEVELS) + level)
    wanted = WARM_UP if level == random.randrange(WARM_UP_EVERY) == 0 else LEVELS[level]
    town = _first_town(wanted, random)
    low, high = wanted.difficulty
    share = (len(town.figures) - wanted.figures[0]) / (wanted.figures[1] - wanted.figures[0] + 1)
    floor = low + (high - low) * share * random.random()  # fuller hands aim higher in the band
    distance = inf
    for _ in range(CHANGES):
        changed = _changed(town, random)
        setup = changed.setup()
        gap, graded = _judge(setup, floor, high)
        if graded and not gap and max(graded.deductions, key=EFFORT.__getitem__) in wanted.hardest:
            if wanted is not WARM_UP and _solves_itself(setup):
                return None
            return _describe(setup, graded, wanted)
        if gap <= distance:
            town, distance = changed, gap
    return None


def level_of(setup: bytes, solution: tuple[int, ...]) -> int:
    graded = grade(puzzle.Puzzle(setup))
    floors = [level.difficulty[0] for level in LEVELS[1:]]
    return bisect(floors, graded.difficulty if graded else inf)


def canonical(setup: bytes) -> bytes:
    """The least set-up among a puzzle's rotations, reflections and swaps of colour."""
    rows, figures = puzzle.decode(setup)
    return min(
        puzzle.encode(
            ["".join(row).translate(letters) for row in symmetry.grid(rows)],
            [(order[colour], length) for colour, length in figures],
        )
        for order in permutations(range(COLOURS))
        for letters in [str.maketrans(LETTERS[:COLOURS], "".join(LETTERS[c] for c in order))]
        for symmetry in SYMMETRIES
    )


def _first_town(level: Level, random: Random) -> Town:
    spots = [(random.randrange(level.across), random.randrange(level.across))]
    for _ in range(random.randint(*level.tiles) - 1):
        # A spot is listed once for each neighbour, which keeps towns compact.
        free = [
            spot
            for x, y in spots
            for spot in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
            if spot not in spots and min(spot) >= 0 and max(spot) < level.across
        ]
        spots.append(random.choice(free))
    faces = [(tile, random.randrange(4)) for tile in random.sample(range(TILES), len(spots))]
    count = max(random.randint(*level.figures), random.randint(*level.figures))
    colours = random.sample(range(COLOURS), random.randint(min(COLOURS, count // 3 + 1), COLOURS))
    box = [(c, n) for c in colours for n in lengths(FULL_HAND) if n <= level.across * 3]
    return Town(tuple(spots), tuple(faces), tuple(random.sample(box, count)))


def _changed(town: Town, random: Random) -> Town:
    """The town with one figure exchanged, or one tile turned or exchanged."""
    if random.random() < 0.4:
        figures = list(town.figures)
        figure = random.choice(figures)[0], random.choice(lengths(FULL_HAND))
        if figure not in figures:
            figures[random.randrange(len(figures))] = figure
            return replace(town, figures=tuple(figures))
    faces = list(town.faces)
    index = random.randrange(len(faces))
    others = {tile for tile, _ in faces} - {faces[index][0]}
    faces[index] = random.choice([t for t in range(TILES) if t not in others]), random.randrange(4)
    return replace(town, faces=tuple(faces))


def _judge(setup: bytes, low: float, high: float) -> tuple[float, Grade | None]:
    """How far a set-up is from one solution of the wanted difficulty, and any grade it has."""
    position = puzzle.Puzzle(setup)
    found = list(islice(search.completions(position), SOLUTIONS_COUNTED + MAX_PAUSES))
    pauses = found.count(None)
    count = len(found) - pauses
    if count == 0 or pauses > MAX_PAUSES:
        return 2000, None
    graded = grade(position) if count == 1 else None
    if graded is None:
        return 1000 + min(count, SOLUTIONS_COUNTED), None
    return max(low - graded.difficulty, graded.difficulty - high, 0), graded


def _solves_itself(setup: bytes) -> bool:
    """Whether each figure's first place on offer is right, so that pressing only A would win."""
    position = puzzle.Puzzle(setup)
    for colour, length in puzzle.decode(setup)[1]:
        places = position.pavement.places(colour, 1 << length)
        if not places:
            return False
        position.apply(places[0])
    return True


def _describe(setup: bytes, graded: Grade, level: Level) -> Candidate:
    position = puzzle.Puzzle(setup)
    solution = next(found for found in search.solutions(setup) if found)
    placed = [position.locate(figure) for figure in solution]
    colours = {colour for colour, *_ in placed}
    ideas = set(graded.deductions)
    if len(placed) > 1:
        ideas.add("several figures")
    if len(colours) > 1:
        ideas.add("several colours")
    if any(upright for *_, upright in placed):
        ideas.add("upright")
    # A puzzle pleases when its figures fill the town, have choices, and do not place themselves.
    filled = sum(length for _, length, *_ in placed) / (8 * len(position.pavement.corners))
    choice = min(1, graded.places / (4 * len(placed)))
    earned = 1 - graded.deductions.count("only place") / len(placed)
    traits = {f"{len(position.pavement.corners)} tiles", f"{len(placed)} figures"}
    traits |= {LETTERS[colour] for colour in colours} | ideas
    quality = (filled + choice + earned) / 3
    return Candidate(
        setup,
        graded.difficulty,
        quality,
        frozenset(ideas.intersection(level.teaches)),
        frozenset(traits),
    )
