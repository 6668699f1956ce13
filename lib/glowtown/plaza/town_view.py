"""What the table and the puzzles share: up and down pick what to play, left and right where."""

from __future__ import annotations

from glowtown.compass import DX, DY
from glowtown.ink import BRIGHT
from glowtown.keys import DOWN, UP, A, B
from glowtown.plaza.art import Painter, draw_card, draw_in_tray, tray_width
from glowtown.plaza.camera import CLOSEST, Camera
from glowtown.plaza.pavement import COLOURS, UPRIGHT, lengths
from glowtown.view import NO_MOVE, UNDO, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.frame import Frame
    from glowtown.view import Stage

LOOK = -3  # an offer that is no move
_GLIDE_MS = 50
_SQUARE_MS = 70


class TownView(View):
    """`offers[what][where]` is the choice in view. There are none on a computer's turn."""

    aligning = False  # a tile is being lined up with the mover's squares

    def __init__(self, stage: Stage, game: Any, seats: bytes, tip: int) -> None:
        super().__init__(stage, game, seats, tip)
        size = stage.size
        self.camera = Camera(size - tray_width(size, len(self.hands())), size)
        self.offers: list[list[int]] = []
        self.what = self.where = self._glide_wait = self._growth = 0
        self.colour = COLOURS  # whose squares stand out
        self.growing = 0  # the figure that is being stood up
        self.looking = False
        self._town_key: list[int] = []
        self._town = b""
        self.jumped(game)
        self._catch_up()
        self.camera.origin = self.camera.target[:]

    def hands(self) -> list[tuple[int, int]]:
        """Each colour in play, and its figures in hand."""
        raise NotImplementedError

    def make_offers(self) -> None:
        raise NotImplementedError

    def tray_ink(self, colour: int, length: int) -> int:
        """For a figure in hand."""
        raise NotImplementedError

    def draw_choice(self, painter: Painter) -> None:
        raise NotImplementedError

    def show_choice(self) -> None:
        """Bring the choice into view."""
        raise NotImplementedError

    @property
    def choice(self) -> int:
        places = self.offers[self.what] if self.offers else ()
        return places[self.where % len(places)] if places else NO_MOVE

    def press(self, key: int) -> int:
        if self._frames_behind:
            self._catch_up()
        return self.answer(key)

    def answer(self, key: int) -> int:
        """What `press` returns, once the offers are made."""
        if self.looking:
            self._look(key)
        elif key == B:
            return UNDO
        elif key == A and self.choice != LOOK:
            return self.choice
        elif key == A:
            self.looking = True
            self.stage.sound("choose")
        else:
            self.step(key)
            self.stage.sound("step")
            self.show_choice()
        if self.camera.origin != self.camera.target:
            self._glide()
        return NO_MOVE

    def step(self, key: int) -> None:
        if key in (UP, DOWN):
            self.what = (self.what + DY[key]) % len(self.offers)
            self.where = 0
        else:
            self.where = (self.where + DX[key]) % max(1, len(self.offers[self.what]))

    def jumped(self, game: Any) -> None:
        self.game = game
        self.growing = 0
        self.looking = self.busy = False
        self._town_key = []
        self.survey()
        # A replay fills one frame on the device, so the offers wait for the next.
        self.offers = []
        self._frames_behind = 2

    def survey(self) -> None:
        self.camera.survey(self.game.pavement, 0)

    def follow_figure(self, figure: int) -> None:
        extent = (1, figure & 7) if figure & UPRIGHT else (figure & 7, 1)
        self.camera.follow(self.game.pavement.position(figure >> 4), extent)

    def stand(self, figure: int) -> None:
        """Raise a figure that has just been placed, square by square."""
        self.growing = 0 if self.stage.reduced_motion else figure
        self._growth = _SQUARE_MS
        self.follow_figure(figure)
        self.stage.sound("good")

    def tick(self, elapsed: int) -> None:
        if self._frames_behind == 1:
            self._catch_up()
        self._frames_behind >>= 1
        if self.camera.origin != self.camera.target:
            self._glide_wait -= elapsed
            if self._glide_wait <= 0 or self.stage.reduced_motion:
                self._glide()
        elif self.growing:
            if self._growth % _SQUARE_MS + elapsed >= _SQUARE_MS:
                self.stage.redraw()
            self._growth += elapsed
            if self._growth >= (self.growing & 7) * _SQUARE_MS:
                self.growing = 0

    def draw(self, frame: Frame) -> None:
        if self.choice == LOOK and not self.looking:
            draw_card(frame, self.hands())
            return
        camera, pavement = self.camera, self.game.pavement
        painter = Painter(frame, camera, pavement)
        colour = self.colour if camera.zoom > 1 or self.aligning else COLOURS
        key = camera.origin + [camera.zoom, colour, self.growing, len(pavement.cells)]
        key += pavement.figures
        if key == self._town_key:
            frame.restore(self._town)
        else:
            painter.town(colour, self.growing)
            self._town_key, self._town = key, frame.keep()
        painter.signs()
        if self.growing:
            painter.figure(self.growing, self._growth // _SQUARE_MS, BRIGHT)
        self.draw_choice(painter)
        for index, (colour, hand) in enumerate(self.hands() if frame.size > 8 else ()):
            for length in lengths(hand):
                draw_in_tray(frame, index, length, self.tray_ink(colour, length))

    def sketch(self, frame: Frame) -> bool:
        """The grid's own window, with a shape for each colour."""
        if self.choice == LOOK and not self.looking:
            draw_card(frame, self.hands())
            return True
        camera = Camera(frame.size, frame.size)
        camera.survey(self.game.pavement, CLOSEST)
        camera.origin = self.camera.target
        painter = Painter(frame, camera, self.game.pavement)
        painter.town(COLOURS, 0)
        self.draw_choice(painter)
        return True

    def place_caption(self) -> str:
        return self.stage.text("plaza.place", self.where + 1, len(self.offers[self.what]))

    def captioned(self, title: str, status: str, detail: str, keys: str) -> tuple[str, str, str]:
        """`keys` names a legend; `detail` is left out beside an 8x8 grid's sketch."""
        stage = self.stage
        if self.looking or self.choice == LOOK:
            keys = "look" if self.looking else "card"
            status = stage.text("plaza." + keys)
        if stage.size == 8:
            arrows, buttons = stage.text("plaza.small_" + keys).split("\n")
            return title, (status + "\n" + arrows).strip(), buttons
        arrows, buttons = stage.text("plaza.keys_" + keys).split("\n")
        if not stage.has_display:
            return title, status, (arrows + "  " + buttons).strip()
        # The arrows' line goes with the status, so that a passing message has its row too.
        lines = (status + "\n" + detail + "\n").split("\n")[:3]
        return title, "\n".join(lines + [arrows]), buttons

    def _catch_up(self) -> None:
        self._frames_behind = 0
        self.make_offers()
        self.show_choice()
        self.stage.redraw()

    def _look(self, key: int) -> None:
        camera = self.camera
        self.stage.sound("step" if key < A else "back")
        if key < A:
            camera.pan(1 - key % 2, (DX[key] + DY[key]) * (3 if camera.zoom < 3 else 1))
        elif key == A and self.stage.size > 8:
            middle = [camera.target[axis] + camera.span[axis] // 2 for axis in (0, 1)]
            camera.survey(self.game.pavement, 1 if camera.zoom == CLOSEST else CLOSEST)
            camera.target = [middle[axis] - camera.span[axis] // 2 for axis in (0, 1)]
            camera.origin = camera.target[:]
        else:
            self.looking = False
            self.survey()
            if self.choice == LOOK:
                self.make_offers()
            self.show_choice()

    def _glide(self) -> None:
        self._glide_wait = _GLIDE_MS
        if self.stage.reduced_motion:
            self.camera.origin = self.camera.target[:]
        self.camera.glide()
        self.stage.redraw()
