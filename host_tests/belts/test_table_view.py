"""The race on the shell: presses, what is hidden, and what each grid shows."""

import sys

import pytest

from belts_player import keys_of_race, keys_of_race_move
from glowtown.belts.box import FINISH, GO_AGAIN, GO_TO_START, LOSE_TURN, TRADE
from glowtown.belts.match import Match, encode
from glowtown.belts.race import LAY, LAYING, RIDING, ROLLING, TRADING
from glowtown.chance import Chance
from glowtown.frame import Frame
from glowtown.ink import BRIGHT, CYAN
from glowtown.keys import B
from glowtown.saves.record import TABLE, Record, saved_record
from glowtown_tools.generate.tournament import random_player
from glowtown_tools.simulator.simulator import Simulator
from pictured import assert_caption_fits, dots_of, picture_of
from rig import Rig

ALONE = b"\0\2"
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
    return rig.press("a" * rig.screen.view.is_handing_over + " wait:32")


def news(rig, milliseconds):
    """Each title and status that comes up in that time."""
    told = []
    for _ in range(milliseconds // 100):
        rig.shell.step(100)
        told.append(" ".join(rig.screen.caption()[:2]).replace("\n", " "))
    return list(dict.fromkeys(told))


def resumed(rig):
    rig.wait(3000)
    again = Rig(nvm=rig.board.nvm)
    again.shell.open("play.play", saved_record(again.shell.store, "belts"))
    return again


def seen(rig):
    return rig.text, str(rig.shell.frame), dots_of(picture_of(rig.shell))


@pytest.mark.parametrize("board", ["faire", "kiosk"])
def test_a_whole_race_by_button_presses_through_the_real_firmware(board):
    device = Simulator(board)
    device.play("wait:300 down a down a a wait:300")
    play = device.shell.screens[-1]
    assert play.record.kind == TABLE
    for key in keys_of_race(play.view):
        device.wait(200, frame_ms=100) if key.startswith("wait") else device.play(key)
    device.wait(300)
    assert play.fireworks and len(play.history.game.winners()) == 1


@pytest.mark.parametrize(("size", "language"), [(8, "fr"), (32, "en")])
def test_any_move_of_a_match_can_be_made_with_the_buttons_and_its_caption_fits(size, language):
    rig = table(b"\0\0\0", size, seed=size, goal=2, language=language)
    view, chance = rig.screen.view, Chance(size)
    shadow, checked = Match(rig.game.setup), set()

    def check_caption():
        if (words := view.caption()[1:]) not in checked:
            checked.add(words)
            assert_caption_fits(rig.shell)

    while not shadow.over:
        move = random_player(shadow, chance)
        for key in keys_of_race_move(view, move):
            rig.press(key)
            check_caption()
        while view.busy:
            check_caption()
            rig.shell.step(900)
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


def test_the_pawn_rides_square_by_square_and_turns_at_a_wall_as_the_die_counts_down():
    rig = arranged(table(size=8), RIDING, pawn=4, roll=4, floor={4: 2, 5: 4}).press("a")
    view, visited = rig.screen.view, {}
    while view.busy:
        visited[divmod(rig.shell.frame.cells.index(CYAN | BRIGHT), 8)] = view.roll
        rig.wait(16)
    assert visited == {(1, 5): 4, (1, 6): 3, (2, 6): 2, (3, 6): 1}
    assert rig.game.race.pawns[0] == 23


@pytest.mark.parametrize(("keys", "landing"), [("", 32), ("up", 18), ("left", 8), ("up up", 8)])
def test_the_landing_nearest_the_finish_is_offered_and_arrows_pick_another(keys, landing):
    rig = arranged(table(), RIDING, pawn=20, roll=2, floor={20: 1 | 4 | 8})
    assert rig.press(keys + " a").game.race.pawns[0] == landing


@pytest.mark.parametrize("size", [8, 16, 32])
def test_among_people_a_hand_stays_face_down_until_its_owner_turns_it_up(size):
    rigs = [arranged(table(size=size), ROLLING, hand=[token]) for token in (0x1F, 0x3F)]
    assert seen(rigs[0]) == seen(rigs[1])
    assert seen(rigs[0].press("right")) != seen(rigs[1].press("right"))


def test_the_device_is_handed_over_and_the_next_person_finds_nothing_of_the_first():
    rigs = [arranged(table(), LAYING, pawn=8, hand=[token]) for token in (0x1F, 0x3F)]
    for rig in rigs:
        assert "Player 2\nTake the game" in rig.press("right left a b b right").text
        assert len(rig.screen.record.moves) == 1
    for keys in ("", "a", "b b", "right"):
        assert seen(rigs[0].press(keys)) == seen(rigs[1].press(keys))


def test_b_held_as_a_computer_begins_its_turn_undoes_nothing():
    rig = arranged(table(ALONE), LAYING, pawn=8).press("a")
    rig.shell.key(B, True)
    rig.wait(200)
    rig.shell.key(B, False)
    assert len(rig.screen.record.moves) == 1


def test_a_tap_of_b_takes_back_a_ride_but_never_a_roll():
    rig = table(ALONE).press("a wait:1200")
    roll = rig.game.race.roll
    rig.press("a wait:2000 b b b")
    assert (rig.game.race.phase, rig.game.race.roll) == (RIDING, roll)


def test_a_picked_token_resumes_turned_as_it_was():
    rig = table(ALONE, seed=5).press("a wait:1200 a wait:2000 right up")
    view = rig.screen.view
    token = view.choices[view.picked]
    assert token not in rig.game.race.hands[0]
    assert resumed(rig).press("a").screen.record.moves[-1] == LAY + token


def test_a_choice_at_a_wall_resumes():
    rig = arranged(table(ALONE), RIDING, pawn=4, roll=4, tokens={4: 2, 5: 12})
    rig.screen.record.setup = rig.game.condensed()[0]
    assert resumed(rig.press("left")).press("a").game.race.pawns[0] == 2


@pytest.mark.parametrize("saved", [b"\x09", b"\0\xff", b"\x09\1", b"\1\2\3"])
def test_a_damaged_note_of_a_half_made_turn_is_ignored(saved):
    rig = arranged(table(ALONE), LAYING, pawn=8)
    rig.screen.view.take_up(saved)
    assert rig.screen.view.turn_so_far() == b""


@pytest.mark.parametrize(
    ("token", "told"),
    [
        (GO_AGAIN, "You Go Again extra turn"),
        (LOSE_TURN, "You Turn missed"),
        (GO_TO_START, "You To Start start over"),
        (FINISH, "You Finish stop: win!"),
    ],
)
def test_a_token_says_what_it_does_when_it_acts(token, told):
    rig = arranged(table(ALONE), RIDING, pawn=14, roll=1, floor={14: 2}, tokens={15: token | 15})
    assert told in news(rig.press("a"), 9000)


def test_every_move_of_a_computer_is_named():
    rig = arranged(table(ALONE), LAYING, pawn=8)
    rig.game.race.hands[1] = [LOSE_TURN | 15]
    told = " | ".join(news(rig.press("a"), 7000))
    for words in ("Rolled", "Riding", "Token down: Lose Turn"):
        assert "Robot 2 " + words in told


def test_what_one_moment_needs_is_unloaded_by_a_persons_turn():
    seldom = ("thought", "outlook", "event_art")
    rig = table(b"\0\3")
    for name in [name for name in sys.modules if ".belts." in name and name.endswith(seldom)]:
        del sys.modules[name]
    rig.press("a wait:1300 a wait:2500 right a wait:14000")
    assert rig.screen.view.is_asking and len(rig.screen.record.moves) > 4
    assert not [name for name in sys.modules if ".belts." in name and name.endswith(seldom)]


def test_hurrying_a_ride_on_to_a_token_loads_nothing(monkeypatch):
    rig = arranged(table(ALONE), RIDING, pawn=14, roll=3, floor={14: 2}, tokens={17: GO_AGAIN | 15})
    rig.press("a wait:150")
    monkeypatch.setattr("glowtown.shell.modules.load", None)
    assert "Go Again" in rig.press("a wait:300").text


def test_every_face_of_the_rolled_die_differs():
    view, faces = table().screen.view, set()
    for view.roll in range(1, 7):
        view.paint_die(frame := Frame(16))
        faces.add(str(frame))
    assert len(faces) == 6


def test_a_trade_is_named():
    rig = arranged(table(ALONE), TRADING, pawn=8, tokens={8: TRADE | 15, 20: GO_AGAIN | 15})
    assert "You Swap with Go Again" in news(rig.press("right a"), 500)


def test_the_result_of_a_match_says_so_and_cannot_be_mashed_away():
    rig = arranged(table(ALONE, goal=2), RIDING, pawn=34, roll=1, floor={34: 2})
    rig.game.scores[0] = 1
    rig.press("a a" + " a wait:100" * 12)
    assert rig.screen.view.shows_scores and not rig.screen.fireworks
    assert "Match won!\n2-0" in rig.text


def test_b_looks_at_the_floor_and_names_its_tokens():
    rig = arranged(table(ALONE), ROLLING, tokens={1: TRADE | 15})
    assert "Trade\nswap two" in rig.press("b right").text


@pytest.mark.parametrize("size", [8, 16, 32])
def test_golden_frame(size, golden):
    tokens = {9: 0x1F, 16: 0x2F, 19: 0x3F, 28: 0x4F, 25: 0x5F, 22: 6}
    rig = arranged(table(size=size), RIDING, pawn=7, roll=3, floor={7: 6}, tokens=tokens)
    golden(f"belts-{size}", str(rig.shell.frame))


@pytest.mark.parametrize(("roll", "outcome"), [(1, ""), (2, ""), (3, "Too far!"), (4, "Too far!")])
def test_a_ride_past_the_finish_says_so(roll, outcome):
    rig = arranged(table(), RIDING, pawn=33, roll=roll, floor={33: 0b0010, 35: 0b1000})
    assert rig.text.split("\n")[2] == outcome


def test_a_ride_that_ends_where_it_began_says_so():
    rig = arranged(table(), RIDING, pawn=4, roll=2, floor={4: 0b0010, 5: 0b1000})
    assert rig.text.split("\n")[2] == "Back here"
