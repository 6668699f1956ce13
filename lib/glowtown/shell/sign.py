"""A screen that is one icon and a few words."""

from __future__ import annotations

from glowtown.ink import BRIGHT, WHITE
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame


class Sign(Screen):
    icon = b""
    ink = WHITE | BRIGHT
    title = status = keys = ""

    def draw(self, frame: Frame) -> None:
        # With no display, the lower half of the grid is the headline's.
        scale = max(1, frame.size // (8 if self.shell.has_display else 16))
        frame.stamp(self.icon, (frame.size - 7 * scale + 1) // 2, scale // 2, scale, self.ink)

    def caption(self) -> tuple[str, str, str]:
        return self.title, self.status, self.keys

    def headline(self) -> str:
        return self.status
