"""The arrows that are left, held in view over the board."""

from __future__ import annotations

from glowtown.routes.arrows import SHAPE_NAMES
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.frame import Frame
    from glowtown.play.play import Play
    from glowtown.shell.shell import Shell


class BoxScreen(Screen):
    def __init__(self, shell: Shell, play: Play) -> None:
        super().__init__(shell)
        self._view: Any = play.view

    def press(self, key: int) -> None:
        self.shell.close()

    def draw(self, frame: Frame) -> None:
        self._view.draw(frame)
        self._view.draw_tray(frame)

    def caption(self) -> tuple[str, str, str]:
        text, box = self.shell.text, self._view.game.box
        counts = [
            text("routes." + name) + " ×" + str(box[shape])
            for shape, name in enumerate(SHAPE_NAMES)
            if box[shape]
        ]
        return text("routes.box"), "\n".join(counts) or text("routes.none"), text("routes.keys_box")


screen = BoxScreen
