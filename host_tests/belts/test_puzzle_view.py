"""Puzzles on the shell, and their hints."""

import random
from itertools import islice

import pytest

from belts_player import keys_of_puzzle_move
from glowtown.belts.hints import advise
from glowtown.belts.puzzle import Puzzle, encode
from glowtown.belts.search import solutions
from glowtown.belts.travel import exits
from glowtown.compass import DX, DY
from glowtown.ink import BRIGHT, CYAN, HUE_MASK, MID, WHITE
from glowtown.keys import B
from glowtown.output.pages import wrap
from glowtown.play.course import Course
from glowtown.saves.record import PUZZLE, Record
from glowtown.view import NO_MOVE, UNDO
from glowtown_tools.paths import PUZZLES
from glowtown_tools.puzzle_files import read
from pictured import assert_caption_fits, dots_of, picture_of
from rig import Rig

CORNER = [2, 2, 2, 2, 2, 4] + [4] * 30
EXPERT = read(PUZZLES / "belts-expert.toml").puzzles


def opened(setup, size=16, display=True):
    return Rig(size, display).play(Record("belts", PUZZLE, setup))


@pytest.mark.parametrize(("size", "display"), [(8, True), (16, True), (16, False), (32, True)])
def test_puzzles_are_won_with_the_buttons(size, display):
    for entry in EXPERT[:4]:
        rig = opened(entry.setup, size, display)
        view = rig.screen.view
        for move in next(filter(None, solutions(entry.setup))):
            for key in keys_of_puzzle_move(view, move):
                rig.press(key)
            rig.wait(2800)
        assert rig.screen.fireworks


def test_finishing_too_soon_is_refused_with_a_reason():
    rig = opened(encode(CORNER, [1, 5, 5])).press("a wait:2200 a")
    assert "Too soon" in rig.text
    assert rig.game.rolls == [1, 5]


def test_b_looks_when_there_is_nothing_to_undo():
    assert "look" in opened(EXPERT[0].setup).press("b").text


def read_off(cells):
    """The ways that each square's colours name, by the key that stands beside the floor."""
    key = [cells[(1 + DY[way]) * 16 + 14 + DX[way]] & HUE_MASK for way in range(4)]
    belts = []
    for row, column in (divmod(square, 6) for square in range(1, 35)):
        hues = {cells[row * 32 + column * 2 + led] & HUE_MASK for led in (0, 1, 16, 17)}
        belts.append(sum(1 << key.index(hue) for hue in hues))
    return belts


def test_with_no_display_one_look_holds_every_belt_and_die_and_the_pawn():
    wizard = read(PUZZLES / "belts-wizard.toml").puzzles
    for entry in EXPERT[:5] + wizard[:5]:
        rig = opened(entry.setup, display=False).press("b wait:5500")
        game, cells = rig.game, rig.shell.frame.cells
        assert read_off(cells) == [exits(game.floor, at) for at in range(1, 35)]
        assert cells.count(WHITE | MID) == sum(game.rolls)
        assert cells[0] == CYAN | BRIGHT


