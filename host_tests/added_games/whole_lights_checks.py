"""The optional parts of Lights Out."""

import pypdf

from glowtown_tools import puzzle_files
from glowtown_tools.simulator.simulator import Simulator
from visitor import choose


def test_the_attract_loop_solves_it():
    device = Simulator("kiosk", drive={"staff.txt": b"games = lights\nattract = 10"})
    for _ in range(40):
        device.wait(1000, frame_ms=50)
        if getattr(device.shell.screens[-1], "fireworks", None):
            break
    assert device.shell.screens[-1].history.game.over
    assert "Put out every lamp." in device.text


def test_it_has_a_lesson_hints_and_help():
    device = choose(Simulator(), "Lights Out", "Learn").play("wait:500")
    assert "One press" in device.text
    choose(device.play("a wait:500 menu"), "Help")
    assert "Put out every lamp." in device.play("right wait:500").text
    while not hasattr(device.shell.screens[-1], "record"):
        device.play("b")
    choose(device.play("menu"), "Hint")
    assert "Solved" in device.play("wait:1000 a wait:2000").text


def test_puzzles_are_generated_solved_printed_and_played(glowtown, tmp_path):
    mine, pdf = tmp_path / "mine.toml", tmp_path / "mine.pdf"
    glowtown("generate", "lights", "--level", "junior", "--count", 3, "--jobs", 1, "-o", mine)
    said = glowtown("solve", mine)
    assert said.count("1 solution\n  Level: junior") == 3 and said.count("press ") == 15
    glowtown("booklet", mine, "-o", pdf)
    assert "How to play Lights Out" in pypdf.PdfReader(pdf).pages[0].extract_text()
    assert puzzle_files.read(mine).puzzles[0].name in glowtown("play", mine, "--keys", "wait:500")


def test_lamps_that_cannot_be_put_out_are_refused(refusal, save):
    typed = "game = 'lights'\n[[puzzle]]\nlamps = '''\nO....\n" + ".....\n" * 4 + "'''"
    assert "line 3: puzzle 1: no presses put" in refusal("solve", save(typed))
