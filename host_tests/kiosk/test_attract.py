"""What the attract loop shows: each game's marquee and title, and its turn as a whole."""

import shutil
import sys
from types import SimpleNamespace

import pytest

from builds import board_with, boot, idle
from glowtown import GAMES
from glowtown.entry import Entry, entry_of
from glowtown.frame import Frame
from glowtown.ink import BRIGHT, ORANGE
from glowtown.kiosk.title_art import draw_press, title_of
from glowtown.output.output import GAINS
from glowtown.picture import KEYS, STATUS
from glowtown.shell import modules
from glowtown.shell.parts import DEMO
from glowtown_tools import paths
from glowtown_tools.simulator.flashing import MOST_FLASHES, measure
from glowtown_tools.simulator.simulator import Simulator
from pictured import assert_caption_fits, picture_of


def attracting(game, **options):
    rig = boot(board_with(attract=20, games=(game,), **options))
    while type(rig.screen).__name__ != "Invitation":
        rig.shell.step(100)
    return rig


def demonstrating(game):
    rig = attracting(game)
    rig.shell.open(DEMO, entry_of(game).demonstration(rig.shell, 1), True)
    return rig


@pytest.mark.parametrize("language", ["en", "fr", "es"])
@pytest.mark.parametrize("game", GAMES)
def test_the_marquee_leaves_room_for_the_invitation_and_the_sentence(game, language, tmp_path):
    shutil.copytree(paths.ROOT / "languages", tmp_path / "languages")
    rig = attracting(game, root=tmp_path)
    rig.shell.settings.language = language
    rig.shell.apply_settings()
    assert language != "es" or rig.screen.caption()[2] == "Pulsa un botón"
    assert picture_of(rig.shell).blocks[0][0] == game + "/marquee"
    for _ in range(45):
        parts = picture_of(rig.shell).boxes[-1][0]
        assert parts in (KEYS, STATUS | KEYS)
        assert_caption_fits(rig.shell, parts)
        assert rig.screen.caption()[2] == rig.shell.text("kiosk.any_button")
        idle(rig, 1)


def test_the_sentence_takes_turns_with_the_picture():
    rig = demonstrating("plaza")
    rig.screen.view.advertise = lambda picture: False
    assert picture_of(rig.shell).boxes[0][0] == KEYS
    rig.wait(7500)
    assert picture_of(rig.shell).boxes[0][0] == STATUS | KEYS


def test_a_view_may_lay_its_own_picture_above_the_invitation():
    rig = demonstrating("routes")
    rig.screen.view.advertise = lambda picture: picture.bar(0, 0, 128, 54) or True
    assert [block[0] for block in picture_of(rig.shell).blocks] == ["bar"]
    assert_caption_fits(rig.shell, KEYS)


@pytest.mark.parametrize("build", ["pocket", "handheld", "kiosk"])
@pytest.mark.parametrize("game", GAMES)
def test_a_title_is_large_and_bright_from_its_first_frame_and_moves_without_flashing(game, build):
    device = Simulator(build)
    device.circuit.draws_display = False
    shell = device.shell
    with device.inside():
        shell.open("kiosk.attract", SimpleNamespace())
        shell.settings.games = (game,)
        shell.screens[-1]._next_game()
    assert type(shell.screens[-1]._title).__name__ == "Title"
    frames = []
    for ms in range(0, 2900, 50):
        device.wait(50)
        frames.append((ms, device.leds))
        assert sum(map(any, device.leds)) > len(device.leds) // 4
        assert GAINS[shell.output._rung] >= (32 if build == "pocket" else 36)
    assert len({tuple(leds) for _, leds in frames}) > 1
    assert measure(frames).rate <= MOST_FLASHES


@pytest.mark.parametrize("game", GAMES)
def test_a_titles_art_is_given_up_for_what_follows(game, monkeypatch):
    monkeypatch.delitem(sys.modules, "glowtown.kiosk.title_art", raising=False)
    rig = attracting(game)
    assert "glowtown.kiosk.title_art" in modules.loaded()
    idle(rig, 4)
    assert "glowtown.kiosk.title_art" not in modules.loaded()
    assert type(rig.screen).__module__ in modules.loaded()


@pytest.mark.parametrize("size", [8, 16, 32])
def test_a_game_with_no_art_shows_its_icon_and_then_its_name(size):
    entry = Entry()
    entry.game = "lamps"
    title = title_of(entry, "Lié à 2", size)
    frames = [Frame(size) for _ in range(title.beats)]
    for beat, frame in enumerate(frames):
        title.draw(frame, beat)
    assert frames[0].cells.count(ORANGE | BRIGHT) >= 12 * (size // 8) ** 2
    if size == 8:
        shown = "".join("#" if ink else "." for ink in frames[5].cells)
        assert shown.strip(".") == "#...###." + "#....#.." * 3 + "###.###"


@pytest.mark.parametrize("is_calm", [False, True])
@pytest.mark.parametrize(("size", "display"), [(8, True), (16, True), (16, False), (32, True)])
@pytest.mark.parametrize("game", GAMES)
def test_a_turn_is_never_dark_and_ends_within_a_minute_with_nothing_left_loaded(
    game, size, display, is_calm
):
    rig = attracting(game, size=size, display=display, reduced_motion=is_calm)
    shell, title = rig.shell, rig.screen
    loaded = set(modules.loaded())
    was_covered = False
    for _ in range(600):
        shell.step(100)
        assert any(shell.frame.cells)
        if rig.screen is title and was_covered:
            break
        was_covered = rig.screen is not title
    assert rig.screen is title and was_covered
    assert set(modules.loaded()) <= loaded


@pytest.mark.parametrize("display", [False, True])
def test_the_grid_spells_the_name_only_where_no_display_does(display):
    spelt, title = Frame(16), title_of(Entry(), "Belts", 16)
    title.draw(spelt, title.beats - len("Belts"))
    rig = attracting("belts", display=display)
    seen = set()
    while len(rig.shell.screens) == 2:
        seen.add(str(rig.shell.frame))
        rig.shell.step(100)
    assert (str(spelt) in seen) != display


def test_with_no_display_a_hand_presses_a_button_after_the_title():
    rig = attracting("routes", display=False)
    pressing = [Frame(16), Frame(16)]
    draw_press(pressing[0], False)
    draw_press(pressing[1], True)
    seen = set()
    while len(rig.shell.screens) == 2:
        seen.add(str(rig.shell.frame))
        rig.shell.step(100)
    assert seen > set(map(str, pressing))


@pytest.mark.parametrize("game", GAMES)
def test_a_title_stands_still_for_reduced_motion(game):
    rig = attracting(game, reduced_motion=True)
    assert len({str(rig.press("wait:300").shell.frame) for _ in range(8)}) == 1
