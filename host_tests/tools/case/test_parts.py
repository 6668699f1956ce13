import dataclasses
import io
import zipfile
from xml.etree import ElementTree

import numpy as np
import pytest

from glowtown_tools import profile
from glowtown_tools.case import hardware, kit
from glowtown_tools.case.layout import FACE, Layout
from glowtown_tools.case.pieces import controls, shell
from glowtown_tools.case.solids import meshes
from glowtown_tools.case.solids.shapes import disc, discs, moved, oblong, size_of, slab, union
from glowtown_tools.case.spec import Options, spec_of

ALL = profile.names()
HELD = [name for name in ALL if name != "kiosk"]
SWITCHED = [name for name in HELD if name != "solderless"]


def named(made, name):
    return union(piece.solid for piece in made.printed + made.bought if piece.name == name)


def overlap(one, other):
    return (one ^ other).volume()


def corners_in_stl(data):
    return np.frombuffer(data, [("", "V12"), ("corners", "<f4", (3, 3)), ("", "V2")], offset=84)[
        "corners"
    ]


def is_watertight(corners):
    """Joined by place alone, as a slicer reads STL: each edge is used once in each direction."""
    _, numbers = np.unique(corners.reshape(-1, 3), axis=0, return_inverse=True)
    start = numbers.reshape(-1, 3)
    end = np.roll(start, 1, axis=1)
    there, back = (start << 32 | end).ravel(), (end << 32 | start).ravel()
    return len(np.unique(there)) == len(there) and np.array_equal(np.sort(there), np.sort(back))


@pytest.mark.parametrize("board", ALL)
def test_each_file_is_watertight_and_lies_on_a_220_mm_bed(board, kit_for):
    for name, solid in kit_for(board).prints.items():
        corners = corners_in_stl(meshes.stl(solid))
        assert is_watertight(corners), name
        assert not is_watertight(corners[1:])
        assert np.linalg.det(corners.astype(float)).sum() / 6 == pytest.approx(solid.volume(), 0.01)
        assert max(size_of(solid)) <= 216, name
        assert all(abs(body.bounding_box()[2]) < 1e-6 for body in solid.decompose()), name


def test_3mf_holds_the_same_mesh_as_stl(kit_for):
    solid = kit_for("pocket").prints["plates"]
    with zipfile.ZipFile(io.BytesIO(meshes.three_mf(solid))) as archive:
        model = ElementTree.fromstring(archive.read("3D/3dmodel.model"))
    points, triangles = (
        np.array([list(node.attrib.values()) for node in model.iterfind(f".//{{*}}{tag}")], kind)
        for tag, kind in (("vertex", float), ("triangle", int))
    )
    assert model.get("unit") == "millimeter"
    assert np.allclose(points[triangles], corners_in_stl(meshes.stl(solid)), atol=1e-4)


@pytest.mark.parametrize("board", ALL)
def test_nothing_overhangs_by_more_than_45_degrees_but_the_engraving(board, kit_for):
    for name, solid in kit_for(board).prints.items():
        points, triangles = meshes.mesh_of(solid)
        corners = points[triangles].astype(float)
        normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        areas = np.linalg.norm(normals, axis=1) / 2
        is_steep = -normals[:, 2] > 2 * areas * np.sin(np.radians(46))
        is_in_the_air = corners[..., 2].max(axis=1) > shell.ENGRAVING + 0.01
        assert areas[is_steep & is_in_the_air].sum() < 1, name


@pytest.mark.parametrize("board", HELD)
def test_each_half_is_one_body_and_no_part_meets_a_wall(board, kit_for):
    made = kit_for(board)
    assert [len(made.prints[name].decompose()) for name in ("front", "back", "grid")] == [1, 1, 1]
    assert kit.clashes(made.printed, made.bought) == []
    for index, piece in enumerate(made.bought):
        for other in made.bought[:index]:
            if {piece.name, other.name} & {"board's wires", "battery", "sounder", "level shifter"}:
                is_on_board = {piece.name, other.name} & {"chip", "USB socket"}
                assert is_on_board or overlap(piece.solid, other.solid) < 0.05, (piece, other)


def test_a_part_in_a_wall_is_noticed(kit_for):
    made = kit_for("pocket")
    (battery,) = (piece for piece in made.bought if piece.name == "battery")
    shifted = dataclasses.replace(battery, solid=battery.solid.translate((0, 1.5, 0)))
    assert kit.clashes(made.printed, [shifted]) == [("back", "battery")]


@pytest.mark.parametrize("board", ALL)
def test_every_led_has_a_cell_of_its_own_that_the_player_can_see(board, kit_for):
    made = kit_for(board)
    leds = named(made, "LEDs").project()
    grid = named(made, "grid")
    walls = grid.slice(grid.bounding_box()[5] - 1)
    cells = (walls.hull() - walls).decompose()
    assert len(cells) == len(leds.decompose()) == profile.load(board).size ** 2
    middles = {tuple(np.round(np.reshape(c.bounds(), (2, 2)).mean(axis=0), 1)) for c in cells}
    for led in leds.decompose():
        assert tuple(np.round(np.reshape(led.bounds(), (2, 2)).mean(axis=0), 1)) in middles
    assert (leds ^ (walls + named(made, "front").slice(-1.01))).is_empty()


