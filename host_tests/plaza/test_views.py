"""Plaza through the shell, by button presses."""

import random
from pathlib import Path

import pytest

from glowtown.chance import Chance
from glowtown.compass import HEADING_NAMES
from glowtown.entry import entry_of
from glowtown.ink import BRIGHT, DIM, HUE_MASK, PULSE, RED, STYLE_MASK
from glowtown.keys import KEY_NAMES, B
from glowtown.plaza.pavement import LENGTH_MASK, SQUARE_SHIFT, UPRIGHT
from glowtown.plaza.puzzle import LIFT, Puzzle, encode
from glowtown.plaza.rules import DRAW, LAY, NO_TILE, PASS, Table, table_setup
from glowtown.plaza.search import solutions
from glowtown.plaza.town.cursor import hop
from glowtown.plaza.town.grid_picture import HUES, MORE_TOWN
from glowtown.plaza.town.scene import CURSOR, PICKED
from glowtown.saves.record import PUZZLE, TABLE, Record
from glowtown_tools import paths, puzzle_files
from glowtown_tools.build.sheets import read_tiles
from glowtown_tools.generate.tournament import random_player
from glowtown_tools.plaza.grading import grade
from glowtown_tools.simulator.simulator import Simulator
from pictured import assert_caption_fits, picture_of
from rig import Rig

SIZES = [8, 16, 32]
BUILDS = [(8, True), (16, True), (16, False), (32, True)]
# The 4 fits only along the top row, so the 2 must take the bottom one.
SMALL_PUZZLE = encode(["GGBGYO", "XBYOOB", "YGGXOB"], [(0, 2), (0, 4)])
LARGE_PUZZLES = sorted((Path(__file__).parent / "large").glob("*.toml"))


def shipped(level):
    return puzzle_files.read(paths.PUZZLES / f"plaza-{level}.toml").puzzles


def table(size=16, moves=0, seats=2, seed=3, offers=False, **settings):
    """People in every seat, after some random moves that mostly lay tiles."""
    setup = table_setup(seed, bytes(range(seats)), offers=offers)
    record = Record("plaza", TABLE, setup, bytes(seats))
    game, chance = Table(record.setup), Chance(seed)
    while (len(record.moves) < moves and game.tiles_left) or game.drawn != NO_TILE:
        draws = game.drawn == NO_TILE and chance.below(4)
        record.moves.append(DRAW if draws else random_player(game, chance))
        game.play(record.moves[-1])
    return Rig(size, **settings).play(record)


def puzzle(size=16, setup=SMALL_PUZZLE, **settings):
    return Rig(size, **settings).play(Record("plaza", PUZZLE, setup))


def ways_from(start, choices, position):
    """The keys that lead to each choice that the cursor can reach."""
    ways, fresh = {start: ""}, [start]
    for here in fresh:
        for heading, name in enumerate(HEADING_NAMES):
            there = hop(choices, position, position(here), heading)
            if there and there not in ways:
                ways[there] = f"{ways[here]} {name}"
                fresh.append(there)
    return ways


def hop_to(rig, square):
    view = rig.screen.view
    return rig.press(ways_from(view.square, view.landings(), rig.game.pavement.position)[square])


def line_up(rig, figure):
    view = rig.screen.view
    while view.colour != rig.game.pavement.colour(figure):
        rig.press("b")
    hop_to(rig, figure >> SQUARE_SHIFT).press("a")
    for _ in range(figure & LENGTH_MASK):
        if view.figure != figure:
            rig.press("down" if figure & UPRIGHT else "right")
    assert view.figure == figure
    return rig


def leds_of(rig, square):
    """The inks of those LEDs of a square that are on the grid."""
    painter, size = rig.screen.view.painter, rig.shell.size
    spans = []
    for axis, at in enumerate(rig.game.pavement.position(square)):
        first = painter.camera.dot_of(axis, at)
        spans.append([n for n in range(first, first + painter.camera.pitch) if 0 <= n < size])
    return [rig.shell.frame.cells[y * size + x] for y in spans[1] for x in spans[0]]


@pytest.mark.parametrize("size", SIZES)
def test_golden_frames(size, golden):
    rig, frames = table(size, 24, reduced_motion=True), []
    for keys in ("", "left", "a", "right", "b b a", "b"):
        frames.append(str(rig.press(keys + " wait:100").shell.frame))
    rig = puzzle(size, shipped("expert")[0].setup, reduced_motion=True)
    golden(f"plaza-{size}", "\n\n".join([*frames, str(rig.shell.frame)]))


