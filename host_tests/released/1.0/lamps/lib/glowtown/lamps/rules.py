"""A set-up is nine bytes, 1 for a lit lamp. A move puts one out."""

from glowtown.game import Game


class Lamps(Game):
    def __init__(self, setup):
        super().__init__(setup)
        self.lit = bytearray(setup)

    def moves(self):
        return [lamp for lamp in range(9) if self.lit[lamp]]

    def refusal(self, move):
        return "" if move in self.moves() else "lamps.dark"

    def apply(self, move):
        self.lit[move] = 0
        self.turn = (self.turn + 1) % self.seats
        self.over = not any(self.lit)


class Duel(Lamps):
    """Whoever puts out the last lamp wins."""

    seats = 2

    def winners(self):
        return (1 - self.turn,) if self.over else ()
