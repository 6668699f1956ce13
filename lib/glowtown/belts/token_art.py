"""Tokens, the hand, the die and the score: what a race shows that a puzzle does not."""

from __future__ import annotations

from glowtown.belts.art import CHEQUERS
from glowtown.belts.box import KIND
from glowtown.belts.travel import FOUR_WAY, HEADINGS, exits
from glowtown.compass import DX, DY
from glowtown.ink import BLINK, BRIGHT, DIM, GREEN, MAGENTA, MID, OFF, RED, WHITE, YELLOW
from glowtown.view import SEAT_HUES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.art import Art
    from glowtown.frame import Frame

# By kind: arrows, Go Again, Lose Next Turn, Go To Start, Trade, Finish.
_HUES = (WHITE, GREEN, YELLOW, RED, MAGENTA, WHITE)
_FACES = (
    b".###.\n...#.\n..#..\n.....\n..#..",  # face down: arrow tokens are drawn from their mask
    b".##.#\n#..##\n#.###\n#....\n.###.",
    b"#####\n.#.#.\n..#..\n.###.\n#####",
    b"####.\n##...\n#.#..\n#..#.\n....#",
    b"...#.\n#####\n.....\n#####\n.#...",
    CHEQUERS,
)
_SMALL_FACES = (
    b"",
    b".#.\n#w#\n.#.",
    b"###\n.w.\n###",
    b"###\n#w#\n###",
    b"##.\n.w.\n.##",
    b"GwG\nwGw\nGwG",
)
# Which of a die's nine places hold a pip, by roll.
_PIPS = (0, 0o020, 0o401, 0o421, 0o505, 0o525, 0o555)


def _ways_out(square: int, token: int) -> int:
    return exits(bytes((token,)) * (square + 1), square)


def draw_token(art: Art, frame: Frame, square: int, token: int) -> None:
    """In place of a square's belt."""
    kind = token >> 4
    x, y = art.centre(square)
    frame.fill(x - art.pitch // 2, y - art.pitch // 2, art.pitch, art.pitch, OFF)
    if art.pitch == 1:
        frame.dot(x, y, _HUES[kind] | (BLINK if kind else MID))
    elif kind:
        faces = _SMALL_FACES if art.pitch == 3 else _FACES
        art.mark(frame, faces[kind], square, _HUES[kind] | (BRIGHT if kind == 5 else MID))
    else:
        art.belt(frame, square, _ways_out(square, token), WHITE)


def draw_face(frame: Frame, x: int, y: int, token: int, scale: int) -> None:
    """A token as it looks in the hand, or 0 for one face down: 5x5, times `scale`."""
    if token & KIND or not token:
        frame.stamp(_FACES[token >> 4], x, y, scale, _HUES[token >> 4] | BRIGHT)
        return
    ways = HEADINGS[token & FOUR_WAY]

    def block(across: int, down: int, style: int) -> None:
        frame.fill(x + (2 + across) * scale, y + (2 + down) * scale, scale, scale, WHITE | style)

    for way in ways:
        dx, dy = DX[way], DY[way]
        for along in range(-2 if len(ways) == 1 else 0, 3):
            block(dx * along, dy * along, BRIGHT if along > 0 else DIM)
        for side in (1, -1):
            if not token >> (way + side) % 4 & 1:
                block(dx - dy * side, dy + dx * side, BRIGHT)


def open_panel(frame: Frame, away_from: int, hue: int) -> tuple[int, int, int]:
    """A framed panel in the corner far from a square; gives x, y and scale of the 5x5 within."""
    size = frame.size
    scale = 2 if size > 16 else 1
    side = min(size, 5 * scale + 4)
    x = 0 if away_from % 6 > 2 else size - side
    y = 0 if away_from // 6 > 2 else size - side
    frame.fill(x, y, side, side, hue | DIM if size > 8 else OFF)
    frame.fill(x + 1, y + 1, side - 2, side - 2, OFF)
    if size == 8:
        frame.fill(0, 7, 8, 1, hue | DIM)
        return 1, 1, 1
    return x + 2, y + 2, scale


def draw_card(frame: Frame, square: int, token: int, hue: int) -> None:
    """The token on a square, with its arrows as they really run there."""
    x, y, scale = open_panel(frame, square, hue)
    draw_face(frame, x, y, token if token & KIND else _ways_out(square, token), scale)


def draw_die(frame: Frame, away_from: int, roll: int, hue: int, settled: bool) -> None:
    x, y, scale = open_panel(frame, away_from, hue)
    ink = WHITE | (BRIGHT if settled else DIM)
    for place in range(9):
        if _PIPS[roll] >> place & 1:
            frame.fill(x + place % 3 * 2 * scale, y + place // 3 * 2 * scale, scale, scale, ink)


def draw_hand(frame: Frame, hand: list[int]) -> None:
    frame.clear()
    size = frame.size
    for index, token in enumerate(hand):
        column, row = index % 3, index // 3
        if size == 8:
            frame.fill(
                column * 3, 1 + row * 4, 2, 2, _HUES[token >> 4] | (BRIGHT if token >> 4 else DIM)
            )
        elif size == 16:
            draw_face(frame, (column * 11 + 1) // 2, 1 + row * 8 + column % 2, token, 1)
        else:
            draw_face(frame, column * 11, 4 + row * 14, token, 2)


def draw_scores(frame: Frame, scores: bytearray, goal: int) -> None:
    """A row for each seat, with a lamp for each win that the match needs."""
    frame.clear()
    unit = frame.size // 8
    for seat, score in enumerate(scores):
        y = (4 - len(scores) + seat * 2) * unit
        for lamp in range(goal):
            ink = SEAT_HUES[seat] | (BRIGHT if lamp < score else DIM)
            side = unit if lamp < score else max(1, unit // 2)
            frame.fill((5 - goal + lamp * 2) * unit, y, side, side, ink)
