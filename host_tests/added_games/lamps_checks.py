"""Lamps was written for version 1.0, by its manual's steps and with its modules' names."""

import bytecode
from glowtown_tools import paths
from glowtown_tools.simulator.simulator import Simulator
from visitor import choose


def test_it_has_undo_a_save_hints_and_a_win():
    device = choose(Simulator(), "Lamps", "Solo").play("a right a b wait:3000 cut")
    assert "Lamps lit: 2" in choose(device, "Lamps", "Continue").play("wait:500").text
    choose(device.play("menu"), "Hint").play("wait:500 menu")
    choose(device, "Hint").play("wait:500 a right a wait:2000")
    assert "Solved" in device.text


def test_it_has_seats_and_a_computer():
    device = choose(Simulator(), "Lamps", "Duel", "Start").play("a wait:2000")
    assert device.shell.screens[-1].record.moves == [0, 8]


def test_it_has_packs():
    device = choose(Simulator(), "Lamps", "Play a puzzle").play("wait:500")
    assert "Corners" in device.text
    device.play("a right*2 a right*4 a right*2 a wait:3000 cut")
    with device.inside():
        assert device.shell.progress.state(40, 1)


def test_it_plays_itself_in_the_attract_loop():
    device = Simulator("kiosk", drive={"staff.txt": b"games = lamps\nattract = 10"})
    device.wait(15_000, frame_ms=100)
    assert "Put them all out." in device.play("wait:500").text
    assert device.shell.screens[-1].record.moves


def test_it_plays_as_bytecode(tmp_path):
    script = """
choose("Lamps")
choose("Solo")
press("a right a right a")
print(shell.screens[-1].history.game.winners())
"""
    assert bytecode.printed_by(script, tmp_path) == "(0,)"


def test_the_tools_name_the_parts_that_it_lacks(refusal, tmp_path):
    pack = paths.PUZZLES / "lamps-starter.toml"
    assert "lamps has no solver" in refusal("solve", pack)
    assert "lamps has no booklet cards" in refusal("booklet", pack, "-o", tmp_path / "a.pdf")
