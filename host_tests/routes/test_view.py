import random
import statistics

import pytest

from glowtown.frame import Frame
from glowtown.output.pages import fill
from glowtown.output.shades import CURVES, PEAKS
from glowtown.routes.arrows import ARROWS, SHAPE_NAMES, back_of, course, shape_of
from glowtown.routes.art.grid_art import Art
from glowtown.routes.art.scene_art import Scene
from glowtown.routes.codes import code_of
from glowtown.routes.offers import offers
from glowtown.routes.pieces import mirror_parts
from glowtown.saves.record import PUZZLE, Record, saved_record
from glowtown_tools import paths, puzzle_files
from pictured import assert_caption_fits, dots_of, picture_of
from rig import Rig
from routes_notation import CROSSTOWN, CROSSTOWN_SOLUTION, SQUARE, arrow, position, setup
from routes_player import presses_to_lay, solve


def crosstown(size=16, display=True, **settings):
    rig = Rig(size, display, **settings)
    return rig.play(Record("routes", PUZZLE, setup(**CROSSTOWN))).press("wait:1500")


def lay(rig, words):
    rig.press(" ".join(presses_to_lay(rig.screen.view, arrow(words))))


@pytest.mark.parametrize("size", [8, 16, 32])
def test_golden_frames(size, golden):
    rig = crosstown(size)
    scenes = []

    def look(what):
        scenes.append(f"{what}\n{rig.text}\n{rig.shell.frame}")

    look("== opened")
    rig.press("a")
    look("== an arrow in hand")
    rig.press("right")
    look("== one that does not fit")
    rig.press("b")
    for words in CROSSTOWN_SOLUTION[:3]:
        lay(rig, words)
    rig.wait(1300)
    look("== red is home")
    lay(rig, CROSSTOWN_SOLUTION[3])
    rig.wait(4000)
    look("== won")
    golden(f"routes-{size}", "\n\n".join(scenes))


def test_golden_map_beside_an_8x8_grid(golden):
    rig = crosstown(8)
    for words in CROSSTOWN_SOLUTION[:3]:
        lay(rig, words)
    golden("routes-map", "\n".join(dots_of(picture_of(rig.shell))))


def test_arrows_that_catch_the_light_come_first():
    rig = crosstown()
    view = rig.screen.view
    view.cursor = SQUARE["c3"]
    assert rig.press("a") and view.in_hand == arrow("blue turn c3 left")
    assert rig.press("right") and view.in_hand == arrow("blue hook c3 left")


def test_every_legal_arrow_is_offered_once():
    game = position("red turn b5 left", **CROSSTOWN)
    offered = [choice for square in SQUARE.values() for choice in offers(game, square)]
    assert sorted(offered) == [move for move in range(ARROWS) if not game.refusal(move)]


def test_every_legal_arrow_can_be_taken_in_hand():
    rig = crosstown()
    view = rig.screen.view
    for move in [move for move in range(ARROWS) if not rig.game.refusal(move)][::7]:
        rig.press(" ".join(presses_to_lay(view, move)[:-1]))
        assert view.in_hand == move
        rig.press("b")


def test_an_arrow_takes_a_median_of_ten_presses_or_fewer():
    counts = []
    rig = Rig()
    for path in sorted(paths.PUZZLES.glob("routes-*.toml")):
        for entry in puzzle_files.read(path).puzzles[::10]:
            rig.play(Record("routes", PUZZLE, entry.setup))
            counts += [len(presses) for presses in solve(rig)]
            assert rig.game.over
            rig.shell.close()
    assert statistics.median(counts) <= 10


def test_a_lifts_the_arrow_under_any_of_its_squares():
    rig = crosstown()
    lay(rig, "red backhook f6 right")
    rig.screen.view.cursor = SQUARE["e5"]
    assert "e5 backhook" in rig.press("right left").text
    rig.press("a")
    assert rig.game.arrows == []
    assert rig.screen.view.cursor == SQUARE["f6"]


def test_up_and_down_skip_to_another_heading():
    rig = crosstown()
    view = rig.screen.view
    view.cursor = SQUARE["c3"]
    rig.press("a down")
    assert back_of(view.in_hand) == SQUARE["c3"]
    assert view.in_hand >> 2 != arrow("blue turn c3 left") >> 2


