"""The table game: a tile or a figure, always shown where it would go."""

from __future__ import annotations

from glowtown.compass import DY
from glowtown.ink import BLINK, BRIGHT, DIM, MID, PULSE, SHIMMER, WHITE
from glowtown.keys import DOWN, UP, B
from glowtown.plaza.art import HUES
from glowtown.plaza.openings import approaches, hand_of, openings, within
from glowtown.plaza.pavement import MIDDLE, SPOT_ROW, lengths
from glowtown.plaza.rules import DRAW, LAY, NO_TILE, PASS, Table
from glowtown.plaza.tiles import face
from glowtown.plaza.town_view import LOOK, TownView
from glowtown.view import NO_MOVE, PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.plaza.art import Painter

_FACE_DOWN = 0x10000  # + a spot: the offer to draw a tile, shown there
_OWN_MOVE_MS = 200
_OTHER_MOVE_MS = 700
_NO_SEAT = -1

_PASS_SIGN = b"""
#.#..
.#.#.
..#.#
.#.#.
#.#.."""


class TableView(TownView):
    rules: type[Table] = Table
    game: Table
    fitting = 0  # the mover's figures that have a place
    opening = 0  # those that the tile in hand would give their first place
    _mover = _NO_SEAT  # while a move is being shown
    _move = _wait = 0
    _scored: list[int] | None = None  # the hands that `_lines` spells out
    _lines = ""
    _spot = MIDDLE  # the last that anyone looked at

    def hands(self) -> list[tuple[int, int]]:
        return list(zip(self.game.colours, self.game.hands))

    def make_offers(self) -> None:
        game = self.game
        self.offers = []
        self._mover = _NO_SEAT
        self.what = self.where = self.fitting = self.opening = 0
        self.aligning = False
        if game.over or self.seats[game.turn] != PERSON:
            return
        self.colour = game.colours[game.turn]
        places = game.places(game.turn)
        self.fitting = hand_of(places)
        spots = self._spots_clockwise()
        if game.drawn != NO_TILE:
            self.aligning = True
            self.offers = [[LAY + spot * 4 + turns for spot in spots] for turns in range(4)]
            return
        self.offers = [[_FACE_DOWN + spot for spot in spots] if game.tiles_left else [PASS]]
        for length in lengths(self.fitting):
            self.offers.append([place for place in places if place & 7 == length])
        self.what = len(self.offers) - 1
        self.offers.append([LOOK])
        if game.last_turns and not game.tiles_left:
            self.stage.say(self.stage.text("plaza.last_turn"))

    def answer(self, key: int) -> int:
        if key == B and self.game.drawn != NO_TILE and not self.looking:
            self.looking = True  # a draw cannot be undone, which frees the button
            self.stage.sound("choose")
            return NO_MOVE
        move = super().answer(key)
        return DRAW if move >= _FACE_DOWN else move

    def step(self, key: int) -> None:
        if key in (UP, DOWN) and self.game.drawn != NO_TILE:
            self.what = (self.what - DY[key]) % 4
        else:
            super().step(key)

    def show_choice(self) -> None:
        choice, game = self.choice, self.game
        if choice >= LAY:
            self._follow_spot(choice - _FACE_DOWN if choice >= _FACE_DOWN else choice - LAY >> 2)
        elif choice > PASS:
            self.follow_figure(choice)
        if LAY <= choice < _FACE_DOWN:
            tile, barrier = face(game.drawn, choice & 3), game.pavement.barrier
            reached = openings(approaches(game.pavement, self._spot), tile, barrier)[self.colour]
            reached |= within(tile, barrier)[self.colour]
            self.opening = reached & game.hands[game.turn] & ~self.fitting
            if self.opening:
                self.stage.sound("place")

    def moving(self, move: int) -> None:
        self._mover = self.game.turn

    def moved(self, move: int) -> None:
        by_person = self.seats[self._mover] == PERSON
        self.offers = []
        self.opening = 0
        self._move = move
        if move == DRAW:
            self.stage.sound("lift")
            self.hurry()
            return
        self.busy = True
        self._wait = _OWN_MOVE_MS if by_person else _OTHER_MOVE_MS
        if move >= LAY:
            self.survey()
            self._follow_spot(move - LAY >> 2)
            self.stage.sound("place")
        elif move != PASS:
            self.stand(move)

    def tick(self, elapsed: int) -> None:
        super().tick(elapsed)
        if self.busy and not self.growing and self.camera.origin == self.camera.target:
            self._wait -= elapsed
            if self._wait <= 0:
                self.hurry()

    def hurry(self) -> None:
        self.busy = False
        self.growing = 0
        self.make_offers()
        self.show_choice()
        self.stage.redraw()
        if self.game.over and not self.stage.has_display:
            self.stage.say(self._result())

    def victory_hue(self) -> int:
        winners = self.game.winners()
        return HUES[self.game.colours[winners[0]]] if len(winners) == 1 else 0

    def tray_ink(self, colour: int, length: int) -> int:
        hue = HUES[colour]
        if colour != self.game.colours[self._seat]:
            return hue | DIM
        if not self.offers:
            return hue | SHIMMER
        if PASS < self.choice < LAY and self.choice & 7 == length:
            return WHITE | PULSE
        if self.opening >> length & 1:
            return WHITE | BLINK
        return hue | (BRIGHT if self.fitting >> length & 1 else MID)

    def draw_choice(self, painter: Painter) -> None:
        choice = self.choice
        if self.busy and self._move >= LAY:
            painter.tile(
                self._spot, bytes(self.game.pavement.cells[-9:]), self.game.colours[self._seat]
            )
        elif choice == PASS or self.busy and self._move == PASS:
            size = painter.frame.size
            painter.frame.fill(size // 2 - 4, size // 2 - 4, 7, 7, 0)
            painter.frame.stamp(_PASS_SIGN, size // 2 - 3, size // 2 - 3, 1, WHITE | PULSE)
        elif choice >= _FACE_DOWN:
            painter.blank(self._spot)
        elif choice >= LAY:
            painter.tile(self._spot, face(self.game.drawn, choice & 3), self.colour)
        elif choice > PASS:
            painter.offer(choice)

    def caption(self) -> tuple[str, str, str]:
        game, text, choice = self.game, self.stage.text, self.choice
        if game.over:
            status = self._result() + "\n" + self._scores()
            return text("plaza.game_over"), status, text("plaza.keys_wait").strip()
        title = self._name(self._seat)
        if self.stage.size > 8:
            title = text("plaza.title", title, game.tiles_left)
        keys = "play"
        if choice < 0:
            keys = "wait"
            status = text("plaza.passes" if self.busy and self._move == PASS else "plaza.playing")
        elif self.aligning:
            keys = "tile"
            opened = " ".join([str(length) for length in lengths(self.opening)])
            status = text("plaza.opens", opened) if opened else text("plaza.lay")
        elif PASS < choice < LAY:
            status = text("plaza.size", choice & 7, self.place_caption())
        else:
            status = text("plaza.pass" if choice == PASS else "plaza.draw")
        return self.captioned(title, status, self._scores(), keys)

    @property
    def _seat(self) -> int:
        return self.game.turn if self._mover == _NO_SEAT else self._mover

    def _name(self, seat: int) -> str:
        return self.stage.text("plaza.colour" + str(self.game.colours[seat]))

    def _result(self) -> str:
        winners = self.game.winners()
        names = ", ".join(self._name(seat) for seat in winners)
        left = self.game.length_left(winners[0])
        return self.stage.text("plaza.win_on_length" if left else "plaza.win", names, left)

    def _scores(self) -> str:
        """A line each for two hands, "Green: 2 4 7"; more share lines, as "Gre 247"."""
        if self._scored != self.game.hands:
            self._scored = self.game.hands[:]
            lines = ""
            for seat, hand in enumerate(self._scored):
                left = [str(length) for length in lengths(hand)]
                if len(self._scored) == 2:
                    lines += self._name(seat) + ": " + " ".join(left) + "\n"
                else:
                    lines += (self._name(seat)[:3] + " " + "".join(left) + "      ")[:10]
                    lines += "\n" if seat == 1 else " "
            self._lines = lines.rstrip()
        return self._lines

    def _follow_spot(self, spot: int) -> None:
        self._spot = spot
        self.camera.follow((spot % SPOT_ROW * 3, spot // SPOT_ROW * 3), (3, 3))

    def _spots_clockwise(self) -> list[int]:
        """The free spots round the town, from one near both the last in view and the middle."""
        low, high = self.camera.low, self.camera.high
        ring = []
        nearest = (9999, 0)
        for spot in self.game.pavement.free_spots():
            column, row = spot % SPOT_ROW, spot // SPOT_ROW
            x, y = column * 6 + 3 - low[0] - high[0], row * 6 + 3 - low[1] - high[1]
            slope = x * 64 // (abs(x) + abs(y) + 1)
            ring.append((64 + slope if y < 0 else 192 - slope) << 14 | spot)
            away = abs(column - self._spot % SPOT_ROW) + abs(row - self._spot // SPOT_ROW)
            nearest = min(nearest, (away and away * 4 + abs(x) + abs(y), ring[-1]))
        ring.sort()
        first = ring.index(nearest[1])
        return [entry & 0x3FFF for entry in ring[first:] + ring[:first]]


VIEW = TableView
