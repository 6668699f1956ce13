"""The display in the attract loop: a game's `sheets/marquee.txt`, above the invitation."""

from __future__ import annotations

from glowtown.picture import HEIGHT, KEYS, LETTER_HEIGHT, LETTER_WIDTH, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.picture import Picture

# A marquee is seven bands of two 64x8 tiles. The first three bands hold the game's name.
_WHOLE = bytes(range(1, 15))
_NAME = _WHOLE[:6]
_ROWS_UNDER_NAME = 4
_COLUMNS = WIDTH // LETTER_WIDTH


def lay_marquee(picture: Picture, game: str, keys: str, parts: int) -> None:
    """A small display shows only the name, if more `parts` of the caption than KEYS need room."""
    is_whole = parts == KEYS or picture.in_colour
    picture.tiles(game + "/marquee", 0, 0, 2, _WHOLE if is_whole else _NAME)
    if is_whole:
        lay_invitation(picture, keys)
    else:
        top = HEIGHT - _ROWS_UNDER_NAME * LETTER_HEIGHT
        picture.caption(1, top, _COLUMNS, _ROWS_UNDER_NAME, parts)


def lay_invitation(picture: Picture, keys: str) -> None:
    """In the middle of the bottom row."""
    columns = min(len(keys), _COLUMNS)
    left = (WIDTH - columns * LETTER_WIDTH) // 2
    picture.caption(left, HEIGHT - LETTER_HEIGHT, columns, 1, KEYS)
