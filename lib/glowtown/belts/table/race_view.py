"""A race as a spectator sees it: a script for each move, which shows it and names it."""

from __future__ import annotations

from glowtown.belts.match import Match
from glowtown.belts.race import NOBODY, RIDING, ROLL, START, SWAP
from glowtown.belts.show.ride_view import LOOK_ART, RideView
from glowtown.belts.show.token_art import KIND_SHIFT, PAWN_HUES
from glowtown.compass import SQUARES
from glowtown.ink import WHITE
from glowtown.shell.modules import Borrowed, listed_as, loaded, unload_all_but

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.show.ride_view import Script
    from glowtown.frame import Frame

_DICE_ART = "belts.show.dice_art"
_EVENT_ART = "belts.table.event_art"
# These are loaded as they are needed, and unloaded between moves.
_SELDOM_USED = [
    listed_as(name)
    for name in ("belts.table.dealing", "belts.table.thought", "belts.outlook", LOOK_ART, _DICE_ART)
]
_ANSWER_MS = 60  # in which a press is answered, before any art is loaded


class RaceView(RideView):
    rules = Match
    game: Match
    news = ""  # what the script on show says
    shows_scores = False

    def settle(self) -> None:
        race = self.game.race
        self.news = ""
        self.shows_scores = race.ended and self.game.goal > 1
        self.actor = race.turn
        self.winner = race.winner if self.game.goal == 1 and race.winner != NOBODY else -1
        # START is off the floor, but a pawn there sets out from a1 like any other.
        self.places = [square % START for square in race.pawns]
        self.resting = bytes(race.resting)
        self.show_floor(bytes(race.floor), bytes(race.tokens))
        self.offer(race.roll if race.phase == RIDING else 0)
        unload_all_but([name for name in loaded() if name not in _SELDOM_USED])

    def moved(self, move: int) -> None:
        here, has_token = self.places[self.actor], move >= SWAP
        if move < SQUARES:
            self.choose(move)
            self.scripts.append(self.riding(self.rides[self.chosen]))
            has_token = self.tokens[move] > 0
        if move == ROLL:
            self.scripts.append(self._rolling())
        elif has_token or max(self.resting) or self.game.race.ended:
            self.scripts.append(self._following(move, here))
        super().moved(move)

    def victory_hue(self) -> int:
        winner = self.game.race.winner
        return WHITE if winner == NOBODY else PAWN_HUES[winner]

    def token_name(self, token: int) -> str:
        return self.stage.text("belts.token" + str(token >> KIND_SHIFT))

    def about_token(self, token: int) -> str:
        effect = self.stage.text("belts.effect" + str(token >> KIND_SHIFT))
        return self.token_name(token) + "\n" + effect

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
            from glowtown.belts.table.card_art import draw_scores

            draw_scores(frame, game.scores, game.goal, game.race.winner)
        else:
            super().paint(frame)

    def paint_card(self, frame: Frame, token: int) -> None:
        if not self.stage.has_display and frame.size == self.stage.size:
            from glowtown.belts.table.card_art import draw_card

            draw_card(frame, self, token)

    def _rolling(self) -> Script:
        self.sound("roll")
        self.news = self.stage.text("belts.rolling")
        yield _ANSWER_MS
        with Borrowed(_DICE_ART) as art:
            script = art.rolling(self)
        yield from script

    def _following(self, move: int, start: int) -> Script:
        yield _ANSWER_MS
        with Borrowed(_EVENT_ART) as art:
            self.scripts += art.events_after(self, move, start)