@pytest.mark.parametrize(("size", "display"), BUILDS)
def test_an_expert_puzzle_is_solved_by_joining_squares(size, display):
    setup = shipped("expert")[1].setup
    rig = puzzle(size, setup, display=display)
    for figure in next(found for found in solutions(setup) if found):
        line_up(rig, figure).press("a wait:2600")
    assert rig.screen.fireworks


@pytest.mark.parametrize("size", SIZES)
def test_every_legal_figure_can_be_joined_and_is_then_in_sight(size):
    rig = table(size, 50, reduced_motion=True).press("left")
    places = rig.game.places(rig.game.turn)
    assert len(places) > 5
    for figure in places:
        line_up(rig, figure)
        assert all(any(leds_of(rig, square)) for square in rig.game.pavement.under(figure))
        rig.press("b")


def test_the_cursor_can_reach_everything_from_everywhere():
    chance = random.Random(1)
    for _ in range(60):
        choices = chance.sample(range(1, 18 * 18), chance.randrange(2, 20))
        for start in choices:
            assert ways_from(start, choices, lambda at: divmod(at, 18)).keys() == set(choices)


@pytest.mark.parametrize(
    ("keys", "short", "reason"),
    [
        ("", "join", "press an arrow"),
        ("down", "× blocks", "A cross"),
        ("right right right", "No end", "Both ends"),
    ],
)
def test_a_join_that_fails_says_why_and_is_refused(keys, short, reason):
    rig = hop_to(puzzle(), 9).press("a " + keys)
    assert short in rig.text
    assert reason in " ".join(rig.press("a").text.split()) and not rig.screen.record.moves


def test_a_join_needs_a_figure_of_its_length_and_shrinks_back():
    rig = hop_to(puzzle(), 10).press("a right")
    assert "No 3 left" in rig.text
    assert not rig.press("left").screen.view.figure
    assert "Length 2" in rig.press("left").text


def test_a_figure_is_lifted_by_either_end_or_undone():
    figure = 9 << SQUARE_SHIFT | 4
    rig = puzzle()
    for end in (9, 18):
        hop_to(line_up(rig, figure).press("a wait:2400"), end).press("a")
        assert rig.screen.record.moves[-1] == LIFT + figure
    assert rig.press("b").game.pavement.figures == [figure]
    assert rig.press("b").game.pavement.figures == []


