"""Playing Routes: a cursor on the streets, or an arrow in hand with its light shown ahead."""

from __future__ import annotations

from glowtown.compass import DOWN, DX, DY, RIGHT, SIDE, square_name
from glowtown.keys import A, B
from glowtown.pause_icons import CODE
from glowtown.routes import offers
from glowtown.routes.arrows import (
    ARROWS,
    SHAPE_NAMES,
    SQUARE_SHIFT,
    back_of,
    colour_of,
    make_arrow,
    shape_of,
)
from glowtown.routes.art.grid_art import Art
from glowtown.routes.art.scene_art import ALL_LEGS, Scene
from glowtown.routes.parts import BOX_SCREEN, CODE_SCREEN
from glowtown.routes.rules import FIXED, LIFT, Routes
from glowtown.view import NO_FIREWORKS, NO_MOVE, PERSON, UNDO, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.frame import Frame
    from glowtown.picture import Picture
    from glowtown.view import Stage

TIPS = 15
# A comet takes this long over a square, unless its whole run would then pass the second figure.
_SQUARE_MS = 110
_LONGEST_RUN_MS = 1500
_WAVE_SQUARES = 4  # the run lasts this much longer, while a goal's wave spreads
_TRAY_MS = 1400

_BOX_ICON = b"""
...R...
.RRRR..
.R.R...
.R...B.
....BBB
..B..B.
..BBBB."""


