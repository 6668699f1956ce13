import random

import pytest

from glowtown.routes.codes import code_of, setup_of
from glowtown.routes.puzzle import BACKSLASH
from rig import Rig
from routes_notation import setup
from routes_player import solve

RED = "right down down down a down a left left down a a"
BLUE = "right right a down a left left left down down down a a"
CROSSTOWN = setup(red="d6 right b1", blue="d1 down a4")


def editor(keys="", **options):
    rig = Rig(**options)
    rig.shell.open("routes.workshop.editor_screen")
    return rig.press(keys + " wait:400")


@pytest.mark.parametrize(("size", "display"), [(8, True), (16, True), (16, False), (32, True)])
def test_a_challenge_is_entered_played_and_won(size, display):
    rig = editor(f"{RED} {BLUE}", size=size, display=display)
    assert rig.screen.draft.setup == CROSSTOWN
    rig.press("menu").choose("Play it").wait(50)
    solve(rig)
    assert rig.press("wait:100").screen.fireworks
    assert rig.press("b wait:50").screen.draft.setup == CROSSTOWN
    assert rig.press("b").screen.draft.setup != CROSSTOWN  # undo outlives the game


def test_the_verdict_follows_every_change():
    rig = editor()
    assert "Add a red start" in rig.text
    assert "Many solutions" in rig.press(RED + " wait:400").text
    assert "One solution" in rig.press(BLUE + " wait:400").text
    assert "Add a blue goal" in rig.press("a").text
    assert "One solution" in rig.press("b wait:400").text
    rig.press("menu").choose("turn").press("left left left b wait:400")
    assert rig.screen.draft.puzzle.box == (0, 2, 1, 1)
    assert "No solution" in rig.text


def test_the_grid_alone_gives_the_verdict(golden):
    frames = [str(editor(keys, display=False).shell.frame) for keys in (RED, f"{RED} {BLUE}")]
    golden("editor-16", "\n\n".join(frames))


def test_show_me_solves_it():
    rig = editor(f"{RED} {BLUE}").press("menu").choose("Show me").press("wait:9000")
    assert rig.game.over


@pytest.mark.parametrize("item", ["Play it", "Show me", "Puzzle code"])
def test_an_unfinished_puzzle_is_refused_with_what_it_lacks(item):
    rig = editor("a a").press("menu").choose(item)
    assert "Add a red goal" in rig.text
    assert rig.screen.draft


def test_bends_are_laid_turned_and_lifted():
    rig = editor("a left down a right a")
    assert [
        (at, street) for at, street in enumerate(rig.screen.draft.puzzle.streets) if street
    ] == [
        (0, 1),
        (14, BACKSLASH),
    ]


def test_a_start_moves_and_its_goals_stay():
    rig = editor(RED).press("right right up a")
    assert rig.screen.draft.puzzle.goals == ((1,), ())
    assert rig.press("up a a").screen.draft.setup == setup(red="d5 up b1")


def test_the_box_stops_at_eight_arrows():
    rig = editor("menu").choose("jog").press("right right")
    assert "The box holds 8" in rig.text
    assert rig.press("b").screen.draft.puzzle.box == (2, 2, 1, 3)


def test_menu_lays_the_piece_in_hand():
    rig = editor(f"{RED} {BLUE}"[:-2] + " menu")
    assert rig.choose("Play it").press("wait:50").game.setup == CROSSTOWN


def test_a_piece_in_hand_survives_power_off_unless_it_is_put_back():
    rig = editor(f"{RED} {BLUE}"[:-2] + " wait:3000")
    assert editor(nvm=bytearray(rig.board.nvm)).screen.draft.setup == CROSSTOWN
    rig.press("b wait:3000")
    assert editor(nvm=rig.board.nvm).screen.draft.puzzle.goals == ((1,), ())


def test_clearing_can_be_undone():
    rig = editor(f"{RED} {BLUE} menu").choose("Clear")
    assert rig.screen.draft.puzzle.colours == []
    assert rig.press("b").screen.draft.setup == CROSSTOWN


def test_the_draft_survives_power_off():
    rig = editor(f"{RED} {BLUE} wait:3000")
    assert rig.shell.store.get(16) == b'\x85\x0e"\x11\x016HW'
    assert editor(nvm=rig.board.nvm).screen.draft.setup == CROSSTOWN


def test_the_code_is_shown_in_the_editor_and_in_play():
    rig = editor(f"{RED} {BLUE} menu").choose("Puzzle code")
    assert "A8A1-1S4E" in rig.text
    rig = editor(f"{RED} {BLUE} menu", display=False).choose("Play it").press("wait:50 menu")
    assert rig.choose("Puzzle code").board.scrolled[-1] == "A8A1-1S4E"


@pytest.mark.parametrize(("size", "language"), [(8, "fr"), (16, "en")])
def test_no_presses_make_a_malformed_puzzle(size, language):
    chance = random.Random(size)
    rig = editor(size=size, language=language)
    finished = 0
    for key in chance.choices(["up", "right", "down", "left", "a", "a", "b"], k=1500):
        draft = rig.press(key).screen.draft
        if draft.lacking() is None:
            assert setup_of(code_of(draft.setup)) == draft.setup
            finished += 1
    assert finished > 100