@pytest.mark.parametrize(("square", "reason"), [("d3", "on a mirror"), ("e6", "on a start")])
def test_a_refusal_gives_its_reason_on_the_display_or_the_grid(square, reason):
    with_display, without = crosstown(), crosstown(display=False)
    for rig in (with_display, without):
        rig.screen.view.cursor = SQUARE[square]
        rig.press("a")
    assert reason in " ".join(with_display.text.split())
    without.wait(1000)
    assert reason in without.board.scrolled[-1]


def test_the_box_can_be_seen_with_no_display(golden):
    rig = crosstown(display=False)
    lay(rig, "red backhook f6 right")
    rig.press("menu").choose("Arrows left")
    golden("routes-box", str(rig.shell.frame))


SOLID = {hue + style for hue in "rboc" for style in "#+012345"}


def inks_on(rig, square):
    """The spelt inks of a square's LEDs."""
    pitch, margin = {8: (1, 1), 16: (3, 0), 32: (5, 3)}[rig.shell.size]
    left, top = (place * pitch + margin - pitch // 2 for place in (square % 6, square // 6))
    rows = str(rig.shell.frame).split("\n")[max(0, top) : top + pitch]
    return {row[1 + 2 * x :][:2] for row in rows for x in range(max(0, left), left + pitch)}


@pytest.mark.parametrize("size", [8, 16, 32])
def test_every_square_of_a_piece_looks_taken(size):
    rig = crosstown(size)
    for words in CROSSTOWN_SOLUTION[:3]:
        lay(rig, words)
    rig.screen.view.cursor = SQUARE["f2"]
    rig.press("up wait:1300")
    for move in rig.game.arrows:
        for leg in course(move):
            assert inks_on(rig, leg >> 2) & SOLID
    for barrel in ("e6", "d2"):
        assert inks_on(rig, SQUARE[barrel]) & {"w-", "w#", "r#", "b#"}


@pytest.mark.parametrize("size", [8, 16, 32])
def test_an_arrow_in_hand_is_dim_unless_it_catches_a_light(size):
    rig = crosstown(size)
    rig.screen.view.cursor = SQUARE["c3"]
    assert "y#" in str(rig.press("a").shell.frame) and "atches" in rig.text
    while rig.screen.view.in_hand != arrow("red turn c3 left"):
        rig.press("down")
    assert "y#" not in str(rig.shell.frame) and "atches" not in rig.text


@pytest.mark.parametrize("size", [8, 16, 32])
def test_an_arrow_that_does_not_fit_marks_what_blocks_it(size):
    rig = crosstown(size)
    rig.screen.view.cursor = SQUARE["c3"]
    assert "m#" not in inks_on(rig.press("a"), SQUARE["d3"])
    while rig.screen.view.in_hand != arrow("red turn c3 up"):
        rig.press("down")
    assert "m#" in inks_on(rig, SQUARE["d3"])
    assert "mirror blocks" in " ".join(rig.press("a").text.split())
    assert rig.game.arrows == []


def test_on_16x16_an_arrow_has_a_point_and_a_hue_that_no_goal_or_light_has():
    rig = crosstown(16)
    for words in CROSSTOWN_SOLUTION[:3]:
        lay(rig, words)
    rig.screen.view.cursor = SQUARE["f2"]
    rig.press("up wait:1300")
    for move, hue in zip(rig.game.arrows, "ooc", strict=True):
        back, *_, head = (inks_on(rig, leg >> 2) for leg in course(move))
        assert hue + "#" in back and hue + "@" not in back
        assert hue + "@" in head


@pytest.mark.parametrize("mirror", [0, 2, 5, 12, 30, 35])
def test_on_16x16_a_mirror_at_the_edge_is_whole(mirror):
    frames = [Frame(16), Frame(16)]
    for frame, square in zip(frames, (mirror, 14), strict=True):
        Art(16).draw(frame, mirror_parts(bytes(place == square for place in range(36))))
    assert [str(frame).count("w#") for frame in frames] == [3, 3]


def test_the_cursor_stays_where_an_arrow_is_laid():
    rig = crosstown()
    lay(rig, "blue jog c3 left")
    assert rig.screen.view.cursor == SQUARE["c3"]


@pytest.mark.parametrize("is_calm", [False, True])
def test_a_win_runs_the_routes_before_any_fireworks(is_calm):
    rig = crosstown(reduced_motion=is_calm)
    for words in CROSSTOWN_SOLUTION:
        lay(rig, words)
    lit = []
    while not rig.screen.fireworks:
        lit.append(str(rig.shell.frame).count("g#"))
        rig.wait(16)
    assert len(lit) * 16 < 1600
    assert is_calm or (lit[0] == 0 < lit[-1] and len(set(lit)) >= 3)


def test_an_arrow_in_hand_survives_power_off():
    rig = crosstown().press("left left up up up left a right wait:3000")
    held = rig.screen.view.in_hand
    assert SHAPE_NAMES[shape_of(held)] == "hook"
    again = Rig(nvm=rig.board.nvm)
    view = again.play(saved_record(again.shell.store, "routes", rig.screen.record.slot)).screen.view
    assert (view.in_hand, view.cursor) == (held, SQUARE["c3"])


@pytest.mark.parametrize("saved", [b"\1", b"\xff\xff", b"\0\0", b"\0\1\2"])
def test_a_damaged_note_of_the_hand_is_ignored(saved):
    view = crosstown().screen.view
    view.take_up(saved)
    assert view.in_hand is None


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("size", [8, 16])
def test_every_caption_fits_beside_the_picture(size, language):
    rig = crosstown(size, language=language)
    keys = random.Random(size).choices(["up", "right", "down", "left", "a", "a", "b"], k=150)
    for key in keys:
        assert_caption_fits(rig.press(key).shell)


@pytest.mark.parametrize("size", [8, 16])
def test_every_puzzles_name_fits_beside_the_map(size):
    rig = crosstown(size)
    holding = crosstown(size).press("a")
    for path in sorted(paths.PUZZLES.glob("routes-*.toml")):
        for number, entry in enumerate(puzzle_files.read(path).puzzles, 1):
            for each in (rig, holding):
                each.screen.course.title = f"{number} {entry.name}"
                caption = each.screen.caption()
                parts, _, _, columns, rows = picture_of(each.shell).boxes[0]
                assert entry.name in caption[0]
                assert fill([], caption, (parts, columns, rows), 0) == 1, caption


@pytest.mark.parametrize("size", [8, 16, 32])
@pytest.mark.parametrize("mirrors", [(), range(18, 36)], ids=["open", "mirrored"])
def test_the_largest_puzzle_opens_and_takes_a_hint(size, mirrors):
    streets = bytes(square in mirrors for square in range(36))
    largest = setup("a1 right c1 d1 f3", "a2 right c2 d2 e3", streets, (2, 2, 2, 2))
    rig = Rig(size).play(Record("routes", PUZZLE, largest))
    before = rig.text
    rig.press("menu").choose("Hint").wait(1500)
    assert not rig.screen.busy and rig.text != before
    assert code_of(largest)[:9] in rig.press("menu").choose("Puzzle code").text


@pytest.mark.parametrize("display", [False, True])
def test_with_no_display_a_puzzle_opens_on_its_box(display):
    rig = Rig(16, display).play(Record("routes", PUZZLE, setup(**CROSSTOWN)))
    assert ("y+" in str(rig.shell.frame)) != display
    assert "y+" not in str(rig.press("wait:1500").shell.frame)


def test_on_8x8_light_is_dimmer_than_any_piece_and_an_arrow_is_brightest_at_its_head():
    game = position("red hook c1 right", red="a1 right f6", streets=bytes(36))
    frame = Frame(8)
    Scene(Art(8), game).draw(frame)
    back, elbow, head, light, goal = (
        frame.cells[y * 8 + x] for x, y in ((3, 1), (3, 2), (2, 2), (1, 2), (6, 6))
    )
    assert PEAKS[CURVES[light]] < PEAKS[CURVES[back]] == PEAKS[CURVES[elbow]] < PEAKS[CURVES[head]]
    assert light >> 4 == goal >> 4 != back >> 4
