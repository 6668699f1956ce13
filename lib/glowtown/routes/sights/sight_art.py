"""A sight lights up, behind a wave that spreads from a goal."""

from __future__ import annotations

from glowtown.frame import Frame
from glowtown.ink import BRIGHT, GREEN, YELLOW
from glowtown.routes.parts import SIGHTS
from glowtown.routes.sights.cel_art import draw_cel, new_key, rows_of
from glowtown.shell import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_WAVE_MS = 800  # to cross the grid
_POSE_MS = 400


def light_up(
    canvas: Frame, number: int, x: int, y: int, poses: int, is_still: bool = False
) -> Iterator[int]:
    """Steps for a Script. The wave starts at `x`, `y`, and wipes away what `canvas` holds."""
    band = _read(number, canvas.size)
    yield 0
    key, lit = new_key(), Frame(canvas.size)
    draw_cel(lit, rows_of(band, 0), key)
    radius = canvas.size // 4
    while canvas.cells != lit.cells and not is_still:
        _draw_wave(canvas, lit, x, y, radius)
        radius += 1
        yield _WAVE_MS // canvas.size
    for pose in range(poses):
        draw_cel(canvas, rows_of(band, 0 if is_still else pose), key)
        yield _POSE_MS


def _read(number: int, size: int) -> bytes:
    with modules.Borrowed(SIGHTS[number % len(SIGHTS)]) as sight:
        band: bytes = sight.SMALL if size == 8 else sight.LARGE
    return band


def _draw_wave(canvas: Frame, lit: Frame, x: int, y: int, radius: int) -> None:
    size = canvas.size
    for row in range(max(0, y - radius), min(size, y + radius + 1)):
        down = abs(row - y)
        across = min(radius - down // 2, 2 * (radius - down) + 1)  # an octagon looks round
        first, last = row * size + max(0, x - across), row * size + min(size, x + across + 1)
        canvas.cells[first:last] = lit.cells[first:last]
        for side in (-1, 1):
            canvas.dot(x + side * across, row, YELLOW | BRIGHT)
            canvas.dot(x + side * (across + 1), row, GREEN | BRIGHT)
