"""One race. It holds no die: whoever runs it says what was rolled."""

from __future__ import annotations

from glowtown.belts.box import FINISH, GO_AGAIN, GO_TO_START, KIND, LOSE_TURN, TRADE, rotations
from glowtown.belts.travel import ENTRY, FOUR_WAY, GOAL, HEADINGS, STRIDE, exits, landings
from glowtown.compass import SQUARES

START = SQUARES  # where a pawn stands while it is off the board
NOBODY = 255
MOST_ROUNDS = 200

# A turn's phases.
ROLLING = 0
RIDING = 1
LAYING = 2
TRADING = 3
ENDED = 4

# Moves. A square's own number rides to it.
ROLL = 64
PASS = 65
SWAP = 128  # + the square of the token to trade with
LAY = 256  # + the token, as it is to lie


class Race:
    def __init__(self, floor: bytearray, hands: list[list[int]], sides: int, first: int) -> None:
        self.floor = floor  # with the arrows of any tokens on it
        self.tokens = bytearray(SQUARES)
        self.hands = hands
        self.sides = sides
        self.first = self.turn = first
        self.pawns = bytearray([START] * len(hands))
        self.resting = bytearray(len(hands))  # 1 for a seat that loses its next turn
        self.phase = ROLLING
        self.roll = 0
        self.rounds = 0
        self.winner = NOBODY
        self._stuck: bool | None = None

    @property
    def ended(self) -> bool:
        if self.phase != ROLLING:
            return self.phase == ENDED
        # Worked out only when asked, so that replaying a record stays fast.
        if self._stuck is None:
            self._stuck = not any(self._has_hope(seat) for seat in range(len(self.hands)))
        return self._stuck

    def moves(self) -> list[int]:
        if self.ended:
            return []
        if self.phase == ROLLING:
            return [ROLL]
        here = self.pawns[self.turn]
        if self.phase == RIDING:
            return landings(self.floor, here, self.roll)
        if self.phase == TRADING:
            return [PASS] + [SWAP + at for at in range(SQUARES) if self.tokens[at] and at != here]
        return self.lays()

    def lays(self) -> list[int]:
        """What the player in turn could do on an empty square."""
        held = sorted(set(self.hands[self.turn]))
        return [PASS] + [LAY + laid for token in held for laid in rotations(token)]

    def throw(self, roll: int) -> None:
        """Make the move ROLL."""
        if self.pawns[self.turn] == START:
            self.pawns[self.turn] = ENTRY
        self.roll = roll
        self.phase = RIDING

    def apply(self, move: int) -> None:
        """Make any legal move but ROLL."""
        here = self.pawns[self.turn]
        if move < SQUARES:
            self._land(here, move)
        elif move >= LAY:
            self._lay(here, move - LAY)
        else:
            if move >= SWAP:
                trade = self.tokens[here]
                self.put(here, self.tokens[move - SWAP])
                self.put(move - SWAP, trade)
            self._pass_turn()

    def is_ended_by(self, move: int) -> bool:
        """Whether a legal move other than ROLL would win the race or draw it."""
        if move < GOAL and not self.tokens[move] and self.hands[self.turn]:
            return False  # the turn goes on, with a token to lay; undo asks this of every move
        if move == PASS or move < SQUARES and not self.wins(self.pawns[self.turn], move):
            for seat in range(len(self.hands)):
                stays = move == PASS or seat != self.turn
                # Missed turns can let two rounds go by.
                if stays and self.rounds + 2 < MOST_ROUNDS and self._can_lay_next_door(seat):
                    return False
        trial = Race(self.floor[:], [hand[:] for hand in self.hands], self.sides, self.first)
        trial.tokens, trial.pawns, trial.resting = self.tokens[:], self.pawns[:], self.resting[:]
        trial.turn, trial.rounds = self.turn, self.rounds
        trial.apply(move)
        return trial.ended

    def put(self, square: int, token: int) -> None:
        self.tokens[square] = token
        self.floor[square] = token & FOUR_WAY

    def wins(self, start: int, landing: int) -> bool:
        return landing == GOAL or (self.tokens[landing] & KIND == FINISH and landing != start)

    def _land(self, start: int, landing: int) -> None:
        seat = self.turn
        token = self.tokens[landing]
        kind = token & KIND
        self.pawns[seat] = START if kind == GO_TO_START else landing
        if self.wins(start, landing):
            self.winner = seat
            self.phase = ENDED
        elif kind == GO_AGAIN:
            self._begin_turn()
        elif kind == TRADE:
            self._offer_trade()
        elif not token and self.hands[seat]:
            self.phase = LAYING
        else:
            self.resting[seat] = kind == LOSE_TURN
            self._pass_turn()

    def _lay(self, square: int, token: int) -> None:
        hand = self.hands[self.turn]
        hand.remove(min(rotations(token)))
        self.put(square, token)
        if token & KIND == TRADE:
            self._offer_trade()
        else:
            self._pass_turn()

    def _offer_trade(self) -> None:
        if sum(self.tokens) > TRADE | FOUR_WAY:  # so Trade is not alone on the board
            self.phase = TRADING
        else:
            self._pass_turn()

    def _pass_turn(self) -> None:
        while True:
            self.turn = (self.turn + 1) % len(self.hands)
            self.rounds += self.turn == self.first
            if not self.resting[self.turn]:
                break
            self.resting[self.turn] = 0
        self._begin_turn()

    def _begin_turn(self) -> None:
        self.phase = ROLLING if self.rounds < MOST_ROUNDS else ENDED
        self._stuck = None

    def _can_lay_next_door(self, seat: int) -> bool:
        """The commonest ground for hope, which takes no search."""
        here = self.pawns[seat] % START
        for way in HEADINGS[exits(self.floor, here)] if self.hands[seat] else b"":
            if not self.tokens[here + STRIDE[way]]:
                return True
        return False

    def _has_hope(self, seat: int) -> bool:
        """Whether a seat can still reach a finish or Trade, or a square to lay a token on."""
        if self._can_lay_next_door(seat):
            return True
        pending = [self.pawns[seat] % START]
        seen = set(pending)
        while pending:
            pending.sort()  # nearest the goal first, which usually ends the search early
            square = pending.pop()
            for roll in range(1, self.sides + 1):
                for landing in landings(self.floor, square, roll):
                    token = self.tokens[landing]
                    if self.wins(square, landing) or token & KIND == TRADE:
                        return True
                    if self.hands[seat] and not token:
                        return True
                    onward = ENTRY if token & KIND == GO_TO_START else landing
                    if onward not in seen:
                        seen.add(onward)
                        pending.append(onward)
        return False
