"""The pictures and words of a how-to-play card, taken from the running firmware.

They come from each game's demonstration and its Help, so a card cannot fall behind its game.
"""

from dataclasses import dataclass
from itertools import pairwise

from PIL import Image

from glowtown.shell.parts import HELP_SCREEN, PLAY_SCREEN
from glowtown_tools.desktop.glow import Colour, glow
from glowtown_tools.simulator.simulator import Simulator

_SEED = 4
_LOOKS = 30
_LOOK_EVERY_MS = 400
_SETTLE_MS = 300
_SIDE = 512
_MOST_PAGES = 12


@dataclass(frozen=True)
class Lesson:
    picture: Image.Image
    words: str


def portrait_of(device: Simulator, game: str) -> Image.Image:
    """The moment of the game's demonstration that has the most detail."""
    _open_demonstration(device, game, by_computers=True)
    looks = []
    for _ in range(_LOOKS):
        device.wait(_LOOK_EVERY_MS, _LOOK_EVERY_MS // 4)
        if getattr(device.shell.screens[-1], "fireworks", None):
            break
        looks.append(device.leds)
    return glow(max(looks or [device.leds], key=_detail), _SIDE)


def lessons_of(device: Simulator, game: str) -> list[Lesson]:
    if not _open_demonstration(device, game, by_computers=False):
        return []
    shell = device.shell
    with device.inside():
        shell.say("")
        shell.open(HELP_SCREEN, shell.screens[-1])
    help_screen = shell.screens[-1]
    lessons: list[Lesson] = []
    while shell.screens[-1] is help_screen and len(lessons) < _MOST_PAGES:
        with device.inside():
            words = " ".join(help_screen.headline().split())
        # With no display, the words would scroll over the picture.
        help_screen.headline = str
        device.wait(_SETTLE_MS)
        lessons.append(Lesson(glow(device.leds, _SIDE), words))
        del help_screen.headline
        device.play("right")
    return lessons


def _detail(leds: list[Colour]) -> int:
    return sum(led != neighbour for led, neighbour in pairwise(leds))


def _open_demonstration(device: Simulator, game: str, by_computers: bool) -> bool:
    """A game that has none is left showing its icon."""
    with device.inside() as firmware:
        shell = device.shell
        shell.home(game)
        record = firmware.load("glowtown.entry").entry_of(game).demonstration(shell, _SEED)
        if record:
            if not by_computers:
                record.seats = bytes(len(record.seats))
            course = firmware.load("glowtown.play.course").Course()
            course.is_kept = False
            shell.open(PLAY_SCREEN, record, course)
    device.wait(_SETTLE_MS)
    return bool(record)
