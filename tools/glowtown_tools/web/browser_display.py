"""The page's display. This file is compiled, and runs on MicroPython in the page."""

from __future__ import annotations

import json
from binascii import hexlify

from glowtown.ink import BRIGHT
from glowtown.output.colours import screen_colour
from glowtown.picture import BAR, CAPTION, LETTER_HEIGHT, LETTER_WIDTH, LETTERS, STATUS, TITLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.frame import Frame
    from glowtown.picture import Block, Picture

# In a picture's dots. The text alone fills the width.
_GLASS_WIDTH = 168
_GLASS_HEIGHT = 70
_FAR = 1000
_LEAST_COLUMNS = 12
_TALLEST_ABOVE_TEXT = 30


class Display:
    """Shows the part of a picture that is drawn on, with the caption below it or beside it."""

    columns = _GLASS_WIDTH // LETTER_WIDTH
    rows = 6
    in_colour = True

    def __init__(self, page: Any) -> None:
        self._page = page
        self._shown: object = None
        self._extent: list[int] = []
        self._box = (CAPTION, self.columns, self.rows)
        self._sheets: dict[str, tuple[int, int, bytes]] = {}
        self._written = [""] * self.rows

    def arrange(self, picture: Picture) -> list[tuple[int, int, int]]:
        if picture.blocks and self._shown != (picture.blocks, picture.palette):
            self._shown = (picture.blocks, picture.palette)
            blocks = [self._block(picture.palette, block) for block in picture.blocks]
            self._page.picture(json.dumps(self._lay_out(blocks)))
        return [self._box]

    def draw(self, frame: Frame | None) -> None:
        self._shown, self._extent = None, []
        self._box = (CAPTION, self.columns, self.rows)
        self._page.draw(hexlify(frame.cells).decode() if frame else "")

    def show(self, lines: list[tuple[int, str]], is_home: bool = False) -> None:
        self._page.write(json.dumps([(text, part == TITLE) for part, text in lines]))

    def write(self, row: int, text: str) -> None:
        self._written[row] = text
        self.show([(STATUS if at else TITLE, line) for at, line in enumerate(self._written)])

    def advance(self) -> bool:
        return False

    def refresh(self) -> None:
        """The page repaints by itself."""

    def sleep(self, asleep: bool) -> None:
        """A page does not burn in."""

    def _lay_out(self, blocks: list[dict[str, Any]]) -> dict[str, object]:
        # The extent only grows, or the picture would jump as its parts came and went.
        left, top, right, bottom = self._extent or (_FAR, _FAR, -_FAR, -_FAR)
        for block in blocks:
            left, right = min(left, block["x"]), max(right, block["x"] + block["width"])
            top, bottom = min(top, block["y"]), max(bottom, block["y"] + block["height"])
        self._extent = [left, top, right, bottom]
        width, height = right - left, bottom - top
        is_above = height <= _TALLEST_ABOVE_TEXT
        if is_above:
            scale = 1.0
            self._box = (CAPTION, self.columns, (_GLASS_HEIGHT - height) // LETTER_HEIGHT)
        else:
            room = _GLASS_WIDTH - (_LEAST_COLUMNS + 1) * LETTER_WIDTH
            scale = min(room / width, _GLASS_HEIGHT / height)
            columns = (_GLASS_WIDTH - round(width * scale)) // LETTER_WIDTH - 1
            self._box = (CAPTION, columns, _GLASS_HEIGHT // LETTER_HEIGHT)
        layout = {"left": left, "top": top, "width": width, "height": height, "scale": scale}
        return dict(layout, isAbove=is_above, columns=self._box[1], blocks=blocks)

    def _block(self, palette: bytes, block: Block) -> dict[str, Any]:
        name, x, y, hue, columns, cells = block
        colour = screen_colour(palette, BRIGHT, hue)
        if name == BAR:
            return {"x": x, "y": y, "width": columns, "height": cells, "colour": colour}
        if name == LETTERS:
            width = columns * LETTER_WIDTH
            return {
                "x": x,
                "y": y,
                "width": width,
                "height": LETTER_HEIGHT,
                "colour": colour,
                "text": cells,
            }
        if name not in self._sheets:
            self._load(name)
        width, height, inks = self._sheets[name]
        return {
            "x": x,
            "y": y,
            "width": width * min(columns, len(cells)),
            "height": height * ((len(cells) + columns - 1) // columns),
            "sheet": name,
            "columns": columns,
            "cells": list(cells),
            "colours": [screen_colour(palette, ink, hue) for ink in inks],
        }

    def _load(self, name: str) -> None:
        with open("/lib/glowtown/" + name.replace("/", "/sheets/") + ".bin", "rb") as file:
            width, height, _, _, colours = file.read(5)
            self._sheets[name] = (width, height, file.read(colours))
            planes = file.read()
        self._page.sheet(name, width, height, hexlify(planes[len(planes) // 2 :]).decode())
