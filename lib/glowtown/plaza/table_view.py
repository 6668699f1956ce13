"""The table game. A turn opens on a tile that lies face down; the arrows lead into the town."""

from __future__ import annotations

from glowtown.compass import DX, DY
from glowtown.keys import A, B
from glowtown.plaza.pavement import MIDDLE, SPOT_ROW, lengths
from glowtown.plaza.rules import DRAW, LAY, NO_TILE, OFFERS, PASS, Table
from glowtown.plaza.tiles import face
from glowtown.plaza.town.cursor import ANY_WAY, hop
from glowtown.plaza.town.grid_picture import HUES
from glowtown.plaza.town.scene import FACE_DOWN, PLAIN
from glowtown.plaza.town.showing_view import HOPPING, JOINING, OFFERED, WAITING
from glowtown.plaza.town.view import TownView
from glowtown.view import NO_MOVE, PERSON, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.plaza.town.camera import Box
    from glowtown.plaza.town.scene import Scene
    from glowtown.view import Stage

AT_HANDS = "hands"
AT_STACK = "stack"
LAYING = "tile"
_COMPUTER_SHOWS_MS = 550
_COMPUTERS_TILE_MS = 1100  # it has no growing to watch, and the view has often just moved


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
            self.step = LAYING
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
        step = self.step
        if step == AT_HANDS and key == B:
            return UNDO
        if step not in (AT_HANDS, AT_STACK, LAYING):
            return super().answer(key)
        if key == A and step == LAYING:
            return LAY + self.spot * 4 + self.turns
        if key == A and step == AT_STACK:
            return DRAW if self.game.tiles_left else PASS
        self.stage.sound("step")
        if key == A:
            self.enter_town()
        elif step == AT_HANDS:
            colours = sorted(self.game.colours)
            self.colour = colours[(colours.index(self.colour) + DX[key] + DY[key]) % len(colours)]
        elif step == AT_STACK and key == B:
            self.step = AT_HANDS
        elif step == AT_STACK:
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
            self.turns = 0
            self.hurry()
            return
        self.survey()
        self._shown = move
        if move >= LAY:
            self.spot = move - LAY >> 2
        delay = _COMPUTERS_TILE_MS if move >= LAY else _COMPUTER_SHOWS_MS
        self.show_move(move if PASS < move < LAY else 0, 0 if by_person else delay)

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
        if not self.shows_a_tile():
            return super().focus()
        x, y = _place_of(self.spot)
        return x, y, x + 3, y + 3

    def mark(self, scene: Scene) -> None:
        super().mark(scene)
        if self.busy or not self.shows_a_tile():
            return
        cells = face(self.game.drawn, self.turns) if self.step == LAYING else b""
        for n in range(9):
            look = PLAIN + cells[n] if cells else FACE_DOWN + n % 2
            scene.marks.append((self.box[0] + n % 3, self.box[1] + n // 3, look))

    def draw(self, frame: Frame) -> None:
        if self.step == AT_HANDS and not self.chart:
            self.draw_hand(frame)
            return
        super().draw(frame)
        is_passing = self._shown == PASS or self.step == AT_STACK and not self.game.tiles_left
        if is_passing and not self.chart:
            from glowtown.plaza.town.hand_picture import draw_pass

            draw_pass(frame)

    def caption(self) -> tuple[str, str, str]:
        game, text, step = self.game, self.stage.text, self.step
        if game.over and not self.busy:
            title, status = self.result()
            return title, status, text("plaza.keys_wait")
        title = self.name(self.colour)
        if step == AT_HANDS:
            total = text("plaza.total", sum(lengths(self.hands()[self.colour])))
            return "◀" + title + "▶", total, text("plaza.keys_hands")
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
        from glowtown.plaza.town.result_view import result

        return result(self)

    def shows_a_tile(self) -> bool:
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
