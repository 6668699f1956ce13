"""The page's display: a game's picture, in colour, for page/picture.js to paint."""

from __future__ import annotations

from binascii import hexlify

from glowtown.ink import BRIGHT
from glowtown.output.colours import screen_colour
from glowtown.picture import BAR, LETTER_HEIGHT, LETTER_WIDTH, LETTERS
from glowtown.shell import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.frame import Frame
    from glowtown.picture import Block, Picture

_FAR = 1000
_NOWHERE = (_FAR, _FAR, -_FAR, -_FAR)


class Display:
    # The page wraps and scrolls text by itself, so a screen never has to.
    columns = 200
    rows = 1000
    in_colour = True
    folder = modules.FOLDER  # where the games' compiled sheets are

    def __init__(self, page: Any) -> None:
        self._page = page
        self._sheets: dict[str, tuple[int, int, bytes]] = {}
        self._written: dict[int, str] = {}
        self._shown: object = None
        self._extents = [_NOWHERE, _NOWHERE]

    def illustrate(self, picture: Picture) -> None:
        """In two parts: the map to the left of the caption, and the tray in its column."""
        if self._shown == (picture.blocks, picture.palette):
            return
        self._shown = (picture.blocks, picture.palette)
        divide = min([box[1] for box in picture.boxes] + [_FAR])
        parts: tuple[list[dict[str, Any]], ...] = ([], [])
        for block in picture.blocks:
            parts[block[1] >= divide].append(self._block(picture.palette, block))
        self._page.picture(*[self._framed(place, blocks) for place, blocks in enumerate(parts)])

    def draw(self, frame: Frame | None) -> None:
        """A sketch in place of the picture, or nothing."""
        self._shown, self._extents = None, [_NOWHERE, _NOWHERE]
        self._page.draw(hexlify(frame.cells).decode() if frame else "")

    def write(self, row: int, text: str) -> None:
        """For text that is no screen's caption."""
        self._written[row] = text

    def refresh(self) -> None:
        lines = [self._written[row] for row in sorted(self._written)]
        self._page.caption({"status": "\n".join(lines)})

    def sleep(self, asleep: bool) -> None:
        """A page does not burn in."""

    def _framed(self, place: int, blocks: list[dict[str, Any]]) -> dict[str, object] | None:
        # The extent only grows, or the picture would jump as its parts came and went.
        left, top, right, bottom = self._extents[place]
        for block in blocks:
            left, right = min(left, block["x"]), max(right, block["x"] + block["width"])
            top, bottom = min(top, block["y"]), max(bottom, block["y"] + block["height"])
        self._extents[place] = (left, top, right, bottom)
        frame = {"left": left, "top": top, "width": right - left, "height": bottom - top}
        return dict(frame, blocks=blocks) if blocks else None

    def _block(self, palette: bytes, block: Block) -> dict[str, Any]:
        name, x, y, hue, columns, cells = block
        placed = {"x": x, "y": y, "colour": screen_colour(palette, BRIGHT, hue)}
        if name == BAR:
            return dict(placed, width=columns, height=cells)
        if name == LETTERS:
            return dict(placed, width=columns * LETTER_WIDTH, height=LETTER_HEIGHT, text=cells)
        if name not in self._sheets:
            self._load(name)
        width, height, inks = self._sheets[name]
        return dict(
            placed,
            width=width * min(columns, len(cells)),
            height=height * ((len(cells) + columns - 1) // columns),
            sheet=name,
            columns=columns,
            cells=list(cells),
            colours=[screen_colour(palette, ink, hue) for ink in inks],
        )

    def forget(self) -> None:
        """The page has been loaded anew, and has no sheets."""
        self._sheets, self._shown = {}, None

    def _load(self, name: str) -> None:
        with open(self.folder + name.replace("/", "/sheets/") + ".bin", "rb") as file:
            width, height, count, _, colours = file.read(5)
            self._sheets[name] = (width, height, file.read(colours))
            planes = file.read()
        self._page.sheet(name, width, height, hexlify(planes[-width * height * count :]).decode())
