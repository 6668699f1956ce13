"""Small pictures of the parts that must go in the right way round, each from its top left."""

from collections.abc import Iterator

from glowtown_tools.diagram.shapes import GREY, INK, RED, box, dot, line, text

_METAL, _STRIPE = "#9aa3b0", "#dfe4ea"


def shifter(x: int, y: int) -> Iterator[str]:
    """From above, with the notch on top: pins count down the left and up the right."""
    for row in range(7):
        middle = y + 9 + row * 14
        yield line(x + 30, middle, x + 90, _METAL)
        yield text(x + 26, middle + 4, str(row + 1), size=11, anchor="end")
        yield text(x + 94, middle + 4, str(14 - row), size=11)
    yield box(x + 39, y, 42, 102, INK, corner=3)
    yield dot(x + 60, y, 7, "#f5f7fa")
    yield text(x + 60, y + 21, "notch", "#fff", size=11, anchor="middle")


def capacitor(x: int, y: int) -> Iterator[str]:
    yield line(x + 14, y + 11, x + 66, _METAL)
    yield line(x + 36, y + 37, x + 66, _METAL)
    yield box(x + 62, y, 56, 48, "#23407a")
    yield box(x + 62, y + 30, 56, 13, _STRIPE, corner=0)
    yield text(x + 90, y + 41, "− − −", anchor="middle", bold=True)
    yield text(x + 10, y + 16, "+", RED, size=16, anchor="end", bold=True)
    yield text(x + 32, y + 42, "−", size=16, anchor="end", bold=True)


def diode(x: int, y: int) -> Iterator[str]:
    yield line(x + 4, y + 14, x + 118, _METAL)
    yield box(x + 36, y + 3, 50, 22, INK, corner=3)
    yield box(x + 41, y + 3, 8, 22, _STRIPE, corner=0)
    yield text(x + 45, y + 41, "band", GREY, size=11, anchor="middle")


PICTURES = {"shifter": shifter, "capacitor": capacitor, "diode": diode}
