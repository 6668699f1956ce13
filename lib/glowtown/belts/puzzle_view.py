"""A solo puzzle: pick a die, see where it can lead, and ride there."""

from __future__ import annotations

from glowtown.belts.puzzle import Puzzle, move_of, roll_and_landing
from glowtown.belts.show.ride_view import RideView
from glowtown.belts.travel import GOAL
from glowtown.compass import OUTSIDE, square_name
from glowtown.ink import CYAN, PULSE, RED, WHITE
from glowtown.keys import LEFT, RIGHT, A
from glowtown.view import NO_MOVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.picture import Picture
    from glowtown.view import Stage

_TIPS = 7
_TEXT_X = 81


class PuzzleView(RideView):
    rules = Puzzle
    scrolls_legend = False
    game: Puzzle

    def __init__(self, stage: Stage, game: Puzzle, seats: bytes, tip: int) -> None:
        super().__init__(stage, game, seats, tip)
        if 1 <= tip <= _TIPS and stage.has_display and not game.made:
            stage.say(stage.text("belts_lessons.tip" + str(tip)))

    def settle(self) -> None:
        game = self.game
        self.places = [game.pawn]
        self.winner = 0 if game.over else -1
        self.resting = b"\0" if game.rolls else b"\1"
        self.dice = game.rolls[:]
        self.show_floor(game.floor, self.tokens)
        self._pick(max(0, len(self.dice) - 1))  # the longest ride
        if not self.dice and not game.over:
            self.stage.sound("bad")
            if not self.stage.has_display:
                self.stage.say(self.stage.text("belts.spent"))

    def act(self, key: int) -> int:
        if not self.dice:
            self.stage.refuse(self.stage.text("belts.spent"))
        elif key == A:
            return move_of(self.roll, self.rides[self.chosen][-1])
        elif key in (LEFT, RIGHT):
            self.stage.sound("step")
            self._pick((self.die + (1 if key == RIGHT else -1)) % len(self.dice))
        else:
            self.steer(key)
        return NO_MOVE

    def has_way_back(self) -> bool:
        return bool(self.game.made)

    def moving(self, move: int) -> None:
        self.show_hint(move, True)
        self.scripts.append(self.riding(self.rides[self.chosen]))

    def show_hint(self, move: int, reveal: bool) -> None:
        roll, landing = roll_and_landing(move)
        self.looking_at = OUTSIDE
        if roll != self.roll:
            self._pick(self.dice.index(roll))
        if reveal:
            self.choose(landing)

    def landing_hue(self, square: int) -> int:
        return RED if self._is_too_soon(square) else WHITE

    def paint(self, frame: Frame) -> None:
        super().paint(frame)
        if not self.dice:  # the finish is out of reach
            self.board.fill(frame, GOAL, RED | PULSE)

    def tray(self) -> list[int]:
        return self.dice[: self.die] + [self.roll] * bool(self.dice) + self.dice[self.die + 1 :]

    def illustrate(self, picture: Picture) -> bool:
        from glowtown.belts.show.map_art import DICE, lay_map, lay_tray

        tiles, sheet, pitch = self.tray(), DICE, 12
        if len(tiles) > 4 and not picture.in_colour:
            sheet, pitch = "belts/numerals", 8
        lay_map(picture, self, not picture.in_colour, self.looking_at)
        if tiles:
            lay_tray(picture, sheet, tiles, (_TEXT_X, 0, pitch), self.die, CYAN)
        picture.caption(_TEXT_X, 14, 8, 5)
        return True

    def caption(self) -> tuple[str, str, str]:
        text, stage = self.stage.text, self.stage
        if self.looking_at != OUTSIDE:
            status, keys = square_name(self.looking_at), text("belts.keys_look")
        elif not self.dice:
            status, keys = text("belts.no_dice"), text("belts.keys_undo")
        elif self._is_too_soon(self.rides[self.chosen][-1]):
            status, keys = text("belts.early"), text("belts.keys_pick_again")
        else:
            status, keys = "", text("belts.keys_way" if len(self.rides) > 1 else "belts.keys_die")
            keys += "  " + text("belts.keys_undo" if self.game.made else "belts.keys_see")
        # Beside the map an OLED has no room for the puzzle's name.
        if stage.size > 16 or self.game.over or not stage.has_display:
            return "", status, keys
        return status or text("belts.steps", self.roll), "", keys

    def _is_too_soon(self, landing: int) -> bool:
        return landing == GOAL and len(self.dice) > 1

    def _pick(self, die: int) -> None:
        self.die = die
        self.offer(self.dice[die] if self.dice else 0)
        if self.rides and self._is_too_soon(self.rides[0][-1]):
            self.chosen = 1 % len(self.rides)


VIEW = PuzzleView
