"""Routes puzzles of every shape that a file may hold, for property tests."""

from glowtown.routes.puzzle import BACKSLASH, NO_START, SLASH, Puzzle


def random_puzzle(chance, arrows):
    while True:
        box = [0] * 4
        for _ in range(arrows):
            box[chance.randrange(4)] += 1
        streets = bytearray(36)
        for _ in range(chance.randrange(9)):
            streets[chance.randrange(36)] = chance.choice((SLASH, BACKSLASH))
        counts = chance.choice(((1, 0), (0, 1), (1, 0), (0, 2), (3, 0), (1, 1), (2, 1)))
        puzzle = Puzzle(
            tuple(chance.randrange(144) if count else NO_START for count in counts),
            tuple(tuple(chance.sample(range(36), count)) for count in counts),
            bytes(streets),
            tuple(box),
        )
        if puzzle.is_well_formed():
            return puzzle
