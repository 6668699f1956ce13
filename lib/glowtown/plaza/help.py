"""Help's pages. Each is a scrap of town, drawn with the art of the game in play."""

from __future__ import annotations

from glowtown.plaza.pavement import COLOURS, CROSS
from glowtown.plaza.town.scene import (
    BAD_JOIN,
    BAND,
    CURSOR,
    FACE_DOWN,
    FIGURE,
    JOIN,
    LIT,
    NOTHING,
    PLAIN,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from glowtown.frame import Frame
    from glowtown.plaza.town.view import TownView

# `#` is lit and `@` the cursor; ( - ) is a join, [ ~ one that fails, and < = > a figure.
_GOAL = ("goal", ".#....#. .<===>.. ........ ...#<=>.")
_JOINING = (
    ("cursor", "........ .#..@... ......#. ...#...."),
    ("join", "........ .(---)#. ........ ...#...."),
    ("cross", "......x. .[~~x.#. ........ ..x....."),
)
_AT_THE_TABLE = (
    ("tile", ".#.x?+?_ ..#.+?+_ ....?+?_ ________"),
    ("end", "<=====>_ ________ <=>_____ ________"),
)
_IN_A_PUZZLE = (("lift", "........ .@===>.. ........ ........"),)
_OTHER_COLOURS = "gybog#yb ob#ygbog ybgoyo#b"
_LETTERS = "_.x#@?+(-)[~<=>gybo"


def pages(view: TownView) -> list[tuple[str, Callable[[Frame], None]]]:
    figure = FIGURE + view.colour * BAND
    looks = (
        NOTHING,
        PLAIN + (view.colour + 2) % COLOURS,
        PLAIN + CROSS,
        LIT,
        CURSOR,
        FACE_DOWN,
        FACE_DOWN + 1,
    )
    key = bytes(
        looks + (JOIN, JOIN + 1, JOIN + 2, BAD_JOIN, BAD_JOIN + 1, figure, figure + 1, figure + 2)
    ) + bytes(range(PLAIN, PLAIN + COLOURS))

    def drawer(scrap: str) -> Callable[[Frame], None]:
        def draw(frame: Frame) -> None:
            side = view.painter.camera.squares
            # With no display, the words scroll under the picture.
            rows = [""] * (2 if view.chart else 0) + scrap.split() + [""] * side
            letters = "".join([(row + "_" * side)[:side] for row in rows[:side]])
            view.painter.paint(frame, bytes([key[_LETTERS.index(c)] for c in letters]), view.colour)

        return draw

    def draw_edge(frame: Frame) -> None:
        from glowtown.plaza.town.edge_picture import MORE_TOWN

        drawer(_OTHER_COLOURS)(frame)
        frame.fill(frame.size - 1, 0, 1, frame.size, MORE_TOWN)

    is_table = view.game.seats > 1
    scraps = (_GOAL,) + _JOINING + (_AT_THE_TABLE if is_table else _IN_A_PUZZLE)
    listed = [("plaza_help." + name, drawer(scrap)) for name, scrap in scraps]
    if view.chart:
        listed.append(("plaza_help.marks", drawer(_OTHER_COLOURS)))
    if view.stage.size == 8:
        listed.append(("plaza_help.edge", draw_edge))
    return listed + [("plaza_help." + ("hands" if is_table else "colours"), view.draw_hand)]
