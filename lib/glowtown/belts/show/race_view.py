"""A race as a spectator sees it: a script for each move, which shows it and names it."""

from __future__ import annotations

from glowtown.belts.box import FINISH, GO_AGAIN, GO_TO_START, KIND, LOSE_TURN, TRADE
from glowtown.belts.match import Match
from glowtown.belts.race import LAY, NOBODY, RIDING, ROLL, START, SWAP
from glowtown.belts.show.dice_art import draw_die
from glowtown.belts.show.ride_view import RideView
from glowtown.belts.show.token_art import KIND_SHIFT, PAWN_HUES, TOKEN_HUES
from glowtown.belts.travel import ENTRY, FOUR_WAY, exits
from glowtown.compass import SQUARES
from glowtown.ink import BRIGHT, DIM, OFF, WHITE
from glowtown.view import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.show.ride_view import Script
    from glowtown.belts.show.spectacle_art import Spectacle
    from glowtown.frame import Frame
    from glowtown.view import Stage

_TUMBLE_MS = 340
_DIE_MS = 600
_CARD_MS = 1100
_RIPPLES = 3
_GLANCE_MS = 500
_FLIGHT_MS = 700
_SCORES_MS = 2000


class RaceView(RideView):
    rules = Match
    game: Match
    news = ""  # what the script on show says
    card = 0  # the token that is acting
    marked: tuple[int, ...] = ()  # the squares that it rings
    is_rolling = shows_scores = False

    _spectacle: Spectacle | None = None
    _ripple = 0  # how far the card's ripple has spread

    def __init__(self, stage: Stage, game: Match, seats: bytes, tip: int) -> None:
        super().__init__(stage, game, seats, tip)
        if min(seats) != PERSON:
            from glowtown.belts.show.spectacle_art import Spectacle

            self._spectacle = Spectacle(self)
            self.scripts.append(self._spectacle.parading())
            super().moved(ROLL)

    def settle(self) -> None:
        race = self.game.race
        self.news, self.card, self.marked, self.is_rolling = "", 0, (), False
        self.shows_scores = race.ended and self.game.goal > 1
        self.actor = race.turn
        self.winner = race.winner if self.game.goal == 1 and race.winner != NOBODY else -1
        # START is off the floor, but a pawn there sets out from a1 like any other.
        self.places = [square % START for square in race.pawns]
        self.resting = bytes(race.resting)
        self._show_tokens()
        self.offer(race.roll if race.phase == RIDING else 0)

    def moving(self, move: int) -> None:
        race = self.game.race
        here = self.places[self.actor]
        self._asleep = bytearray(race.resting)
        if move < SQUARES:
            self.choose(move)
            self.scripts.append(self.riding(self.rides[self.chosen]))
            if self._spectacle:
                self._spectacle.trails[self.actor] = self.rides[self.chosen]
            token = race.tokens[move]
            self._asleep[self.actor] = token & KIND == LOSE_TURN
            if token & KIND and (token & KIND != FINISH or move != here):
                self.scripts.append(self._landing_on(token, move))
        elif move >= LAY:
            self.scripts.append(self._laying(move - LAY, here))
        elif move >= SWAP:
            self.scripts.append(self._trading(here, move - SWAP))

    def moved(self, move: int) -> None:
        race = self.game.race
        if move == ROLL:
            spectacle = self._spectacle
            self.scripts.append(spectacle.cheering(race.roll) if spectacle else self._rolling())
        elif not race.ended:
            for turns_on in range(1, len(race.pawns) + 1):
                seat = (self.actor + turns_on) % len(race.pawns)
                if self._asleep[seat] and not race.resting[seat] and not self.shows_scores:
                    self.scripts.append(self._skipping(seat))
        elif self.game.goal > 1:
            self.scripts.append(self._scoring())
        super().moved(move)

    def victory_hue(self) -> int:
        winner = self.game.race.winner
        return WHITE if winner == NOBODY else PAWN_HUES[winner]

    def token_name(self, token: int) -> str:
        return self.stage.text("belts.token" + str(token >> KIND_SHIFT))

    def result(self) -> str:
        game = self.game
        key = "drawn" if game.race.winner == NOBODY else "won"
        if game.goal == 1:
            return self.stage.text("belts." + key)
        return self.stage.text("belts.won_match" if game.over else "belts." + key) + self.score()

    def score(self) -> str:
        game = self.game
        return "\n" + "-".join([str(wins) for wins in game.scores]) if game.goal > 1 else ""

    def paint(self, frame: Frame) -> None:
        game = self.game
        if self.shows_scores:
            from glowtown.belts.show.card_art import draw_scores

            draw_scores(frame, game.scores, game.goal, game.race.winner)
        elif not (self._spectacle and self._spectacle.paint_parade(frame)):
            super().paint(frame)
            for square in self.marked:
                self.board.fill(frame, square, OFF)
                self.board.square(frame, square, self.floor, self.tokens[square], BRIGHT)
            if self.is_rolling:
                draw_die(frame, self.corner, self.roll, PAWN_HUES[self.actor] | DIM)
            elif self.card:
                self._paint_ripple(frame)
                self.paint_card(frame, self.card)

    def paint_belts(self, frame: Frame) -> None:
        if self._spectacle:
            self._spectacle.paint_trails(frame)
        super().paint_belts(frame)

    def paint_card(self, frame: Frame, token: int) -> None:
        if not self.stage.has_display:
            from glowtown.belts.show.card_art import draw_card

            draw_card(frame, self.corner, token, self.actor)

    def _paint_ripple(self, frame: Frame) -> None:
        """A diamond in the token's hue spreads from the pawn."""
        x, y = self.board.centre(self.places[self.actor])
        reach = len(self.board.lanes) + self._ripple * frame.size // 8
        ink = TOKEN_HUES[self.card >> KIND_SHIFT] | BRIGHT
        for across in range(-reach, reach + 1):
            frame.dot(x + across, y + reach - abs(across), ink)
            frame.dot(x + across, y - reach + abs(across), ink)

    def _show_tokens(self) -> None:
        race = self.game.race
        self.show_floor(bytes(race.floor), bytes(race.tokens))

    def _rolling(self) -> Script:
        race = self.game.race
        self.offer(race.roll)
        self.rides, self.is_rolling = [], True
        self.sound("roll")
        self.news = self.stage.text("belts.rolling")
        if not self.stage.reduced_motion:
            self.roll = (race.roll + 1) % race.sides + 1
            yield _TUMBLE_MS
        self.roll = race.roll
        self.news = self.stage.text("belts.rolled", race.roll)
        yield _DIE_MS

    def _landing_on(self, token: int, square: int) -> Script:
        kind = token & KIND
        self.sound("good" if kind in (GO_AGAIN, TRADE, FINISH) else "bad")
        yield from self._showing(token, self.token_name(token) + "\n" + self.effect(token))
        if kind == GO_TO_START:
            yield from self.gliding(square, ENTRY, _FLIGHT_MS)

    def effect(self, token: int) -> str:
        return self.stage.text("belts.effect" + str(token >> KIND_SHIFT))

    def _laying(self, token: int, square: int) -> Script:
        self.sound("place")
        face = token if token > FOUR_WAY else exits(self.game.race.floor, square)
        yield from self._showing(face, self.stage.text("belts.laid", self.token_name(token)))
        self._show_tokens()
        self.marked = (square,)
        yield _GLANCE_MS
        self.marked = ()

    def _trading(self, here: int, there: int) -> Script:
        self.news = self.stage.text("belts.traded", self.token_name(self.tokens[there]))
        self.rides = []
        self.marked = (here, there)
        yield _FLIGHT_MS
        self.sound("place")
        self._show_tokens()
        yield _CARD_MS
        self.marked = ()

    def _skipping(self, seat: int) -> Script:
        self.actor = seat
        self.sound("back")
        yield from self._showing(LOSE_TURN | FOUR_WAY, self.stage.text("belts.skipped"))

    def _showing(self, token: int, news: str) -> Script:
        self.card, self.news, self.wake = token, news, ()
        self.place_die([self.places[self.actor]])
        for ripple in range(_RIPPLES):
            self._ripple = 0 if self.stage.reduced_motion else ripple
            yield _CARD_MS // _RIPPLES
        self.card = 0

    def _scoring(self) -> Script:
        """Nobody can hurry this, or a thumb that was hurrying the last ride would wipe it."""
        self.may_hurry = False
        self.news = self.result()
        self.sound("good")
        yield _GLANCE_MS
        self.shows_scores = True
        yield _SCORES_MS
