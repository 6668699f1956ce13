"""A puzzle: one colour is lit at a time, and a standing figure can be lifted by either end."""

from __future__ import annotations

from glowtown.keys import B
from glowtown.plaza.pavement import COVERED, LENGTH_MASK, SQUARE_SHIFT, TILES, lengths
from glowtown.plaza.puzzle import LIFT, Puzzle, height
from glowtown.plaza.town.grid_picture import HUES
from glowtown.plaza.town.showing_view import HOPPING, JOINING, OFFERED, WAITING
from glowtown.plaza.town.view import TownView
from glowtown.view import NO_MOVE, PERSON, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.view import Stage

_TIPS = 6
_CARD_MS = 900
_CARD_MS_A_FIGURE = 300
_UNDO_HOLD_MS = 500


class PuzzleView(TownView):
    rules = Puzzle
    game: Puzzle
    _card_wait = 0  # with no display, a colour's hand is shown when its turn comes
    _held = -1  # for how long B has been down, since it lit a colour
    _was_offering = False  # on the class, so that it lasts from puzzle to puzzle

    def __init__(self, stage: Stage, game: Puzzle, seats: bytes, tip: int) -> None:
        standing = [game.pavement.colour(figure) for figure in game.pavement.figures]
        self._colours = [n for n, hand in enumerate(game.hands) if hand or n in standing] or [0]
        self.colour = self._colours[0]
        self.is_offering = PuzzleView._was_offering
        super().__init__(stage, game, seats, tip)
        self._show_card()
        if tip and not standing and seats[0] == PERSON and stage.has_display:
            stage.say(stage.text("plaza_tips.puzzle" + str(min(tip, _TIPS))))

    def hands(self) -> dict[int, int]:
        return {colour: self.game.hands[colour] for colour in self._colours}

    def begin_turn(self) -> None:
        self.step = WAITING
        if self.game.over or self.seats[0] != PERSON:
            return
        if not self.game.hands[self.colour]:
            self.colour = [colour for colour in self._colours if self.game.hands[colour]][0]
            self._show_card()
        self.enter_town()

    def go_back(self) -> int:
        colours = self._colours
        if len(colours) == 1 and self.chart:
            return UNDO
        self._held = 0
        self.colour = colours[(colours.index(self.colour) + 1) % len(colours)]
        self._show_card()
        self.enter_town()
        return NO_MOVE

    def survey(self) -> None:
        """The last tiles of a row or a column may be only partly paved."""
        super().survey()
        setup, (left, top, right, bottom) = self.game.setup, self.town
        self.town = (
            left,
            top,
            min(right, TILES * 3 + setup[0]),
            min(bottom, TILES * 3 + height(setup)),
        )

    def set_offering(self, is_offering: bool) -> None:
        PuzzleView._was_offering = is_offering
        super().set_offering(is_offering)

    def landings(self) -> list[int]:
        pavement, squares = self.game.pavement, super().landings()
        for figure in pavement.figures:
            if pavement.colour(figure) == self.colour:
                squares += (figure >> SQUARE_SHIFT, pavement.under(figure)[-1])
        return squares

    def press(self, key: int) -> int:
        self._card_wait, self._held = 0, -1
        return super().press(key)

    def release(self, key: int) -> int:
        """Where a tap of B lights a colour, holding it undoes."""
        held, self._held = self._held, -1
        return UNDO if key == B and held >= _UNDO_HOLD_MS else NO_MOVE

    def pick(self) -> int:
        pavement = self.game.pavement
        for figure in pavement.figures:
            if self.square in pavement.under(figure):
                return LIFT + figure
        return super().pick()

    def moved(self, move: int) -> None:
        if move >= LIFT:
            self.stage.sound("lift")
        else:
            self.colour = self.game.pavement.colour(move)
            self.show_move(move, 0)
        self.survey()

    def jumped(self, game: Puzzle) -> None:
        # Light the colour of a figure that has come back.
        for colour in self._colours:
            if game.hands[colour] & ~self.game.hands[colour]:
                self.colour = colour
        super().jumped(game)

    def show_hint(self, move: int, reveal: bool) -> None:
        self._card_wait = 0
        super().show_hint(move % LIFT, reveal and move < LIFT)
        if move >= LIFT:
            self.step = HOPPING

    def tick(self, elapsed: int) -> None:
        super().tick(elapsed)
        if 0 <= self._held < _UNDO_HOLD_MS:
            self._held += elapsed
        if self._card_wait > 0:
            self._card_wait -= elapsed
            if self._card_wait <= 0:
                self.stage.redraw()

    def victory_hue(self) -> int:
        return HUES[self.colour] if len(self._colours) == 1 else 0

    def draw(self, frame: Frame) -> None:
        if self._card_wait > 0:
            self.draw_hand(frame)
        else:
            super().draw(frame)

    def caption(self) -> tuple[str, str, str]:
        text, step = self.stage.text, self.step
        title = "" if self.game.over and not self.busy else self.name(self.colour)
        if step in (JOINING, OFFERED):
            status, keys = self.join_caption()
            return title, status, keys
        if step == WAITING:
            length = self.figure & LENGTH_MASK
            return title, text("plaza.fits", length) if length else "", text("plaza.keys_wait")
        keys = "lift" if self.game.pavement.cells[self.square] >= COVERED else "pick"
        back = (
            "plaza.b_colour"
            if len(self._colours) > 1
            else "plaza.b_undo"
            if self.chart
            else "plaza.b_hand"
        )
        return title, text("plaza.do_hop"), text("plaza.a_" + keys) + "  " + text(back)

    def _show_card(self) -> None:
        if not self.stage.has_display and self.seats[0] == PERSON and not self.game.over:
            held = lengths(self.game.hands[self.colour])
            self._card_wait = _CARD_MS + _CARD_MS_A_FIGURE * len(held)


VIEW = PuzzleView
