"""Shows the code of a puzzle, for `glowtown play --code` or the web page."""

from __future__ import annotations

from glowtown.routes.codes import code_of
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.play.play import Play
    from glowtown.shell.shell import Shell


class CodeScreen(Screen):
    """The screen that shows the puzzle stays on the grid, unless the code has to scroll there."""

    def __init__(self, shell: Shell, setup: bytes, behind: Screen) -> None:
        super().__init__(shell)
        self._code = code_of(setup)
        self._behind = behind

    def press(self, key: int) -> None:
        self.shell.sound("back")
        self.shell.close()

    def draw(self, frame: Frame) -> None:
        if self.shell.has_display:
            self._behind.draw(frame)

    def caption(self) -> tuple[str, str, str]:
        text = self.shell.text
        lines = [self._code[at : at + 20] for at in range(0, len(self._code), 20)]
        if len(lines) == 1:
            lines.append(text("routes_workshop.code_use"))
        return text("routes.code"), "\n".join(lines), text("routes_workshop.keys_back")

    def headline(self) -> str:
        return self._code


def screen(shell: Shell, play: Play) -> CodeScreen:
    return CodeScreen(shell, play.record.setup, play)
