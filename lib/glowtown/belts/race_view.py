"""How a race looks: the table, and the short scenes that each move sets off."""

from __future__ import annotations

from glowtown.belts import token_art
from glowtown.belts.box import FINISH, GO_AGAIN, KIND, TRADE
from glowtown.belts.match import Match
from glowtown.belts.race import LAY, NOBODY, RIDING, ROLL, START, SWAP
from glowtown.belts.ride_view import RideView
from glowtown.belts.travel import ENTRY, GOAL, exits, rides
from glowtown.compass import SQUARES
from glowtown.ink import BRIGHT, DIM, PULSE, WHITE
from glowtown.view import SEAT_HUES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.art import Art
    from glowtown.frame import Frame

# Scenes, and how long each lasts.
TUMBLE = 0
DIE = 1
LANDED = 2  # on a token
LAID = 3
EXCHANGE = 4
SCORES = 5
_SCENE_MS = (170, 620, 1000, 1000, 900, 2200)


class RaceView(RideView):
    rules = Match
    game: Match
    actor = 0  # the seat whose move is on show, which lags behind the turn during a scene
    # Those to come, the first of them on show unless a pawn is riding: scene, value, square.
    scenes: list[tuple[int, int, int]]
    _scene_age = 0

    def jumped(self, game: Match) -> None:
        self.game = game
        self.scenes = []
        self.offer([])
        self.hurry()

    def moving(self, move: int) -> None:
        race = self.game.race
        self.actor = race.turn
        here = race.pawns[race.turn]
        if move < SQUARES:
            self.ride_to(move)
            if race.tokens[move] & KIND and race.tokens[move] & KIND != FINISH:
                self.scenes.append((LANDED, race.tokens[move], move))
        elif move >= LAY:
            self.stage.sound("place")
            self.scenes.append((LAID, move - LAY, here))
        elif move >= SWAP:
            self.stage.sound("place")
            self.scenes.append((EXCHANGE, move - SWAP, here))

    def moved(self, move: int) -> None:
        game = self.game
        race = game.race
        if move == ROLL:
            self.stage.sound("roll")
            here = race.pawns[race.turn]
            for spin in () if self.stage.reduced_motion else (3, 2, 1):
                self.scenes.append((TUMBLE, (race.roll + spin - 1) % race.sides + 1, here))
            self.scenes.append((DIE, race.roll, here))
        elif race.ended and not game.over:
            self.scenes.append((SCORES, 0, 0))
        self._scene_age = 0
        self.busy = bool(self.path or self.scenes)
        if not self.busy:
            self.settled()

    def tick(self, elapsed: int) -> None:
        if self.path:
            super().tick(elapsed)
        elif self.scenes:
            self._scene_age += elapsed
            if self._scene_age >= _SCENE_MS[self.scenes[0][0]]:
                self.hurry()

    def hurry(self) -> None:
        if self.path:
            self.path = []
            if self.scenes and self.scenes[0][0] == LANDED:
                good = self.scenes[0][1] & KIND in (GO_AGAIN, TRADE)
                self.stage.sound("good" if good else "bad")
        elif self.scenes:
            self.scenes.pop(0)
        self._scene_age = 0
        if self.scenes:
            self.stage.redraw()
        else:
            super().hurry()

    def settled(self) -> None:
        race = self.game.race
        self.actor = race.turn
        if race.phase == RIDING and not self.rides:
            self.offer(rides(race.floor, race.pawns[race.turn], race.roll))

    def victory_hue(self) -> int:
        winner = self.game.race.winner
        return WHITE if winner == NOBODY else SEAT_HUES[winner]

    def paint_floor(self, frame: Frame, art: Art) -> None:
        race = self.game.race
        art.floor(frame, race.floor)
        for square, token in enumerate(race.tokens):
            if token:
                token_art.draw_token(art, frame, square, token)

    def paint(self, frame: Frame, art: Art) -> None:
        race = self.game.race
        hue = SEAT_HUES[self.actor]
        self.paint_background(frame, art, bytes(race.floor + race.tokens))
        # At 16x16 pips look like pieces, so they are only for a grid with no display.
        if self.rides and (art.pitch != 3 or not self.stage.has_display):
            art.tally(frame, 0, race.roll, WHITE | BRIGHT)
        self._paint_pawns(frame, art, False)
        self.paint_rides(frame, art, hue, not self.seats[self.actor])
        if not self.paint_rider(frame, art, hue):
            self._paint_pawns(frame, art, True)
        if self.scenes and not self.path and art is self.art:
            self._paint_scene(frame, art, hue)

    def _paint_pawns(self, frame: Frame, art: Art, in_turn: bool) -> None:
        """The actor's pawn and any on its square, or else all the others."""
        race = self.game.race
        places = list(race.pawns)
        actor = self.actor
        if self.rides:
            places[actor] = self.rides[0][self.leg]
        elif places[actor] == START and not self.scenes:
            places[actor] = ENTRY
        order = [actor] * in_turn + [seat for seat in range(len(places)) if seat != actor]
        for seat in order[:1] if in_turn else order:
            square = places[seat]
            if square == START:
                art.waiting(frame, seat, SEAT_HUES[seat] | BRIGHT)
                continue
            inks = [
                SEAT_HUES[other]
                | (PULSE if other == actor else DIM if race.resting[other] else BRIGHT)
                for other in order
                if places[other] == square
            ]
            x, y = art.centre(square)
            art.pawn(frame, x, y, 0 if square == GOAL else exits(race.floor, square), inks)

    def _paint_scene(self, frame: Frame, art: Art, hue: int) -> None:
        scene, value, square = self.scenes[0]
        if scene == SCORES:
            token_art.draw_scores(frame, self.game.scores, self.game.goal)
        elif scene == EXCHANGE:
            for end in (value, square):
                art.mark(frame, art.cursor, end, WHITE | PULSE)
        elif scene >= LANDED:
            token_art.draw_token(art, frame, square, value)
            token_art.draw_card(frame, square, value, hue)
        else:
            token_art.draw_die(frame, square, value, hue, scene == DIE)
