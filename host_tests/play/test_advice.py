"""A hint shows that it is thinking, can be cancelled, and gives up."""

import itertools

import pytest

from builds import words
from glowtown.routes import codes
from glowtown.saves.record import PUZZLE, Record
from glowtown.shell import modules
from rig import Rig


def asking(monkeypatch, advise, **build):
    monkeypatch.setattr(modules.load("routes.hints"), "advise", advise)
    rig = Rig(**build).play(Record("routes", PUZZLE, codes.setup_of("A8A1-1S4E")))
    rig.before = bytes(rig.shell.frame.cells)
    return rig.press("menu").choose("Hint")


def for_ever(game):
    return itertools.repeat(None)


def out_of_heap(game):
    yield None
    raise MemoryError


@pytest.mark.parametrize("display", [True, False])
def test_a_slow_hint_shows_on_the_grid(monkeypatch, display):
    rig = asking(monkeypatch, for_ever, display=display).press("wait:400")
    assert rig.shell.frame.cells[:16] != rig.before[:16]
    assert not display or "Thinking" in words(rig)


def test_any_press_cancels_it_and_does_nothing_else(monkeypatch):
    rig = asking(monkeypatch, for_ever).press("wait:400 a")
    assert "No hint taken" in words(rig)
    assert not (rig.screen.busy or rig.screen.record.hinted or rig.screen.record.is_touched)


@pytest.mark.parametrize("advise", [for_ever, out_of_heap])
def test_it_gives_up_within_five_seconds(monkeypatch, advise):
    rig = asking(monkeypatch, advise)
    for _ in range(48):
        if rig.screen.busy:
            rig.wait(96)
    assert "Too hard" in words(rig)
    assert not (rig.screen.busy or rig.screen.record.hinted)
