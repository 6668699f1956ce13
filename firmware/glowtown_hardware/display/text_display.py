"""What every display shows: a picture, and rows of text in the room that it leaves."""

from __future__ import annotations

import displayio

from glowtown.ink import WHITE
from glowtown.output.captions import COLUMNS_BESIDE_SKETCH
from glowtown.picture import BAR, LETTER_HEIGHT, LETTER_WIDTH, LETTERS, STATUS, TITLE
from glowtown_hardware import labels
from glowtown_hardware.display.sheet import Bar, Sheet
from glowtown_hardware.display.strips import Strips
from glowtown_hardware.font import Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from adafruit_display_text.label import Label

    from glowtown.frame import Frame
    from glowtown.picture import Box, Picture
    from glowtown_hardware.display.sketch import Sketch

    # Sheet, x, y, hue and cells, in the picture's own dots.
    Row = tuple[Any, int, int, int, Any]


class TextDisplay:
    """A driver sets `panel` while there is a panel to send to. The scene is kept either way."""

    # The driver's layout, in pixels: the top of each row, and the line under the title.
    columns = rows = width = height = margin = rule_y = 0
    row_tops: tuple[int, ...] = ()
    text_scale = 1
    in_colour = False
    pixels_a_frame = 0

    def __init__(self) -> None:
        self.panel: Any = None
        self.bus: Any = None
        self.asleep = self._has_failed = False
        self.waited = 0
        self.scene = displayio.Group()
        self._font = Font("small")
        self._rule = Bar(self.columns * LETTER_WIDTH - 1, 1, False)
        self._strips = Strips(self._send)
        self.scene.append(self._strips.group)
        self._sheets: dict[object, Sheet] = {}
        self.sketch: Sketch | None = None
        self._masthead: Label | None = None
        self._work: Iterator[int] | None = None
        self._places: list[Any] = []
        self._cells: list[Any] = []
        self._boxes: list[Box] = []
        self.extent: tuple[int, ...] = ()
        self._written = [""] * self.rows
        self._is_written = False

    def arrange(self, picture: Picture) -> list[tuple[int, int, int]]:
        self._show_sketch(None, False)
        held, self._sheets = self._sheets, {}
        rows: list[Row] = []
        for name, x, y, hue, columns, cells in picture.blocks:
            if name == LETTERS:
                self._font = self._font.for_text(cells)
                rows.append((self._font, x, y, hue, cells))
                continue
            key = (columns, cells, not hue) if name == BAR else name
            sheet = self._sheets.get(key) or held.get(key)
            if not sheet:
                sheet = Bar(columns, cells, not hue) if name == BAR else Sheet(name, self.in_colour)
            self._sheets[key] = sheet
            if name == BAR:
                columns, cells = 1, b"\0"
            for start in range(0, len(cells), columns):
                rows.append((sheet, x, y, hue, cells[start : start + columns]))
                y += sheet.height
        left, top, scale, self._boxes = self.place(picture, rows)
        self._places = [
            (sheet, left + x * scale, top + y * scale, scale, self.shader(sheet, hue), len(cells))
            for sheet, x, y, hue, cells in rows
        ]
        self._cells = [row[4] for row in rows]
        return [(box[0], box[3], box[4]) for box in self._boxes]

    def draw(self, frame: Frame | None) -> None:
        self._show_sketch(frame, False)
        self._sheets, self._places, self._cells, self._boxes = {}, [], [], []
        self.extent = ()

    def poster(self, frame: Frame | None) -> None:
        self._show_sketch(frame, True)
        self._strips.group.hidden = frame is not None

    def show(self, lines: list[tuple[int, str]], is_home: bool = False) -> None:
        places, cells, scale = self._places, self._cells, self.text_scale
        slots = self._slots()
        is_plain = not (self._boxes or places or self.sketch)
        self._places, self._cells = [], []  # the strips keep all that is needed of them
        self._show_masthead(lines[0][1] if is_home and lines else "", slots)
        for row in range(0 if self._masthead is None else 1, len(lines)):
            part, text = lines[row]
            x, y, columns = slots[row]
            if text:
                self._font = self._font.for_text(text)
                places.append((self._font, x, y, scale, self.text_shader(part), columns))
                cells.append(text + " " * (columns - len(text)))
        if is_plain and lines[0][1] and lines[0][0] == TITLE != lines[1][0]:
            places.append((self._rule, self.margin, self.rule_y, scale, self.text_shader(TITLE), 1))
            cells.append(b"\0")
        self._work = self._strips.changes(places, cells)

    def write(self, row: int, text: str) -> None:
        self._written[row] = text[: self.columns]
        self._is_written = True

    def advance(self) -> bool:
        if self.asleep:
            return False
        spent = 0
        try:
            for pixels in self._work or ():
                spent += pixels
                if spent >= self.pixels_a_frame:
                    return True
        except MemoryError:  # the next redraw tries again
            pass
        self._work = None
        self._send()  # whatever is not a strip
        return False

    def refresh(self) -> None:
        if self._is_written:
            self._is_written = False
            self.show([(STATUS if row else TITLE, text) for row, text in enumerate(self._written)])
        while self.advance():
            pass

    def place(self, picture: Picture, rows: list[Row]) -> tuple[int, int, int, list[Box]]:
        """The picture's left, top and scale on the glass, and the boxes for its caption."""
        return 0, 0, 1, picture.boxes

    def shader(self, sheet: Any, hue: int) -> displayio.Palette:
        raise NotImplementedError

    def text_shader(self, part: int) -> displayio.Palette:
        return self.shader(self._font, WHITE)

    def sleep(self, asleep: bool) -> None:
        raise NotImplementedError

    def check(self, elapsed: int) -> None:
        """Called every frame, to pick up a panel that has lost its power or its wires."""
        raise NotImplementedError

    def answers(self) -> bool:
        """Whether there is a panel that it is safe to send to."""
        return self.panel is not None

    def command(self, code: int, data: bytes = b"") -> None:
        if self.answers():
            try:
                self.bus.send(code, data)
            except Exception as error:
                self.lose(error)

    def lose(self, error: Exception) -> None:
        """The panel's driver has raised. Nothing that it does may stop the game."""
        if not self._has_failed:
            print("The display failed:", repr(error), "Playing on.")
        self._has_failed = True

    def _send(self) -> None:
        if not self.asleep and self.answers():
            try:
                self.panel.refresh()
            except Exception as error:
                self.lose(error)

    def _show_masthead(self, text: str, slots: list[tuple[int, int, int]]) -> None:
        """The first screen's title is a label. Anywhere else the heap is wanted for play."""
        masthead = self._masthead
        if masthead is not None and masthead.text != text:
            self.scene.remove(masthead)
            masthead = self._masthead = None
            labels.unload()
        if text and masthead is None:
            self._font = font = self._font.for_text(text)
            scale = self.text_scale
            masthead = self._masthead = labels.masthead(
                font, text, self.text_shader(TITLE)[1], scale
            )
            masthead.x, masthead.y = slots[0][0], slots[0][1] + LETTER_HEIGHT * scale
            self.scene.append(masthead)

    def _slots(self) -> list[tuple[int, int, int]]:
        """The x, y and columns of each row of text."""
        scale = self.text_scale
        if self._boxes or self._places:
            pitch = LETTER_HEIGHT * scale
            return [
                (x, y + row * pitch, columns)
                for _, x, y, columns, rows in self._boxes
                for row in range(rows)
            ]
        columns = COLUMNS_BESIDE_SKETCH if self.sketch else self.columns
        left = self.margin + (self.columns - columns) * LETTER_WIDTH * scale
        return [(left, top, columns) for top in self.row_tops]

    def _show_sketch(self, frame: Frame | None, is_poster: bool) -> None:
        if frame or self.sketch:
            from glowtown_hardware.display.sketch import replace_sketch

            replace_sketch(self, frame, is_poster)
