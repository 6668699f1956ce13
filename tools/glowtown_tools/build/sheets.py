"""Turns the text art in GAME/sheets/NAME.txt into NAME.bin, which a device reads in one go.

The file holds a tile's width and height, the number of tiles, the number of values in the plain
plane, and the number of inks; then those inks; then two planes, with the tiles side by side. In
the plain plane 0 is clear, 1 is lit and 2 is black. A dot there takes one bit, or two if any is
black, from the low end of a byte, and each row starts a byte. The colour plane has a byte for
each dot: 0 is clear, and n is the nth ink. Tile 0 is blank.
"""

import re
from collections.abc import Mapping

from glowtown.ink import BRIGHT, DIM, HUE_LETTERS, MID, OFF, STYLE_MASK, WHITE
from glowtown_tools.errors import UserError

_SHEET = re.compile(r"glowtown/\w+/sheets/\w+\.txt")
_CLEAR = "."
_COMMENT = "//"
_TURNS = "turns"
_HUES = {letter: number << 4 for number, letter in enumerate(HUE_LETTERS) if number}
# An ink with no hue takes the hue that its tile is laid in.
_INKS = (
    {"_": OFF, "#": BRIGHT, "*": MID, "+": DIM, "=": WHITE | MID}
    | {letter.upper(): hue | BRIGHT for letter, hue in _HUES.items()}
    | {letter: hue | DIM for letter, hue in _HUES.items()}
)
_LIT, _BLACK = 1, 2
_LARGEST_TILE = 64
_MOST_TILES = 254
# CircuitPython holds a row of the file on its stack while it reads.
_WIDEST_SHEET = 2048


def compile_sheets(lib: Mapping[str, bytes]) -> dict[str, bytes]:
    """`lib`, with each tile sheet in it replaced by its compiled form."""
    files = {name: data for name, data in lib.items() if not _SHEET.fullmatch(name)}
    for name in filter(_SHEET.fullmatch, lib):
        text = lib[name].decode("utf-8-sig", "replace")
        files[name.removesuffix(".txt") + ".bin"] = compile_sheet(text, name)
    return files


def compile_sheet(text: str, name: str) -> bytes:
    tiles = read_tiles(text, name)
    width, height = len(tiles[0][0]), len(tiles[0])
    dots = "".join(tile[y] for y in range(height) for tile in tiles)
    letters = sorted(set(dots) - {_CLEAR})
    plain = {letter: _LIT if _INKS[letter] & STYLE_MASK >= MID else _BLACK for letter in letters}
    colour = {letter: number for number, letter in enumerate(letters, 1)}
    values = max(plain.values(), default=_LIT) + 1
    head = [width, height, len(tiles), values, len(letters), *(_INKS[each] for each in letters)]
    across = width * len(tiles)
    rows = [dots[start : start + across] for start in range(0, len(dots), across)]
    packed = [_packed([plain.get(dot, 0) for dot in row], bits=values - 1) for row in rows]
    return b"".join([bytes(head), *packed, bytes(colour.get(dot, 0) for dot in dots)])


def without_colour(sheet: bytes) -> bytes:
    """All that an OLED reads of a compiled sheet."""
    width, height, count = sheet[:3]
    return sheet[: -width * height * count]


def _packed(row: list[int], bits: int) -> bytes:
    number = sum(value << bits * x for x, value in enumerate(row))
    return number.to_bytes(-(-len(row) * bits // 8), "little")


def read_tiles(text: str, name: str) -> list[list[str]]:
    """Each tile as its rows, beginning with the blank one."""
    tiles: list[list[str]] = []
    band: list[list[str]] = []
    turns = False
    for number, line in enumerate([*text.split("\n"), ""], 1):
        where = f"{name}, line {number}"
        rows = line.partition(_COMMENT)[0].split()
        if rows == [_TURNS] and not band:
            turns = True
            continue
        if strangers := set("".join(rows)) - {_CLEAR, *_INKS}:
            known = " ".join([_CLEAR, *_INKS])
            raise UserError(f"{where}: {min(strangers)!r} is not a dot; use one of {known}")
        if rows:
            width = len((tiles or band or [rows])[0][0])
            if any(len(row) != width for row in rows):
                raise UserError(f"{where}: every tile must be {width} dots wide, like the first")
            if band and len(rows) != len(band[0]):
                raise UserError(f"{where}: {len(rows)} tiles here, but {len(band[0])} above")
            band.append(rows)
        elif band:
            if tiles and len(band) != len(tiles[0]):
                raise UserError(
                    f"{name}, line {number - 1}: "
                    f"every tile must be {len(tiles[0])} dots high, like the first"
                )
            if turns and len(band) != len(band[0][0]):
                raise UserError(f"{name}, line {number - 1}: only square tiles can be turned")
            for tile in map(list, zip(*band, strict=True)):
                tiles += _quarter_turns(tile) if turns else [tile]
            band, turns = [], False
    if not tiles:
        raise UserError(f"{name}: there are no tiles in it")
    width, height = len(tiles[0][0]), len(tiles[0])
    if max(width, height) > _LARGEST_TILE:
        raise UserError(f"{name}: a tile may be {_LARGEST_TILE} dots each way at most")
    if len(tiles) > (most := min(_MOST_TILES, _WIDEST_SHEET // width - 1)):
        raise UserError(f"{name}: a sheet holds {most} tiles of this size at most; split it")
    return [[_CLEAR * width] * height, *tiles]


def _quarter_turns(tile: list[str]) -> list[list[str]]:
    turned = [tile]
    for _ in range(3):
        turned.append(["".join(column) for column in zip(*reversed(turned[-1]), strict=True)])
    return turned
