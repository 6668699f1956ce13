"""Plaza through the shell, by button presses."""

from itertools import combinations
from math import dist

import pytest

from glowtown.chance import Chance
from glowtown.ink import BLINK, BRIGHT, DIM, HUE_MASK, MAGENTA, PULSE, RED, WHITE
from glowtown.keys import RIGHT, UP, A, B
from glowtown.output.captions import wrap
from glowtown.plaza.art import HUES
from glowtown.plaza.pavement import COLOURS, COVERED, MIDDLE, lengths
from glowtown.plaza.puzzle import LIFT, Puzzle, encode
from glowtown.plaza.rules import DRAW, LAY, NO_TILE, PASS, Table, table_setup
from glowtown.plaza.search import solutions
from glowtown.plaza.town_view import LOOK
from glowtown.saves.record import PUZZLE, TABLE, Record
from glowtown_tools import paths, puzzle_files
from glowtown_tools.generate.tournament import random_player
from glowtown_tools.plaza.grading import grade
from glowtown_tools.simulator.simulator import Simulator
from rig import Rig

SIZES = [8, 16, 32]
# The 4 fits only along the top row, so the 2 must take its second place.
SMALL_PUZZLE = encode(["GGBGYO", "XBYOOB", "YGGXOB"], [(0, 2), (0, 4)])


def table(size=16, moves=0, seats=2, seed=3, **settings):
    """People in every seat, after some random moves that mostly lay tiles."""
    record = Record("plaza", TABLE, table_setup(seed, bytes(range(seats))), bytes(seats))
    game, chance = Table(record.setup), Chance(seed)
    while (len(record.moves) < moves and game.tiles_left) or game.drawn != NO_TILE:
        draws = game.drawn == NO_TILE and chance.below(4)
        record.moves.append(DRAW if draws else random_player(game, chance))
        game.play(record.moves[-1])
    return Rig(size, **settings).play(record)


def puzzle(size=16):
    return Rig(size).play(Record("plaza", PUZZLE, SMALL_PUZZLE))


def each_choice(rig):
    view = rig.screen.view
    for _ in view.offers:
        for _ in view.offers[view.what]:
            yield view.choice
            rig.press("right")
        rig.press("down")


def draw_a_tile(rig):
    return rig.press("up " * rig.screen.view.what + "a")


def inks_at(rig, squares):
    """The top left LED of each square, which must be in view once the camera rests."""
    camera, frame = rig.screen.view.camera, rig.shell.frame
    rig.wait(0 if camera.origin == camera.target else 600)
    inks = []
    for x, y in squares:
        x, y = x - camera.origin[0], y - camera.origin[1]
        assert 0 <= x < camera.span[0] and 0 <= y < camera.span[1]
        inks.append(frame.cells[(y * frame.size + x) * camera.zoom])
    return inks


def press_a_to_the_end(rig):
    for _ in range(200):
        if not rig.screen.fireworks:
            rig.press("a wait:2500")
    return rig.game


@pytest.mark.parametrize("size", SIZES)
def test_golden_frames(size, golden):
    rig = table(size, moves=20)
    scenes = []

    def look(what):
        rig.wait(600)
        sketch = rig.board.display.sketch if what == "a tile in hand" else None
        scenes.append(f"== {what}\n{rig.text}\n{rig.shell.frame}\n{sketch or ''}".rstrip())

    look("a figure on offer")
    rig.press("down")
    look("everyone's figures")
    draw_a_tile(rig).press("right")
    look("a tile in hand")
    rig = puzzle(size).press("a")
    look("a puzzle, with no room left")
    golden(f"plaza-{size}", "\n\n".join(scenes))


@pytest.mark.parametrize("size", SIZES)
def test_stepping_meets_every_legal_figure_and_shows_it_whole(size):
    rig = table(size, moves=56, seats=4)
    pavement = rig.game.pavement
    met = []
    for choice in each_choice(rig):
        if PASS < choice < LAY:
            met.append(choice)
            inks = inks_at(rig, map(pavement.position, pavement.under(choice)))
            assert {inks[0], inks[-1]} <= {HUES[pavement.colour(choice)] | PULSE, WHITE | PULSE}
    assert len(met) > 5 and sorted(met) == sorted(rig.game.places(rig.game.turn))


@pytest.mark.parametrize("size", SIZES)
def test_stepping_meets_every_spot_in_every_rotation_and_the_view_follows(size):
    rig = draw_a_tile(table(size, moves=56, seats=4))
    met = []
    for choice in each_choice(rig):
        met.append(choice)
        row, column = divmod(choice - LAY >> 2, 128)
        inks_at(rig, [(column * 3, row * 3), (column * 3 + 2, row * 3 + 2)])
    assert sorted(met) == rig.game.moves()


def test_turning_a_tile_leaves_it_where_it_is():
    rig = draw_a_tile(table(moves=8)).press("right right")
    before = rig.screen.view.choice
    assert rig.press("up").screen.view.choice == before + 1


