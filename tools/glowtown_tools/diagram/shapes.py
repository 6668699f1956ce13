"""The few SVG elements that a diagram is made of."""

from xml.sax.saxutils import escape

from glowtown_tools.errors import printable

INK, GREY, RED = "#1b1f27", "#5b6472", "#c62828"


def box(
    x: int, y: int, width: int, height: int, fill: str, stroke: str = "none", corner: int = 6
) -> str:
    return (
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}" '
        f'fill="{fill}" stroke="{stroke}" stroke-width="1.5"/>'
    )


def line(x: int, y: int, to_x: int, colour: str) -> str:
    return f'<path d="M{x} {y}H{to_x}" stroke="{colour}" stroke-width="2.5"/>'


def dot(x: int, y: int, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def text(
    x: int,
    y: int,
    words: str,
    fill: str = INK,
    *,
    size: int = 0,
    anchor: str = "",
    bold: bool = False,
) -> str:
    extras = {"font-size": size, "text-anchor": anchor, "font-weight": bold and "bold"}
    style = "".join(f' {name}="{value}"' for name, value in extras.items() if value)
    return f'<text x="{x}" y="{y}" fill="{fill}"{style}>{escape(printable(words))}</text>'
