"""What a view lays on the display: tiles, bars and labels, and the boxes that hold its caption.

A picture is 128x64 dots. Later things cover earlier ones. See docs/code/display.md.
"""

from __future__ import annotations

from glowtown.ink import WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # The sheet's name, LETTERS or BAR; x; y; hue; columns (a bar's width); cells (its height).
    Block = tuple[str, int, int, int, int, Any]
    # The caption's parts; x; y; columns; rows.
    Box = tuple[int, int, int, int, int]

WIDTH = 128
HEIGHT = 64
LETTER_WIDTH = 6
LETTER_HEIGHT = 10

# The parts of a caption.
TITLE = 1
STATUS = 2
KEYS = 4
CAPTION = 7

LETTERS = "letters"
BAR = "bar"


class Picture:
    def __init__(self, palette: bytes = b"", in_colour: bool = False) -> None:
        self.in_colour = in_colour
        self.palette = palette
        self.blocks: list[Block] = []
        self.boxes: list[Box] = []

    def tiles(self, sheet: str, x: int, y: int, columns: int, cells: Any, hue: int = WHITE) -> None:
        """Lay `cells`, tile numbers from GAME/sheets/NAME.txt, in rows. `sheet` is "GAME/NAME"."""
        if cells:
            self.blocks.append((sheet, x, y, hue, columns, bytes(cells)))

    def tile(self, sheet: str, x: int, y: int, number: int, hue: int = WHITE) -> None:
        self.blocks.append((sheet, x, y, hue, 1, bytes((number,))))

    def bar(self, x: int, y: int, width: int, height: int, hue: int = WHITE) -> None:
        """A solid rectangle. In the hue OFF it is black."""
        if width > 0 and height > 0:
            self.blocks.append((BAR, x, y, hue, width, height))

    def text(self, x: int, y: int, text: str, hue: int = WHITE) -> None:
        """A label that belongs to the picture, such as a score. It is not wrapped."""
        if text:
            self.blocks.append((LETTERS, x, y, hue, len(text), text))

    def caption(self, x: int, y: int, columns: int, rows: int, parts: int = CAPTION) -> None:
        """Keep a box, measured in letters, for some `parts` of the caption."""
        self.boxes.append((parts, x, y, columns, rows))