def test_a_tile_in_hand_tells_which_figures_it_makes_room_for():
    rig = draw_a_tile(table(moves=8))
    game, record = rig.game, rig.screen.record
    before = {place & 7 for place in game.places(game.turn)}
    promised = 0
    for choice in each_choice(rig):
        after = Table(record.setup)
        for move in [*record.moves, choice]:
            after.play(move)
        opened = sorted({place & 7 for place in after.places(game.turn)} - before)
        assert ("Room for " + " ".join(map(str, opened)) + "\n" in rig.text) == bool(opened)
        assert rig.shell.frame.cells.count(WHITE | BLINK) == len(opened)
        promised += len(opened)
    assert promised


def test_at_one_led_a_square_pavement_is_dim_and_figures_are_bright():
    rig = table(moves=22)
    pavement = rig.game.pavement
    offered = pavement.under(rig.screen.view.choice)
    for square, cell in enumerate(pavement.cells):
        if square not in offered and (cell < COLOURS or cell >= COVERED):
            (ink,) = inks_at(rig, [pavement.position(square)])
            assert ink & ~HUE_MASK >= BRIGHT if cell >= COVERED else ink == HUES[cell] | DIM
    assert pavement.figures


@pytest.mark.parametrize("brightness", [1, 3, 5])
@pytest.mark.parametrize("holding", [False, True])
def test_the_four_colours_stay_apart_after_the_current_limit(brightness, holding):
    rig = table(moves=70, seats=4, brightness=brightness)
    if holding:
        rig = draw_a_tile(table(moves=60, seats=4, brightness=brightness))
    rig.wait(600)
    tints = {}
    for ink, at in zip(rig.shell.frame.cells, rig.shell.output._order, strict=True):
        if ink & HUE_MASK in HUES and ink & ~HUE_MASK <= BRIGHT:
            channels = rig.board.leds.shown[at].to_bytes(3)
            tints[ink] = [channel / max(channels) for channel in channels]
    assert {ink & HUE_MASK for ink in tints} == set(HUES)
    for one, other in combinations(tints, 2):
        if (one ^ other) & HUE_MASK:
            equally_bright = not (one ^ other) & ~HUE_MASK
            assert dist(tints[one], tints[other]) > (0.3 if equally_bright else 0.15)


def test_signs_show_that_the_town_goes_on_and_panning_reaches_its_end():
    rig = draw_a_tile(table(8, moves=60, seats=4)).press("b")
    camera, moves = rig.screen.view.camera, list(rig.screen.record.moves)

    def sign_on_the_left():
        rig.wait(600)
        return rig.shell.frame.cells[3 * 8] & HUE_MASK == MAGENTA

    assert rig.press("right " * 12) and sign_on_the_left()
    assert camera.origin[0] < camera.high[0] <= camera.origin[0] + 8
    assert rig.press("left " * 12) and not sign_on_the_left()
    assert "A lay" in rig.press("b").text and rig.screen.record.moves == moves


def test_the_large_grid_zooms_out_as_the_town_grows_and_in_on_request():
    zooms = [table(32, moves).screen.view.camera.zoom for moves in (0, 8, 20, 70)]
    assert zooms == sorted(zooms, reverse=True) and (zooms[0], zooms[-1]) == (4, 1)
    rig = draw_a_tile(table(32, 50)).press("b a")
    assert rig.screen.view.camera.zoom == 4
    assert rig.press("b").screen.view.camera.zoom < 4


