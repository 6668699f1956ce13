"""A Routes puzzle in play. A move lays an arrow, or with LIFT added takes it back to the box."""

from __future__ import annotations

from glowtown.compass import SQUARES
from glowtown.game import Game
from glowtown.routes.arrows import ARROWS, SQUARE_SHIFT, course, shape_of
from glowtown.routes.puzzle import decode
from glowtown.routes.trace import COMPLETE, Route, trace

LIFT = 1 << 11

FREE = 0
FIXED = 1
UNDER_ARROW = 2


class Routes(Game):
    def __init__(self, setup: bytes) -> None:
        super().__init__(setup)
        self.puzzle = decode(setup)
        self.arrows: list[int] = []
        self.box = list(self.puzzle.box)
        self.cover = bytearray(SQUARES)
        for square in self.puzzle.fixed_squares():
            self.cover[square] = FIXED
        self._routes: list[Route] = []

    @property
    def routes(self) -> list[Route]:
        # Traced on demand, so that replaying a long record traces only its last position.
        if not self._routes:
            self._routes = trace(self.puzzle, self.arrows)
        return self._routes

    @property
    def over(self) -> bool:  # type: ignore[override]
        # No generator here: the shell asks on frames that must not allocate.
        routes = self.routes
        return routes[0].fate == COMPLETE and routes[-1].fate == COMPLETE

    def arrow_on(self, square: int) -> int | None:
        if self.cover[square] == UNDER_ARROW:
            for arrow in self.arrows:
                if square in [leg >> SQUARE_SHIFT for leg in course(arrow)]:
                    return arrow
        return None

    def moves(self) -> list[int]:
        if self.over:
            return []
        lifts = [LIFT | arrow for arrow in self.arrows]
        return [arrow for arrow in range(ARROWS) if not self.refusal(arrow)] + lifts

    def refusal(self, move: int) -> str:
        if self.over:
            return "routes.finished"
        if not 0 <= move < ARROWS:
            return "" if move - LIFT in self.arrows else "routes.no_arrow"
        if not self.box[shape_of(move)]:
            return "routes.none_left"
        legs = course(move)
        for leg in legs:
            if self.cover[leg >> SQUARE_SHIFT]:
                return (
                    "routes.on_bend"
                    if self.puzzle.streets[leg >> SQUARE_SHIFT]
                    else "routes.overlap"
                )
        return "" if legs else "routes.over_edge"

    def apply(self, move: int) -> None:
        arrow = move & ~LIFT
        if move & LIFT:
            self.arrows.remove(arrow)
        else:
            self.arrows.append(arrow)
        self.box[shape_of(arrow)] += 1 if move & LIFT else -1
        for leg in course(arrow):
            self.cover[leg >> SQUARE_SHIFT] ^= UNDER_ARROW
        self._routes = []

    def condensed(self) -> tuple[bytes, list[int]]:
        return self.setup, list(self.arrows)