class RoutesView(View):
    rules = Routes
    game: Routes
    _comets: list[int]
    _travelled: int
    extras = (
        ("routes.box", _BOX_ICON, BOX_SCREEN),
        ("routes.code", CODE, CODE_SCREEN),
    )

    def __init__(self, stage: Stage, game: Routes, seats: bytes, tip: int) -> None:
        super().__init__(stage, game, seats, tip if tip <= TIPS else 0)
        self._scene = Scene(Art(stage.size), game)
        self.cursor = offers.open_square(game, 0)
        # The map leaves no room for a tip, which on 8x8 gives way to it at the first press.
        self._shows_map = stage.size < 32 and not self.tip
        self._show: Any = None  # a Chase or a Finale, which draws in place of the scene
        self._run()
        # With no display, the box shows on the grid for a moment, if it holds a choice.
        has_choice = PERSON in seats and max(game.box) < sum(game.box)
        self._tray_ms = _TRAY_MS if has_choice and not stage.has_display else 0
        if game.over and PERSON not in seats:
            from glowtown.routes.art.chase_art import Chase

            self._show = Chase(game, stage.size, stage.reduced_motion)
            self._comets, self.busy = [], True

    @property
    def in_hand(self) -> int | None:
        return self._scene.held

    def press(self, key: int) -> int:
        self._tray_ms = 0
        self._shows_map |= self.stage.size == 8
        held = self._scene.held
        if held is not None:
            return self._press_in_hand(key, held)
        if key == B:
            return UNDO
        if key == A:
            return self._use_square()
        column, row = self.cursor % SIDE + DX[key], self.cursor // SIDE + DY[key]
        self.cursor = row % SIDE * SIDE + column % SIDE
        self.stage.sound("step")
        return NO_MOVE

    def moved(self, move: int) -> None:
        self._hold(None)
        self.cursor = back_of(move & ~LIFT)
        caught = [route for route in self.game.routes if move in route.caught_by]
        if caught or self.game.over:
            self._run(None if self.game.over else move)
        is_home = caught and not caught[0].goals_left
        self.stage.sound("lift" if move & LIFT else "good" if is_home else "place")

    def jumped(self, game: Routes) -> None:
        gone = [arrow for arrow in self.game.arrows if arrow not in game.arrows]
        self.game = game
        self._hold(None)
        if gone:
            self.cursor = back_of(gone[0])

    def tick(self, elapsed: int) -> None:
        if self._tray_ms > 0:
            self._tray_ms -= elapsed
            if self._tray_ms <= 0:
                self.stage.redraw()
        show = self._show
        if show and (self.busy or not show.holds_up_play):
            if show.tick(elapsed):
                self.stage.redraw()
            self.busy = show.holds_up_play and not show.is_over
        elif self._comets:
            self._age += elapsed
            travelled = self._age * self._scene.art.pitch // self._square_ms
            if self._age >= self._run_ms:
                from glowtown.routes.art.comet_art import unload

                unload()
                self.hurry()
            elif travelled != self._travelled:
                self._travelled = travelled
                self.stage.redraw()
        elif self.game.over and not self.stage.reduced_motion:
            from glowtown.routes.art.finale_art import Finale

            self._show = Finale(self.game, self._scene, self.stage.size)
            self.stage.redraw()

    def hurry(self) -> None:
        self._comets = []
        self._show = None
        self.busy = False
        self.stage.redraw()

    def show_hint(self, move: int, reveal: bool) -> None:
        self.cursor = back_of(move & ~LIFT)
        self._shows_map |= self.stage.size == 8
        self._hold(move if reveal and not move & LIFT else None)

    def victory_hue(self) -> int:
        return NO_FIREWORKS if self.stage.size < 32 else 0

    def turn_so_far(self) -> bytes:
        held = self._scene.held
        return b"" if held is None else held.to_bytes(2, "little")

    def take_up(self, saved: bytes) -> None:
        game, arrow = self.game, int.from_bytes(saved[:2], "little")
        is_arrow = len(saved) == 2 and arrow < ARROWS and colour_of(arrow) in game.puzzle.colours
        if is_arrow and game.box[shape_of(arrow)] and not game.cover[back_of(arrow)]:
            self.cursor = back_of(arrow)
            self._hold(arrow)

    def draw(self, frame: Frame) -> None:
        if self._show:
            self._show.draw(frame)
            return
        scene = self._scene
        is_growing = self._comets and self.game.over
        scene.draw(frame, self._travelled // scene.art.pitch if is_growing else ALL_LEGS)
        if self._comets and self._travelled:  # not in a press's own frame, which must be quick
            from glowtown.routes.art.comet_art import draw_run

            draw_run(frame, scene.art, self.game, self._comets, self._travelled)
        if scene.held is None and PERSON in self.seats and not self.game.over:
            scene.draw_cursor(frame, self.cursor)
        if self._tray_ms > 0:
            self.draw_tray(frame)

    def draw_tray(self, frame: Frame) -> None:
        from glowtown.routes.art.tray_art import draw_tray

        draw_tray(frame, self.game.box, self._lie(), self.in_hand is not None, self.cursor)

    def illustrate(self, picture: Picture) -> bool:
        game = self.game
        if game.over:
            return False
        if self._shows_map:
            from glowtown.routes.art.map_art import show_position

            show_position(picture, game, self._scene, self.cursor, self._lie())
        else:
            from glowtown.routes.art.box_art import show_box

            show_box(picture, game.box, self._lie(), self.in_hand is not None)
        return True

    def caption(self) -> tuple[str, str, str]:
        text, game, scene = self.stage.text, self.game, self._scene
        if game.over:
            return "", text("shell.solved"), ""
        short = "_short" if self._shows_map else ""
        if scene.held is not None:
            fate = "catches" if scene.catches else "misses" if scene.fits else ""
            status = text(("routes." + fate if fate else game.refusal(scene.held)) + short)
            return "", status, text("routes.keys_hand" + short)
        arrow = game.arrow_on(self.cursor)
        keys = text(("routes.keys_free" if arrow is None else "routes.keys_arrow") + short)
        if self.tip and not short:
            return "", text("routes_tips.tip" + str(self.tip)), keys
        status = square_name(self.cursor) + " " + self._name_of_square(arrow)
        if not short:
            goals = len(game.puzzle.goals[0]) + len(game.puzzle.goals[1])
            lit = goals - sum(len(route.goals_left) for route in game.routes)
            status += "\n" + text("routes.lit", lit, goals)
        return "", status, keys

    def _lie(self) -> int:
        """An arrow as it would lie here. The box is drawn so, to save turning it in the head."""
        held = self._scene.held
        ways = offers.catching(self.game, self.cursor) if held is None else [held]
        return ways[0] if ways else make_arrow(0, 0, self.game.puzzle.colours[0], 0)

    def _name_of_square(self, arrow: int | None) -> str:
        puzzle, square = self.game.puzzle, self.cursor
        if arrow is not None:
            name = SHAPE_NAMES[shape_of(arrow)]
        elif not self.game.cover[square]:
            name = "free"
        elif square in puzzle.goals[0] + puzzle.goals[1]:
            name = "goal"
        else:
            name = "mirror" if puzzle.streets[square] else "start"
        return self.stage.text("routes." + name)

    def _use_square(self) -> int:
        game, stage = self.game, self.stage
        arrow = game.arrow_on(self.cursor)
        if arrow is not None:
            return LIFT | arrow
        if game.cover[self.cursor] == FIXED:
            stage.refuse(stage.text("routes.taken", self._name_of_square(None)))
        elif not any(game.box):
            stage.refuse(stage.text("routes.box_empty"))
        else:
            stage.sound("choose")
            self._hold(offers.first_choice(game, self.cursor))
        return NO_MOVE

    def _press_in_hand(self, key: int, held: int) -> int:
        if key == A:
            return held
        step = 1 if key in (RIGHT, DOWN) else -1
        if key == B:
            self._hold(None)
        elif DX[key]:
            self._hold(offers.reshaped(self.game, held, step))
        else:
            self._hold(offers.turned(self.game, held, step))
        if self._scene.held == held:
            self.stage.refuse(self.stage.text("routes.one_shape"))
        else:
            self.stage.sound("back" if key == B else "step")
        return NO_MOVE

    def _hold(self, arrow: int | None) -> None:
        self._scene.show(self.game, arrow)
        self.hurry()

    def _run(self, arrow: int | None = None) -> None:
        """Send a comet on from `arrow`, or from each start. Only a win or a computer waits."""
        comets, squares = [], 1
        for route in self.game.routes:
            first = 0 if arrow is None else -1
            if arrow in route.caught_by:
                path = [leg >> SQUARE_SHIFT for leg in route.legs]
                first = path.index(self.cursor)
            comets.append(first)
            if first >= 0:
                squares = max(squares, len(route.legs) - first)
        self._comets = [] if self.stage.reduced_motion else comets
        self._age = self._travelled = 0
        self._square_ms = min(_SQUARE_MS, _LONGEST_RUN_MS // (squares + _WAVE_SQUARES))
        self._run_ms = (squares + _WAVE_SQUARES) * self._square_ms
        self.busy = bool(self._comets) and (self.game.over or PERSON not in self.seats)


VIEW = RoutesView
