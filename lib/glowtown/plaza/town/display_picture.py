"""The display's picture: the town as a map, and beside it the lengths in every hand."""

from __future__ import annotations

from glowtown.picture import KEYS, STATUS, TITLE
from glowtown.plaza.pavement import lengths
from glowtown.plaza.town.cursor import hop
from glowtown.plaza.town.grid_picture import HUES
from glowtown.plaza.town.scene import LIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.picture import Picture
    from glowtown.plaza.town.showing_view import Showing

_ARROWS = 49  # + a heading: in the map's sheets, the lit square that an arrow leads to
_LENGTHS = 51  # + the length of a figure that could end there
_MAP_DOTS = 63
_BESIDE = 67
_LETTERS = 10
# In sheets/hand.txt, a length's digit is the tile of that number.
_IN_PLAY = 1
_MARKS = 8  # + a colour
_POINTER = 12
_HAND_ROWS = 4
_HAND_COLUMNS = 8


def draw_chart(picture: Picture, view: Showing, has_cursor: bool, is_hopping: bool) -> None:
    camera, colour, hands = view.chart, view.colour, view.hands()
    assert camera
    dots, hue = _MAP_DOTS // camera.size, HUES[colour]
    cells = bytearray(view.scene.through(camera, colour))
    position, (left, top) = view.game.pavement.position, camera.origin
    # Lit squares say how long a figure from the cursor would be, or else which arrow leads there.
    joins = view.joins() if has_cursor else []
    signs = [(position(squares[-1]), _LENGTHS + len(squares)) for _, squares in joins]
    if is_hopping:
        places = [position(0)] + [position(square) for square in view.landings()]
        for heading in range(4):
            nearest = hop(range(1, len(places)), lambda n: places[n], view.box[:2], heading)
            signs.append((places[nearest], _ARROWS + heading))
    for (x, y), sign in signs:
        at = (y - top) * camera.size + x - left
        if 0 <= x - left < camera.size and 0 <= at < len(cells) and cells[at] == LIT:
            cells[at] = sign
    picture.tiles("plaza/map" + str(dots), 1, 1, camera.size, cells, hue)
    if view.shows_a_tile():  # a line round it, in the gutters of its squares
        x, y = (view.box[0] - left) * dots, (view.box[1] - top) * dots
        for far in (0, 3 * dots):
            picture.bar(x + far, y, 1, 3 * dots + 1)
            picture.bar(x, y + far, 3 * dots + 1, 1)
    # A row for each colour, after its mark on the map. A hand alone has room for true lengths.
    held = lengths(hands[colour])
    rows = []
    if len(hands) == 1 and len(held) <= _HAND_ROWS:
        for length in held:
            rows.append([length] + [_IN_PLAY] * length)
    else:
        for other in sorted(hands):
            held = lengths(hands[other])
            row = [_POINTER if other == colour else _MARKS + other]
            for length in held:  # spaced where there is room, so as not to read as one number
                row += [length, 0] if len(held) * 2 <= _HAND_COLUMNS else [length]
            rows.append(row)
    sheet = "plaza/hand8" if len(rows) < _HAND_ROWS else "plaza/hand6"
    listed = b""
    for row in rows:
        listed += (bytes(row) + bytes(_HAND_COLUMNS))[:_HAND_COLUMNS]
    picture.tiles(sheet, _BESIDE, 10, _HAND_COLUMNS, listed, hue)
    picture.caption(_BESIDE, 0, _LETTERS, 1, TITLE)
    # With one row, a message takes the whole display instead of breaking into pages here.
    picture.caption(_BESIDE, 34, _LETTERS, 1, STATUS)
    picture.caption(_BESIDE, 44, _LETTERS, 2, KEYS)
