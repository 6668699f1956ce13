"""The table game. A turn opens on a tile that lies face down; the arrows lead into the town."""

from __future__ import annotations

from glowtown.compass import DX, DY
from glowtown.ink import PULSE, SHIMMER, WHITE
from glowtown.keys import A, B
from glowtown.plaza.pavement import MIDDLE, SPOT_ROW, lengths
from glowtown.plaza.rules import DRAW, LAY, NO_TILE, OFFERS, PASS, Table
from glowtown.plaza.tiles import face
from glowtown.plaza.town.cursor import ANY_WAY, hop
from glowtown.plaza.town.grid_picture import HUES
from glowtown.plaza.town.view import HOPPING, JOINING, OFFERED, WAITING, TownView
from glowtown.view import NO_MOVE, PERSON, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.picture import Picture
    from glowtown.plaza.town.camera import Box
    from glowtown.plaza.town.scene import Scene
    from glowtown.view import Stage

AT_HANDS = "hands"
AT_STACK = "stack"
LAYING = "tile"
_COMPUTER_SHOWS_MS = 550


_PASS_SIGN = b"""
#.#..
.#.#.
..#.#
.#.#.
#.#.."""


def _place_of(spot: int) -> tuple[int, int]:
    return spot % SPOT_ROW * 3, spot // SPOT_ROW * 3


