"""The race on the shell: presses, what is hidden, and what each grid shows."""

import pytest

from belts_player import keys_of_race, keys_of_race_move
from glowtown.belts import token_art
from glowtown.belts.art import art_for
from glowtown.belts.box import MIX
from glowtown.belts.match import Match, encode
from glowtown.belts.race import LAY, LAYING, RIDING, ROLLING
from glowtown.belts.travel import HEADINGS
from glowtown.chance import Chance
from glowtown.frame import Frame
from glowtown.ink import SPARK, STYLE_MASK
from glowtown.keys import RIGHT, B
from glowtown.saves.record import TABLE, Record
from glowtown_tools.generate.tournament import random_player
from glowtown_tools.simulator.simulator import Simulator
from rig import Rig

PEOPLE = b"\0\0"
GRIDS = [(8, True), (16, True), (16, False), (32, True)]


def table(seats=PEOPLE, size=16, display=True, seed=1, goal=1, **settings):
    record = Record("belts", TABLE, encode(len(seats), 0, seed, goal=goal), seats)
    return Rig(size, display, **settings).play(record)


def arranged(rig, phase, pawn=0, roll=0, hand=None, floor=None, tokens=None):
    race = rig.game.race
    race.phase, race.pawns[0], race.roll = phase, pawn, roll
    race.hands[0] = race.hands[0] if hand is None else hand
    for square, mask in (floor or {}).items():
        race.floor[square] = mask
    for square, token in (tokens or {}).items():
        race.put(square, token)
    rig.screen.view.jumped(rig.game)
    rig.wait(1200)
    return rig


def seen(rig):
    return rig.text, str(rig.shell.frame), rig.board.display.sketch


@pytest.mark.parametrize("board", ["handheld", "faire", "pocket", "kiosk"])
def test_a_whole_race_by_button_presses_through_the_real_firmware(board):
    device = Simulator(board)
    device.play("wait:300 down a down a a wait:300")
    play = device.shell.screens[-1]
    assert play.record.kind == TABLE
    for key in keys_of_race(play.view):
        device.wait(200, frame_ms=100) if key.startswith("wait") else device.play(key)
    device.wait(300)
    assert play.fireworks and len(play.history.game.winners()) == 1


@pytest.mark.parametrize(("size", "display"), GRIDS)
def test_any_move_of_a_match_can_be_made_with_the_buttons(size, display):
    rig = table(b"\0\0\0", size, display, seed=size + display, goal=2, language="fr")
    view, chance = rig.screen.view, Chance(size)
    shadow = Match(rig.game.setup)
    while not shadow.over:
        move = random_player(shadow, chance)
        for key in keys_of_race_move(view, move):
            rig.press(key)
        while view.busy:
            rig.press("a")
        shadow.play(move)
        assert rig.game.condensed() == shadow.condensed()
    rig.wait(50)
    assert rig.screen.fireworks


@pytest.mark.parametrize(("size", "display"), GRIDS)
def test_mashing_the_buttons_does_no_harm(size, display):
    rig, chance = table(b"\0\2\0", size, display, goal=3), Chance(size)
    play = rig.screen
    for _ in range(300):
        key = (0, 1, 2, 3, 4, 4, 4, 5)[chance.below(8)]
        rig.shell.key(key, chance.below(4) > 0)
        for _ in range(chance.below(8)):
            rig.shell.step(100)
    replayed = Match(play.record.setup)
    for move in play.record.moves:
        replayed.play(move)
    assert len(play.record.moves) > 20
    assert replayed.condensed() == play.history.game.condensed()


def test_the_pawn_rides_square_by_square_and_passes_a_wall_with_no_choice():
    rig = arranged(table(size=8), RIDING, pawn=4, roll=4, floor={4: 2, 5: 4})
    rig.press("a")
    visited = []
    while rig.screen.view.path:
        here = rig.shell.frame.cells.index(0x73)  # bright cyan
        visited += [here] * (visited[-1:] != [here])
        rig.wait(16)
    assert [divmod(cell, 8) for cell in visited] == [(1, 5), (1, 6), (2, 6), (3, 6), (4, 6)]


def test_the_pawn_stops_at_a_wall_with_a_choice_and_b_goes_back():
    rig = arranged(table(), RIDING, pawn=4, roll=4, floor={4: 2, 5: 6})
    assert "Wall" in rig.press("a wait:600").text
    assert "Rolled 4" in rig.press("b").text
    rig.press("a wait:600 left a wait:900")
    assert rig.game.race.pawns[0] == 2


def test_a_way_with_no_belt_is_refused_with_a_reason():
    rig = arranged(table(), RIDING, pawn=14, roll=1, floor={14: 2})
    assert "No belt" in rig.press("up").text


@pytest.mark.parametrize("size", [8, 16, 32])
def test_a_hand_shows_only_while_a_button_is_held(size):
    first, second = (arranged(table(size=size), ROLLING, hand=[token]) for token in (0x1F, 0x3F))
    assert seen(first) == seen(second)
    for rig in (first, second):
        rig.shell.key(B, True)
        rig.wait(400)
    assert seen(first) != seen(second)
    for rig in (first, second):
        rig.shell.key(B, False)
    assert seen(first) == seen(second)