@pytest.mark.parametrize("board", HELD)
def test_the_panel_is_held_between_the_grid_and_the_back(board, kit_for):
    made = kit_for(board)
    panel = named(made, "panel")
    assert overlap(panel.translate((0, 0, 0.2)), named(made, "grid")) > 3
    assert overlap(panel.translate((0, 0, -0.2)), named(made, "back")) > 1
    assert overlap(named(made, "diffuser").translate((0, 0, 0.1)), named(made, "front")) > 10


@pytest.mark.parametrize("board", SWITCHED)
def test_a_cap_goes_down_freely_and_cannot_fall_out(board, kit_for):
    made = kit_for(board)
    front, caps = named(made, "front"), named(made, "caps").decompose()
    assert len(caps) == 7
    for cap in caps:
        pressed = cap.translate((0, 0, -0.5))
        assert overlap(pressed, named(made, "switches")) > 1
        assert overlap(pressed, front + named(made, "plates")) == 0
        assert pressed.bounding_box()[5] > 1.5
        assert overlap(cap.translate((0, 0, 0.5)), front) > 1


@pytest.mark.parametrize("board", HELD)
def test_every_control_is_within_a_thumb_of_a_side(board, kit_for):
    layout = Layout(kit_for(board).spec)
    places = [key.at for cluster in controls.clusters(layout) for key in cluster.keys]
    places = places or [moved(hardware.GAMEPAD_STICK, layout.gamepad)]
    assert all(layout.half_deck - abs(x) < 55 and y < 45 for x, y in places)


@pytest.mark.parametrize("board", HELD)
def test_the_large_screws_pass_through_the_back_and_bite_without_piercing(board, kit_for):
    made = kit_for(board)
    layout, front = Layout(made.spec), named(made, "front")
    head = layout.parting_z - 4.7
    shanks = slab(discs(3, layout.screws), head, head + 12)
    heads = slab(discs(5.6, layout.screws), head, -layout.thickness)
    assert overlap(shanks + heads, named(made, "back")) < 0.05
    thread = (disc(3).area() - disc(2.7).area()) * 7.3
    assert overlap(shanks, front) == pytest.approx(len(layout.screws) * thread, 0.02)
    assert (discs(3, layout.screws) - front.slice(-1)).area() < 0.01


@pytest.mark.parametrize(("board", "display"), [("handheld", "generic"), ("pocket", "938")])
def test_the_window_shows_all_of_the_display(board, display, kit_for):
    made = kit_for(board, display=display)
    module, at = hardware.DISPLAYS[display], Layout(made.spec).display
    lit = oblong(*module.lit, moved(at, (0, module.lit_rise)))
    assert overlap(slab(lit, 1, -FACE - 1), named(made, "front")) == 0


@pytest.mark.parametrize(
    ("board", "options"),
    [
        ("handheld", {"display": "4311", "panel": "rigid", "pitch": 8.1, "battery": True}),
        ("handheld", {"mount": "other", "clearance": 0.5, "pitch": 10.1, "switch_height": 10}),
        ("pocket", {"mount": "pico", "display": "4311", "pitch": 8.1, "clearance": 0.1}),
        ("pocket", {"panel": "flexible", "extra_depth": 12, "screw_clearance": 0.4}),
    ],
)
def test_other_parts_and_sizes_fit_too(board, options, kit_for):
    made = kit_for(board, **options)
    for name in ("front", "back"):
        assert len(made.prints[name].decompose()) == 1
        assert is_watertight(corners_in_stl(meshes.stl(made.prints[name])))


def test_a_small_case_with_a_speaker_and_no_display_fits():
    spec = dataclasses.replace(spec_of(profile.load("pocket"), Options()), display=None)
    assert "test-face" not in kit.make(spec).prints


def test_a_small_bed_gets_the_kiosks_grid_in_more_tiles(kit_for):
    made = kit_for("kiosk", bed=150)
    assert len(made.printed) == 16
    assert size_of(made.prints["grid"]) == pytest.approx((80, 80, 7))


def test_the_kiosks_panel_is_full_size_with_a_hole_for_everything(kit_for):
    svg = ElementTree.fromstring(kit_for("kiosk").drawings["front-panel.svg"])
    assert (svg.get("width"), svg.get("viewBox")) == ("392mm", "0 0 392 526")
    sizes = []
    for loop in svg.find("{*}path[@id='holes']").get("d").split("M")[1:]:
        points = np.array([pair.split(",") for pair in loop.strip("Z ").split()], float)
        sizes.append(tuple(np.ptp(points, axis=0).round(1)))
    assert sizes.count((30.3, 30.3)) == 7
    assert sizes.count((319.2, 319.2)) == sizes.count((43.2, 33.0)) == 1


def test_a_profiles_name_stays_text_in_the_drawing():
    spec = spec_of(profile.load("faire"), Options(style="panel"))
    made = kit.make(dataclasses.replace(spec, name="<b>R&D\x07"))
    title = ElementTree.fromstring(made.drawings["front-panel.svg"]).findtext("{*}title")
    assert title.startswith("<b>R&D")
