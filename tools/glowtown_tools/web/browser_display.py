"""The page's display. This file is compiled, and runs on MicroPython in the page."""

from __future__ import annotations

import json
from binascii import hexlify

from glowtown.ink import BRIGHT
from glowtown.output.colours import screen_colour
from glowtown.picture import BAR, LETTER_HEIGHT, LETTERS, STATUS, TITLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.frame import Frame
    from glowtown.picture import Picture


class Display:
    """Lays out a picture and its caption as an OLED does, but in colour and in real text."""

    columns = 28
    rows = 6
    in_colour = True

    def __init__(self, page: Any) -> None:
        self._page = page
        self._picture: Picture | None = None
        self._blocks: object = None
        self._inks: dict[str, bytes] = {}
        self._written = [""] * self.rows

    def arrange(self, picture: Picture) -> list[tuple[int, int, int]]:
        self._picture = picture
        if self._blocks != (picture.blocks, picture.palette):
            self._blocks = (picture.blocks, picture.palette)
            art = [self._art(picture, block) for block in picture.blocks if block[0] != LETTERS]
            self._page.picture(json.dumps(art))
        return [(box[0], box[3], box[4]) for box in picture.boxes]

    def draw(self, frame: Frame | None) -> None:
        self._picture = self._blocks = None
        self._page.draw(hexlify(frame.cells).decode() if frame else "")

    def show(self, lines: list[tuple[int, str]], is_home: bool = False) -> None:
        rows: list[dict[str, object]] = [
            {"text": text, "isTitle": part == TITLE} for part, text in lines
        ]
        picture = self._picture
        if picture:
            places = [
                (x, y + row * LETTER_HEIGHT)
                for _, x, y, _, count in picture.boxes
                for row in range(count)
            ]
            for number, place in enumerate(places):
                rows[number]["at"] = place
            for name, x, y, hue, _, text in picture.blocks:
                if name == LETTERS:
                    colour = screen_colour(picture.palette, BRIGHT, hue)
                    rows.append({"text": text, "at": (x, y), "colour": colour})
        self._page.write(json.dumps(rows))

    def write(self, row: int, text: str) -> None:
        self._written[row] = text
        self.show([(STATUS if at else TITLE, line) for at, line in enumerate(self._written)])

    def advance(self) -> bool:
        return False

    def refresh(self) -> None:
        """The page repaints by itself."""

    def sleep(self, asleep: bool) -> None:
        """A page does not burn in."""

    def _art(self, picture: Picture, block: tuple[str, int, int, int, int, Any]) -> object:
        name, x, y, hue, columns, cells = block
        if name == BAR:
            colour = screen_colour(picture.palette, BRIGHT, hue)
            return {"x": x, "y": y, "width": columns, "height": cells, "colour": colour}
        if name not in self._inks:
            with open("/lib/glowtown/" + name.replace("/", "/sheets/") + ".bin", "rb") as file:
                head = file.read(5)
                self._inks[name] = file.read(head[-1])
                plane = file.read()
            dots = hexlify(plane[len(plane) // 2 :]).decode()
            self._page.sheet(name, head[0], head[1], dots)
        colours = [screen_colour(picture.palette, ink, hue) for ink in self._inks[name]]
        return {
            "sheet": name,
            "x": x,
            "y": y,
            "columns": columns,
            "cells": list(cells),
            "colours": colours,
        }