def test_among_people_the_picked_token_is_face_down_once_the_button_is_let_go():
    rigs = [arranged(table(), LAYING, pawn=8, hand=[token]) for token in (0x1F, 0x3F)]
    for rig in rigs:
        rig.shell.key(RIGHT, True)
        rig.wait(900)
    assert "Go Again" in rigs[0].text
    for rig in rigs:
        rig.shell.key(RIGHT, False)
    assert seen(rigs[0]) == seen(rigs[1])
    assert rigs[0].press("a").screen.record.moves == [LAY + 0x1F]


def test_the_pause_menu_does_not_leave_a_hand_on_show():
    rig = table()
    rig.shell.key(B, True)
    rig.press("wait:400 menu")
    rig.shell.key(B, False)
    assert not rig.press("menu").screen.view.shows_hand


def test_a_tap_of_b_takes_back_a_ride_but_never_a_roll():
    rig = table().press("a wait:1200")
    roll = rig.game.race.roll
    for key in keys_of_race_move(rig.screen.view, rig.game.moves()[0]):
        rig.press(key)
    rig.press("wait:1200 b b b")
    assert (rig.game.race.phase, rig.game.race.roll) == (RIDING, roll)


def test_one_stray_tap_of_b_does_not_take_back_a_round():
    rig = arranged(table(), LAYING, pawn=8).press("a b")
    assert "Tap again" in rig.text
    assert len(rig.screen.record.moves) == 1
    assert rig.press("b").screen.record.moves == []


def test_a_card_shows_arrows_the_way_they_run_on_their_square():
    up_on_the_top_row, down = Frame(16), Frame(16)
    token_art.draw_card(up_on_the_top_row, 2, 1, 0x70)
    token_art.draw_card(down, 2, 4, 0x70)
    assert str(up_on_the_top_row) == str(down)


def test_the_way_offered_first_leads_nearest_the_finish():
    rig = arranged(table(), RIDING, pawn=20, roll=2, floor={20: 1 | 4 | 8})
    assert rig.press("a").game.race.pawns[0] == 32


@pytest.mark.parametrize("display", [True, False])
def test_tokens_on_the_board_can_be_inspected(display):
    rig = arranged(table(display=display), ROLLING, tokens={8: 0x2F, 20: 0x4F})
    rig.press("right right wait:2000")
    assert "Trade: land here" in (rig.text if display else rig.board.scrolled[-1])


@pytest.mark.parametrize("size", [16, 32])
def test_the_six_kinds_of_token_differ_in_shape(size):
    shapes = set()
    for token in {token if token > 15 else 1 for token in MIX}:
        frame = Frame(size)
        token_art.draw_token(art_for(size), frame, 14, token)
        shapes.add(bytes(ink & STYLE_MASK for ink in frame.cells))
    assert len(shapes) == 6


@pytest.mark.parametrize("size", [16, 32])
def test_every_set_of_arrows_has_its_own_shape_with_no_colour_or_motion(size):
    shapes = set()
    for mask in range(1, len(HEADINGS)):
        frame = Frame(size)
        art_for(size).belt(frame, 14, mask)
        shapes.add(bytes(ink > 0 and ink & STYLE_MASK != SPARK for ink in frame.cells))
    assert len(shapes) == 15


@pytest.mark.parametrize("size", [8, 16, 32])
def test_the_belts_run(size):
    rig = table(size=size)
    x, y = rig.screen.view.art.centre(20)
    near = [
        rig.shell.output._order[(y + dy) * size + x + dx]
        for dx, dy in ((0, 1), (1, 0), (-1, 0), (0, -1))
    ]
    looks = set()
    for _ in range(8):
        rig.wait(128)
        looks.add(tuple(rig.board.leds[led] for led in near))
    assert len(looks) >= 4


@pytest.mark.parametrize("size", [8, 16, 32])
def test_golden_frame(size, golden):
    tokens = {9: 0x1F, 16: 0x2F, 19: 0x3F, 28: 0x4F, 25: 0x5F, 22: 6}
    rig = arranged(table(size=size), RIDING, pawn=7, roll=2, floor={7: 6}, tokens=tokens)
    golden(f"belts-{size}", str(rig.shell.frame))


@pytest.mark.parametrize(
    ("roll", "outcome"), [(1, ""), (2, ""), (3, "Too far: it bounces"), (4, "Too far: it bounces")]
)
def test_a_ride_past_the_finish_says_so(roll, outcome):
    rig = arranged(table(), RIDING, pawn=33, roll=roll, floor={33: 0b0010, 35: 0b1000})
    assert rig.text.split("\n")[2] == outcome


def test_a_ride_that_ends_where_it_began_says_so():
    rig = arranged(table(), RIDING, pawn=4, roll=2, floor={4: 0b0010, 5: 0b1000})
    assert rig.text.split("\n")[2] == "Bounces back here"


def test_a_token_is_explained_before_it_is_laid():
    rig = arranged(table(b"\0\1"), LAYING, pawn=8, hand=[MIX[5]]).press("right")
    assert "Go Again: land here and roll again." in " ".join(rig.text.split())
