"""A race for computers to play, as on a how-to-play card: a quick one, with no tokens."""

from __future__ import annotations

from glowtown.belts.match import Match, encode
from glowtown.belts.race import ENDED, ROLL
from glowtown.belts.travel import landings
from glowtown.chance import Chance
from glowtown.compass import SIDE

SEATS = 3
_SIDES = 6  # for long rides
_TURNS_SHOWN = 6
_MOST_TURNS = 18
_TRIES = 6


def closing_stages(seed: int) -> bytes:
    """The set-up of the last few rides, found by letting each pawn make for the corner."""
    for _ in range(_TRIES):
        game = Match(encode(SEATS, 0, seed, _SIDES))
        race = game.race
        race.hands = [[] for _ in range(SEATS)]
        positions: list[bytes] = []
        while race.phase != ENDED and len(positions) < _MOST_TURNS:
            game.apply(ROLL)
            positions.append(game.condensed()[0])
            offered = landings(race.floor, race.pawns[race.turn], race.roll)
            game.apply(max(offered, key=lambda square: sum(divmod(square, SIDE))))
        if race.phase == ENDED and len(positions) >= _TURNS_SHOWN + 2:
            break
        seed = Chance(seed).seed()
    return positions[-_TURNS_SHOWN:][0]
