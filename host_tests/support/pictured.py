"""Checks on what a screen lays on the display. They take a shell, as in `rig.shell`."""

from glowtown.output.pages import fill
from glowtown.picture import (
    BAR,
    CAPTION,
    HEIGHT,
    KEYS,
    LETTER_HEIGHT,
    LETTER_WIDTH,
    LETTERS,
    STATUS,
    TITLE,
    WIDTH,
    Picture,
)
from glowtown_tools import paths
from glowtown_tools.build.sheets import read_tiles

WHOLE_DISPLAY = (CAPTION, 1, 0, 21, 6)


def picture_of(shell):
    """The top screen's picture, or None."""
    picture = Picture()
    return picture if shell.screens[-1].illustrate(picture) else None


def dots_of(picture):
    """The picture as 64 rows of its sheets' own letters, with each label's place filled by `T`."""
    dots = [["."] * WIDTH for _ in range(HEIGHT)]
    for x, y, rows in _patches(picture):
        for down, row in enumerate(rows):
            for across, dot in enumerate(row):
                if dot != ".":
                    assert 0 <= x + across < WIDTH, f"a block at {x}, {y} runs off the side"
                    assert 0 <= y + down < HEIGHT, f"a block at {x}, {y} runs off the top or foot"
                    dots[y + down][x + across] = dot
    return ["".join(row) for row in dots]


def assert_caption_fits(shell, wanted=CAPTION):
    """Fail unless an OLED shows the `wanted` parts of the caption at once, clear of the picture."""
    caption = shell.screens[-1].caption()
    picture = picture_of(shell) or Picture()
    dots = dots_of(picture)
    boxes = picture.boxes if picture.blocks else [WHOLE_DISPLAY]
    for part, text in zip((TITLE, STATUS, KEYS), caption, strict=True):
        if text and part & wanted:
            assert any(box[0] & part for box in boxes), f"no box holds {text!r}"
    for parts, x, y, columns, rows in boxes:
        right, bottom = x + columns * LETTER_WIDTH, y + rows * LETTER_HEIGHT
        assert right <= WIDTH + 1, f"the box at {x}, {y} runs off the side"
        assert bottom <= HEIGHT, f"the box at {x}, {y} runs off the foot"
        covered = {dot for row in dots[y:bottom] for dot in row[x : right - 1]}
        assert covered == {"."}, f"the box at {x}, {y} lies on the picture"
        pages = fill([], caption, (parts, columns, rows), 0)
        assert pages == 1, f"{caption} takes {pages} pages of {columns}x{rows}"


def _patches(picture):
    for name, x, y, _, columns, cells in picture.blocks:
        if name == LETTERS:
            yield x, y, ["T" * (columns * LETTER_WIDTH - 1)] * (LETTER_HEIGHT - 1)
        elif name == BAR:
            yield x, y, ["#" * columns] * cells
        else:
            path = paths.DEVICE_PACKAGE / (name.replace("/", "/sheets/") + ".txt")
            tiles = read_tiles(path.read_text(encoding="utf-8"), name)
            width, height = len(tiles[0][0]), len(tiles[0])
            for place, cell in enumerate(cells):
                yield x + place % columns * width, y + place // columns * height, tiles[cell]
