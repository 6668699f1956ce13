"""What every display shows: a title, five rows of text and perhaps a picture."""

from __future__ import annotations

import displayio
from adafruit_display_text.label import Label

from glowtown_hardware.font import Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from glowtown.frame import Frame
    from glowtown_hardware.picture import Picture

_COLUMNS_BESIDE_PICTURE = 10
_WHITE = 0xFFFFFF


class TextDisplay:
    """A driver sets `panel` while there is a panel to send to. The text is kept either way."""

    columns = 21
    rows = 6
    # The driver's layout, in pixels: the top of each row, and the line under the title.
    width = height = margin = rule_y = 0
    row_tops: tuple[int, ...] = ()
    font_name = ""
    title_colour = _WHITE

    def __init__(self) -> None:
        self.panel: BusDisplay | None = None
        self.asleep = False
        self.waited = 0
        self.scene = displayio.Group()
        self._font = font = Font(self.font_name)
        self._written = [" " * self.columns] * self.rows
        self._picture: Picture | None = None
        self._text = text = displayio.Group(x=self.margin)
        self.scene.append(text)
        self._title = Label(
            font, color=self.title_colour, base_alignment=True, y=self.row_tops[0] + font.height
        )
        ink = displayio.Palette(2)
        ink[1] = _WHITE
        # A row of tiles changes many times faster than a label, and sends only what changed.
        self._lines = [
            displayio.TileGrid(
                font.strip,
                pixel_shader=ink,
                width=self.columns,
                tile_width=font.width,
                tile_height=font.height,
                y=top,
            )
            for top in self.row_tops[1:]
        ]
        rule_ink = displayio.Palette(1)
        rule_ink[0] = self.title_colour
        rule = displayio.Bitmap(self.columns * font.width - 1, font.height // 10, 1)
        self._rule = displayio.TileGrid(rule, pixel_shader=rule_ink, y=self.rule_y)
        self._rule.hidden = True
        for layer in self._lines + [self._title, self._rule]:
            text.append(layer)

    def write(self, row: int, text: str) -> None:
        text = text[: self.columns]
        if not row:
            self._title.text = text
            self._rule.hidden = not text
            return
        text += " " * (self.columns - len(text))
        line, before, tile = self._lines[row - 1], self._written[row], self._font.tile
        self._written[row] = text
        column = 0
        for new, old in zip(text, before):
            if new != old:
                line[column] = tile(new)
            column += 1  # noqa: SIM113

    def draw(self, frame: Frame | None) -> None:
        beside = self.margin + (self.columns - _COLUMNS_BESIDE_PICTURE) * self._font.width
        self._show_picture(frame, beside, False)
        self._text.x = beside if frame else self.margin

    def poster(self, frame: Frame | None) -> None:
        """Show only `frame`, as large as it fits, with every ink white."""
        self._show_picture(frame, self.width, True)
        self._text.hidden = frame is not None

    def refresh(self) -> None:
        if self.panel and not self.asleep:
            self.panel.refresh()

    def sleep(self, asleep: bool) -> None:
        raise NotImplementedError

    def check(self, elapsed: int) -> None:
        """Called every frame, to pick up a panel that has lost its power or its wires."""
        raise NotImplementedError

    def _show_picture(self, frame: Frame | None, room: int, solid: bool) -> None:
        before = picture = self._picture
        if picture and (not frame or frame.size != picture.size or solid != picture.solid):
            self.scene.remove(picture.group)
            picture = self._picture = None
        if frame:
            if not picture:
                from glowtown_hardware.picture import Picture

                picture = self._picture = Picture(frame.size, room, self.height, solid)
                self.scene.append(picture.group)
            picture.show(frame.cells)
        if picture is not before and self.panel:
            # One whole repaint is quicker than the old and new places of every row in turn.
            self.panel.root_group = None  # type: ignore[assignment]
            self.panel.root_group = self.scene
