"""The bought parts as simple solids, and the room that their wires and plugs need."""

from collections.abc import Iterator

from manifold3d import CrossSection, Manifold

from glowtown_tools.case import hardware
from glowtown_tools.case.hardware import PCB, QT_PLUG, QT_SOCKET, Point
from glowtown_tools.case.layout import DISPLAY_Z, GAMEPAD_Z, PANEL_Z, WIRE_ROOM, Layout
from glowtown_tools.case.pieces import controls, light_grid
from glowtown_tools.case.solids.shapes import (
    Piece,
    disc,
    discs,
    flat_union,
    moved,
    oblong,
    slab,
    tapered,
    union,
)

BLACK, WHITE, GREEN, METAL = (34, 36, 42), (255, 255, 255), (28, 128, 84), (176, 182, 190)
# The layers of the exploded view.
BACK, ON_FLOOR, PANEL, GRID, DIFFUSER, FRONT = 0, 0.2, 1.2, 2.05, 2.8, 3.75


def contents(layout: Layout) -> list[Piece]:
    spec = layout.spec
    pieces = [*_board(layout), *_behind_panel(layout), *_switches(layout)]
    pieces += panel(spec.size, spec.pitch, spec.panel.thickness, layout.grid, PANEL_Z)
    if spec.display:
        pieces += display(spec.display, layout.display, DISPLAY_Z)
    if spec.has_gamepad:
        pieces += gamepad(layout.gamepad, GAMEPAD_Z)
    return pieces


def panel(size: int, pitch: float, thickness: float, at: Point, z: float) -> list[Piece]:
    side, height = hardware.LED
    leds = flat_union(oblong(side, side, moved(led, at)) for led in light_grid.centres(size, pitch))
    board = oblong(size * pitch, size * pitch, at)
    return [
        Piece("panel", slab(board, z, z - thickness), BLACK, PANEL),
        Piece("LEDs", slab(leds, z, z + height), WHITE, PANEL),
    ]


def display(module: hardware.Display, at: Point, z: float) -> list[Piece]:
    board = (oblong(*module.size, radius=2) - discs(2.2, module.holes)).translate(at)
    width, height = module.lit
    glass = oblong(width + 4, height + 4, moved(at, (0, module.lit_rise)))
    plugs = oblong(module.size[0] + 2 * QT_PLUG, 7, at)
    return [
        Piece("display", slab(board, z, z - PCB), (30, 62, 128), GRID),
        Piece("glass", slab(glass, z, z + 2.4), BLACK, GRID),
        Piece("display's plugs", slab(plugs, z - PCB, z - PCB - QT_SOCKET), None),
    ]


def gamepad(at: Point, z: float) -> list[Piece]:
    board = oblong(*hardware.GAMEPAD, radius=2.5) - discs(2.5, hardware.GAMEPAD_HOLES)
    stick = hardware.GAMEPAD_STICK
    knob = slab(disc(17, stick), 0, 4) + slab(disc(6, stick), 0, 8)
    knob += tapered(disc(13, stick), [(7, 0), (8.5, 0), (9.5, -1.2)])
    big, small = hardware.GAMEPAD_BUTTONS, hardware.GAMEPAD_SMALL_BUTTONS
    bodies = [oblong(6, 6).rotate(45).translate(place) for place in big]
    bodies += [oblong(4.6, 2.8).rotate(45).translate(place) for place in small]
    tops = slab(discs(4.4, big), 0, 5) + slab(discs(1.8, small), 0, 2.6)
    solids = {
        "gamepad": (slab(board, 0, -PCB), BLACK),
        "gamepad's stick": (knob, (66, 70, 80)),
        "gamepad's switches": (slab(flat_union(bodies), 0, 2), METAL),
        "gamepad's buttons": (tops, WHITE),
        "gamepad's plug": (slab(gamepad_plug(), 0, QT_SOCKET), None),
    }
    return [
        Piece(name, solid.translate((*at, z)), colour, GRID)
        for name, (solid, colour) in solids.items()
    ]


def gamepad_plug() -> CrossSection:
    return oblong(7, 5 + QT_PLUG, moved(hardware.GAMEPAD_SOCKET, (0, QT_PLUG / 2)))


def _board(layout: Layout) -> Iterator[Piece]:
    board, z = layout.spec.board, layout.board_z
    top = z + board.thickness

    def stretch(width: float, start: float, end: float) -> CrossSection:
        return oblong(width, end - start, moved(layout.board, (0, (start + end) / 2)))

    whole = stretch(board.width, 0, board.length)
    yield Piece("board", slab(whole, z, top), GREEN, ON_FLOOR)
    yield Piece("chip", slab(stretch(7, 20, 27), top, top + 1), BLACK, ON_FLOOR)
    yield Piece("USB socket", slab(stretch(9, -1.3, 6), top, top + 3.2), METAL, ON_FLOOR)
    end = stretch(board.width, board.length - 11, board.length + 8)
    room = slab(stretch(board.width, 5, board.length), top, z + board.height)
    yield Piece("board's wires", room + slab(end, top, z + board.end_height), None)
    width, height = hardware.USB_PLUG
    plug = slab(stretch(width, -30, -1.3), layout.usb_z - height / 2, layout.usb_z + height / 2)
    yield Piece("USB plug", plug, None)


def _behind_panel(layout: Layout) -> Iterator[Piece]:
    spec, floor = layout.spec, layout.floor_z
    if spec.has_battery:
        length, width, height = hardware.BATTERY
        cell = oblong(length, width, layout.battery, 2)
        yield Piece("battery", slab(cell, floor, floor + height), METAL, ON_FLOOR)
        yield Piece("battery's swelling", slab(cell, floor + height, floor + height + 2), None)
    if spec.sound:
        diameter, height = hardware.SOUNDERS[spec.sound]
        sounder = slab(disc(diameter, layout.sounder), floor, floor + height)
        yield Piece("sounder", sounder, BLACK, ON_FLOOR)
    if layout.is_wide:
        leads = oblong(spec.side - 4, 24, layout.grid)
        yield Piece("panel's leads", slab(leads, floor + 1, floor + WIRE_ROOM), None)
        shifter = oblong(24, 36, (0.31 * spec.side, layout.grid[1] - 0.31 * spec.side))
        yield Piece("level shifter", slab(shifter, floor, floor + WIRE_ROOM), None)


def _switches(layout: Layout) -> Iterator[Piece]:
    places = [key.at for cluster in controls.clusters(layout) for key in cluster.keys]
    if not places:
        return
    base, side = controls.plate_z(layout.spec), hardware.SWITCH
    bodies = slab(flat_union(oblong(side, side, at) for at in places), base, base + 3.5)
    plungers = slab(discs(3.5, places), base, controls.CAP_Z)
    yield Piece("switches", bodies + plungers, BLACK, GRID)
    legs: list[Manifold] = [
        slab(oblong(0.8, 0.8, moved(at, leg)), base, base - 4.5)
        for at in places
        for leg in hardware.corners(6.5, 4.5)
    ]
    yield Piece("switches' legs", union(legs), None)
