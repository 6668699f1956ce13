"""The sizes of the bought parts. docs/builds/case.md says how well each is known."""

from dataclasses import dataclass

Point = tuple[float, float]


def corners(across: float, up: float) -> tuple[Point, ...]:
    """Four points, so far apart, about the origin."""
    return tuple((x * across / 2, y * up / 2) for y in (-1, 1) for x in (-1, 1))


@dataclass(frozen=True)
class Panel:
    pitch: float
    thickness: float
    span: int  # how many LEDs it can bridge with nothing pressing on it


PANELS = {"flexible": Panel(10.0, 0.4, 1), "rigid": Panel(8.89, 1.6, 8)}
LED = (5.0, 1.6)  # side, height


@dataclass(frozen=True)
class Board:
    """Places are measured from the middle of the edge that has the USB socket."""

    title: str
    width: float
    length: float
    thickness: float
    height: float  # with its sockets and wires
    end_height: float  # of the last 11 mm, where a Prop-Maker has its screw terminals
    holes: tuple[Point, ...]
    rests: tuple[Point, ...] = ()


_PICO_HOLES = ((-5.7, 2.0), (5.7, 2.0), (-5.7, 49.0), (5.7, 49.0))
# The Prop-Maker has holes only at its USB end.
_FEATHER_HOLES = ((-8.89, 2.54), (8.89, 2.54))
BOARDS = {
    "pico": Board("a Pico", 21.0, 51.0, 1.0, 7.0, 7.0, _PICO_HOLES),
    "feather": Board("a Feather", 22.86, 50.8, 1.6, 8.0, 12.2, _FEATHER_HOLES, ((0.0, 30.0),)),
    "other": Board(
        "any board up to 26 x 54 mm, on tape", 26.0, 54.0, 1.6, 8.0, 8.0, (), ((0, 8), (0, 44))
    ),
}
USB_PLUG = (12.4, 8.0)  # the largest moulding of a USB-C or a micro-B plug
USB_AXIS = 1.5  # above the board


@dataclass(frozen=True)
class Display:
    """Places are measured from the middle of its board."""

    title: str
    size: Point
    holes: tuple[Point, ...]
    lit: Point
    lit_rise: float
    margin: float  # of the window about the lit area: more where its place is unsure


DISPLAYS = {
    "326": Display(
        "Adafruit's 0.96-inch OLED (326)",
        (29.21, 31.75),
        corners(24.13, 26.67),
        (21.74, 10.86),
        3.53,
        1.0,
    ),
    "938": Display(
        "Adafruit's 1.3-inch OLED (938)",
        (35.56, 33.02),
        corners(30.48, 27.94),
        (29.4, 14.7),
        2.09,
        1.0,
    ),
    "generic": Display(
        "a generic 0.96-inch OLED", (27.4, 27.9), corners(23.5, 23.7), (21.7, 10.8), 1.5, 1.8
    ),
    "4311": Display(
        "Adafruit's 2-inch display (4311)",
        (59.06, 35.56),
        ((-26.99, -15.24), (-26.99, 15.24)),
        (40.8, 30.6),
        0.0,
        1.2,
    ),
}
PCB = 1.6
QT_SOCKET = 2.9  # the height of a STEMMA QT socket
QT_PLUG = 8.0  # the length of its plug, with the bend of the wire

# Adafruit's mini I2C gamepad (5743), measured from its middle.
GAMEPAD = (50.8, 22.86)
GAMEPAD_HOLES = corners(45.72, 17.78)
GAMEPAD_STICK = (-13.97, 0.0)
GAMEPAD_BUTTONS = ((9.4, 0.0), (19.69, 0.0), (14.61, 5.21), (14.61, -5.21))
GAMEPAD_SMALL_BUTTONS = ((-1.65, -5.21), (4.19, -4.57))
GAMEPAD_SOCKET = (0.0, 8.8)

SWITCH = 6.0
ARCADE_HOLE, ARCADE_FLANGE = 30.0, 33.3
BATTERY = (62.0, 34.0, 5.0)
SOUNDERS = {"piezo": (12.6, 7.0), "i2s": (28.0, 5.0)}  # diameter, height
