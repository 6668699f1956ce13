"""The printed parts of a hand-held case. Each half prints with its outside on the bed."""

from manifold3d import CrossSection, Manifold

from glowtown_tools.case import contents, hardware
from glowtown_tools.case.hardware import Point
from glowtown_tools.case.layout import (
    BEZEL,
    BOSS,
    DISPLAY_Z,
    FACE,
    GAMEPAD_Z,
    GRID_Z,
    PANEL_Z,
    WALL,
    Layout,
)
from glowtown_tools.case.pieces import controls, light_grid, screws
from glowtown_tools.case.solids.shapes import (
    Piece,
    bevelled_hole,
    disc,
    discs,
    grown,
    lettering,
    lofted,
    moved,
    oblong,
    rounded_edge,
    slab,
    tapered,
    union,
)

CREAM, TEAL, SLATE = (238, 230, 214), (44, 138, 146), (76, 82, 98)
CAP_COLOURS = {"a": (236, 150, 44), "b": (62, 138, 200)}
ENGRAVING = 0.4
_LIP = (1.0, 2.0)  # the width and the height of the step that lines the halves up
_SCREW_SEAT = 4.0  # the plastic under the head of a large screw
_UP = (0.0, 0.0, 1.0)
_DOWN = (0.0, 0.0, -1.0)


def printed(layout: Layout) -> list[Piece]:
    spec = layout.spec
    side = light_grid.outer_side(spec)
    diffuser = slab(oblong(side, side, layout.grid), -BEZEL, GRID_Z)
    grid = light_grid.rimmed(spec).translate((*layout.grid, GRID_Z))
    outside, inside = _body(layout, 0), _body(layout, WALL)
    inside = inside.trim_by_plane(_UP, layout.floor_z).trim_by_plane(_DOWN, FACE)
    pieces = [
        Piece("front", _front(layout, outside, inside), CREAM, contents.FRONT, True),
        Piece("back", _back(layout, outside, inside), TEAL, contents.BACK),
        Piece("grid", grid, SLATE, contents.GRID, True),
        Piece("diffuser", diffuser, contents.WHITE, contents.DIFFUSER, True),
    ]
    for cluster in controls.clusters(layout):
        pieces.append(Piece("plates", controls.plate(cluster, spec), CREAM, contents.PANEL))
        pieces += [
            Piece("caps", controls.cap(key), CAP_COLOURS.get(key.name, SLATE), contents.DIFFUSER)
            for key in cluster.keys
        ]
    return pieces


def small_screws(layout: Layout) -> int:
    return len(layout.spec.board.holes) + sum(len(places) for places, _ in _face_posts(layout))


def gamepad_opening() -> list[CrossSection]:
    """Convex shapes about the gamepad's middle that lay its stick and six buttons bare."""
    return [disc(19.2, hardware.GAMEPAD_STICK), disc(19.4, (14.6, 0)), oblong(29, 13, (0.3, -2.9))]


def display_window(module: hardware.Display, at: Point) -> CrossSection:
    width, height = (side + 2 * module.margin for side in module.lit)
    return oblong(width, height, moved(at, (0, module.lit_rise)), 1.0)


def grille(at: Point, rings: int) -> CrossSection:
    rows = range(-rings, rings + 1)
    places = [(3.2 * (x + y / 2), 2.77 * y) for x in rows for y in rows if abs(x + y) <= rings]
    return discs(1.8, places).translate(at)


def _body(layout: Layout, inset: float) -> Manifold:
    steps = [(rise - layout.thickness, curve + inset) for rise, curve in rounded_edge(14)]
    steps += [(-drop, curve + inset) for drop, curve in reversed(rounded_edge(7))]
    return lofted(layout.outline, steps)


def _front(layout: Layout, outside: Manifold, inside: Manifold) -> Manifold:
    spec, parting = layout.spec, layout.parting_z
    width, height = _LIP
    lip = grown(layout.outline, width - WALL) - grown(layout.outline, -WALL)
    lip -= _usb_opening(layout) + discs(BOSS + 3, layout.screws)
    pocket = oblong(layout.grid_side, layout.grid_side, layout.grid)
    window = spec.side - light_grid.WALL
    adds = [
        (outside - inside).trim_by_plane(_UP, parting),
        slab(lip, parting + 1, parting - height + 0.3),
        slab(discs(BOSS, layout.screws), -FACE + 0.1, parting),
        slab(grown(pocket, 1.2), -FACE + 0.1, -6),
    ]
    cuts = [
        slab(pocket, -BEZEL, parting - 1),
        bevelled_hole(oblong(window, window, layout.grid, 0.6), FACE, 0.8),
        slab(discs(screws.large_pilot(spec), layout.screws), parting - 1, parting + 9),
        slab(_wordmark(layout), 1, -ENGRAVING),
    ]
    for places, z in _face_posts(layout):
        adds.append(slab(discs(screws.SMALL_POST, places), -FACE + 0.1, z))
        cuts.append(screws.small_holes(spec, places, z - 1, z + screws.SMALL_REACH))
    for cluster in controls.clusters(layout):
        holes = [grown(key.shape, spec.clearance) for key in cluster.keys]
        cuts += [bevelled_hole(hole, FACE + 0.05, 0.4) for hole in holes]
    if spec.display:
        cuts.append(bevelled_hole(display_window(spec.display, layout.display), FACE + 0.05, 1.8))
    if spec.has_gamepad:
        seat, opening = _gamepad_seat(layout)
        adds.append(seat)
        cuts.append(opening)
    return union(adds) - union(cuts)


