"""Captions on a display: wrapped, paged when long, and written one row a frame."""

from __future__ import annotations

from glowtown.frame import Frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.board import Display
    from glowtown.shell.screen import Screen

SKETCH_SIZE = 32
COLUMNS_BESIDE_SKETCH = 10
_LEGEND_ROWS = 2
_PAGE_MS = 3000


def wrap(text: str, columns: int, gap: str = " ") -> list[str]:
    """Break `text` at each newline, and at a `gap` wherever a line is too long."""
    lines = []
    for line in text.split("\n") if text else ():
        while len(line) > columns:
            cut = line.rfind(gap, 0, columns + len(gap))
            if cut <= 0:
                cut = line.rfind(" ", 0, columns + 1)
            if cut <= 0:
                cut = columns
            lines.append(line[:cut])
            line = line[cut:].lstrip()
        lines.append(line)
    return lines


class Captions:
    """`Banner` does the same job for a grid with no display."""

    def __init__(self, display: Display, grid_size: int) -> None:
        self._display = display
        self._sketch = Frame(SKETCH_SIZE) if grid_size < 16 else None
        self._shown = [""] * display.rows
        self._wanted = self._shown
        self._message = ""
        self._stale = True
        self._page = 0
        self._pages = 1
        self._page_age = 0
        self._status = ""
        # Whether the last frame spent time here, so that background work can skip a turn.
        self.working = False

    def say(self, message: str) -> None:
        self._message = message
        self._status = ""
        self._stale = True

    def dismiss(self) -> None:
        if self._message:
            self.say("")

    def before_leds(self, screen: Screen, frame: Frame, redrawn: bool, elapsed: int) -> bool:
        self._stale = self._stale or redrawn
        if self._pages > 1 or self._message:
            self._page_age += elapsed
            if self._page_age >= _PAGE_MS * (1 if self._pages > 1 else 2):
                self._turn_page()
        return False

    def after_leds(self, screen: Screen) -> None:
        self.working = True
        if self._stale:
            self._stale = False
            self._compose(screen)
        elif self._wanted != self._shown:
            self._write_next_row()
        else:
            self.working = False

    def _turn_page(self) -> None:
        self._page_age = 0
        self._page = (self._page + 1) % self._pages
        if not self._page:
            self._message = ""
        self._stale = True

    def _compose(self, screen: Screen) -> None:
        title, status, keys = screen.caption()
        status = self._message or status
        if status != self._status:
            self._status = status
            self._page = self._page_age = 0
        columns = COLUMNS_BESIDE_SKETCH if self._draw_sketch(screen) else self._display.columns
        rows = self._display.rows
        legend = wrap(keys, columns, "  ")[:_LEGEND_ROWS]
        room = rows - 1 - len(legend)
        lines = wrap(status, columns)
        self._pages = max(1, (len(lines) + room - 1) // room)
        self._page %= self._pages
        lines = lines[self._page * room :][:room]
        if self._page + 1 < self._pages and len(lines[-1]) < columns:
            lines[-1] += "…"
        if len(title) > columns:
            title = title[: columns - 1] + "…"
        self._wanted = [title] + lines + [""] * (room - len(lines)) + legend

    def _draw_sketch(self, screen: Screen) -> bool:
        sketch = self._sketch
        if not sketch:
            return False
        sketch.clear()
        drawn = not self._message and screen.sketch(sketch)
        self._display.draw(sketch if drawn else None)
        self._display.refresh()
        return drawn

    def _write_next_row(self) -> None:
        for row, text in enumerate(self._wanted):
            if text != self._shown[row]:
                self._shown[row] = text
                self._display.write(row, text)
                self._display.refresh()
                return
