"""Help: the goal, then each thing on the grid, a page at a time, from the game's own `help.py`."""

from __future__ import annotations

from glowtown.keys import LEFT, MENU, UP, B
from glowtown.shell import modules
from glowtown.shell.parts import ITS_HELP
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from glowtown.frame import Frame
    from glowtown.play.play import Play
    from glowtown.shell.shell import Shell


class Help(Screen):
    explains = True

    def __init__(self, shell: Shell, play: Play) -> None:
        super().__init__(shell)
        game = play.record.game
        self._play = play
        self._page = 0
        # The words key of each, or "" for what the keys do now, and what to draw beside it.
        self._pages: list[tuple[str, Callable[[Frame], None]]] = []
        if modules.exists(game + ITS_HELP):
            self._pages += modules.load(game + ITS_HELP).pages(play.view)
        elif shell.has_text(game + ".about"):
            self._pages.append((game + ".about", play.draw))
        if play.course.idea:
            self._pages.insert(0, (play.course.idea, play.draw))
        if not shell.has_display or not self._pages:
            self._pages.append(("", play.draw))

    def press(self, key: int) -> None:
        self._page += -1 if key in (LEFT, UP) else 1
        if key in (B, MENU) or not 0 <= self._page < len(self._pages):
            self.shell.sound("back")
            self.shell.close()
        else:
            self.shell.sound("step")

    def draw(self, frame: Frame) -> None:
        self._pages[self._page][1](frame)

    def caption(self) -> tuple[str, str, str]:
        text = self.shell.text
        title = text("shell.help") + " " + str(self._page + 1) + "/" + str(len(self._pages))
        return title, self.headline(), text("shell.keys_help")

    def headline(self) -> str:
        key = self._pages[self._page][0]
        if key:
            return self.shell.text(key)
        _, status, keys = self._play.caption()
        return keys + "\n" + status


screen = Help
