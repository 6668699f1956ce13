"""The table game: races on fresh floors, with the die and the deal, until a seat has its wins."""

from __future__ import annotations

from glowtown.belts.box import LAYOUTS, MINI_BOARDS, MIX, layout
from glowtown.belts.race import LAY, NOBODY, ROLL, Race
from glowtown.chance import SEEDS, Chance
from glowtown.compass import SQUARES
from glowtown.game import Game

NEXT_RACE = 66

_VERSION = 1
_HEADER = 8
_PHASE_REFUSALS = ("belts.roll_first", "belts.no_belt", "belts.not_held", "belts.no_token")


def encode(seats: int, first: int, seed: int, sides: int = 4, goal: int = 1) -> bytes:
    """The set-up of a match to `goal` wins."""
    return bytes((_VERSION, seats, first, sides, goal)) + seed.to_bytes(3, "big")


class Match(Game):
    mini_boards: tuple[bytes, ...] = MINI_BOARDS

    def __init__(self, setup: bytes) -> None:
        super().__init__(setup)
        version, self.seats, first, self.sides, self.goal = setup[:5]
        seated = 2 <= self.seats <= 4 and first < self.seats
        if version != _VERSION or not seated or self.sides not in (4, 6) or not self.goal:
            raise ValueError("not the set-up of a Belts match")
        self._seed = int.from_bytes(setup[5:_HEADER], "big")
        self.scores = bytearray(self.seats)
        self.races = 0  # those before this one
        self._throws = 0
        if len(setup) > _HEADER:
            self._restore(setup[_HEADER:])
        else:
            self.race = self.deal()

    def deal(self) -> Race:
        self.turn = (self.setup[2] + self.races) % self.seats
        chance = Chance((self._seed + self.races * 104729) % SEEDS)
        floor = layout(chance.below(LAYOUTS), self.mini_boards)
        bag = list(MIX)
        chance.shuffle(bag)
        share = len(bag) // self.seats
        hands = [sorted(bag[at : at + share]) for at in range(0, len(bag), share)]
        return Race(floor, hands, self.sides, self.turn)

    def throw(self, count: int) -> int:
        """The match's nth roll. It depends on no move, so undo can never change it."""
        return Chance((self._seed + count * 7919) % SEEDS).below(self.sides) + 1

    @property
    def over(self) -> bool:  # type: ignore[override]
        return self.race.ended and (self.goal == 1 or self.goal in list(self.scores))

    def moves(self) -> list[int]:
        return self.race.moves() or ([] if self.over else [NEXT_RACE])

    def refusal(self, move: int) -> str:
        if move in self.moves():
            return ""
        return "belts.race_over" if self.race.ended else _PHASE_REFUSALS[self.race.phase]

    def apply(self, move: int) -> None:
        race = self.race
        if move == NEXT_RACE:
            self.races = (self.races + 1) % 240  # fits a byte and keeps the order of seats
            self.race = self.deal()
        elif move == ROLL:
            self._throws = (self._throws + 1) % 65536
            race.throw(self.throw(self._throws))
        else:
            race.apply(move)
            self.turn = race.turn
            if race.winner != NOBODY:
                self.scores[race.winner] += 1

    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(self.seats) if self.scores[seat] == self.goal)

    def reveals(self, move: int) -> bool:
        return move in (ROLL, NEXT_RACE) or move >= LAY or self.race.is_ended_by(move)

    def condensed(self) -> tuple[bytes, list[int]]:
        race = self.race
        state = [self.races, self._throws >> 8, self._throws & 255]
        state += [race.turn, race.phase, race.roll, race.rounds, race.winner]
        for seat in range(self.seats):
            state += [self.scores[seat], race.pawns[seat], race.resting[seat]]
        for square, token in enumerate(race.tokens):
            state += [square, token] if token else []
        for seat, hand in enumerate(race.hands):
            for token in hand:
                state += [SQUARES + seat, token]
        return self.setup[:_HEADER] + bytes(state), []

    def _restore(self, state: bytes) -> None:
        """From what `condensed` wrote."""
        self._throws = state[1] << 8 | state[2]
        self.races = state[0]
        race = self.race = self.deal()
        race.turn, race.phase, race.roll, race.rounds, race.winner = state[3:8]
        self.turn = race.turn
        at = 8
        for seat in range(self.seats):
            self.scores[seat], race.pawns[seat], race.resting[seat] = state[at : at + 3]
            race.hands[seat] = []
            at += 3
        for pair in range(at, len(state), 2):
            place, token = state[pair : pair + 2]
            if place < SQUARES:
                race.put(place, token)
            else:
                race.hands[place - SQUARES].append(token)