def _face_posts(layout: Layout) -> list[tuple[list[Point], float]]:
    """The posts behind the face that take small screws, with the z at which they end."""
    spec = layout.spec
    posts = [(cluster.posts, controls.plate_z(spec)) for cluster in controls.clusters(layout)]
    if spec.display:
        posts.append(([moved(hole, layout.display) for hole in spec.display.holes], DISPLAY_Z))
    return posts


def _gamepad_seat(layout: Layout) -> tuple[Manifold, Manifold]:
    """It lies too near the face for screws: it hangs on pegs, and the back presses it home."""
    holes = hardware.GAMEPAD_HOLES
    seat = slab(discs(4, holes), -FACE + 0.1, GAMEPAD_Z)
    seat += slab(discs(2.1, holes), -FACE, GAMEPAD_Z - hardware.PCB + 0.2)
    cuts = [bevelled_hole(shape, FACE + 0.05, 2) for shape in gamepad_opening()]
    plug = grown(contents.gamepad_plug(), 0.5)
    cuts.append(slab(plug, GAMEPAD_Z + hardware.QT_SOCKET + 0.1, GAMEPAD_Z))
    at = (*layout.gamepad, 0)
    return seat.translate(at), union(cuts).translate(at)


def _wordmark(layout: Layout) -> CrossSection:
    spec = layout.spec
    if layout.is_wide and spec.has_gamepad:
        return lettering("GLOWTOWN", 1.0, (-layout.gamepad[0], layout.gamepad[1]))
    if not spec.display:
        return lettering("GLOWTOWN", 1.3, layout.display)
    y = display_window(spec.display, layout.display).bounds()[1] - 7
    is_clear = y > layout.display[1] - spec.display.size[1] / 2
    return lettering("GLOWTOWN", 0.7, (0, y)) if is_clear else CrossSection()


def _usb_opening(layout: Layout) -> CrossSection:
    return oblong(hardware.USB_PLUG[0] + 2 * layout.spec.clearance, 2 * layout.board[1] + 0.2)


def _back(layout: Layout, outside: Manifold, inside: Manifold) -> Manifold:
    spec, parting, floor = layout.spec, layout.parting_z, layout.floor_z
    width, height = _LIP
    towers = discs(BOSS + 1.6, layout.screws)
    half = outside - (inside - slab(towers, 0, floor - 1))
    rebate = grown(layout.outline, width + spec.clearance / 2 - WALL)
    rebate -= discs(BOSS + 1.6, layout.screws)
    half = half.trim_by_plane(_DOWN, -parting) - slab(rebate, parting + 1, parting - height)

    holes = [moved(hole, layout.board) for hole in spec.board.holes]
    rests = [moved(rest, layout.board) for rest in spec.board.rests]
    under_panel = PANEL_Z - spec.panel.thickness - 0.1
    adds = [
        half,
        slab(discs(screws.SMALL_POST, holes) + discs(7.5, rests), floor - 0.1, layout.board_z),
        slab(discs(6, _panel_posts(layout)), floor - 0.1, under_panel),
    ]
    cuts = [
        screws.small_holes(spec, holes, layout.board_z + 1, floor - 1.3),
        slab(_usb_opening(layout), 2 * layout.usb_z - parting, parting + 1),
        *(_screw_well(layout, at) for at in layout.screws),
    ]
    if spec.has_gamepad:
        pillars = [moved(hole, layout.gamepad) for hole in hardware.GAMEPAD_HOLES]
        adds.append(slab(discs(5, pillars), floor - 0.1, GAMEPAD_Z - hardware.PCB - 0.1))
    if spec.has_battery:
        length, breadth, depth = hardware.BATTERY
        bay = oblong(length + 2, breadth + 2, layout.battery)
        ways_out = oblong(length + 9, breadth - 8, layout.battery)  # for its lead, at either end
        adds.append(slab(grown(bay, 1.2) - bay - ways_out, floor - 0.1, floor + depth))
    if spec.sound:
        seat = disc(hardware.SOUNDERS[spec.sound][0] + 2 * spec.clearance, layout.sounder)
        ring = grown(seat, 1.2) - seat - oblong(60, 5, layout.sounder)
        adds.append(slab(ring, floor - 0.1, floor + 3))
        rings = 1 if spec.sound == "piezo" else 3
        cuts.append(slab(grille(layout.sounder, rings), floor + 0.05, -layout.thickness - 1))
    return union(adds) - union(cuts)


def _panel_posts(layout: Layout) -> list[Point]:
    """They press the panel into the grid, and keep off its middle, where its leads are."""
    side = layout.spec.side
    reach = side / 2 - 6
    if not layout.is_wide:
        return [moved(at, layout.grid) for at in hardware.corners(2 * reach, 2 * reach)]
    columns, rows = (-reach, -0.15 * side, 0.15 * side, reach), (-reach, -16.5, 16.5, reach)
    places = [(x, y) for x in columns for y in rows] + [*hardware.corners(2 * reach, reach + 16.5)]
    posts = [moved(place, layout.grid) for place in places]
    if layout.spec.has_battery:
        length, breadth, _ = hardware.BATTERY
        bay = oblong(length + 6.5, breadth + 6.5, layout.battery)
        return [post for post in posts if not bay.winding_number([post])[0]]
    return posts


def _screw_well(layout: Layout, at: Point) -> Manifold:
    """Its seat is a cone, which needs no support and takes a head of any shape."""
    seat = layout.parting_z - _SCREW_SEAT
    shank = disc(3.3 + layout.spec.options.screw_clearance, at)
    well = tapered(shank, [(-layout.thickness - 1, 1.45), (seat - 0.8, 1.45), (seat + 0.8, -0.05)])
    return well + slab(shank, seat - 1, layout.parting_z + 1)