class TableView(TownView):
    rules: type[Table] = Table
    game: Table
    has_hints = True
    spot = MIDDLE  # of the tile in hand, on offer or just laid
    turns = 0
    _mover = PERSON
    _shown = DRAW  # the move that is being shown

    def __init__(self, stage: Stage, game: Table, seats: bytes, tip: int) -> None:
        self.is_offering = bool(game.setup[4] & OFFERS)
        super().__init__(stage, game, seats, tip)

    def hands(self) -> dict[int, int]:
        return dict(zip(self.game.colours, self.game.hands))

    def may_join(self, colour: int) -> bool:
        game = self.game
        return (
            colour == game.colours[game.turn] and game.drawn == NO_TILE and super().may_join(colour)
        )

    def begin_turn(self) -> None:
        game = self.game
        self.step, self._shown = WAITING, DRAW
        self.colour = game.colours[(game.winners() + (game.turn,))[0]]
        if game.over or self.seats[game.turn] != PERSON:
            return
        if game.drawn != NO_TILE:
            if self.spot not in game.pavement.free_spots():
                self._go_to_stack()
            self.step, self.turns = LAYING, 0
            return
        self._go_to_stack()
        if self.is_offering:
            self.enter_town()
            self.step = OFFERED if self.figure else AT_STACK
        if not game.tiles_left:
            self.warn_of_the_end()

    def warn_of_the_end(self) -> None:
        self.stage.say(self.stage.text("plaza.last_turn"))

    def go_back(self) -> int:
        self.colour = self.game.colours[self.game.turn]
        self._go_to_stack()
        return NO_MOVE

    def pick(self) -> int:
        return super().pick() if self.may_join(self.colour) else self.go_back()

    def enter_town(self, heading: int = ANY_WAY) -> None:
        if self.game.drawn == NO_TILE:
            super().enter_town(heading)
        else:
            self.begin_turn()

    def answer(self, key: int) -> int:
        if self.step == AT_HANDS:
            return self._at_hands(key)
        if self.step not in (AT_STACK, LAYING):
            return super().answer(key)
        if key == A and self.step == LAYING:
            return LAY + self.spot * 4 + self.turns
        if key == A:
            return DRAW if self.game.tiles_left else PASS
        self.stage.sound("step")
        if self.step == AT_STACK and key == B:
            self.step = AT_HANDS
        elif self.step == AT_STACK:
            self.enter_town(key)
        elif key == B:
            self.turns = (self.turns + 1) % 4
        else:
            spots = self.game.pavement.free_spots()
            self.spot = hop(spots, _place_of, _place_of(self.spot), key) or self.spot
        return NO_MOVE

    def jumped(self, game: Table) -> None:
        was_at_hands = self.step == AT_HANDS
        super().jumped(game)
        if was_at_hands and self.step != WAITING:  # so that B goes on undoing
            self.step, self.figure = AT_HANDS, 0

    def moving(self, move: int) -> None:
        self._mover = self.seats[self.game.turn]

    def moved(self, move: int) -> None:
        by_person = self._mover == PERSON
        if move == DRAW:
            self.stage.sound("lift")
            self.hurry()
            return
        self.survey()
        self._shown = move
        if move >= LAY:
            self.spot = move - LAY >> 2
        self.show_move(move if PASS < move < LAY else 0, 0 if by_person else _COMPUTER_SHOWS_MS)

    def show_hint(self, move: int, reveal: bool) -> None:
        if move >= LAY:
            self.step, self.spot = LAYING, move - LAY >> 2
            self.turns = move & 3 if reveal else self.turns
        elif move in (DRAW, PASS):
            self.figure = 0
            self.go_back()
        else:
            super().show_hint(move, reveal)
        self.follow()

    def victory_hue(self) -> int:
        return HUES[self.colour] if len(self.game.winners()) == 1 else 0

    def focus(self) -> Box:
        if not self._shows_a_tile():
            return super().focus()
        x, y = _place_of(self.spot)
        return x, y, x + 3, y + 3

    def mark(self, scene: Scene) -> None:
        super().mark(scene)
        if self.step == LAYING:
            scene.hold(self.box[0], self.box[1], face(self.game.drawn, self.turns))
        elif self.step == AT_STACK and self.game.tiles_left:
            scene.hold(self.box[0], self.box[1], b"")

    def draw(self, frame: Frame) -> None:
        if self.step == AT_HANDS and not self.chart:
            self.draw_hand(frame)
            return
        super().draw(frame)
        if self.street:
            return
        if self._shows_a_tile():
            self.painter.outline(frame, self.box, WHITE | SHIMMER)
        elif self._shown == PASS or self.step == AT_STACK and not self.game.tiles_left:
            corner = frame.size // 2 - 4
            frame.fill(corner, corner, 7, 7, 0)
            frame.stamp(_PASS_SIGN, corner + 1, corner + 1, 1, WHITE | PULSE)

    def illustrate(self, picture: Picture) -> bool:
        is_all_words = self.step == AT_HANDS or self.game.over and not self.busy
        if is_all_words or not super().illustrate(picture):
            return False
        if self.chart and self._shows_a_tile():
            self.chart.outline(picture, self.box)
        return True

    def caption(self) -> tuple[str, str, str]:
        game, text, step = self.game, self.stage.text, self.step
        if game.over and not self.busy:
            title, status = self.result()
            return title, status, text("plaza.keys_wait")
        title = self.name(self.colour)
        if step == AT_HANDS:
            title = text("plaza.hands_title", title, game.tiles_left)
            return title, self._scores(), text("plaza.keys_hands")
        title = title + " □" + str(game.tiles_left)
        if step in (JOINING, OFFERED):
            status, keys = self.join_caption()
            return title, status, keys
        if step == WAITING:
            did = "figure" if self.figure else "pass" if self._shown == PASS else "tile"
            status = "plaza.did_" + did if self.busy else "plaza.do_wait"
            return title, text(status), text("plaza.keys_wait")
        keys = step
        if step == HOPPING and not self.may_join(self.colour):
            keys = "look"
        elif not game.tiles_left and step != LAYING:
            keys += "_last"
        return title, text("plaza.do_" + step), text("plaza.keys_" + keys)

    def result(self) -> tuple[str, str]:
        key = "plaza.win" if len(self.game.winners()) == 1 else "plaza.tie"
        return self.stage.text(key, self.name(self.colour)), self._scores()

    def _scores(self) -> str:
        """A line for each hand, such as "Green 2+4+7=13"."""
        lines = []
        for colour, hand in sorted(self.hands().items()):
            held = lengths(hand)
            line = self.name(colour) + " " + ("+".join(map(str, held)) or "✓")
            lines.append(line + "=" + str(sum(held)) if len(held) > 1 else line)
        return "\n".join(lines)

    def _at_hands(self, key: int) -> int:
        if key == B:
            return UNDO
        self.stage.sound("step")
        if key == A:
            self.enter_town()
        else:
            colours = sorted(self.hands())
            self.colour = colours[(colours.index(self.colour) + DX[key] + DY[key]) % len(colours)]
        return NO_MOVE

    def _shows_a_tile(self) -> bool:
        is_on_offer = self.step == AT_STACK and self.game.tiles_left > 0
        return is_on_offer or self.step == LAYING or self.busy and self._shown >= LAY

    def _go_to_stack(self) -> None:
        """The tile lies near both the last thing seen and the middle, which keeps the town snug."""
        left, top, right, bottom = self.town
        near = (
            ((left + right) // 2 + self.box[0] - 2) // 2,
            ((top + bottom) // 2 + self.box[1] - 2) // 2,
        )
        self.step = AT_STACK
        self.spot = hop(self.game.pavement.free_spots(), _place_of, near, ANY_WAY)


VIEW = TableView
