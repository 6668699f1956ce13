"""Playing Routes: a cursor on the streets, or an arrow in hand with its route shown ahead."""

from __future__ import annotations

from glowtown.compass import DOWN, DX, DY, RIGHT, SIDE, square_name
from glowtown.icons import CODE
from glowtown.ink import CYAN, DIM, PULSE, YELLOW
from glowtown.keys import A, B
from glowtown.routes.arrows import COLOUR_NAMES, SHAPE_NAMES, back_of, colour_of, shape_of
from glowtown.routes.art import art_for
from glowtown.routes.offers import offers, open_square
from glowtown.routes.rules import FIXED, LIFT, Routes
from glowtown.routes.trace import trace
from glowtown.view import NO_MOVE, UNDO, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.routes.art import Art
    from glowtown.routes.trace import Route
    from glowtown.view import Stage

_TIPS = 10
_TIPS_ON_KEYS = 3

_BOX_ICON = b"""
.RRW...
.R.....
.......
.BBB...
.B.B.R.
...W.RR
......W"""


class RoutesView(View):
    rules = Routes
    game: Routes
    extras = (
        ("routes.box", _BOX_ICON, "routes.box_screen"),
        ("routes.code", CODE, "routes.workshop.code_screen"),
    )

    def __init__(self, stage: Stage, game: Routes, seats: bytes, tip: int) -> None:
        super().__init__(stage, game, seats, tip if tip <= _TIPS else 0)
        self._towns: dict[int, tuple[bytes, list[int]]] = {}
        self.cursor = open_square(game, 0)
        self._is_hinting = False
        # While choosing: what the square offers, and which of them is in hand.
        self._offers: list[int] = []
        self._choice = 0
        self._misses = False  # whether no route enters the back of the arrow in hand
        self._routes = game.routes
        if self.tip and not stage.has_display:
            stage.say(stage.text("routes_tips.tip" + str(tip)))

    @property
    def in_hand(self) -> int | None:
        return self._offers[self._choice] if self._offers else None

    def press(self, key: int) -> int:
        self._is_hinting = False
        if self._offers:
            return self._press_in_hand(key)
        if key == B:
            return UNDO
        if key == A:
            return self._use_square()
        column, row = self.cursor % SIDE + DX[key], self.cursor // SIDE + DY[key]
        self.cursor = row % SIDE * SIDE + column % SIDE
        self.stage.sound("step")
        return NO_MOVE

    def moved(self, move: int) -> None:
        self._hold([], 0)
        if move & LIFT:
            self.cursor = back_of(move - LIFT)
            self.stage.sound("lift")
        else:
            self.cursor = open_square(self.game, self.cursor)
            finished = any(move in way.caught_by and not way.goals_left for way in self._routes)
            self.stage.sound("good" if finished else "place")

    def jumped(self, game: Routes) -> None:
        gone = [arrow for arrow in self.game.arrows if arrow not in game.arrows]
        self.game = game
        self._hold([], 0)
        if gone:
            self.cursor = back_of(gone[0])

    def show_hint(self, move: int, reveal: bool) -> None:
        self.cursor = back_of(move & ~LIFT)
        self._is_hinting = True
        choices = offers(self.game, self.cursor) if reveal and not move & LIFT else []
        self._hold(choices, choices.index(move) if choices else 0)

    def draw(self, frame: Frame) -> None:
        game, puzzle = self.game, self.game.puzzle
        is_sketch = frame.size != self.stage.size
        art = art_for(frame.size, is_sketch)
        self._draw_town(frame, art)
        if not is_sketch:
            art.draw_tray(frame, game.box)
        for route in self._routes:
            art.draw_route(frame, route)
        for route in self._routes:
            art.draw_start(frame, puzzle.starts[route.colour], route.colour)
            for goal in puzzle.goals[route.colour]:
                art.draw_goal(frame, goal, route.colour, goal not in route.goals_left)
            art.draw_fate(frame, route)
        if self._offers:
            art.draw_arrow(frame, self._offers[self._choice], DIM if self._misses else PULSE)
        elif not game.over:
            art.draw_cursor(frame, self.cursor, CYAN if self._is_hinting else YELLOW)

    def sketch(self, frame: Frame) -> bool:
        self.draw(frame)
        return True

    def caption(self) -> tuple[str, str, str]:
        text = self.stage.text
        under_cursor = self.game.arrow_on(self.cursor)
        action = "hand" if self._offers else "free" if under_cursor is None else "arrow"
        keys = text("routes.keys_" + action)
        arrow = self.in_hand if self._offers else under_cursor
        misses = self._misses
        if self.tip:
            topic = "misses" if misses else "hand" if self._offers else "tip" + str(self.tip)
            return "", text("routes_tips." + topic), keys
        fates = [text("routes.misses")] if misses else [self._fate_of(way) for way in self._routes]
        if self.stage.size == 8:
            place = square_name(self.cursor) if arrow is None else self._shape_name(arrow)
            return "", "\n".join([place] + fates), keys
        place = square_name(self.cursor) + ("" if arrow is None else " " + self._name_of(arrow))
        return "", "\n".join((place, "  ".join(fates), box_text(self.stage, self.game))), keys

    def _draw_town(self, frame: Frame, art: Art) -> None:
        """Streets and laid arrows take most of a redraw's time, so only new arrows are painted."""
        arrows = self.game.arrows
        kept, drawn = self._towns.get(frame.size, (b"", []))
        if kept and arrows[: len(drawn)] == drawn:
            frame.restore(kept)
        else:
            drawn = []
            art.draw_crossroads(frame)
            art.draw_bends(frame, self.game.puzzle.streets)
        for arrow in arrows[len(drawn) :]:
            art.draw_arrow(frame, arrow)
        self._towns[frame.size] = (frame.keep(), list(arrows))

    def _press_in_hand(self, key: int) -> int:
        choices, choice = self._offers, self._choice
        if key == A:
            return choices[choice]
        if key == B:
            self.stage.sound("back")
            self._hold([], 0)
            return NO_MOVE
        step = 1 if key in (RIGHT, DOWN) else -1
        way = choices[choice] >> 2
        choice = (choice + step) % len(choices)
        # Up and down skip the other shapes, to another heading or colour.
        while not DX[key] and choices[choice] >> 2 == way and choice != self._choice:
            choice = (choice + step) % len(choices)
        self.stage.sound("step")
        self._hold(choices, choice)
        return NO_MOVE

    def _use_square(self) -> int:
        game = self.game
        arrow = game.arrow_on(self.cursor)
        if arrow is not None:
            return LIFT | arrow
        self._hold(offers(game, self.cursor), 0)
        if self._offers:
            self.stage.sound("choose")
            if self._misses and self._is_on_a_route():
                self.stage.say(self.stage.text("routes.none_catches"))
            elif 0 < self.tip <= _TIPS_ON_KEYS and not self.stage.has_display:
                self.stage.say(self.stage.text("routes.keys_hand"))
        elif game.cover[self.cursor] == FIXED:
            self._refuse("on_bend" if game.puzzle.streets[self.cursor] else "overlap")
        else:
            self._refuse("no_room" if any(game.box) else "box_empty")
        return NO_MOVE

    def _is_on_a_route(self) -> bool:
        return any(entry >> 2 == self.cursor for way in self._routes for entry in way.entries)

    def _refuse(self, reason: str) -> None:
        self.stage.refuse(self.stage.text("routes." + reason))

    def _hold(self, choices: list[int], choice: int) -> None:
        game = self.game
        self._offers = choices
        self._choice = choice
        self._routes = (
            trace(game.puzzle, game.arrows + [choices[choice]]) if choices else game.routes
        )
        self._misses = bool(choices) and not any(
            choices[choice] in route.caught_by for route in self._routes
        )

    def _shape_name(self, arrow: int) -> str:
        return self.stage.text("routes." + SHAPE_NAMES[shape_of(arrow)])

    def _name_of(self, arrow: int) -> str:
        key = "routes." + COLOUR_NAMES[colour_of(arrow)] + "_arrow"
        return self.stage.text(key, self._shape_name(arrow))

    def _fate_of(self, route: Route) -> str:
        return self.stage.text("routes." + COLOUR_NAMES[route.colour] + str(route.fate))


def box_text(stage: Stage, game: Routes) -> str:
    counts = [
        stage.text("routes." + name) + "×" + str(game.box[shape])
        for shape, name in enumerate(SHAPE_NAMES)
        if game.box[shape]
    ]
    return " ".join(counts) or stage.text("routes.none")


VIEW = RoutesView
