"""Seven tiny lessons. Each has a game to show, the keys that win it, and a like game to play."""

from __future__ import annotations

from glowtown.belts import puzzle
from glowtown.belts.box import GO_AGAIN, GO_TO_START
from glowtown.belts.travel import FOUR_WAY
from glowtown.compass import SIDE, UP
from glowtown.entry import Lesson
from glowtown.saves.record import PUZZLE, TABLE, Record

_WAYS = "URDL"
_PERSON_AND_BEGINNER = b"\0\1"  # a stronger rival would take heap to think
# A puzzle's floor is this, which leads away from the finish, with a few belts changed.
_FLOOR = "RLLLLL" "ULULUL" "UULULU" "ULULUL" "UULULU" "UUULUU"  # fmt: skip

# The keys; then the dice and belts of the puzzle to show, and of the one to play.
_PUZZLES = (
    ("a a", "55 f1:D", "55 a1:D a6:R"),
    ("b right b a left a a", "235 f1:D f3:D", "235 a1:D a4:D a6:R"),
    ("down a a", "55 a1:RD a6:R", "235 a1:RD a6:R d6:R"),
    ("a a", "46 f1:D f2:D", "46 a1:D a5:D a6:R"),
    ("left a a a", "156 f1:D f5:D", "156 a1:D a6:R e6:R f6:L a2:R"),
)


def lesson(number: int) -> Lesson:
    if number <= len(_PUZZLES):
        keys, shown, asked = _PUZZLES[number - 1]
        return Lesson(_puzzle(asked), _puzzle(shown), keys)
    # With these seeds the right move wins on the next roll, and otherwise the rival does.
    if number == len(_PUZZLES) + 1:
        return Lesson(_race(422, "c4", "f2", 2), _race(201, "c4", "f2", 2), "down a a a")
    return Lesson(_race(532, "f3", "b4"), _race(230, "c6", "c2"), "right up a a a")


def _square(name: str) -> int:
    return (int(name[1]) - 1) * SIDE + "abcdef".index(name[0])


def _puzzle(text: str) -> Record:
    dice, *changes = text.split()
    floor = [1 << _WAYS.index(way) for way in _FLOOR]
    for change in changes:
        floor[_square(change)] = sum(1 << _WAYS.index(way) for way in change[3:])
    return Record("belts", PUZZLE, puzzle.encode(floor, [int(die) for die in dice]))


def _race(seed: int, mine: str, rivals: str, roll: int = 0) -> Record:
    """With a roll, a good and a bad token to ride to. With none, a belt to lay."""
    from glowtown.belts.match import Match, encode
    from glowtown.belts.race import LAYING, RIDING

    game = Match(encode(2, 0, seed))
    race, here = game.race, _square(mine)
    race.pawns[0], race.pawns[1] = here, _square(rivals)
    race.phase, race.roll = RIDING if roll else LAYING, roll
    race.hands = [[] if roll else [1 << UP], []]
    if roll:
        race.put(here + roll, GO_TO_START | FOUR_WAY)
        race.put(here + roll * SIDE, GO_AGAIN | FOUR_WAY)
    return Record("belts", TABLE, game.condensed()[0], _PERSON_AND_BEGINNER)
