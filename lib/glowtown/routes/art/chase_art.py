"""The demonstration: a close-up that follows each light, as arrows land just in time to turn it."""

from __future__ import annotations

from glowtown.compass import DX, DY
from glowtown.frame import Frame
from glowtown.ink import (
    BLUE,
    BRIGHT,
    FAINT,
    FLOW,
    FLOW_LENGTH,
    ICE,
    PINK,
    RED,
    STYLE_MASK,
    WHITE,
)
from glowtown.routes.arrows import back_of
from glowtown.routes.art.finale_art import RAINBOW
from glowtown.routes.art.grid_art import HELD, Art
from glowtown.routes.pieces import arrow_parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.routes.rules import Routes
    from glowtown.routes.trace import Route

_TOWN = 32
_SQUARE_MS = 125  # the attract loop runs a puzzle at a third of this speed
_GOLD = HELD[:1] * 4 + HELD[4:]  # an arrow in hand, with its whole body bright
# Where each spark of a burst flies, in thirds of its radius.
_RAYS = ((0, -3), (2, -2), (3, 0), (2, 2), (0, 3), (-2, 2), (-3, 0), (-2, -2))
_TRAIL = 5
_SPARK_HUES = RAINBOW[1:]  # not green, which says that a goal is reached
_TUBES = ((PINK, RED), (ICE, BLUE))  # by colour, the hues of a light's core and of its sides


class Chase:
    """Replays a won `game` in the largest art, of which a smaller grid shows a moving window.

    With reduced motion there is no window and no burst: the light grows on the whole town.
    """

    def __init__(self, game: Routes, size: int, is_still: bool) -> None:
        self.is_busy = True
        self._rays = () if is_still else _RAYS
        self._town = Frame(size if is_still else _TOWN)
        self._art = art = Art(self._town.size)
        art.draw_town(self._town, game.puzzle)
        for route in game.routes:
            for goal in game.puzzle.goals[route.colour]:
                art.draw_goal(self._town, goal, route.colour, False)
        self._head = self._camera = self._burst = art.middle(game.routes[0].legs[0] >> 2)
        self._burst_radius = art.pitch
        self._age = 0
        self._steps = self._story(game)

    def tick(self, elapsed: int) -> bool:
        """Whether the picture has changed."""
        self._age += elapsed
        step_ms = _SQUARE_MS // self._art.pitch
        if self._age < step_ms:
            return False
        self._age %= step_ms
        self._burst_radius += 1
        try:
            next(self._steps)
        except StopIteration:
            self.is_busy = False
        return True

    def draw(self, frame: Frame) -> None:
        size, town = frame.size, self._town
        left, top = [min(max(place - size // 2, 0), town.size - size) for place in self._camera]
        for row in range(size):
            start = (top + row) * town.size + left
            frame.cells[row * size : (row + 1) * size] = town.cells[start : start + size]
        self._draw_burst(frame, self._burst[0] - left, self._burst[1] - top)
        if self._head != self._burst:
            x, y = self._head[0] - left, self._head[1] - top
            reach = self._art.pitch // 4
            frame.fill(x - reach, y, 2 * reach + 1, 1, WHITE | BRIGHT)
            frame.fill(x, y - reach, 1, 2 * reach + 1, WHITE | BRIGHT)

    def _draw_burst(self, frame: Frame, x: int, y: int) -> None:
        """A few bright sparks, which leave the town in sight and ask little current."""
        size = frame.size
        for radius in range(self._burst_radius, min(self._burst_radius + _TRAIL, _TOWN // 2)):
            for ray, (across, down) in enumerate(self._rays):
                column, row = x + (across * radius + 1) // 3, y + (down * radius + 1) // 3
                is_inside = 0 <= column < size and 0 <= row < size
                if is_inside and frame.cells[row * size + column] & STYLE_MASK == FAINT:
                    frame.dot(column, row, _SPARK_HUES[ray % len(_SPARK_HUES)] | BRIGHT)

    def _story(self, game: Routes) -> Iterator[None]:
        """Yields after each step."""
        for route in game.routes:
            x, y = self._art.middle(route.legs[0] >> 2)
            if not self._rays:  # there is no window to move
                self._camera = x, y
            while self._camera != (x, y):
                from_x, from_y = self._camera
                self._camera = from_x + _nudge(x - from_x), from_y + _nudge(y - from_y)
                yield
            if self._head != self._camera:
                self._head = self._burst = self._camera
                self._burst_radius = self._art.pitch // 2
            for _ in range(self._art.pitch):
                yield
            yield from self._follow(route, game.puzzle.goals[route.colour])

    def _follow(self, route: Route, goals: tuple[int, ...]) -> Iterator[None]:
        art, town, legs = self._art, self._town, route.legs
        waiting = list(route.caught_by)
        for index, leg in enumerate(legs):
            ahead = [other >> 2 for other in legs[index : index + 3]]
            while waiting and back_of(waiting[0]) in ahead:
                art.draw(town, arrow_parts(waiting.pop(0)), _GOLD)
            for along in range(art.pitch):
                self._advance(leg & 3, route.colour, index * art.pitch + along)
                yield
            for goal in goals:
                if art.middle(goal) == self._head:
                    art.draw_goal(town, goal, route.colour, True)
                    self._burst, self._burst_radius = self._head, art.pitch // 2
        for _ in range(2 * art.pitch):
            yield

    def _advance(self, heading: int, colour: int, travelled: int) -> None:
        cells, size = self._town.cells, self._town.size
        core, side = _TUBES[colour]
        x, y = self._head
        if cells[y * size + x] & STYLE_MASK != BRIGHT:
            cells[y * size + x] = core | BRIGHT
        if size == _TOWN:
            for row in (y - 1, y, y + 1):
                for cell in range(row * size + x - 1, row * size + x + 2):
                    if cells[cell] & STYLE_MASK == FAINT:
                        cells[cell] = side | FLOW + travelled % FLOW_LENGTH
        self._head = self._camera = x + DX[heading], y + DY[heading]


def _nudge(distance: int) -> int:
    return min(max(distance, -2), 2)
