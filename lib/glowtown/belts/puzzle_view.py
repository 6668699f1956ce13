"""A solo puzzle: pick a roll, see where it can lead, and ride it."""

from __future__ import annotations

from glowtown.belts.puzzle import Puzzle, move_of, roll_and_landing
from glowtown.belts.ride_view import RideView
from glowtown.belts.travel import GOAL, exits, rides
from glowtown.icons import digit
from glowtown.ink import BLINK, BRIGHT, CYAN, DIM, MID, OFF, WHITE, YELLOW
from glowtown.keys import DOWN, RIGHT, A, B
from glowtown.view import NO_MOVE, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.art import Art
    from glowtown.frame import Frame
    from glowtown.view import Stage

_TRAY_MS = 1200
_TIPS = 7


class PuzzleView(RideView):
    rules = Puzzle
    game: Puzzle
    _steering: bool  # a roll is chosen, and the arrows now pick a way

    def __init__(self, stage: Stage, game: Puzzle, seats: bytes, tip: int) -> None:
        super().__init__(stage, game, seats, tip)
        self.jumped(game)
        self._advice = ""  # stays until the first press
        if 1 <= tip <= _TIPS and not game.made:
            self._advice = stage.text("belts_lesson.tip" + str(tip))
            if not stage.has_display:
                stage.say(self._advice)

    def jumped(self, game: Puzzle) -> None:
        self.game = game
        self.path = []
        self.busy = False
        self._pick(0)

    def press(self, key: int) -> int:
        self._advice = ""
        rolls = self.game.rolls
        if key == B and not self._steering:
            return UNDO
        if not rolls:
            self.stage.refuse(self.stage.text("belts.spent"))
        elif key == B:
            self.stage.sound("back")
            self._pick(self._index)
        elif self._steering or key == A and len({ride[-1] for ride in self.rides}) == 1:
            landing = self.steer(key)
            return landing if landing == NO_MOVE else move_of(rolls[self._index], landing)
        elif key == A:
            self.stage.sound("choose")
            self._steering = True
            self._tray = 0
        else:
            self.stage.sound("step")
            self._pick((self._index + (1 if key in (RIGHT, DOWN) else -1)) % len(rolls))
        return NO_MOVE

    def moving(self, move: int) -> None:
        roll, landing = roll_and_landing(move)
        if not self._steering:
            self._pick(self.game.rolls.index(roll))
        self.ride_to(landing)
        self._steering = False
        self._tray = 0

    def settled(self) -> None:
        if not self._steering:
            self._pick(0)
            if not self.game.rolls and not self.game.over:
                self.stage.sound("bad")
                self.stage.say(self.stage.text("belts.spent"))

    def tick(self, elapsed: int) -> None:
        if self.path:
            super().tick(elapsed)
        elif self._tray > 0:
            self._tray -= elapsed
            if self._tray <= 0:
                self.stage.redraw()

    def show_hint(self, move: int, reveal: bool) -> None:
        roll, landing = roll_and_landing(move)
        self._pick(self.game.rolls.index(roll))
        self._hinted = True
        if reveal:
            self.offer([ride for ride in self.rides if ride[-1] == landing][:1])

    def paint_floor(self, frame: Frame, art: Art) -> None:
        art.floor(frame, self.game.floor)

    def paint(self, frame: Frame, art: Art) -> None:
        game = self.game
        self.paint_background(frame, art, b"")
        for index, roll in enumerate(game.rolls):
            style = (
                DIM if index != self._index or not self.rides else BLINK if self._hinted else BRIGHT
            )
            # At 16x16 pips crowd the floor, so the display lists the rolls if it can.
            if art.pitch != 3 or not self.stage.has_display:
                art.tally(frame, index, roll, YELLOW | style)
            if art.pitch == 1:  # the rim has room for one roll's pips, and a lamp for each roll
                frame.dot(index, 0, YELLOW | style)
        self.paint_rides(frame, art, CYAN, self._steering)
        square = self.rides[0][self.leg] if self.rides else game.pawn
        if not self.paint_rider(frame, art, CYAN):
            x, y = art.centre(square)
            art.pawn(
                frame, x, y, 0 if square == GOAL else exits(game.floor, square), [CYAN | BRIGHT]
            )
        if self._tray > 0:
            self._paint_tray(frame, square < GOAL // 2 + 1)

    def caption(self) -> tuple[str, str, str]:
        text = self.stage.text
        rolls = self.game.rolls
        if not rolls:
            return "", "" if self.busy else text("belts.spent"), text("belts.keys_spent")
        status = " ".join(
            "[" + str(roll) + "]" if index == self._index and self.rides else str(roll)
            for index, roll in enumerate(rolls)
        )
        status = self._advice or text("belts.rolls", status)
        if self._steering:
            return "", status, text("belts.keys_way", self.ways())
        return "", status, text("belts.keys_puzzle")

    def _pick(self, index: int) -> None:
        game = self.game
        self._index = index
        self._steering = self._hinted = False
        self._tray = 0 if self.stage.has_display or not game.rolls else _TRAY_MS
        self.offer(rides(game.floor, game.pawn, game.rolls[index]) if game.rolls else [])

    def _paint_tray(self, frame: Frame, below: bool) -> None:
        """With no display, the rolls show as digits for a moment, away from the pawn."""
        size = frame.size
        room = size // 4
        top = size - 7 if below else 0
        first = max(0, min(self._index - room // 2, len(self.game.rolls) - room))
        frame.fill(0, top, size, 7, OFF)
        for place, roll in enumerate(self.game.rolls[first : first + room]):
            ink = WHITE | MID if first + place == self._index else YELLOW | DIM
            frame.stamp(digit(roll), place * 4, top + 1, 1, ink)


VIEW = PuzzleView
