"""Laying a race out, new or from a snapshot. It is seldom needed, so Match loads it on demand."""

from __future__ import annotations

from glowtown.belts.box import LAYOUTS, MIX, layout
from glowtown.belts.race import Race
from glowtown.chance import SEEDS, Chance
from glowtown.compass import SQUARES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.match import Match


def new_race(match: Match, seed: int) -> Race:
    chance = Chance((seed + match.races * 104729) % SEEDS)
    floor = layout(chance.below(LAYOUTS), match.mini_boards)
    bag = list(MIX)
    chance.shuffle(bag)
    share = len(bag) // match.seats
    hands = [sorted(bag[at : at + share]) for at in range(0, len(bag), share)]
    return Race(floor, hands, match.sides, match.turn)


def snapshot_of(match: Match, throws: int) -> bytes:
    race = match.race
    state = [match.races, throws >> 8, throws & 255]
    state += [race.turn, race.phase, race.roll, race.rounds, race.winner]
    for seat in range(match.seats):
        state += [match.scores[seat], race.pawns[seat], race.resting[seat]]
    for square, token in enumerate(race.tokens):
        state += [square, token] if token else []
    for seat, hand in enumerate(race.hands):
        for token in hand:
            state += [SQUARES + seat, token]
    return bytes(state)


def restore(match: Match, state: bytes) -> int:
    """Gives the number of throws so far."""
    match.races = state[0]
    race = match.race = match.deal()
    race.turn, race.phase, race.roll, race.rounds, race.winner = state[3:8]
    match.turn = race.turn
    at = 8
    for seat in range(match.seats):
        match.scores[seat], race.pawns[seat], race.resting[seat] = state[at : at + 3]
        race.hands[seat] = []
        at += 3
    for pair in range(at, len(state), 2):
        place, token = state[pair : pair + 2]
        if place < SQUARES:
            race.put(place, token)
        else:
            race.hands[place - SQUARES].append(token)
    return state[1] << 8 | state[2]