@pytest.mark.parametrize("size", SIZES)
def test_everyones_figures_can_be_counted_on_the_grid_alone(size):
    rig = table(size, moves=50, seats=4, display=size == 8).press("down")
    assert rig.screen.view.choice == LOOK
    for colour, hand in enumerate(rig.game.hands):
        lit = sum(ink & HUE_MASK == HUES[colour] for ink in rig.shell.frame.cells)
        assert lit == (sum(lengths(hand)) * size // 16 if size > 8 else len(lengths(hand)))


def test_presses_that_arrive_in_the_frame_of_an_undo_are_not_lost():
    rig = puzzle().press("a wait:400")
    for key in (B, UP, RIGHT, A):
        rig.shell.key(key, True)
    assert rig.screen.record.moves == [Puzzle(SMALL_PUZZLE).moves()[-1]]


def test_undo_takes_back_a_laying_but_never_the_draw():
    rig = draw_a_tile(table())
    drawn = rig.game.drawn
    rig.press("a wait:600 b")
    assert (rig.game.drawn, rig.screen.record.moves) == (drawn, [DRAW])
    rig.press("b b b")
    assert (rig.game.drawn, rig.screen.record.moves) == (drawn, [DRAW])


@pytest.mark.parametrize("size", SIZES)
def test_the_last_round_offers_a_pass_and_ends_on_length(size):
    rig = table(size, moves=99)
    assert "Last turn" in rig.text
    for _ in range(2):
        rig.press("up " * rig.screen.view.what + "a wait:600")
    assert rig.screen.record.moves[-2:] == [PASS, PASS]
    assert f"Least left: {min(map(rig.game.length_left, (0, 1)))}" in rig.text


def test_set_up_chooses_seats_colours_rules_and_who_saw_the_cat():
    rig = Rig().choose("Plaza").choose("Table game")
    rig.choose("Players").choose("Saw a cat").choose("Rules").choose("Player 1").choose("Start")
    assert rig.screen.record.setup[3:] == bytes((1, True, 1, 2, 3))


def test_a_resumed_game_leads_to_a_rematch():
    rig = Rig().choose("Plaza").choose("Table game")
    rig.choose("Rules").choose("Player 1").choose("Start").press("a a wait:9000")
    rig = Rig(nvm=rig.board.nvm).choose("Plaza").choose("Continue")
    first = press_a_to_the_end(rig)
    assert rig.press("a").game is not first and rig.game.setup[3:] == first.setup[3:]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_lesson_tells_each_idea_once_and_following_it_wins(reduced_motion):
    rig = Rig(display=False, reduced_motion=reduced_motion).choose("Plaza").choose("Learn")
    view = rig.press("wait:800").screen.view
    for _ in range(9):
        for _ in view.offers[0] if view.aligning else ():
            rig.press("" if view.opening else "right wait:800")
        rig.press("a wait:4000")
    assert rig.game.winners() == (0,)
    for topic in ["welcome", "lay", "opens", "figure", "crosses", "choose", "tray", "hands"]:
        assert rig.board.scrolled.count(rig.shell.text("plaza_tips." + topic)) == 1
    assert "Won by Green" in rig.board.scrolled[-1]


@pytest.mark.parametrize("size", SIZES)
def test_a_puzzle_shows_a_stranded_figure_and_lifting_mends_it(size):
    rig = puzzle(size).press("a wait:400")
    assert "no room" in rig.text
    assert (RED | BLINK in rig.shell.frame.cells) == (size > 8)
    assert "Lift another" in rig.press("a").text.replace("\n", " ")
    assert rig.press("up").screen.view.choice >= LIFT
    assert rig.press("a right a a wait:600").game.over


def test_hints_give_the_verdict_then_one_end_then_the_move():
    rig = puzzle().press("a")
    assert "wrong" in rig.press("menu").choose("Hint").press("wait:400").text
    rig.press("menu").choose("Hint").press("a")
    assert rig.game.pavement.figures == []
    assert "good" in rig.press("menu").choose("Hint").press("wait:400").text
    rig.press("menu").choose("Hint").wait(400)
    assert rig.shell.frame.cells.count(WHITE | PULSE) == 2  # the end, and the figure in the tray
    rig.press("menu").choose("Hint").press("a")
    assert rig.game.pavement.figures[0] in next(filter(None, solutions(SMALL_PUZZLE)))


@pytest.mark.parametrize("language", ["en", "fr"])
def test_each_tip_fits_one_page_of_the_display(language):
    tips = (paths.DEVICE_PACKAGE / "words" / language / "plaza_tips.txt").read_text("utf-8")
    assert [tip for tip in tips.splitlines() if len(wrap(tip.split(" = ")[1], 21)) > 4] == []


def test_each_deduction_has_its_tip_on_the_first_shipped_puzzle_that_needs_it():
    levels = puzzle_files.LEVELS
    entries = [
        e for n in levels for e in puzzle_files.read(paths.PUZZLES / f"plaza-{n}.toml").puzzles
    ]
    needs = [grade(Puzzle(entry.setup)).deductions for entry in entries]
    ideas = ["crowded out", "claimed square", "stranding", "false trail"]
    firsts = [next(i for i, need in enumerate(needs) if idea in need) for idea in ideas]
    assert firsts == sorted(set(firsts))
    assert [entries[first].tip for first in firsts] == [3, 4, 5, 6]


@pytest.mark.parametrize("board", ["handheld", "faire", "pocket", "kiosk"])
def test_a_whole_game_through_the_real_firmware(board):
    device = Simulator(board).play("wait:500 menu wait:500" if board == "kiosk" else "")
    device.play("down down a wait:300 down a wait:300 a")
    play = device.shell.screens[-1]
    for _ in range(100):
        if not play.fireworks:
            device.play("a").wait(2500, frame_ms=100)
    game = play.history.game
    assert (play.record.game, play.record.kind) == ("plaza", TABLE)
    assert game.over and game.winners()
    assert board == "faire" or "Won by" in device.text


def test_a_long_thin_town_scrolls_on_the_large_grid_rather_than_shrinking():
    record = Record("plaza", TABLE, table_setup(3), bytes(2))
    for column in range(1, 9):
        record.moves += [DRAW, LAY + (MIDDLE + column) * 4]
    camera = Rig(32).play(record).screen.view.camera
    assert camera.zoom == 2 and (camera.hides(1) or camera.hides(3))


def test_only_the_first_few_shipped_puzzles_fall_to_pressing_a():
    def falls(entry):
        rig = Rig(8).play(Record("plaza", PUZZLE, entry.setup))
        return rig.press("a " * len(rig.screen.view.figures)).game.over

    packs = [puzzle_files.read(paths.PUZZLES / f"plaza-{n}.toml") for n in ("starter", "junior")]
    fallen = [falls(entry) for pack in packs for entry in pack.puzzles]
    assert fallen[0] and not any(fallen[4:])
