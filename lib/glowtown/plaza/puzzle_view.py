"""A puzzle: step through the figures, and through the places that each has left."""

from __future__ import annotations

from glowtown.ink import BLINK, BRIGHT, PULSE, RED, WHITE
from glowtown.keys import A, B
from glowtown.plaza.art import HUES
from glowtown.plaza.pavement import lengths
from glowtown.plaza.puzzle import LIFT, Puzzle
from glowtown.plaza.town_view import LOOK, TownView
from glowtown.view import NO_MOVE, PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.plaza.art import Painter
    from glowtown.view import Stage


class PuzzleView(TownView):
    rules = Puzzle
    game: Puzzle
    _clue = 0  # one end of a hinted figure, shown in place of the choice

    def __init__(self, stage: Stage, game: Puzzle, seats: bytes, tip: int) -> None:
        hands = list(game.hands)
        for figure in game.pavement.figures:
            hands[game.pavement.colour(figure)] |= 1 << (figure & 7)
        # Colour and length, in the order of the tray and of the offers.
        self.figures = [(colour, n) for colour, hand in enumerate(hands) for n in lengths(hand)]
        self._colours = [colour for colour, hand in enumerate(hands) if hand]
        super().__init__(stage, game, seats, tip)
        if tip and not game.pavement.figures and seats[0] == PERSON:
            stage.say(stage.text("plaza_tips.puzzle" + str(min(tip, 6))))

    def hands(self) -> list[tuple[int, int]]:
        return [(colour, self.game.hands[colour]) for colour in self._colours]

    def make_offers(self) -> None:
        """A figure's places, or the move that lifts it. Picks the next one still in hand."""
        self.offers = []
        self._clue = 0
        if self.game.over or self.seats[0] != PERSON:
            return
        self.offers = [[] for _ in self.figures] + [[LOOK]]
        for move in self.game.moves():
            self.offers[self._index(move)].append(move)
        self.what %= len(self.figures)
        self.where = 0
        while self.choice >= LIFT:
            self.what = (self.what + 1) % len(self.figures)

    def answer(self, key: int) -> int:
        clue, self._clue = self._clue, 0
        if clue and key != B:
            self.show_choice()
            return NO_MOVE
        if key == A and self.choice == NO_MOVE and not self.looking:
            self.stage.refuse(self.stage.text("plaza.no_room_why"))
        return super().answer(key)

    def show_choice(self) -> None:
        if self.offers and self.choice != LOOK:
            self.colour = self.figures[self.what][0]
        if self.choice > 0:
            self.follow_figure(self.choice % LIFT)

    def moved(self, move: int) -> None:
        self.make_offers()
        if move >= LIFT:
            self.growing = 0
            self.stage.sound("lift")
            self.show_hint(move - LIFT, True)
        else:
            self.stand(move)
            self.busy = self.game.over or not self.offers
            if not self.growing:
                self.hurry()

    def tick(self, elapsed: int) -> None:
        was_growing = self.growing
        super().tick(elapsed)
        if was_growing and not self.growing:
            self.hurry()

    def hurry(self) -> None:
        self.busy = False
        self.growing = 0
        self.show_choice()

    def show_hint(self, move: int, reveal: bool) -> None:
        if self.looking:
            self.looking = False
            self.survey()
        if self.offers:
            self.what = self._index(move)
            self.where = self.offers[self.what].index(move) if reveal else 0
            self.show_choice()
            self._clue = 0 if reveal or move >= LIFT else move & ~7 | 1
            if self._clue:
                self.follow_figure(self._clue)

    def tray_ink(self, colour: int, length: int) -> int:
        index = self.figures.index((colour, length))
        if self.offers and not self.offers[index]:
            return RED | (BLINK if index == self.what else PULSE)
        return WHITE | PULSE if self.offers and index == self.what else HUES[colour] | BRIGHT

    def draw_choice(self, painter: Painter) -> None:
        choice = self.choice
        if self._clue:
            painter.offer(self._clue)
        elif choice >= LIFT:
            painter.figure(choice - LIFT, choice & 7, BLINK)
        elif choice > 0:
            painter.offer(choice)

    def caption(self) -> tuple[str, str, str]:
        text, choice = self.stage.text, self.choice
        progress = text("plaza.progress", len(self.game.pavement.figures), len(self.figures))
        if not self.offers or choice == LOOK:
            return self.captioned("", "", progress, "wait")
        colour, length = self.figures[self.what]
        status = text("plaza.figure" + str(colour), length) + "\n"
        if choice >= LIFT:
            return self.captioned("", status + text("plaza.standing"), progress, "lift")
        status += self.place_caption() if choice > 0 else text("plaza.no_room")
        return self.captioned("", status, progress, "play")

    def _index(self, move: int) -> int:
        return self.figures.index((self.game.pavement.colour(move % LIFT), move & 7))


VIEW = PuzzleView
