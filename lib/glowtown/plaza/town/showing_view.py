"""The half of a view that shows: the cameras follow the play, and each move is animated."""

from __future__ import annotations

from glowtown.compass import DY
from glowtown.ink import CYAN, PULSE, SHIMMER, WHITE
from glowtown.plaza.pavement import LENGTH_MASK, SHORTEST, SPOT_ROW, SQUARE_SHIFT, UPRIGHT
from glowtown.plaza.town.camera import Camera
from glowtown.plaza.town.cursor import lane, squares_of
from glowtown.plaza.town.grid_picture import HUES, Painter
from glowtown.plaza.town.scene import BAD_JOIN, CURSOR, JOIN, PICKED, PLAIN, RAIL, Scene, along
from glowtown.shell.modules import Borrowed
from glowtown.view import View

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
_ADMIRE_MS = 3700  # a win's fireworks, and then a look at the finished pavement
_SMALL = 6  # squares along a side of a puzzle that can be drawn larger
# Squares along a side of the display's map.
_CLOSE = 9
_FAR = 12


class Showing(View):
    step = WAITING
    colour = 0  # whose squares are lit
    square = 0  # the cursor's
    figure = 0  # the one being stretched, offered or stood up
    street: Street | None = None  # while it has the grid, or waits for it
    chart: Camera | None = None  # the display's
    _most_figures = 0  # only a figure that takes the town further arrives in the street
    _parade_in = 0  # milliseconds until the town that has been won comes out
    _grown = 0  # milliseconds for which a placed figure has been coming alive

    def __init__(self, stage: Stage, game: Any, seats: bytes, tip: int) -> None:
        super().__init__(stage, game, seats, tip)
        self.survey()
        self._most_figures = len(game.pavement.figures)
        self.box = self.town
        left, top, right, bottom = self.town
        is_small = game.seats == 1 and max(right - left, bottom - top) <= _SMALL
        self.painter = Painter(stage.size, stage.has_display, is_small)
        self.begin_turn()
        self.follow()

    if TYPE_CHECKING:  # each kind of game supplies these

        def hands(self) -> dict[int, int]:
            """The figures in hand, by the colours in play."""

        def begin_turn(self) -> None: ...

    def shows_a_tile(self) -> bool:
        return False

    def landings(self) -> list[int]:
        """The squares that the cursor hops between."""
        return squares_of(self.game.pavement, self.colour)

    def joins(self) -> list[tuple[int, list[int]]]:
        """The heading and the squares of each figure in hand that could start at the cursor."""
        pavement, hand = self.game.pavement, self.hands()[self.colour]
        found = []
        for heading in range(4):
            squares = lane(pavement, self.square, heading)
            for length in range(SHORTEST, len(squares) + 1):
                if hand >> length & 1 and pavement.cells[squares[length - 1]] == self.colour:
                    found.append((heading, squares[:length]))
        return found

    def fault(self) -> str:
        """The words key of what is wrong with the figure being stretched, or ""."""
        is_held = self.hands()[self.colour] >> (self.figure & LENGTH_MASK) & 1
        refusal: str = self.game.pavement.refusal(self.figure, self.colour)
        return refusal or ("" if is_held else "plaza.not_in_hand")

    def jumped(self, game: Any) -> None:
        self.game = game
        self.busy = False
        self.street = None
        self.figure = self.square = self._parade_in = 0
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
        camera, length = self.painter.camera, self.figure & LENGTH_MASK
        camera.follow(self.town, self.box)
        if self.step == JOINING and length >= camera.squares:  # its moving end matters most
            left, top, right, bottom = self.box
            is_forward = self.square == self.figure >> SQUARE_SHIFT
            x, y = (right - 1, bottom - 1) if is_forward else (left, top)
            camera.follow(self.town, (x, y, x + 1, y + 1))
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
            if self.street.tick(elapsed, self.stage.size):
                self.stage.redraw()
            if self.street.is_over:
                self.hurry()
        elif self.busy:
            if self.figure and self._grown % _SQUARE_MS + elapsed >= _SQUARE_MS:
                self.stage.redraw()
            self._grown += elapsed
            if self._grown > ((self.figure & LENGTH_MASK) + _ADMIRED_SQUARES) * _SQUARE_MS:
                figures = len(self.game.pavement.figures)
                if figures > self._most_figures and not self.game.over:
                    self._most_figures = figures
                    self.open_street(False)
                if not self.street:
                    self.hurry()
        elif self._parade_in > 0:
            self._parade_in -= elapsed
            if self._parade_in <= 0:
                self.open_street(True)

    def hurry(self) -> None:
        has_ended = self.busy and self.game.over
        self.busy = False
        self.street = None
        self.figure = 0
        self.begin_turn()
        self.follow()
        self.stage.redraw()
        if has_ended and self.game.winners():
            self._parade_in = _ADMIRE_MS

    def open_street(self, is_won: bool) -> None:
        if not self.stage.reduced_motion and self.game.pavement.figures:
            with Borrowed("plaza.street.street_picture") as module:
                self.street = module.Street(self.painter.camera, self.game.pavement, is_won)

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
            for heading, squares in self.joins():
                for square in squares:
                    if pavement.cells[square] != self.colour:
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
            # One that has just been laid is framed in the colour of whoever laid it.
            ink = HUES[self.colour] | PULSE if self.busy else CYAN | SHIMMER
            painter.ring(frame, self.box, ink)
        elif self.step == HOPPING and self.square and camera.gap:
            painter.ring(frame, self.box, WHITE | PULSE)

    def draw_hand(self, frame: Frame) -> None:
        from glowtown.plaza.town.hand_picture import draw_card

        draw_card(frame, self.hands(), self.colour)

    def illustrate(self, picture: Picture) -> bool:
        if not self.chart or self.game.over and not self.busy:
            return False
        from glowtown.plaza.town.display_picture import draw_chart

        has_cursor = self.step in (HOPPING, JOINING) and self.square > 0 and not self.figure
        draw_chart(picture, self, has_cursor, has_cursor and self.step == HOPPING)
        return True