@pytest.mark.parametrize(("way", "key"), list(enumerate(["up", "right", "down", "left"])))
def test_with_no_display_an_arrow_picks_one_way_out_of_the_look_and_puts_it_back(way, key):
    rig = opened(EXPERT[0].setup, display=False).press("b")
    cells, floor = rig.shell.frame.cells, rig.game.floor
    whole = bytes(cells)
    rig.press(key)
    hues = [cells[at // 6 * 32 + at % 6 * 2] & HUE_MASK for at in range(35)]
    assert [hue > WHITE for hue in hues] == [bool(exits(floor, at) >> way & 1) for at in range(35)]
    assert rig.press(key).shell.frame.cells == whole


def test_with_no_display_an_arrow_with_nothing_to_pick_looks():
    rig = opened(encode(CORNER, [2, 4]), display=False).press("down")
    assert read_off(rig.shell.frame.cells) == [exits(rig.game.floor, at) for at in range(1, 35)]
    assert rig.press("b left a").game.pawn == 2


def test_with_no_display_nothing_scrolls_over_the_dice():
    rig = opened(encode(CORNER, [1, 3, 6]), display=False)
    tray = rig.shell.frame.cells[-48:]
    assert any(tray) and rig.press("wait:5500").shell.frame.cells[-48:] == tray


@pytest.mark.parametrize("is_calm", [False, True])
def test_the_floor_lights_up_for_a_ride_unless_motion_is_reduced(is_calm):
    rig = Rig(reduced_motion=is_calm).play(Record("belts", PUZZLE, encode(CORNER, [1, 4])))
    hues = [
        len({ink for ink in rig.press(keys).shell.frame.cells[96:208] if ink})
        for keys in ("", "a wait:600", "wait:2000")
    ]
    assert [count > 1 for count in hues] == [False, not is_calm, False]


@pytest.mark.parametrize("count", [4, 5, 6])
def test_every_die_is_on_the_display_clear_of_the_caption(count):
    rigs = [opened(encode(CORNER, [first] + [3] * (count - 1))) for first in (1, 2)]
    assert dots_of(picture_of(rigs[0].shell)) != dots_of(picture_of(rigs[1].shell))
    assert_caption_fits(rigs[0].shell)


def test_a_dead_end_says_so_and_b_goes_back():
    rig = opened(encode(CORNER, [3])).press("a wait:1500")
    assert "No dice left" in rig.text
    assert rig.press("b").game.rolls == [3]


def test_with_nothing_to_undo_b_looks_without_waiting_to_be_let_go():
    rig = opened(encode(CORNER, [3, 2]))
    rig.shell.key(B, True)
    assert rig.screen.view.looking_at == 0


def test_hints_lead_from_a_wrong_move_to_the_win():
    setup = EXPERT[0].setup
    right = next(filter(None, solutions(setup)))[0]
    record = Record("belts", PUZZLE, setup)
    record.moves = [next(move for move in Puzzle(setup).moves() if move != right)]
    rig = Rig().play(record)
    assert "wrong" in rig.press("menu a wait:300").text
    rig.press("b")
    for _ in range(len(rig.game.rolls)):
        rig.press("menu a wait:300 " * 3 + "a wait:2200")
    assert rig.screen.fireworks and record.hinted


def test_a_hint_comes_within_twenty_slices_in_the_hardest_puzzles():
    for entry in read(PUZZLES / "belts-wizard.toml").puzzles:
        answers = []
        for move in Puzzle(entry.setup).moves():
            game = Puzzle(entry.setup)
            game.play(move)
            answers.append(next(filter(None, islice(advise(game), 20))))
        assert answers.count((True, UNDO)) == len(answers) - 1


def test_a_puzzle_with_no_solution_has_no_hint():
    assert list(advise(Puzzle(encode(CORNER, [1]))))[-1] == (False, NO_MOVE)


def test_hints_agree_with_the_search_and_take_few_slices_on_crowded_floors():
    chance, solvable = random.Random(1), 0
    for _ in range(60):
        floor = [chance.choice((1, 2, 4, 8, chance.randrange(1, 16))) for _ in range(36)]
        game = Puzzle(encode(floor, [chance.randint(1, 6) for _ in range(chance.randint(2, 8))]))
        _, move = next(filter(None, islice(advise(game), 40)))
        assert (move != NO_MOVE) == any(solutions(game.setup))
        solvable += move != NO_MOVE
        while move != NO_MOVE and not game.over:
            game.play(list(advise(game))[-1][1])
    assert solvable > 5


def test_dice_that_can_never_add_up_are_seen_at_once():
    game = Puzzle(encode([15] * 36, [1, 2, 3, 4, 5, 6, 6, 4]))
    assert list(advise(game)) == [(False, NO_MOVE)]


@pytest.mark.parametrize("display", [True, False])
def test_holding_b_looks_at_the_floor_and_undoes_nothing(display):
    rig = opened(EXPERT[0].setup, display=display).press("a wait:2000")
    before = str(rig.shell.frame)
    rig.shell.key(B, True)
    rig.wait(500)
    rig.shell.key(B, False)
    assert str(rig.shell.frame) != before
    assert str(rig.press("right left b").shell.frame) == before
    assert len(rig.game.made) == 1


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_caption_fits_beside_the_map(language):
    course = Course()
    course.title = "20 Saffron Factory"
    floor = [2, 2, 2, 2, 2, 12] + [4] * 30
    rig = Rig(language=language).play(Record("belts", PUZZLE, encode(floor, [1, 5, 5])), course)
    for keys in ("", "a", "wait:2200", "down", "right", "a wait:900", "a wait:3000"):
        assert_caption_fits(rig.press(keys).shell)
    rig.screen.view.look()
    assert_caption_fits(rig.shell)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_tip_leaves_the_map_and_the_dice_in_sight(language):
    rig = Rig(language=language).play(Record("belts", PUZZLE, EXPERT[0].setup))
    ((_, _, _, columns, rows),) = picture_of(rig.shell).boxes
    for tip in range(1, 8):
        assert len(wrap(rig.shell.text(f"belts_lessons.tip{tip}"), columns)) <= 2 * rows
