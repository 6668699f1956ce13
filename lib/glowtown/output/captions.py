"""A screen's picture and caption on a display, sent a little at a time after the LEDs."""

from __future__ import annotations

from glowtown.frame import Frame
from glowtown.output.pages import fill
from glowtown.output.pages import wrap as wrap
from glowtown.output.palette import PALETTES
from glowtown.picture import CAPTION, STATUS, Picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.shell.board import Display
    from glowtown.shell.screen import Screen

SKETCH_SIZE = 32
COLUMNS_BESIDE_SKETCH = 10
_PAGE_MS = 3000
# Time to notice a message, and then to read it at about 150 words a minute.
_NOTICE_MS = 2000
_LETTER_MS = 70
# A message that needs more than this has the whole display, and the picture waits.
_PAGES_BESIDE_PICTURE = 2
_ROWS_WORTH_PAGING = 3
_MOST_TURNS_MISSED = 2


class _Sketch(Frame):
    """Takes its kilobyte only if a screen draws on it."""

    def __init__(self) -> None:
        self.size = SKETCH_SIZE

    def __getattr__(self, name: str) -> Any:
        self.cells = bytearray(SKETCH_SIZE * SKETCH_SIZE)
        return self.cells


class Captions:
    """`Banner` does the same job for a grid with no display."""

    def __init__(self, display: Display, grid_size: int) -> None:
        self._display = display
        self._draws = hasattr(display, "arrange")
        self._takes_sketches = grid_size < 16
        self._message = self._latest = self._status = ""
        self._stale = True
        self._is_sending = self._just_composed = False
        self._page = self._page_wait = self._turns_missed = 0
        self._pages = 1
        # Whether the last frame spent time here, so that background work can skip a turn.
        self.working = False

    def say(self, message: str) -> None:
        # The last message stays above this one if it was shown too briefly to be read. One that
        # trails off, such as "Thinking…", was only waiting to be replaced.
        last = self._latest if self._message and self._status == self._message else ""
        is_unread = last and self._page_wait > _NOTICE_MS and "…" not in last
        is_news = message not in ("", last)
        self._message = last + "\n" + message if is_unread and is_news else message
        self._latest = message
        self._status = ""
        self._stale = True

    def dismiss(self) -> None:
        if self._message:
            self.say("")

    def before_leds(self, screen: Screen, frame: Frame, redrawn: bool, elapsed: int) -> bool:
        self._stale = self._stale or redrawn
        if self._page_wait > 0 and self._status == (self._message or self._status):
            self._page_wait -= elapsed
            if self._page_wait <= 0:
                self._turn_page()
        return False

    def after_leds(self, screen: Screen) -> None:
        self.working = self._stale or self._is_sending
        may_wait = self.working and self._turns_missed < _MOST_TURNS_MISSED
        if may_wait and screen.shell.board.is_pressed_for_time():
            self._turns_missed += 1
            return
        self._turns_missed = 0
        # By turns, so that a view that redraws on every frame still reaches the glass.
        self._just_composed = self._stale and not self._just_composed
        if self._just_composed:
            self._stale = False
            self._compose(screen)
        elif self._is_sending:
            self._is_sending = self._display.advance()

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % self._pages
        if not self._page:
            self._message = ""
        self._stale = True

    def _compose(self, screen: Screen) -> None:
        display, message = self._display, self._message
        title, status, keys = screen.caption()
        caption = (title, message or status, keys)
        if caption[1] != self._status:
            self._status = caption[1]
            self._page = self._page_wait = 0
        lines: list[tuple[int, str]] = []
        self._pages = 1
        for box in self._arrange(screen):
            # A message borrows the rows of the title and the keys, if it needs them.
            if message and box[0] & STATUS and fill([], caption, box, 0) > 1:
                box = (STATUS, box[1], box[2])
            self._pages = max(self._pages, fill(lines, caption, box, self._page))
        if message and self._page_wait <= 0:
            self._page_wait = _NOTICE_MS + _LETTER_MS * len(message) // self._pages
        elif self._pages > 1 and self._page_wait <= 0:
            self._page_wait = max(_PAGE_MS, _LETTER_MS * len(status) // self._pages)
        if self._draws:
            display.show(lines, len(screen.shell.screens) == 1)
            self._is_sending = True
        else:
            for row, line in enumerate(lines):
                display.write(row, line[1])
            display.refresh()

    def _arrange(self, screen: Screen) -> list[tuple[int, int, int]]:
        """Give the display its picture. Returns the (parts, columns, rows) left for text."""
        display, message = self._display, self._message
        if self._draws:
            picture = Picture(PALETTES[screen.shell.settings.palette], display.in_colour)
            try:
                if screen.illustrate(picture):
                    boxes = display.arrange(picture)
                    if not message or _has_room(boxes, message):
                        return boxes
            except MemoryError:  # the caption alone is better than a crash
                pass
        sketch = _Sketch() if self._takes_sketches and not message else None
        if sketch and screen.sketch(sketch):
            display.draw(sketch)
            return [(CAPTION, COLUMNS_BESIDE_SKETCH, display.rows)]
        display.draw(None)
        return [(CAPTION, display.columns, display.rows)]


def _has_room(boxes: list[tuple[int, int, int]], message: str) -> bool:
    for parts, columns, rows in boxes:
        if parts & STATUS:
            pages = _PAGES_BESIDE_PICTURE if rows >= _ROWS_WORTH_PAGING else 1
            return len(wrap(message, columns)) <= rows * pages
    return False
