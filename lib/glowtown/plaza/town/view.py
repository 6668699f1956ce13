"""What puzzles and the table share: hop to a square of your colour, and join it to another."""

from __future__ import annotations

from glowtown.compass import DOWN, DY, RIGHT
from glowtown.ink import CYAN, PULSE, SHIMMER, WHITE
from glowtown.keys import A, B
from glowtown.plaza.pavement import LENGTH_MASK, SPOT_ROW, SQUARE_SHIFT, UPRIGHT
from glowtown.plaza.town.camera import Camera
from glowtown.plaza.town.cursor import ANY_WAY, figure_along, hop, lane, squares_of
from glowtown.plaza.town.grid_picture import Painter
from glowtown.plaza.town.scene import BAD_JOIN, CURSOR, JOIN, PICKED, PLAIN, RAIL, Scene, along
from glowtown.shell.modules import Borrowed
from glowtown.view import NO_MOVE, PERSON, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.frame import Frame
    from glowtown.picture import Picture
    from glowtown.plaza.street.street_picture import Street
    from glowtown.plaza.town.camera import Box
    from glowtown.view import Stage

# What the player is doing. Each is part of the keys of its words, as in `plaza.do_hop`.
WAITING = "wait"
HOPPING = "hop"
JOINING = "join"
OFFERED = "offer"

_SQUARE_MS = 90
_ADMIRED_SQUARES = 4  # a figure that has grown stays in sight for the time of this many more
# Squares along a side of the display's map.
_CLOSE = 9
_FAR = 12
_OFFERS_ICON = b"""
.......
GG...GG
GGwwwGG
.......
..W.W..
.W...W.
..W.W.."""


