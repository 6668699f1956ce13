"""A person's turn in a race: what the buttons do, and what the display says of it."""

from __future__ import annotations

from glowtown.belts import token_art
from glowtown.belts.box import rotations
from glowtown.belts.match import NEXT_RACE
from glowtown.belts.race import LAY, LAYING, NOBODY, PASS, RIDING, ROLL, ROLLING, SWAP, TRADING
from glowtown.belts.race_view import LAID, LANDED, RaceView
from glowtown.belts.travel import FOUR_WAY, GOAL
from glowtown.compass import SQUARES
from glowtown.ink import BLINK, PULSE, WHITE
from glowtown.keys import DOWN, RIGHT, UP, A, B
from glowtown.view import NO_MOVE, PERSON, SEAT_HUES, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.art import Art
    from glowtown.belts.match import Match
    from glowtown.frame import Frame
    from glowtown.view import Stage

_TAP_MS = 300  # B undoes if it is let go sooner, and shows the hand if it is held longer
_CARD_MS = 1100  # a card hides part of the floor, so it soon goes


class TableView(RaceView):
    def __init__(self, stage: Stage, game: Match, seats: bytes, tip: int) -> None:
        super().__init__(stage, game, seats, tip)
        self._alone = list(seats).count(PERSON) == 1  # so nobody is there to peep
        self._held = 0  # a bit for each key
        self._b_age = 0
        self.scenes = []
        self.settled()

    def settled(self) -> None:
        super().settled()
        race = self.game.race
        self._held = 0  # whoever held a key must not see the next player's hand
        # What left and right step through: tokens in hand, or squares with tokens. 0 is neither.
        self.choice = 0
        self._warned = False
        # With no display to ask the question, a face-down card does.
        asking = race.phase in (LAYING, TRADING) and not self.stage.has_display
        self._card_ms = _CARD_MS if asking else 0
        if race.phase == LAYING:
            self.choices = [0] + sorted(set(race.hands[race.turn]))
        else:
            mine = race.pawns[race.turn] if race.phase == TRADING else SQUARES
            self.choices = [0] + [at for at in range(SQUARES) if race.tokens[at] and at != mine]

    def press(self, key: int) -> int:
        race = self.game.race
        repeated = self._held >> key & 1
        self._held |= 1 << key
        if key == B:
            self._b_age = 0
        elif race.ended:
            return NEXT_RACE if key == A else NO_MOVE
        elif repeated and key != A:
            pass
        elif race.phase == RIDING:
            return self.steer(key)
        elif key != A:
            self._browse(key)
        elif race.phase == ROLLING:
            return ROLL
        elif self.choice:
            return (LAY if race.phase == LAYING else SWAP) + self.choices[self.choice]
        else:
            return PASS
        return NO_MOVE

    def release(self, key: int) -> int:
        was_held = self._held >> key & 1
        # A release with no press here comes from a menu, which may have swallowed others.
        self._held = self._held ^ 1 << key if was_held else 0
        if key == B or not self._alone or not was_held:
            self.stage.redraw()
        if key != B or not was_held or self._b_age >= _TAP_MS:
            return NO_MOVE
        if self.leg or self.choice:
            self.stage.sound("back")
            self.jumped(self.game)
            return NO_MOVE
        if self.game.race.phase in (ROLLING, RIDING) and not self._warned:
            self._warned = True  # a hold that was too short must not take back a whole round
            self.stage.say(self.stage.text("belts.tapped"))
            return NO_MOVE
        return UNDO

    def tick(self, elapsed: int) -> None:
        if self.busy:
            super().tick(elapsed)
            return
        if self._card_ms > 0 and not self._held:
            self._card_ms -= elapsed
            if self._card_ms <= 0:
                self.stage.redraw()
        if self._held >> B & 1 and self._b_age < _TAP_MS:
            self._b_age += elapsed
            if self._b_age >= _TAP_MS:
                self.stage.redraw()

    @property
    def shows_hand(self) -> bool:
        return bool(self._held >> B & 1) and self._b_age >= _TAP_MS and not self.busy

    def paint(self, frame: Frame, art: Art) -> None:
        race = self.game.race
        if self.shows_hand and not (self.choice and race.phase == LAYING):
            token_art.draw_hand(frame, race.hands[race.turn])
            return
        super().paint(frame, art)
        if self.busy or self.seats[race.turn] != PERSON:
            return
        square, token = race.pawns[race.turn], self._picked()
        if race.phase == LAYING and token:
            token_art.draw_token(art, frame, square, token)
            if art.pitch == 3:  # the token hides the pawn, but has an idle hub to show it in
                x, y = art.centre(square)
                frame.dot(x, y, SEAT_HUES[race.turn] | PULSE)
        elif race.phase != LAYING and self.choice:
            square = self.choices[self.choice]
            art.mark(frame, art.cursor, square, WHITE | BLINK)
        if self._card_ms > 0 and art is self.art:
            token_art.draw_card(frame, square, token, SEAT_HUES[race.turn])

    def caption(self) -> tuple[str, str, str]:
        game, text = self.game, self.stage.text
        race = game.race
        title = text("shell.seat" + str(self.actor))
        if game.goal > 1:
            title += " " + "-".join(str(score) for score in game.scores)
        if self.scenes and self.scenes[0][0] in (LANDED, LAID) and not self.path:
            scene, token, _ = self.scenes[0]
            status = text("belts.laid" if scene == LAID else "belts.landed", self._name(token))
            keys = "skip"
        elif race.ended and not self.path:
            status, keys = text("belts.drawn" if race.winner == NOBODY else "belts.won"), "next"
        elif self.busy or self.seats[race.turn] != PERSON:
            status = text("belts.rolled", race.roll) if self.rides or self.path else "…"
            keys = "skip"
        else:
            status, keys = self._prompt()
        legend = text("belts.keys_" + keys, self.ways())
        if self.stage.size > 8 and keys in ("roll", "inspect", "ride", "steer"):
            legend += "  " + text("belts.keys_hand")
        return title, status, legend

    def _prompt(self) -> tuple[str, str]:
        """The status of a person's turn, and the name of its legend."""
        race, text = self.game.race, self.stage.text
        token = self._picked()
        if self.shows_hand and not self.choice:
            return text("belts.hand", len(race.hands[race.turn])), "hide"
        if race.phase == RIDING:
            status = text("belts.wall" if self.leg else "belts.rolled", race.roll)
            return status + self._outcome(), "steer" if len(self.ways()) > 1 else "ride"
        if race.phase == ROLLING:
            status = self._name(token) if token else text("belts.your_turn")
            return status, "inspect" if len(self.choices) > 1 else "roll"
        verb = "lay" if race.phase == LAYING else "trade"
        if not self.choice:
            return text("belts.ask_" + verb), "pick"
        status = self._explained(token) if token else text("belts.face_down")
        return status, "turn" if 0 < token < FOUR_WAY and verb == "lay" else verb

    def _outcome(self) -> str:
        """A line on where the chosen way ends, if that is settled and might surprise."""
        rides, text = self.ahead(), self.stage.text
        landing = rides[0][-1]
        token = self.game.race.tokens[landing]
        if any(ride[-1] != landing for ride in rides):
            return ""
        if token:
            return "\n" + text("belts.lands_on", self._name(token))
        if landing != GOAL and GOAL in rides[0]:
            return "\n" + text("belts.too_far")
        return "\n" + text("belts.comes_back") if landing == rides[0][0] else ""

    def _picked(self) -> int:
        """The token under the cursor, or 0 if there is none or it must stay hidden."""
        race = self.game.race
        if not self.choice:
            return 0
        if race.phase != LAYING:
            return race.tokens[self.choices[self.choice]]
        return self.choices[self.choice] if self._alone or self._held else 0

    def _browse(self, key: int) -> None:
        stage = self.stage
        laying = self.game.race.phase == LAYING
        if len(self.choices) == 1:
            stage.refuse(stage.text("belts.roll_first"))
            return
        stage.sound("step")
        self._card_ms = _CARD_MS
        if laying and self.choice and key in (UP, DOWN):
            turns = rotations(self.choices[self.choice])
            self.choices[self.choice] = turns[(1 if key == UP else -1) % len(turns)]
            return
        self.choice = (self.choice + (1 if key in (RIGHT, DOWN) else -1)) % len(self.choices)
        token = self._picked()
        if not self.choice:
            self._card_ms = 0
        elif token and (not laying or self._alone and not stage.has_display):
            stage.say(self._explained(token))

    def _explained(self, token: int) -> str:
        return self._name(token) + ": " + self.stage.text("belts.effect" + str(token >> 4))

    def _name(self, token: int) -> str:
        return self.stage.text("belts.token" + str(token >> 4))


VIEW = TableView
