"""The box on the grid: each shape of arrow that is left, with a pip for every one."""

from __future__ import annotations

from glowtown.compass import UP
from glowtown.ink import BRIGHT, WHITE
from glowtown.routes.arrows import SHAPE_NAMES, make_arrow
from glowtown.routes.art.grid_art import LAID, Art
from glowtown.routes.pieces import arrow_parts
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.frame import Frame
    from glowtown.play.play import Play
    from glowtown.shell.shell import Shell

# By colour and shape, the square for its back that keeps an arrow in its own quarter of the grid.
_BACKS = ((6, 3, 19, 28), (7, 4, 18, 27))


class BoxScreen(Screen):
    def __init__(self, shell: Shell, play: Play) -> None:
        super().__init__(shell)
        self._game: Any = play.history.game

    def press(self, key: int) -> None:
        self.shell.close()

    def draw(self, frame: Frame) -> None:
        art = Art(frame.size)
        art.margin = art.margin or 1  # so that no arrow is clipped
        colour = self._game.puzzle.colours[0]
        half = frame.size // 2
        for shape, left in enumerate(self._game.box):
            if left:
                arrow = make_arrow(_BACKS[colour][shape], UP, colour, shape)
                art.draw(frame, arrow_parts(arrow), LAID[colour])
            x = art.margin - art.pitch // 2 + shape % 2 * 3 * art.pitch
            y = min(shape // 2 * half + half - 1, frame.size - 1)
            spacing = 2 if left * 2 <= half else 1
            for pip in range(left):
                frame.dot(min(x, frame.size - left) + pip * spacing, y, WHITE | BRIGHT)

    def caption(self) -> tuple[str, str, str]:
        text, box = self.shell.text, self._game.box
        counts = [
            text("routes." + name) + " ×" + str(box[shape])
            for shape, name in enumerate(SHAPE_NAMES)
            if box[shape]
        ]
        return text("routes.box"), "\n".join(counts) or text("routes.none"), text("routes.keys_box")


screen = BoxScreen
