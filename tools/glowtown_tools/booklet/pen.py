"""Drawing in a board's own squares, counted from its top left corner."""

from collections.abc import Sequence
from dataclasses import dataclass

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from glowtown.compass import DX, DY, SIDE
from glowtown_tools.booklet import lettering
from glowtown_tools.puzzle_files.solution_text import COLUMN_LETTERS

Point = tuple[float, float]

INK = "#1d2233"
SOFT = "#626878"
RULE = "#b9bdc7"
WASH = "#f1f2f5"
PAPER = "#ffffff"
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


def centre_of(square: int) -> Point:
    return square % SIDE + 0.5, square // SIDE + 0.5


def towards(point: Point, heading: int, ahead: float, aside: float = 0) -> Point:
    """`aside` is to the right of the heading."""
    dx, dy = DX[heading], DY[heading]
    return point[0] + dx * ahead - dy * aside, point[1] + dy * ahead + dx * aside


@dataclass(frozen=True)
class Pen:
    canvas: Canvas
    left: float
    top: float
    unit: float  # points to a square

    def within(self, corner: Point, unit: float = 1) -> "Pen":
        return Pen(self.canvas, *self._place(corner), self.unit * unit)

    def line(
        self, points: Sequence[Point], colour: str, weight: float, dashes: Sequence[float] = ()
    ) -> None:
        self.canvas.setDash([dash * self.unit for dash in dashes])
        self._path(points, None, colour, weight)
        self.canvas.setDash([])

    def shape(
        self, points: Sequence[Point], fill: str, edge: str | None = None, weight: float = 0
    ) -> None:
        self._path([*points, points[0]], fill, edge, weight)

    def disc(
        self, centre: Point, radius: float, fill: str, edge: str | None = None, weight: float = 0
    ) -> None:
        self._inks(fill, edge, weight)
        self.canvas.circle(*self._place(centre), radius * self.unit, stroke=bool(edge), fill=1)

    def box(
        self,
        corner: Point,
        size: Point,
        fill: str | None,
        edge: str | None = None,
        weight: float = 0,
        radius: float = 0,
    ) -> None:
        self._inks(fill, edge, weight)
        left, bottom = self._place((corner[0], corner[1] + size[1]))
        width, height, radius = (length * self.unit for length in (*size, radius))
        self.canvas.roundRect(left, bottom, width, height, radius, bool(edge), bool(fill))

    def pointer(self, tip: Point, heading: int, length: float, colour: str) -> None:
        barbs = [towards(tip, heading, -length, side * length * 0.75) for side in (-1, 1)]
        self.shape([tip, *barbs], colour)

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        colour: str = INK,
        font: str = lettering.REGULAR,
        align: float = LEFT,
    ) -> None:
        """`at` is level with the middle of a capital."""
        x, y = self._place((at[0], at[1] + size * 0.33))
        size *= self.unit
        writer = self.canvas.beginText(x - lettering.width(text, font, size) * align, y)
        writer.setFillColor(HexColor(colour))
        for run, name in lettering.runs(text, font):
            writer.setFont(name, size)
            writer.textOut(run)
        self.canvas.drawText(writer)

    def badge(self, centre: Point, text: str, radius: float, fill: str, ink: str) -> None:
        self.disc(centre, radius, fill, INK, radius / 7)
        self.text(centre, text, radius * 1.45, ink, lettering.BOLD, CENTRE)

    def coordinates(self, columns: int, rows: int) -> None:
        size = min(7.5 / self.unit, 0.6)
        for column in range(columns):
            self.text((column + 0.5, -size * 0.9), COLUMN_LETTERS[column], size, SOFT, align=CENTRE)
        for row in range(rows):
            self.text((-size * 0.5, row + 0.5), str(row + 1), size, SOFT, align=RIGHT)

    def squared_board(self) -> None:
        for n in range(1, SIDE):
            self.line([(n, 0), (n, SIDE)], RULE, 0.018)
            self.line([(0, n), (SIDE, n)], RULE, 0.018)
        self.box((0, 0), (SIDE, SIDE), None, INK, 0.04, 0.1)

    def _place(self, point: Point) -> Point:
        return self.left + point[0] * self.unit, self.top - point[1] * self.unit

    def _inks(self, fill: str | None, edge: str | None, weight: float) -> None:
        self.canvas.setLineCap(1)
        self.canvas.setLineJoin(1)
        if fill:
            self.canvas.setFillColor(HexColor(fill))
        if edge:
            self.canvas.setStrokeColor(HexColor(edge))
            self.canvas.setLineWidth(weight * self.unit)

    def _path(
        self, points: Sequence[Point], fill: str | None, edge: str | None, weight: float
    ) -> None:
        self._inks(fill, edge, weight)
        path = self.canvas.beginPath()
        path.moveTo(*self._place(points[0]))
        for point in points[1:]:
            path.lineTo(*self._place(point))
        self.canvas.drawPath(path, stroke=bool(edge), fill=bool(fill))
