"""Shows the story on the grid, and the marquee on the display."""

from __future__ import annotations

from glowtown.kiosk.marquee import lay_marquee
from glowtown.picture import KEYS, STATUS
from glowtown.routes.cartoon.story_art import Story
from glowtown.routes.parts import LARGE_CAST, SMALL_CAST
from glowtown.shell import modules
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.picture import Picture
    from glowtown.shell.shell import Shell


class CartoonScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        cast = modules.load(SMALL_CAST if shell.size == 8 else LARGE_CAST)
        self._story = Story(cast, shell.size, shell.new_seed(), shell.reduced_motion)

    def tick(self, elapsed: int) -> None:
        if self._story.is_over:
            self.shell.close()
        elif self._story.tick(elapsed):
            self.shell.redraw()

    def draw(self, frame: Frame) -> None:
        frame.restore(self._story.canvas.cells)

    def illustrate(self, picture: Picture) -> bool:
        parts = STATUS | KEYS if self._story.is_steering else KEYS
        lay_marquee(picture, "routes", self.shell.text("kiosk.any_button"), parts)
        return True

    def caption(self) -> tuple[str, str, str]:
        text = self.shell.text
        return text("kiosk.invite"), text("routes.about"), text("kiosk.any_button")
