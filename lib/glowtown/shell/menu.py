"""A list of choices: their names on the display, and the chosen one's icon on the grid."""

from __future__ import annotations

from glowtown.ink import BRIGHT, DIM, WHITE
from glowtown.keys import DOWN, LEFT, MENU, RIGHT, A, B
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from glowtown.frame import Frame
    from glowtown.shell.shell import Shell

ICON_SIZE = 7


class Item:
    """A calls `action`. With `adjust`, left and right call that with -1 and 1 instead."""

    def __init__(
        self,
        label: str,
        icon: bytes,
        action: Callable[[], object] | None = None,
        adjust: Callable[[int], object] | None = None,
        hue: int = WHITE,
    ) -> None:
        self.label = label
        self.icon = icon
        self.action = action
        self.adjust = adjust
        self.hue = hue


class Menu(Screen):
    """`build` lists the items, and is asked again whenever one of them may have changed."""

    title = ""  # in place of the words for `title_key`

    def __init__(self, shell: Shell, title_key: str, build: Callable[[], Sequence[Item]]) -> None:
        super().__init__(shell)
        self.title_key = title_key
        self._build = build
        self.items = build()
        self.chosen = 0

    def covered(self) -> None:
        self.items = []  # play needs the heap

    def uncovered(self) -> None:
        self.items = self._build()
        self.chosen = min(self.chosen, len(self.items) - 1)

    def press(self, key: int) -> None:
        shell = self.shell
        item = self.items[self.chosen]
        if key in (B, MENU):
            shell.sound("back")
            shell.close()
        elif key == A and item.action:
            shell.sound("choose")
            item.action()
            if shell.screens[-1] is self and not shell.is_changing:
                self.uncovered()
        elif item.adjust and key in (A, LEFT, RIGHT):
            item.adjust(-1 if key == LEFT else 1)
            shell.sound("step")
            self.uncovered()
        elif key != A:
            shell.sound("step")
            self.chosen = (self.chosen + (1 if key in (DOWN, RIGHT) else -1)) % len(self.items)

    def draw(self, frame: Frame) -> None:
        size = frame.size
        item = self.items[self.chosen]
        # With no display, the lower half of the grid is the headline's.
        height = size if self.shell.has_display else max(size // 2, 8)
        scale = height // 8
        side = ICON_SIZE * scale
        frame.stamp(
            item.icon, (size - side) // 2 + 1, (height - side) // 2, scale, item.hue | BRIGHT
        )
        self._draw_place_in_list(frame, height)

    def _draw_place_in_list(self, frame: Frame, height: int) -> None:
        count = len(self.items)
        pitch = 2 if count * 2 <= height else 1
        first = max(0, self.chosen - height + 1)
        top = max(0, (height - count * pitch) // 2)
        for index in range(first, min(count, first + height)):
            ink = WHITE | (BRIGHT if index == self.chosen else DIM)
            frame.dot(0, top + (index - first) * pitch, ink)

    def caption(self) -> tuple[str, str, str]:
        shell = self.shell
        display = shell.board.display
        room, width = (display.rows - 2, display.columns - 1) if display else (1, 80)
        first = self.chosen // room * room
        lines = []
        for index in range(first, min(first + room, len(self.items))):
            label = self.items[index].label
            if len(label) > width:
                label = label[: width - 1] + "…"
            lines.append(("▶" if index == self.chosen else " ") + label)
        if len(self.headline()) > width:  # a long label is read whole, once it is chosen
            lines = ["▶" + self.headline()]
        title = self.title or shell.text(self.title_key)
        if len(self.items) > room:
            title += " " + str(self.chosen + 1) + "/" + str(len(self.items))
        keys = "shell.keys_adjust" if self.items[self.chosen].adjust else "shell.keys_menu"
        return title, "\n".join(lines), shell.text(keys)

    def headline(self) -> str:
        return self.items[self.chosen].label
