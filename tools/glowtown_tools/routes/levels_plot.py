"""Plots the shipped Routes puzzles as SVG: a dot each, in the order of play."""

from collections.abc import Mapping, Sequence

from glowtown.routes.workshop.planter import LEVEL_FLOORS
from glowtown_tools.puzzle_files import LEVELS
from glowtown_tools.routes.model import Grade

_LEFT, _TOP, _BAND, _PANEL_HEIGHT, _GAP = 44, 56, 144, 196, 56
_HARDEST = 28
_COLOURS = {2: "#c9a400", 3: "#4ca84c", 4: "#1f9bb5", 5: "#3b52b4", 6: "#440154"}


def plot(grades: Mapping[str, Sequence[Sequence[Grade]]]) -> str:
    """`grades` holds, for each mode, each level's puzzles."""
    width = _LEFT + _BAND * len(LEVELS) + 16
    height = _TOP + (_PANEL_HEIGHT + _GAP) * len(grades) - 24
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        'font-family="sans-serif" font-size="12">',
        f'<rect width="{width}" height="{height}" fill="white"/>',
        _text(width - 204, 22, "arrows in the solution", "end"),
    ]
    for arrows in _COLOURS:
        x = width - 256 + arrows * 36
        parts += [_dot(x, 18, arrows), _text(x + 8, 22, str(arrows), "start")]
    for row, (mode, levels) in enumerate(grades.items()):
        parts += _panel(mode, levels, _TOP + row * (_PANEL_HEIGHT + _GAP))
    return "\n".join([*parts, "</svg>\n"])


def _panel(mode: str, levels: Sequence[Sequence[Grade]], top: int) -> list[str]:
    def y_of(difficulty: float) -> float:
        return top + _PANEL_HEIGHT * (1 - difficulty / _HARDEST)

    parts = [_text(_LEFT, top - 8, f"{mode.title()}: difficulty by the model", "start")]
    for floor in (0, *LEVEL_FLOORS, _HARDEST):
        parts.append(f'<path d="M{_LEFT} {y_of(floor):.1f}h{_BAND * len(levels)}" stroke="#ddd"/>')
        parts.append(_text(_LEFT - 8, y_of(floor) + 4, str(floor), "end"))
    for level, puzzles in enumerate(levels):
        left = _LEFT + level * _BAND
        parts.append(_text(left + _BAND / 2, y_of(0) + 18, LEVELS[level].title(), "middle"))
        for place, puzzle in enumerate(puzzles):
            x = left + 6 + (_BAND - 12) * place / len(puzzles)
            parts.append(_dot(x, y_of(puzzle.difficulty), puzzle.arrows))
    return parts


def _dot(x: float, y: float, arrows: int) -> str:
    radius = 1 + arrows * 0.35
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.2f}" fill="{_COLOURS[arrows]}"/>'


def _text(x: float, y: float, words: str, anchor: str) -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{words}</text>'