@pytest.mark.parametrize("size", SIZES)
def test_only_the_movers_squares_are_lit(size):
    rig = table(size, 12, seats=4, reduced_motion=True).press("b")
    pavement = rig.game.pavement
    for _ in range(4):
        colour = rig.press("right").screen.view.colour
        in_sight = {n: leds_of(rig, n) for n in range(9, len(pavement.cells)) if leds_of(rig, n)}
        for square, inks in in_sight.items():
            if pavement.cells[square] < len(HUES) and len(inks) == (size // 8) ** 2:
                is_lit = inks[0] & HUE_MASK == HUES[colour] and inks[0] & STYLE_MASK > 1
                assert is_lit == (pavement.cells[square] == colour)


@pytest.mark.parametrize("palette", range(3))
@pytest.mark.parametrize("brightness", [1, 3])
def test_lit_squares_outshine_the_pavement_in_every_palette(palette, brightness):
    setup = shipped("expert")[0].setup
    rig = puzzle(16, setup, palette=palette, brightness=brightness, reduced_motion=True)
    rig.shell.settings.layout = 0
    rig.shell.apply_settings()
    for _ in range(2):
        rig.press("b wait:600")
        inks, leds = rig.shell.frame.cells, rig.board.leds.shown
        peaks = {ink: max(led.to_bytes(3)) for ink, led in zip(inks, leds, strict=True)}
        lit = peaks.pop(HUES[rig.screen.view.colour] | BRIGHT)
        assert lit >= 3 * max(peak for ink, peak in peaks.items() if ink & STYLE_MASK <= DIM)


@pytest.mark.parametrize("size", [16, 32])
def test_no_square_is_cut_in_two_wherever_the_cursor_goes(size):
    chance = random.Random(size)
    for rig in (puzzle(size, shipped("wizard")[0].setup), table(size, 50, reduced_motion=True)):
        camera = rig.screen.view.painter.camera
        for _ in range(80):
            rig.press(chance.choice(HEADING_NAMES))
            assert all(at % camera.pitch in (0, camera.pitch - 1) for at in camera.origin)


def test_on_16_a_cross_is_a_cross_and_lit_neighbours_stay_apart():
    rig = puzzle(16, encode(["YBOYBOY", "BXOBYOB", "GGYOBYO"], [(0, 2)])).press("a")
    red = [at for at, ink in enumerate(rig.shell.frame.cells) if ink & HUE_MASK == RED]
    assert [at - red[2] for at in red] == [-17, -15, 0, 15, 17]
    rig = puzzle(16, encode(["YBOYBOYBO", "BYOBYOBYX", "GGYOBYOBY"], [(0, 2)])).press("a")
    red = [at for at, ink in enumerate(rig.shell.frame.cells) if ink & HUE_MASK == RED]
    assert [at - red[1] for at in red] == [-17, 0, 15]
    rig = puzzle(16, encode(["GYGGGYY"], [(0, 2)]))
    lit = [at for at, ink in enumerate(rig.shell.frame.cells) if ink == HUES[0] | BRIGHT]
    assert [at - lit[0] for at in lit] == [0, 4, 6, 8]


@pytest.mark.parametrize("display", [True, False])
@pytest.mark.parametrize(("level", "number", "pitch"), [("starter", 9, 3), ("expert", 14, 2)])
def test_16_shows_the_whole_of_a_puzzle_wherever_the_cursor_goes(level, number, pitch, display):
    rig = puzzle(16, shipped(level)[number].setup, display=display)
    view, cells = rig.screen.view, rig.game.pavement.cells
    assert view.painter.camera.pitch == pitch
    for square in view.landings():
        hop_to(rig.press("up"), square)
        assert MORE_TOWN not in rig.shell.frame.cells
        for other in range(9, len(cells)):
            is_lit = leds_of(rig, other)[0] == HUES[view.colour] | BRIGHT
            assert is_lit == (cells[other] == view.colour)


def test_the_cursor_shows_just_the_joins_that_the_hand_can_make():
    rig = hop_to(puzzle(16, encode(["GYGYGXG", "YOBYOBY", "GYBOYBO"], [(0, 5), (0, 7)])), 9)
    town = picture_of(rig.shell).blocks[0][-1]
    assert {at - town.index(CURSOR): n - 51 for at, n in enumerate(town) if n > 52} == {4: 5}
    rails = [(x, y) for x, y, look in rig.press("a").screen.view.scene.marks if look != PICKED]
    x, y = rig.game.pavement.position(9)
    assert rails == [(x + 1, y), (x + 3, y)]


def test_the_display_shows_every_hand_and_where_each_arrow_leads():
    rig = puzzle(16, encode(["GYG", "YOB", "GYB"], [(0, 4), (1, 2), (2, 2), (2, 5)]))
    town, hands = (block[-1] for block in picture_of(rig.shell).blocks)
    assert [list(hands[at : at + 4]) for at in (0, 8, 16)] == [
        [12, 4, 0, 0],
        [9, 2, 0, 0],
        [10, 2, 0, 5],
    ]
    cursor, right, down = (town.index(tile) for tile in (CURSOR, 50, 51))
    assert (right - cursor, down - cursor) == (2, 18)


def test_holding_b_undoes_in_a_puzzle_of_several_colours():
    rig = puzzle(16, encode(["GGB", "YOB"], [(0, 2), (2, 2)]), reduced_motion=True)
    assert rig.press("a right a wait:900 b b wait:900").game.pavement.figures
    rig.shell.key(B, True)
    rig.wait(600)
    rig.shell.key(B, False)
    assert not rig.game.pavement.figures and rig.screen.view.colour == 0


def test_the_lesson_on_tiles_gives_the_rival_a_turn_between_tile_and_figure():
    lesson = entry_of("plaza").lesson(5)
    rig = Rig().play(lesson.shown).press("a left b a")
    assert rig.game.turn == 1
    assert rig.press("wait:3000").screen.record.moves[-1] == PASS and rig.game.places(0)


@pytest.mark.parametrize("size", SIZES)
def test_a_tile_reaches_every_spot_in_sight_and_turns_where_it_is(size):
    rig = table(size, 40, reduced_motion=True).press("a")
    view, spots = rig.screen.view, rig.game.pavement.free_spots()
    for spot in spots:
        rig.press(ways_from(view.spot, spots, lambda at: divmod(at, 128)[::-1])[spot])
        left, top, right, bottom = (edge * view.painter.camera.pitch for edge in view.box)
        x, y = view.painter.camera.origin
        assert view.spot == spot and x < left < right <= x + size and y < top < bottom <= y + size
    assert rig.press("b b b a").screen.record.moves[-1] == LAY + spots[-1] * 4 + 3


def test_every_move_that_shows_a_tile_reveals_and_cannot_be_undone():
    game, chance = Table(table_setup(4)), Chance(4)
    while not game.over:
        move, before = random_player(game, chance), game.tiles_left
        reveals = game.reveals(move)
        game.play(move)
        assert reveals == (game.tiles_left < before)
    rig = Rig().play(Record("plaza", TABLE, table_setup(3), b"\0\1")).press("a a wait:4000")
    moves = list(rig.screen.record.moves)
    assert moves[2] == DRAW and rig.press("b b").screen.record.moves == moves


@pytest.mark.parametrize("size", SIZES)
def test_the_last_round_offers_a_pass_and_ends_on_length(size):
    rig = table(size, 999)
    while not rig.game.over:
        rig.press("a wait:600")
    assert rig.screen.record.moves[-1] == PASS
    assert all(f"{rig.game.length_left(seat)}" in rig.text for seat in (0, 1))


def test_offers_go_through_every_legal_figure_from_the_longest():
    rig = table(16, 50, offers=True)
    view, places = rig.screen.view, rig.game.places(rig.game.turn)
    assert view.figure & LENGTH_MASK == max(place & LENGTH_MASK for place in places)
    seen = {rig.press(key).screen.view.figure for key in (["right"] * 20 + ["down"]) * 6}
    assert seen == set(places)
    offered = view.figure
    assert rig.press("right left a").screen.record.moves[-1] == offered


def test_a_puzzle_offers_places_when_asked_from_the_pause_menu():
    rig = puzzle().press("menu").choose("Finding").choose("Places: shown")
    assert rig.press("wait:100 a wait:2400 a wait:900").game.over
    rig.screen.view.set_offering(False)


def test_pressing_only_a_wins_no_puzzle_and_loses_to_the_easy_bot():
    for entry in shipped("starter")[:4]:
        assert not puzzle(8, entry.setup).press("a " * 10).screen.record.moves
    rig = Rig(8).play(Record("plaza", TABLE, table_setup(3), b"\0\1"))
    while not rig.game.over:
        rig.press("a wait:300")
    assert rig.game.winners() == (1,)


def test_hints_give_one_end_and_then_the_move():
    rig = puzzle().press("menu").choose("Hint").press("wait:300")
    view = rig.screen.view
    assert (view.square, view.figure) == (9, 0)
    rig.press("menu").choose("Hint").press("wait:300 a")
    assert rig.screen.record.moves == [9 << SQUARE_SHIFT | 4]


def test_hints_alone_beat_the_easy_bot():
    rig = Rig(8).play(Record("plaza", TABLE, table_setup(3), b"\0\1"))
    while not rig.game.over:
        if not (rig.game.turn or rig.screen.view.busy):
            rig.press("menu").choose("Hint").press("wait:600 menu").choose("Hint")
            rig.press("wait:100 a")
        rig.wait(300)
    assert rig.game.winners() == (0,)


def test_a_picked_square_and_a_drawn_tile_outlast_the_power():
    rig = Rig().choose("Plaza").choose("Table game").choose("Start").press("left a wait:9000")
    picked = rig.screen.view.square
    rig = Rig(nvm=rig.board.nvm).choose("Plaza").choose("Continue")
    assert rig.screen.view.square == picked and "join" in rig.text
    drawn = rig.press("b b a wait:9000").game.drawn
    rig = Rig(nvm=rig.board.nvm).choose("Plaza").choose("Continue")
    assert rig.game.drawn == drawn != NO_TILE and "A lay" in rig.text


def test_set_up_chooses_seats_colours_rules_and_who_saw_the_cat():
    rig = Rig().choose("Plaza").choose("Table game").choose("Players").choose("Saw a cat")
    rig.choose("Rules").choose("Places").choose("Player 1").choose("Start")
    assert rig.screen.record.setup[3:] == bytes((1, 3, 1, 2, 3))


@pytest.mark.parametrize("number", range(1, 6))
@pytest.mark.parametrize(("size", "display"), BUILDS)
def test_a_lesson_shows_a_win_and_is_not_won_by_pressing_a(number, size, display):
    lesson = entry_of("plaza").lesson(number)
    rig = Rig(size, display).play(lesson.shown)
    for key in lesson.keys.split():
        rig.press("wait:3000" if key == "wait" else key + " wait:900")
    assert rig.game.winners() == (0,)
    game = rig.play(lesson.record).game
    rig.press("a wait:400 " * 9)
    assert not game.winners()


@pytest.mark.parametrize("number", range(1, 5))
def test_a_lessons_puzzle_has_one_solution(number):
    setup = entry_of("plaza").lesson(number).record.setup
    assert sum(1 for found in solutions(setup) if found) == 1


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("seats", [1, 4])
def test_captions_and_help_fit_the_display_whole(language, seats):
    chance = random.Random(seats)
    if seats == 1:
        rig = puzzle(8, shipped("wizard")[0].setup, language=language)
    else:
        rig = table(8, 2, seats, language=language)
    rig.press("menu").choose(rig.shell.text("shell.help")).wait(50)
    while rig.screen.caption()[0].startswith(rig.shell.text("shell.help")):
        assert_caption_fits(rig.shell)
        rig.press("a")
    for _ in range(200):
        if not rig.game.over:
            assert_caption_fits(rig.press(chance.choice(KEY_NAMES[:-1] + ("a",))).shell)


def test_b_lights_each_colour_of_a_puzzle_in_turn():
    rig = puzzle(16, encode(["GGB", "YOB", "YXO"], [(0, 2), (1, 2), (2, 2)]))
    assert [rig.press("b").screen.view.colour for _ in range(4)] == [1, 2, 0, 1]


def test_the_smallest_grid_tints_just_the_edges_that_the_town_runs_past():
    rig = puzzle(8, encode(["GGYOBYOBY"] + ["YOBYOBYOB"] * 2, [(0, 2)]))
    rig.screen.view.show_hint(9 << SQUARE_SHIFT | 2, False)
    rig.press("b")
    tinted = [at % 8 for at, ink in enumerate(rig.shell.frame.cells) if ink == MORE_TOWN]
    assert tinted == [7] * 8


@pytest.mark.parametrize("dots", [5, 7])
def test_the_displays_upright_joins_and_figures_mirror_the_flat_ones(dots):
    sheet = paths.DEVICE_PACKAGE / "plaza" / "sheets" / f"map{dots}.txt"
    tiles = read_tiles(sheet.read_text(), sheet.name)[-46:-10]
    for band in range(0, len(tiles), 6):
        for flat, upright in zip(tiles[band : band + 3], tiles[band + 3 : band + 6], strict=True):
            assert ["".join(column) for column in zip(*flat, strict=True)] == upright


@pytest.mark.parametrize("path", LARGE_PUZZLES, ids=lambda path: path.stem)
def test_the_largest_puzzles_open_and_a_hint_answers_or_gives_up(path):
    rig = puzzle(16, puzzle_files.read(path).puzzles[0].setup)
    rig.press("menu").choose("Hint").press("wait:4700")
    assert rig.screen.record.hinted != ("54" in path.stem) == ("Too hard" in rig.text)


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
def test_a_puzzle_is_won_through_the_real_firmware(board):
    device = Simulator(board).play("wait:500 menu wait:500" if board == "kiosk" else "")
    device.open_puzzle("plaza", encode(["YBO", "GYG", "OXB"], [(0, 3)]))
    device.play("left a right a wait:1000")
    assert device.shell.screens[-1].fireworks


def test_a_game_lets_go_of_its_view_before_the_next_is_made(monkeypatch):
    rig = puzzle()
    play, held = rig.screen, []
    monkeypatch.setattr(type(play.view), "survey", lambda view: held.append(play.view) or 1 / 0)
    with pytest.raises(ZeroDivisionError):
        play.begin(Record("plaza", PUZZLE, SMALL_PUZZLE))
    assert held == [None]


def test_a_computers_tile_stays_in_its_frame_and_colour_for_over_a_second():
    rig = Rig().play(Record("plaza", TABLE, table().game.setup, b"\1\0"))
    view, game, shown_ms = rig.screen.view, rig.game, 0
    while not view.busy:
        rig.wait(16)
    assert rig.screen.record.moves[-1] >= LAY
    while view.busy:
        assert rig.shell.frame.cells.count(HUES[game.colours[0]] | PULSE) >= 12
        rig.wait(16)
        shown_ms += 16
    assert shown_ms > 1200
