"""`glowtown play`: scripts, the window and the terminal."""

import os
import re
import select
import subprocess
import sys
from itertools import pairwise

import pytest
from PIL import Image

from glowtown_tools.cli import main
from glowtown_tools.desktop import portrait, session
from glowtown_tools.desktop.glow import seen
from glowtown_tools.errors import UserError
from glowtown_tools.simulator import script
from glowtown_tools.simulator.script import Step
from glowtown_tools.simulator.simulator import Simulator

CROSSTOWN = "A8A1-1S4E"


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    monkeypatch.setenv("GLOWTOWN_SAVES", str(tmp_path / "saves"))
    return tmp_path / "saves"


@pytest.fixture
def pygame(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    import pygame

    yield pygame
    pygame.quit()


def live(build="handheld"):
    file = session.save_file(build)
    return session.Session(Simulator(build, flash=session.load_flash(file)), file)


def test_a_script_reads_as_steps():
    tap = [Step("press", "up", 60), Step("release", "up", 120)]
    assert script.parse("UP*2, wait:5 hold:a:800 cut") == [
        *tap * 2,
        Step("wait", ms=5),
        Step("press", "a", 800),
        Step("release", "a", 120),
        Step("cut"),
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--keys", "a rihgt"], 'word 2, "rihgt": no such button or step; did you mean "right"?'),
        (["--keys", "wait"], "write it as wait:MS"),
        (["--keys", "wait:1.5"], "whole number"),
        (["--keys", "hold:c:5"], "no such button"),
        (["--keys", "a:500"], "hold:a:MS"),
        (["--keys", "wait:0*999999999"], "over an hour"),
        (["--keys", "wait:999999", "--gif", "unwritten.gif"], "120 s at most"),
        (["--keys", "", "--code", "A8A1-1S4F"], "check digit"),
        (["--keys", "", "--board", "pockit"], "pocket"),
        (["--keys", "", "no-such-file.toml"], "no-such-file.toml"),
        (["--screenshot", "no/such/folder.png"], "cannot write"),
        (["--terminal"], "terminal"),
    ],
)
def test_bad_input_gets_one_line(arguments, cause, capsys):
    assert main(["play", *arguments]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


def test_a_script_gives_a_screenshot_a_gif_and_the_text_but_no_save(tmp_path, capsys, saves):
    png, gif = tmp_path / "end.png", tmp_path / "all.gif"
    assert (
        main(["play", "--keys", "a a wait:640", "--screenshot", str(png), "--gif", str(gif)]) == 0
    )
    assert "First light" in capsys.readouterr().out
    expected = portrait.portrait(Simulator().play("a a wait:640").look)
    with Image.open(png) as picture, Image.open(gif) as film:
        assert picture.tobytes() == expected.tobytes()
        durations = [film.seek(n) or film.info["duration"] for n in range(film.n_frames)]
    assert len(durations) > 5
    assert sum(durations) == 1100
    assert not saves.exists()


def test_a_code_opens_its_puzzle(capsys):
    assert main(["play", "--code", CROSSTOWN, "--keys", "menu"]) == 0
    assert "Hint" in capsys.readouterr().out


def test_a_file_adds_its_pack(tmp_path):
    from glowtown.routes.codes import setup_of
    from glowtown_tools import puzzle_files

    entry = puzzle_files.Entry("Mine", setup_of(CROSSTOWN), 1)
    file = tmp_path / "class.toml"
    file.write_text(puzzle_files.dumps(puzzle_files.PuzzleFile("routes", [entry], title="Class 4")))
    with Simulator(files=[file]).inside() as firmware:
        labels, _ = firmware.load("glowtown.play.packs").shelf("", "routes")
    assert "Class 4" in [label.title for label in labels]


def test_play_opens_the_first_puzzle_of_the_file_it_is_given(tmp_path, capsys):
    file = tmp_path / "mine.toml"
    file.write_text(
        'game = "routes"\n[[puzzle]]\nname = "Mine"\nred = { start = "a2 right", goals = ["e6"] }'
    )
    assert main(["play", str(file), "--keys", "wait:200"]) == 0
    assert capsys.readouterr().out.startswith("1 Mine")


def test_dim_levels_are_told_apart_and_hues_keep_at_any_level():
    reds = [seen((level, 0, 0))[0] for level in (0, 1, 4, 14, 32)]
    assert all(brighter - dimmer >= 35 for dimmer, brighter in pairwise(reds))
    assert seen((9, 9, 9)) == (120, 120, 120)
    assert seen((255, 0, 0))[1] < 128


def test_a_game_is_there_in_the_next_session_even_after_a_hasty_exit():
    first = live()
    first.simulator.play("a a a a wait:2000 a")
    assert first.simulator.text.startswith("2 ")
    first.close()
    assert live().simulator.play("a a").text.startswith("2 ")
    assert live("pocket").simulator.play("a a").text.startswith("1 ")


def test_a_file_that_is_no_save_is_left_alone(saves):
    saves.mkdir()
    (saves / "handheld.nvm").write_text("precious")
    with pytest.raises(UserError, match="not a saved game"):
        live()
    assert (saves / "handheld.nvm").read_text() == "precious"


@pytest.mark.filterwarnings("ignore:no fast renderer")
def test_the_window_wins_by_keyboard_mouse_and_gamepad(pygame):
    from glowtown_tools.desktop.window import Window

    running = live()
    window = Window(running)
    on_a = {"button": 1, "pos": portrait.BUTTONS["a"][:2]}
    pad = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
    for kinds, details in [
        ((pygame.KEYDOWN, pygame.KEYUP), {"key": pygame.K_a}),
        ((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP), on_a),
        (pad, {"button": pygame.CONTROLLER_BUTTON_A}),
        ((pygame.KEYDOWN, pygame.WINDOWFOCUSLOST), {"key": pygame.K_SPACE}),
    ]:
        for kind in kinds:
            pygame.event.post(pygame.Event(kind, details))
            assert window.frame()
            running.simulator.wait(900)
    assert "Solved" in running.simulator.text
    assert not running.simulator.circuit.held
    window.frame()
    drawn = pygame.display.get_surface().subsurface((0, 0, *portrait.SIZE))
    assert pygame.image.tobytes(drawn, "RGB") == portrait.portrait(running.simulator.look).tobytes()
    pygame.event.post(pygame.Event(pygame.QUIT))
    assert not window.frame()


def test_a_stick_does_not_chatter_at_its_threshold(pygame):
    from glowtown_tools.desktop.controls import Controls

    controls, held = Controls(), []
    for value in (15_000, 25_000, 15_000, 5000, -25_000):
        axis = pygame.CONTROLLER_AXIS_LEFTX
        controls.take(pygame.Event(pygame.CONTROLLERAXISMOTION, axis=axis, value=value))
        held.append("".join(controls.held))
    assert held == ["", "right", "right", "", "left"]


def test_a_note_has_its_pitch(pygame):
    from glowtown_tools.desktop.loudspeaker import wave

    samples = wave(523, 1.0)
    rises = sum(before <= 0 < after for before, after in pairwise(samples))
    assert rises * 44_100 / len(samples) == pytest.approx(523, rel=0.002)


@pytest.mark.skipif(os.name != "posix", reason="the terminal mode needs termios")
def test_the_terminal_plays_and_is_put_back_as_it_was():
    import termios

    ours, theirs = os.openpty()
    before = termios.tcgetattr(theirs)
    command = [sys.executable, "-m", "glowtown_tools", "play", "--terminal"]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs) as game:
        try:
            for typed, awaited in [
                ("", "▶Routes"),
                ("\x1b[C", "▶Belts"),
                ("\x1b[Daa", "First light"),
                ("q", r"\x1b\[\?1049l"),
            ]:
                os.write(ours, typed.encode())
                shown = b""
                while not re.search(awaited.encode(), shown):
                    assert select.select([ours], [], [], 60)[0]
                    assert len(shown := shown + os.read(ours, 65536)) < 3_000_000
            assert game.wait(60) == 0
        finally:
            game.kill()
    assert termios.tcgetattr(theirs) == before
    os.close(ours)
    os.close(theirs)
