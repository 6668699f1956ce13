"""The display's picture: the whole floor as true arrows, and a tray for dice or tokens."""

from __future__ import annotations

from glowtown.belts.show.token_art import KIND_SHIFT, PAWN_HUES
from glowtown.belts.travel import FOUR_WAY, GOAL, exits
from glowtown.compass import OUTSIDE, SIDE
from glowtown.ink import BLUE, ORANGE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.show.ride_view import RideView
    from glowtown.belts.travel import Floor
    from glowtown.picture import Picture

FLOOR = "belts/floor"
DICE = "belts/dice"
TEXT_X = 63
TEXT_COLUMNS = 11
BACK_TILE = 24

_PAWN = "belts/pawn"
_PITCH = 10
_TOP = 2
_FINISH_TILE = 21  # with a belt up; then left; then both
_CHOSEN_TILE = 24
_OFFERED_TILE = 25
_RIVAL_TILE = 26
_RULE_Y = 64
_TRAY_PITCH = 11
_TRAY_PLACES = 6


def tile_of(token: int) -> int:
    return token if token <= FOUR_WAY else FOUR_WAY + (token >> KIND_SHIFT)


def tiles_of(floor: Floor, tokens: Floor) -> bytes:
    tiles = [
        tile_of(tokens[square]) if tokens[square] > FOUR_WAY else exits(floor, square)
        for square in range(GOAL)
    ]
    return bytes(tiles + [_FINISH_TILE + (1, 8, 9).index(exits(floor, GOAL))])


def lay_map(picture: Picture, view: RideView) -> None:
    tiles = view.tiles = view.tiles or tiles_of(view.floor, view.tokens)
    rides, here = view.rides, view.places[view.actor]
    chosen = rides[view.chosen] if rides else ()
    if picture.in_colour:
        from glowtown.belts.show.colour_map_art import ground_tiles

        picture.tiles("belts/ground", 1, _TOP, SIDE, ground_tiles(chosen))
    picture.tiles(FLOOR, 1, _TOP, SIDE, tiles)
    mark_square(picture, here, tiles[here], PAWN_HUES[view.actor])
    if view.looking_at != OUTSIDE:
        mark_square(picture, view.looking_at)
        return
    for seat, square in enumerate(view.places):
        if square != here:
            mark_square(picture, square, _RIVAL_TILE, PAWN_HUES[seat])
    for ride in rides:
        if ride is chosen:
            mark_square(picture, ride[-1])
        else:
            mark_square(picture, ride[-1], _OFFERED_TILE, ORANGE)


def lay_tray(picture: Picture, sheet: str, tiles: list[int], y: int, chosen: int, hue: int) -> None:
    """Beside the floor at `y`, or under it on a colour display, which then shows both larger."""
    x, y = (0, _RULE_Y + 3) if picture.in_colour else (TEXT_X, y)
    if picture.in_colour:
        picture.bar(0, _RULE_Y, 65, 1, BLUE)
    first = max(0, chosen + 1 - _TRAY_PLACES)
    for place, tile in enumerate(tiles[first : first + _TRAY_PLACES]):
        is_chosen = first + place == chosen
        picture.tile(sheet, x + place * _TRAY_PITCH, y, tile, hue if is_chosen else WHITE)
    if chosen >= 0:
        picture.bar(x + (chosen - first) * _TRAY_PITCH, y + _PITCH + 1, _PITCH, 2, hue)


def mark_square(picture: Picture, square: int, tile: int = _CHOSEN_TILE, hue: int = WHITE) -> None:
    picture.tile(_PAWN, square % SIDE * _PITCH, _TOP - 1 + square // SIDE * _PITCH, tile, hue)
