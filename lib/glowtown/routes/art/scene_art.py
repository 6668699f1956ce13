"""A position on the grid, in layers that are each painted only when they change."""

from __future__ import annotations

from glowtown.routes.arrows import HEADING_MASK, SQUARE_SHIFT, colour_of
from glowtown.routes.art.grid_art import HELD, IDLE, LAID, REFUSED, Art
from glowtown.routes.pieces import BLOCKED, CURSOR, WALL, arrow_parts, obstacles
from glowtown.routes.trace import OFF_BOARD, trace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.routes.art.map_art import Map
    from glowtown.routes.rules import Routes

ALL_LEGS = 999


class Scene:
    """`routes` are as they would be with the arrow `held`, which `fits` and `catches`, or not."""

    def __init__(self, art: Art, game: Routes) -> None:
        self.art = art
        self._town = self._lit_town = b""
        self._arrows_in_town: list[int] = []
        self.show(game)

    def show(self, game: Routes, held: int | None = None) -> None:
        self._game = game
        self.held = held
        self.routes = game.routes
        self.fits = self.catches = False
        if held is not None and not game.refusal(held):
            self.fits = True
            self.routes = trace(game.puzzle, game.arrows + [held])
            self.catches = any(held in route.caught_by for route in self.routes)
        self._lit_town = b""
        self.map: Map | None = None  # kept here by the display, while the position stands

    def draw(self, frame: Frame, legs: int = ALL_LEGS) -> None:
        """With only the first `legs` of each light."""
        if self._lit_town and legs == ALL_LEGS:
            frame.restore(self._lit_town)
            return
        art, game, held = self.art, self._game, self.held
        self._draw_town(frame)
        parts = [] if held is None else arrow_parts(held)
        if held is not None and self.fits:
            art.draw(frame, parts, HELD if self.catches else IDLE[colour_of(held)])
        elif art.margin:
            art.draw(frame, [part for part in parts if not game.cover[part[0]]])
        for route in self.routes:
            art.draw_light(frame, route, legs)
        lit = goals = 0
        for route in self.routes:
            for goal in game.puzzle.goals[route.colour]:
                is_lit = goal not in route.goals_left
                if legs < len(route.legs):
                    is_lit = goal in [leg >> SQUARE_SHIFT for leg in route.legs[: legs + 1]]
                art.draw_goal(frame, goal, route.colour, is_lit)
                lit += is_lit
                goals += 1
        for route in self.routes if held is None or self.fits else ():
            if route.fate == OFF_BOARD:
                has_room = art.margin or not game.cover[route.end]
                art.draw(
                    frame,
                    [(route.end, WALL if has_room else BLOCKED, route.legs[-1] & HEADING_MASK)],
                )
        if held is None and art.margin > 1 and not game.over:
            art.draw_progress(frame, lit, goals)
        if parts and not self.fits:
            marks = obstacles(parts, game.cover)
            # A thin arrow hides little, so all of it lies over what is in its way.
            marks += [(parts[0][0], CURSOR, 0)] if art.margin else parts
            art.draw(frame, marks, HELD if art.margin else REFUSED)
        self._lit_town = frame.keep() if legs == ALL_LEGS else b""

    def draw_cursor(self, frame: Frame, square: int) -> None:
        self.art.draw(frame, [(square, CURSOR, 0)], HELD)

    def _draw_town(self, frame: Frame) -> None:
        arrows, drawn = self._game.arrows, self._arrows_in_town
        if self._town and arrows[: len(drawn)] == drawn:
            frame.restore(self._town)
            if len(arrows) == len(drawn):
                return
        else:
            drawn = []
            self.art.draw_town(frame, self._game.puzzle)
        for arrow in arrows[len(drawn) :]:
            self.art.draw(frame, arrow_parts(arrow), LAID[colour_of(arrow)])
        self._town = frame.keep()
        self._arrows_in_town = list(arrows)
