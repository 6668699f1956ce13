"""A person's turn in a race: what the buttons do, who sees a hand, and what the display says."""

from __future__ import annotations

from glowtown.belts.box import rotations
from glowtown.belts.match import NEXT_RACE
from glowtown.belts.race import LAY, LAYING, PASS, RIDING, ROLL, ROLLING, SWAP, TRADING
from glowtown.belts.show.token_art import FACE_DOWN, PAWN_HUES
from glowtown.belts.table.race_view import RaceView
from glowtown.belts.travel import FOUR_WAY, GOAL, HEADINGS, STRIDE, exits
from glowtown.compass import OUTSIDE, SQUARES, square_name
from glowtown.ink import PULSE, WHITE
from glowtown.keys import DOWN, RIGHT, UP, A
from glowtown.picture import KEYS, STATUS, TITLE
from glowtown.view import NO_MOVE, PERSON, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.travel import Ride
    from glowtown.frame import Frame
    from glowtown.picture import Picture

_NONE = -1
_TEXT_X = 68


class TableView(RaceView):
    # Among several people: who has the device, and whether they have turned their tokens up.
    holder = _NONE
    is_face_up = False

    def settle(self) -> None:
        super().settle()
        race = self.game.race
        self._people = list(self.seats).count(PERSON)
        if self._people == 1:
            self.holder, self.is_face_up = list(self.seats).index(PERSON), True
        elif self.holder != race.turn or race.ended:
            self.holder, self.is_face_up = _NONE, False
        # What left and right step through: the tokens in hand, or the squares of those to trade.
        self.choices = race.hands[race.turn][:]
        if race.phase == TRADING:
            here = race.pawns[race.turn]
            self.choices = [at for at in range(SQUARES) if race.tokens[at] and at != here]
        self.picked = _NONE

    @property
    def is_asking(self) -> bool:
        """Whether it waits for a person."""
        return not (self.busy or self.game.race.ended) and self.seats[self.actor] == PERSON

    @property
    def is_handing_over(self) -> bool:
        return self.is_asking and self.holder != self.actor

    def press(self, key: int) -> int:
        if not self.is_handing_over:
            return super().press(key)
        if key == A:
            self.stage.sound("choose")
            self.holder = self.actor
        return NO_MOVE

    def act(self, key: int) -> int:
        race = self.game.race
        if race.ended:
            return NEXT_RACE if key == A else NO_MOVE
        if key != A:
            self.steer(key) if race.phase == RIDING else self._browse(key)
            return NO_MOVE
        if race.phase == ROLLING:
            return ROLL
        if race.phase == RIDING:
            return self.rides[self.chosen][-1]
        if self.picked == _NONE:
            return PASS
        return (LAY if race.phase == LAYING else SWAP) + self.choices[self.picked]

    def has_way_back(self) -> bool:
        phase = self.game.race.phase
        return self.picked != _NONE or phase in (LAYING, TRADING) or not self.is_asking

    def back(self) -> int:
        if self.picked != _NONE:
            self.picked = _NONE
            self.stage.sound("back")
            self.stage.redraw()
        elif self.game.race.phase in (LAYING, TRADING):
            return UNDO
        return NO_MOVE

    def turn_so_far(self) -> bytes:
        if self.busy:
            return b""
        if self.game.race.phase == RIDING:
            return bytes((self.chosen,)) if self.chosen else b""
        if self.picked == _NONE or self.game.race.phase == ROLLING:
            return b""
        return bytes((self.picked, self.choices[self.picked]))

    def take_up(self, saved: bytes) -> None:
        phase = self.game.race.phase
        if len(saved) == 1 and saved[0] < len(self.rides):
            self.chosen = saved[0]
        elif len(saved) == 2 and saved[0] < len(self.choices):
            move = (LAY if phase == LAYING else SWAP) + saved[1]
            if not self.game.refusal(move):
                self.picked, self.choices[saved[0]] = saved[0], saved[1]

    def paint(self, frame: Frame) -> None:
        super().paint(frame)
        if self.is_handing_over:
            from glowtown.belts.table.card_art import draw_hand_over

            draw_hand_over(frame, self)
            return
        phase, token = self.game.race.phase, self._token()
        if not self.is_asking:
            return
        if phase == TRADING:
            square = self.places[self.actor] if self.picked == _NONE else self.choices[self.picked]
            self.board.stamp(frame, self.board.ring, square, WHITE | PULSE)
        elif frame.size > 8 and (token or phase == LAYING):
            face = self._ways_out() if 0 < token < FOUR_WAY and phase == LAYING else token
            self.paint_card(frame, face)

    def paint_belts(self, frame: Frame, ride: Ride) -> None:
        """Between rides, a stub of belt shows each way out of the pawn's square."""
        if ride or not self.is_asking:
            super().paint_belts(frame, ride)
            return
        here = self.places[self.actor]
        for heading in HEADINGS[self._ways_out()]:
            self.board.belt(frame, (here, here + STRIDE[heading]))

    def illustrate(self, picture: Picture) -> bool:
        from glowtown.belts.show.map_art import BACK_TILE, DICE, FLOOR, lay_map, lay_tray, tile_of

        race, hue = self.game.race, PAWN_HUES[self.actor]
        is_mine = self.is_asking and not self.is_handing_over
        is_trading = race.phase == TRADING and self.picked != _NONE and is_mine
        lay_map(picture, self, False, self.choices[self.picked] if is_trading else self.looking_at)
        is_browsing = is_mine and race.phase != TRADING
        hand = (
            self.choices
            if is_browsing
            else race.hands[self.holder if self._people == 1 else self.actor]
        )
        is_seen = self.is_face_up and (self._people == 1 or is_mine)
        tiles = [tile_of(token) if is_seen else BACK_TILE for token in hand]
        lay_tray(
            picture, FLOOR, tiles, (_TEXT_X - 1, 11, 10), self.picked if is_browsing else _NONE, hue
        )
        if self.roll and not picture.in_colour:
            picture.tile(DICE, 118, 0, self.roll, hue)
        picture.caption(_TEXT_X, 0, 8, 1, TITLE)
        picture.caption(_TEXT_X, 24, 10, 4, STATUS | KEYS)
        return True

    def caption(self) -> tuple[str, str, str]:
        race, text = self.game.race, self.stage.text
        if self.busy:
            status = text("belts.rides", race.roll) if self.leg else self.news
            keys = "skip" * self.may_hurry
        elif race.ended:
            status, keys = self.result(), "next"
        elif not self.is_asking:
            status = text("belts.rolled", self.roll) if self.roll else text("belts.thinks")
            keys = "wait"
        elif self.is_handing_over:
            status, keys = text("belts.hand_over"), "ready"
        elif self.looking_at != OUTSIDE:
            token = self.tokens[self.looking_at]
            status, keys = (
                self.about_token(token) if token else square_name(self.looking_at),
                "look",
            )
        else:
            status, keys = self._prompt()
        name = "belts.bot" if self.seats[self.actor] else "belts.player"
        if self._people == 1 and self.actor == self.holder:
            name = "belts.you"
        return text(name, self.actor + 1), status, keys and text("belts.keys_" + keys)

    def _prompt(self) -> tuple[str, str]:
        """The status of a person's turn, and the name of its legend."""
        phase, text = self.game.race.phase, self.stage.text
        token = self._token()
        if phase == RIDING:
            status = text("belts.rolled", self.roll) + self._outcome()
            return status, "steer" if len(self.rides) > 1 else "ride"
        if phase == ROLLING:
            if token:
                return self.about_token(token), "browse"
            return text("belts.your_turn") + self.score(), "browse" if self.score() else "roll"
        verb = "lay" if phase == LAYING else "trade"
        if self.picked == _NONE:
            return text("belts.ask_" + verb), "pick"
        status = self.about_token(token) if token else text("belts.face_down")
        return status, "turn" if 0 < token < FOUR_WAY and phase == LAYING else verb

    def _outcome(self) -> str:
        """A line on where the chosen ride ends, if that might surprise."""
        ride = self.rides[self.chosen]
        if self.tokens[ride[-1]] > FOUR_WAY:
            return "\n→" + self.token_name(self.tokens[ride[-1]])
        if GOAL in ride[:-1]:
            return "\n" + self.stage.text("belts.too_far")
        return "\n" + self.stage.text("belts.comes_back") if ride[-1] == ride[0] else ""

    def _token(self) -> int:
        """The token that is picked, unless it must stay hidden."""
        if self.picked == _NONE or self.busy:
            return FACE_DOWN
        choice = self.choices[self.picked]
        if self.game.race.phase == TRADING:
            return self.tokens[choice]
        return choice if self.is_face_up else FACE_DOWN

    def _ways_out(self) -> int:
        """Of the pawn's square, as they would be with the picked token laid on it."""
        here = self.places[self.actor]
        token = self._token() if self.game.race.phase == LAYING else 0
        return exits(bytes((token & FOUR_WAY,)) * SQUARES if token else self.floor, here)

    def _browse(self, key: int) -> None:
        stage, phase = self.stage, self.game.race.phase
        if not self.choices:
            stage.refuse(stage.text("belts.roll_first"))
            return
        stage.sound("step")
        token = self._token()
        if 0 < token < FOUR_WAY and key in (UP, DOWN) and phase == LAYING:
            turns = rotations(token)
            self.choices[self.picked] = turns[(1 if key == UP else -1) % len(turns)]
            return
        if token or self.picked == _NONE:  # one that was picked before a restart turns up first
            step = 1 if key in (RIGHT, DOWN) else -1
            self.picked = (self.picked + 1 + step) % (len(self.choices) + 1) - 1
        self.is_face_up = self.is_face_up or phase != TRADING
        if self._token() and not stage.has_display:
            stage.say(self.about_token(self._token()))


VIEW = TableView
