"""The fireworks, and the board that follows them."""

import pytest

from glowtown.frame import Frame
from glowtown.ink import BRIGHT, CYAN, GREEN, HUE_MASK, ORANGE, STYLE_MASK, WHITE, YELLOW
from glowtown.output.output import GAINS
from glowtown.play.fireworks import Fireworks
from glowtown.shell.screen import Screen
from glowtown.view import NO_FIREWORKS
from glowtown_tools.simulator.flashing import MOST_FLASHES, flashing
from glowtown_tools.simulator.simulator import Simulator

BOARD = WHITE | BRIGHT


class Won(Screen):
    def __init__(self, shell, hue=0, has_winner=True):
        super().__init__(shell)
        self.fireworks = Fireworks(self, hue, has_winner, is_silent=True)

    def tick(self, elapsed):
        self.fireworks.tick(elapsed)

    def draw(self, frame):
        if not self.fireworks.draw(frame):
            frame.fill(0, 0, frame.size, 1, BOARD)

    def caption(self):
        return "", "", ""


def frames_of(screen):
    frames = []
    while True:
        frames.append(Frame(screen.shell.size))
        screen.draw(frames[-1])
        if screen.fireworks.is_finished:
            return [frame.cells for frame in frames]
        screen.tick(70)


def lit_rows(cells, size):
    return [at // size for at, ink in enumerate(cells) if ink & STYLE_MASK and ink != BOARD]


@pytest.mark.parametrize("build", ["pocket", "handheld", "kiosk"])
def test_a_rocket_climbs_and_bursts_and_its_sparks_fall_and_leave_the_board(build):
    shell = Simulator(build).shell
    size, frames = shell.size, frames_of(Won(shell))
    assert min(lit_rows(frames[0], size)) > min(lit_rows(frames[1], size))
    assert len(lit_rows(frames[6], size)) >= 2 * size
    assert max(lit_rows(frames[-3], size)) > max(lit_rows(frames[-11], size))
    assert frames[-1] == bytes([BOARD] * size) + bytes(size * size - size)


def test_a_winners_fireworks_are_of_their_hue_and_gold():
    frames = frames_of(Won(Simulator().shell, CYAN))
    assert {ink & HUE_MASK for cells in frames for ink in cells} == {0, WHITE, CYAN, YELLOW, ORANGE}


@pytest.mark.parametrize(
    ("hue", "has_winner", "is_calm"),
    [(0, False, False), (0, True, True), (NO_FIREWORKS, True, False)],
)
def test_there_are_none_for_a_draw_for_reduced_motion_or_if_declined(hue, has_winner, is_calm):
    shell = Simulator().shell
    shell.settings.reduced_motion = is_calm
    assert {ink for cells in frames_of(Won(shell, hue, has_winner)) for ink in cells} == {0, BOARD}


@pytest.mark.parametrize("hue", [0, GREEN, YELLOW])
@pytest.mark.parametrize("build", ["pocket", "handheld", "kiosk"])
def test_they_are_bright_and_do_not_flash(build, hue):
    device = Simulator(build)
    device.shell.push(Won(device.shell, hue))
    assert flashing(device, "wait:3000").rate <= MOST_FLASHES
    device.shell.push(Won(device.shell, hue))
    for _ in range(30):
        device.wait(100)
        assert GAINS[device.shell.output._rung] >= 28
