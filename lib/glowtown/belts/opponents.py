"""Three computer players. They read the board and their own hand: no other hand, and no seed."""

from __future__ import annotations

from glowtown.belts.box import GO_TO_START, KIND, LOSE_TURN
from glowtown.belts.race import LAY, PASS, RIDING
from glowtown.compass import SIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.belts.match import Match
    from glowtown.belts.race import Race
    from glowtown.chance import Chance

_MOST_SLICES = 38


def choose(game: Match, strength: int, chance: Chance) -> Iterator[int | None]:
    """A None for each slice of thought, then the move."""
    moves = game.moves()
    race = game.race
    if race.phase == RIDING:
        moves = [move for move in moves if race.wins(race.pawns[race.turn], move)][:1] or moves
    if len(moves) == 1:
        yield moves[0]
    elif strength == 1:
        yield _on_a_whim(race, moves, chance)
    elif strength == 2 and race.phase != RIDING:
        yield _by_rule_of_thumb(moves)
    else:
        # An import is a slice of work in itself, so the two do not share a frame.
        from glowtown.belts.outlook import Outlook  # noqa: F401

        yield None
        from glowtown.belts.table.thought import Thought

        thought = Thought(race)
        for slices, _ in enumerate(thought.weigh(moves, strength == 3)):
            if slices == _MOST_SLICES:
                break
            yield None
        yield thought.best if thought.best >= 0 else moves[0]


def _on_a_whim(race: Race, moves: list[int], chance: Chance) -> int:
    """Half the time, head for the corner or keep the tokens; otherwise do anything."""
    if chance.below(2):
        return moves[chance.below(len(moves))]
    return max(moves, key=lambda at: at // SIDE + at % SIDE) if race.phase == RIDING else PASS


def _by_rule_of_thumb(moves: list[int]) -> int:
    """Leave traps behind, which also opens all four ways."""
    for move in moves:
        if move >= LAY and move & KIND in (LOSE_TURN, GO_TO_START):
            return move
    return PASS
