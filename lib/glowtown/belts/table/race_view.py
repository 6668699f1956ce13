"""A race as a spectator sees it: a script for each move, which shows it and names it."""

from __future__ import annotations

from glowtown.belts.match import Match
from glowtown.belts.race import NOBODY, RIDING, ROLL, START, SWAP
from glowtown.belts.show.ride_view import RideView
from glowtown.belts.show.token_art import KIND_SHIFT, PAWN_HUES, PIPS
from glowtown.compass import SIDE, SQUARES
from glowtown.ink import BRIGHT, DIM, FAINT, OFF, WHITE
from glowtown.shell.modules import Borrowed, drop, listed_as

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.show.ride_view import Script
    from glowtown.frame import Frame

_EVENT_ART = "belts.table.event_art"
# A computer loads these to choose a move, and the move unloads them.
_THINKING = [listed_as("belts.table.thought"), listed_as("belts.outlook")]
_ANSWER_MS = 80  # in which a press is answered, before any art is loaded
_TUMBLE_MS = 340
_DIE_MS = 600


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

    def moved(self, move: int) -> None:
        drop(_THINKING)
        here, has_token = self.places[self.actor], move >= SWAP
        script = self._rolling() if move == ROLL else None
        if move < SQUARES:
            self.choose(move)
            script, has_token = self.riding(self.rides[self.chosen]), self.tokens[move] > 0
        is_scored = self.game.race.ended and self.game.goal > 1
        if move != ROLL and (has_token or max(self.resting) or is_scored):
            script = self._with_events(script, move, here)
        if script:
            self.scripts.append(script)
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

    def open_corner(self, frame: Frame) -> tuple[int, int, int]:
        """Black out the quarter opposite the pawn, or a whole 8x8. Gives a 7x7's x, y, scale."""
        scale = 2 if frame.size > 16 else 1
        far = frame.size - 8 * scale
        row, column = divmod(self.places[self.actor], SIDE)
        x, y = far * (column < SIDE // 2), far * (row < SIDE // 2)
        frame.fill(x, y, 8 * scale, 8 * scale, OFF)
        return x + (scale > 1 or x > 0), y + (scale > 1 or y > 0), scale

    def paint_card(self, frame: Frame, token: int) -> None:
        """A token, where no display names it, on the hue of the pawn that it concerns."""
        if not self.stage.has_display:
            from glowtown.belts.show.face_art import draw_face

            x, y, scale = self.open_corner(frame)
            frame.fill(x, y, 7 * scale, 7 * scale, PAWN_HUES[self.actor] | FAINT)
            draw_face(frame, x + scale, y + scale, token, scale)

    def paint_die(self, frame: Frame) -> None:
        x, y, scale = self.open_corner(frame)
        ink = PAWN_HUES[self.actor] | DIM
        frame.fill(x + 1, y, 7 * scale - 2, 7 * scale, ink)
        frame.fill(x, y + 1, 7 * scale, 7 * scale - 2, ink)
        for pip in PIPS[self.roll]:
            across, down = 1 + pip % 3 * 2, 1 + pip // 3 * 2
            frame.fill(x + across * scale, y + down * scale, scale, scale, WHITE | BRIGHT)

    def _rolling(self) -> Script:
        race = self.game.race
        self.sound("roll")
        self.overlay = self.paint_die
        if not self.stage.reduced_motion:
            self.roll = (race.roll + 1) % race.sides + 1
            self.news = self.stage.text("belts.rolling")
            yield _TUMBLE_MS
        self.roll = race.roll
        self.news = self.stage.text("belts.rolled", race.roll)
        yield _DIE_MS

    def _with_events(self, ride: Script | None, move: int, start: int) -> Script:
        """Their art is loaded just after a press has been answered, before another can come."""
        wait = next(ride) if ride else 0
        yield _ANSWER_MS
        with Borrowed(_EVENT_ART) as art:
            self.scripts += art.events_after(self, move, start)
        if ride:
            yield max(0, wait - _ANSWER_MS)
            yield from ride
