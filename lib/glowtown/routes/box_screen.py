"""The box: each shape of arrow, with a pip for every one that is left."""

from __future__ import annotations

from glowtown.ink import BRIGHT, DIM, MID, RED, WHITE, YELLOW
from glowtown.routes.puzzle_view import box_text
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.frame import Frame
    from glowtown.play.play import Play
    from glowtown.shell.shell import Shell

# By shape, entered from below; the head is white.
_SHAPES = (b"##W\n#\n#", b"###\n#.#\n#.W", b"###\n#.#\nW.#", b"W\n###\n..#")


class BoxScreen(Screen):
    def __init__(self, shell: Shell, play: Play) -> None:
        super().__init__(shell)
        self._game: Any = play.history.game

    def press(self, key: int) -> None:
        self.shell.close()

    def draw(self, frame: Frame) -> None:
        quarter = frame.size // 2
        scale = quarter // 4
        for shape, left in enumerate(self._game.box):
            x, y = shape % 2 * quarter, shape // 2 * quarter
            picture = _SHAPES[shape] if left else _SHAPES[shape].replace(b"W", b"#")
            frame.stamp(picture, x, y, scale, RED | BRIGHT if left else WHITE | DIM)
            for pip in range(left):
                spacing = 2 if left * 2 <= quarter else 1
                frame.dot(x + pip * spacing % quarter, y + quarter - 1 - (scale > 2), YELLOW | MID)

    def caption(self) -> tuple[str, str, str]:
        text = self.shell.text
        return text("routes.box"), box_text(self.shell, self._game), text("routes.keys_box")


screen = BoxScreen
