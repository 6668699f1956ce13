"""The display's picture: the whole floor as true arrows, and a tray for dice or tokens."""

from __future__ import annotations

from glowtown.belts.show.token_art import KIND_SHIFT, PAWN_HUES
from glowtown.belts.travel import FOUR_WAY, GOAL, exits
from glowtown.compass import OUTSIDE, SIDE
from glowtown.ink import ORANGE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.show.ride_view import RideView
    from glowtown.belts.travel import Floor
    from glowtown.picture import Picture

FLOOR = "belts/floor"
DICE = "belts/dice"
BACK_TILE = 24

_PITCH = 11
_WIDE_PITCH = 13
_FINISH_TILE = 16  # with a belt up; then left; then both
_TOKEN_TILE = 18  # plus its kind
_RIVAL_TILE = 25
# The first marker. It frames a square of the top row, and the next two those further down.
_FRAME_TILE = 26
_WIDE_FRAME_TILE = 19
_OFFERED = 3  # tiles after it
_TRAY_Y = 67
_TRAY_PLACES = 6


def tile_of(token: int) -> int:
    return token if token <= FOUR_WAY else _TOKEN_TILE + (token >> KIND_SHIFT)


def tiles_of(floor: Floor, tokens: Floor) -> bytes:
    tiles = [
        tile_of(tokens[square]) if tokens[square] > FOUR_WAY else exits(floor, square)
        for square in range(GOAL)
    ]
    return bytes(tiles + [_FINISH_TILE + (1, 8, 9).index(exits(floor, GOAL))])


def lay_map(picture: Picture, view: RideView, is_wide: bool, cursor: int) -> None:
    """A frame goes round `cursor`, or if that is OUTSIDE round the chosen landing."""
    sheet, pitch, frame = FLOOR, _PITCH, _FRAME_TILE
    if is_wide:
        sheet, pitch, frame = "belts/wide_floor", _WIDE_PITCH, _WIDE_FRAME_TILE
    # Six rows are two dots taller than an OLED, which goes without the outer gutters.
    top = 0 if picture.in_colour else -1

    def mark(square: int, tile: int, hue: int) -> None:
        row, column = divmod(square, SIDE)
        if tile == frame:
            tile += 1 if picture.in_colour else (row + 3) // 4
        picture.tile(sheet, column * pitch, top + row * _PITCH, tile, hue)

    tiles = view.tiles = view.tiles or tiles_of(view.floor, view.tokens)
    here, hue = view.places[view.actor], PAWN_HUES[view.actor]
    chosen = view.rides[view.chosen] if view.rides else ()
    if picture.in_colour:
        from glowtown.belts.show.large_art import ground_tiles

        picture.tiles("belts/ground", 0, 0, SIDE, ground_tiles(chosen))
    picture.tiles(sheet, 0, top, SIDE, tiles)
    x, y = here % SIDE * pitch + is_wide, top + 1 + here // SIDE * _PITCH
    picture.tile("belts/pawn", x, y, tiles[here], hue)
    mark(here, frame, hue)
    for seat, square in enumerate(view.places):
        if square != here:
            mark(square, _RIVAL_TILE, PAWN_HUES[seat])
    if cursor != OUTSIDE:
        mark(cursor, frame, WHITE)
        return
    for ride in view.rides:
        if ride is chosen:
            mark(ride[-1], frame, WHITE)
        else:
            mark(ride[-1], frame + _OFFERED, ORANGE)


def lay_tray(
    picture: Picture, sheet: str, tiles: list[int], at: tuple[int, int, int], chosen: int, hue: int
) -> None:
    """`at` is its x, y and pitch. A colour display has it under the floor instead."""
    x, y, pitch = (0, _TRAY_Y, _PITCH) if picture.in_colour else at
    first = max(0, chosen + 1 - _TRAY_PLACES)
    for place, tile in enumerate(tiles[first : first + _TRAY_PLACES]):
        is_chosen = first + place == chosen
        picture.tile(sheet, x + place * pitch, y, tile, hue if is_chosen else WHITE)
    if chosen >= 0:
        picture.bar(x + (chosen - first) * pitch, y + _PITCH, min(pitch - 1, 10), 2, hue)
