"""Undo never shows or changes what was hidden."""

import pytest

from glowtown.game import Game
from glowtown.play.history import History
from glowtown.saves.record import TABLE, Record

STAY, PASS, ROLL = range(3)


class Turns(Game):
    seats = 2

    def apply(self, move):
        self.turn ^= move == PASS

    def reveals(self, move):
        return move == ROLL


@pytest.mark.parametrize(
    ("seats", "moves", "left"),
    [
        (b"\0\1", [STAY, STAY], 0),
        (b"\0\1", [ROLL, STAY], 1),
        (b"\0\1", [PASS, STAY, PASS], 0),
        (b"\0\1", [PASS, ROLL, PASS], 3),
        (b"\0\1", [PASS, ROLL, PASS, STAY], 3),
        (b"\0\0", [PASS], 1),
        (b"\0\0", [STAY, PASS, STAY, STAY], 2),
    ],
)
def test_undo_stops_at_anyones_roll_and_at_another_persons_turn(seats, moves, left):
    history = History(Turns, Record("belts", TABLE, b"", seats))
    for move in moves:
        history.make(move)
    while history.undo():
        pass
    assert history.record.moves == moves[:left]


def test_the_moves_that_came_with_a_lesson_stay():
    record = Record("belts", TABLE, b"", b"\0\1")
    record.moves, record.given = [STAY, STAY, STAY], 2
    history = History(Turns, record)
    history.restart()
    assert not history.undo()
    assert record.moves == [STAY, STAY]