class TownView(View):
    extras: tuple[tuple[str, bytes, str], ...] = (
        ("plaza.offers", _OFFERS_ICON, "plaza.town.offers_screen"),
    )
    is_offering = False  # whether the device finds the places, for a small child
    step = WAITING
    colour = 0  # whose squares are lit
    square = 0  # the cursor's
    figure = 0  # the one being stretched, offered or stood up
    street: Street | None = None  # while it has the grid, or waits for it
    chart: Camera | None = None  # the display's
    _most_figures = 0  # only a figure that takes the town further arrives in the street
    _heading = RIGHT
    _grown = 0  # milliseconds for which a placed figure has been coming alive

    def __init__(self, stage: Stage, game: Any, seats: bytes, tip: int) -> None:
        super().__init__(stage, game, seats, tip)
        self.survey()
        self._most_figures = len(game.pavement.figures)
        self.box = self.town
        self.painter = Painter(stage.size, stage.has_display and PERSON in list(seats))
        self.begin_turn()
        self.follow()

    if TYPE_CHECKING:  # each kind of game supplies these

        def hands(self) -> dict[int, int]:
            """The figures in hand, by the colours in play."""

        def begin_turn(self) -> None: ...

        def go_back(self) -> int:
            """B was pressed with nothing picked."""

    def shows_a_tile(self) -> bool:
        return False

    def pick(self) -> int:
        """A was pressed on the cursor's square."""
        self.step = JOINING
        return NO_MOVE

    def landings(self) -> list[int]:
        """The squares that the cursor hops between."""
        return squares_of(self.game.pavement, self.colour)

    def enter_town(self, heading: int = ANY_WAY) -> None:
        """Put the cursor on the nearest square of the lit colour, or offer a figure."""
        pavement, start = self.game.pavement, self.box[:2]
        self.figure = self._offer(0, heading) if self.is_offering else 0
        self.step = OFFERED if self.figure else HOPPING
        squares = squares_of(pavement, self.colour) or self.landings()
        self.square = hop(squares, pavement.position, start, heading) or hop(
            squares, pavement.position, start, ANY_WAY
        )

    def press(self, key: int) -> int:
        move = self.answer(key)
        if move == NO_MOVE:
            self.follow()
        return move

    def answer(self, key: int) -> int:
        self.stage.sound("step" if key < A else "choose" if key == A else "back")
        if self.step == JOINING:
            return self._join(key)
        if key == B:
            self.figure = 0
            return self.go_back()
        if self.step == OFFERED:
            if key == A:
                return self.figure
            self.figure = self._offer(self.figure, key)
        elif key == A:
            return self.pick() if self.square else NO_MOVE
        elif self.square:
            position = self.game.pavement.position
            self.square = hop(self.landings(), position, position(self.square), key) or self.square
        return NO_MOVE

    def fault(self) -> str:
        """The words key of what is wrong with the figure being stretched, or ""."""
        is_held = self.hands()[self.colour] >> (self.figure & LENGTH_MASK) & 1
        refusal: str = self.game.pavement.refusal(self.figure, self.colour)
        return refusal or ("" if is_held else "plaza.not_in_hand")

    def jumped(self, game: Any) -> None:
        self.game = game
        self.busy = False
        self.street = None
        self.figure = self.square = 0
        self.survey()
        self.begin_turn()
        self.follow()

    def survey(self) -> None:
        """Take in a town that has changed."""
        pavement = self.game.pavement
        self.scene = Scene(pavement)
        left = top = SPOT_ROW * 3
        right = bottom = 0
        for spot in pavement.corners or (0,):
            x, y = spot % SPOT_ROW * 3, spot // SPOT_ROW * 3
            left, top = min(left, x), min(top, y)
            right, bottom = max(right, x + 3), max(bottom, y + 3)
        self.town = (left, top, right, bottom)
        side = _CLOSE if max(right - left, bottom - top) <= _CLOSE else _FAR
        if self.stage.has_display and not (self.chart and self.chart.size == side):
            self.chart = Camera(side)

    def focus(self) -> Box:
        """The squares that must be in sight."""
        position = self.game.pavement.position
        if self.figure:
            x, y = position(self.figure >> SQUARE_SHIFT)
            length = self.figure & LENGTH_MASK
            return (x, y, x + 1, y + length) if self.figure & UPRIGHT else (x, y, x + length, y + 1)
        if self.square and self.step in (HOPPING, JOINING):
            x, y = position(self.square)
            return x, y, x + 1, y + 1
        return self.box

    def follow(self) -> None:
        self.box = self.focus()
        self.painter.camera.follow(self.town, self.box)
        if self.chart:
            self.chart.follow(self.town, self.box)

    def show_move(self, figure: int, delay: int) -> None:
        """Wait for `delay`. A placed figure shows as a join, then comes alive square by square."""
        self.step = WAITING
        self.figure = figure
        self.busy = True
        self.street = None
        self._grown = -delay
        self.follow()
        self.stage.sound("good" if figure else "place")

    def tick(self, elapsed: int) -> None:
        if self.street:
            if self.street.tick(elapsed):
                self.stage.redraw()
            if self.street.time_left <= 0:
                self.hurry()
        elif self.busy:
            if self.figure and self._grown % _SQUARE_MS + elapsed >= _SQUARE_MS:
                self.stage.redraw()
            self._grown += elapsed
            if self._grown > ((self.figure & LENGTH_MASK) + _ADMIRED_SQUARES) * _SQUARE_MS:
                figures = len(self.game.pavement.figures)
                if figures > self._most_figures and not self.game.over:
                    self._most_figures = figures
                    self.open_street(False, False)
                if not self.street:
                    self.hurry()

    def hurry(self) -> None:
        has_ended = self.busy and self.game.over
        self.busy = False
        self.street = None
        self.figure = 0
        self.begin_turn()
        self.follow()
        self.stage.redraw()
        if has_ended and self.game.winners():
            self.open_street(True, True)

    def open_street(self, is_parade: bool, has_prelude: bool) -> None:
        if not self.stage.reduced_motion:
            with Borrowed("plaza.street.street_picture") as module:
                camera, pavement = self.painter.camera, self.game.pavement
                self.street = module.Street(camera, pavement, is_parade, has_prelude)
            self.stage.redraw()

    def show_hint(self, move: int, reveal: bool) -> None:
        self.colour = self.game.pavement.colour(move)
        self.square = move >> SQUARE_SHIFT
        self._heading = DOWN if move & UPRIGHT else RIGHT
        self.step, self.figure = JOINING, move if reveal else 0
        self.follow()

    def turn_so_far(self) -> bytes:
        """Whether places are offered, then the square that is picked, in two bytes."""
        picked = self.square if self.step == JOINING else 0
        note = bytes((int(self.is_offering),)) + picked.to_bytes(2, "little")
        return note if any(note) else b""

    def take_up(self, saved: bytes) -> None:
        self.set_offering(saved[:1] == b"\1")
        picked, cells = int.from_bytes(saved[1:], "little"), self.game.pavement.cells
        if picked < len(cells) and self.may_join(cells[picked]):
            self.colour, self.square = cells[picked], picked
            self.step, self.figure = JOINING, 0
            self.follow()

    def may_join(self, colour: int) -> bool:
        return self.seats[self.game.turn] == PERSON and colour in self.hands()

    def set_offering(self, is_offering: bool) -> None:
        self.is_offering = is_offering
        if self.step != WAITING:
            self.hurry()

    def mark(self, scene: Scene) -> None:
        """Add what the player is doing to the town."""
        pavement, step = self.game.pavement, self.step
        if self.figure and step == WAITING:
            alive = self._grown // _SQUARE_MS
            if self.stage.reduced_motion and alive > 0:
                return
            scene.stretch(self.figure, JOIN, max(0, alive))
        elif self.figure and not self.fault():
            scene.stretch(self.figure, JOIN)
        elif self.figure:
            # Whatever is in the way stays in sight.
            for square, look in zip(pavement.under(self.figure), along(self.figure, BAD_JOIN)):
                if pavement.cells[square] < pavement.barrier:
                    scene.mark(square, look)
            scene.mark(self.square, PICKED)
        elif step == JOINING:
            for heading in range(4):
                for square in lane(pavement, self.square, heading):
                    cell = pavement.cells[square]
                    if cell < pavement.barrier and cell != self.colour:
                        scene.mark(square, RAIL + (DY[heading] != 0))
            scene.mark(self.square, PICKED)
        elif step == HOPPING and self.square:
            scene.mark(self.square, CURSOR)

    def draw(self, frame: Frame) -> None:
        if self.street and self.street.hides_town:
            self.street.draw(frame)
            return
        painter, camera = self.painter, self.painter.camera
        self.scene.marks = []
        self.mark(self.scene)
        looks = self.scene.through(camera, self.colour)
        if self.game.over and not self.busy and self.game.winners():
            for look in range(PLAIN, CURSOR):  # the figures have the town to themselves
                looks = looks.replace(bytes((look,)), b"\0")
        x, y = camera.origin
        painter.paint(frame, looks, self.colour, x % camera.pitch, y % camera.pitch, self.town)
        if self.street:
            self.street.draw(frame)
        elif self.shows_a_tile():
            painter.ring(frame, self.box, CYAN | SHIMMER)
        elif self.step == HOPPING and self.square and camera.gap:
            painter.ring(frame, self.box, WHITE | PULSE)

    def draw_hand(self, frame: Frame) -> None:
        from glowtown.plaza.town.hand_picture import draw_card

        draw_card(frame, self.hands(), self.colour)

    def illustrate(self, picture: Picture) -> bool:
        if not self.chart or self.game.over and not self.busy:
            return False
        from glowtown.plaza.town.display_picture import draw_chart

        draw_chart(picture, self, self.step == HOPPING and self.square > 0)
        return True

    def name(self, colour: int) -> str:
        return self.stage.text("plaza.colour" + str(colour))

    def join_caption(self) -> tuple[str, str]:
        """The status and the keys while a figure is stretched or offered."""
        text, length = self.stage.text, self.figure & LENGTH_MASK
        if not length:
            return text("plaza.do_join"), text("plaza.keys_picked")
        fault = self.fault()
        if fault:
            return text(fault + "_short", length), text("plaza.keys_picked")
        status = "plaza.do_offer" if self.step == OFFERED else "plaza.fits"
        return text(status, length), text("plaza.keys_join")

    def _join(self, key: int) -> int:
        if key == B:
            self.step, self.figure = HOPPING, 0
        elif key != A:
            self._stretch(key)
        elif not self.figure or self.fault():
            reason = self.fault() if self.figure else "plaza.stretch_first"
            self.stage.refuse(self.stage.text(reason))
        else:
            return self.figure
        return NO_MOVE

    def _stretch(self, heading: int) -> None:
        """On to the next square of the colour or to what is in the way, or back to the last."""
        pavement, length = self.game.pavement, self.figure & LENGTH_MASK
        is_shrinking = length and heading == self._heading ^ 2
        if heading != self._heading and not is_shrinking:
            self._heading, length = heading, 0
        squares = lane(pavement, self.square, self._heading)
        by = -1 if is_shrinking else 1
        length = min(max(length, 1) + by, len(squares))
        while 1 < length < len(squares) and pavement.cells[squares[length - 1]] != self.colour:
            length += by
        self.figure = figure_along(squares[:length], self._heading) if length > 1 else 0

    def _offer(self, shown: int, heading: int) -> int:
        from glowtown.plaza.town.offers import offer

        hand = self.hands()[self.colour] if self.may_join(self.colour) else 0
        return offer(self.game.pavement, self.colour, hand, shown, heading)
