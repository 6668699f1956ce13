"""One shot of the cartoon: reads its lines of screenplay.txt, and draws any moment of it.

After a shot's name come its words, from belts_cartoon.txt, and the moment at which reduced motion
holds it. Each other line is a picture and its path, and later lines cover earlier ones. A path is
a list of TIME:X,Y, in tenths of a second and sixteenths of the grid, for the middle of the
picture's foot. A TIME by itself means "stay until then".

A name after `@` is a tile for the display, whose corner is placed in dots. A shot that has no
tiles shows the marquee.
"""

from __future__ import annotations

from glowtown.belts.parade.sprite_art import Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.parade.album_art import Album
    from glowtown.frame import Frame
    from glowtown.picture import Picture

    Path = list[tuple[int, int, int]]  # times, each with its x and y

_STAGE = 16  # the screenplay's units across a grid of any size
# As they come in sheets/cartoon.txt.
_TILES = b"frog frog_gasps frog_dizzy cat cat_gasps die_rolls die speed wall turn flag hourglass"


class Shot:
    def __init__(self, lines: list[list[bytes]], pictures: Album) -> None:
        self.words = "belts_cartoon." + lines[0][1].decode()
        self.still = int(lines[0][2])
        self.length = max([int(line[-1].split(b":")[0]) for line in lines[1:]])
        self.layers: list[tuple[Sprite, Path]] = []
        self.tiles: list[tuple[int, Path]] = []
        for line in lines[1:]:
            name, path = line[0], _path(line[1:])
            if name.startswith(b"@"):
                self.tiles.append((_TILES.split().index(name[1:]) + 1, path))
            else:
                self.layers.append((Sprite(pictures, name), path))

    def draw(self, frame: Frame, time: int, scenery_time: int) -> None:
        for sprite, path in self.layers:
            if path[0][0] <= time < path[-1][0]:
                now = min(scenery_time, path[-1][0] - 1) if sprite.is_scenery else time
                x, y = _place(path, now, frame.size)
                sprite.draw(frame, x, y, now)

    def lay_tiles(self, picture: Picture, time: int) -> None:
        for tile, path in self.tiles:
            if path[0][0] <= time < path[-1][0]:
                x, y = _place(path, time, _STAGE)
                picture.tile("belts/cartoon", x, y, tile)


def _path(words: list[bytes]) -> Path:
    path: Path = []
    for word in words:
        numbers = [int(number) for number in word.replace(b":", b",").split(b",")]
        x, y = numbers[1:] or path[-1][1:]
        path.append((numbers[0], x, y))
    return path


def _place(path: Path, time: int, size: int) -> tuple[int, int]:
    """Where a path has got to, on a grid of that size."""
    after = 1
    while path[after][0] <= time:
        after += 1
    (start, x, y), (end, to_x, to_y) = path[after - 1], path[after]
    gone, left, whole = time - start, end - time, (end - start) * _STAGE
    return (x * left + to_x * gone) * size // whole, (y * left + to_y * gone) * size // whole
