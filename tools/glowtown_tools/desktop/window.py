"""The device in a window."""

import os
import sys

import pygame
from PIL import Image

from glowtown.keys import KEY_NAMES
from glowtown_tools.desktop import portrait
from glowtown_tools.desktop.controls import LEGEND, Controls
from glowtown_tools.desktop.glow import glow
from glowtown_tools.desktop.loudspeaker import Loudspeaker
from glowtown_tools.desktop.session import Session

_FRAMES_A_SECOND = 60
_LEGEND_HEIGHT = 34
_SIZE = (portrait.SIZE[0], portrait.SIZE[1] + _LEGEND_HEIGHT)
# SDL falls back on these when there is no desktop. Nobody would see or reach such a window.
_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev", "KMSDRM")


def has_screen() -> bool:
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        return False
    try:
        pygame.display.init()
    except pygame.error:
        return False
    if pygame.display.get_driver() in _UNSEEN_DRIVERS:
        pygame.display.quit()
    return pygame.display.get_init()


class Window:
    def __init__(self, session: Session) -> None:
        self._session = session
        os.environ.setdefault("PYGAME_FORCE_SCALE", "photo")  # smooth, when the window is resized
        pygame.display.init()
        pygame.display.set_caption(f"Glowtown: {session.simulator.circuit.profile.name}")
        pygame.display.set_icon(
            _surface(glow([(48, 0, 0), (0, 0, 48), (0, 48, 0), (48, 34, 0)], 64))
        )
        self._surface = pygame.display.set_mode(_SIZE, pygame.SCALED | pygame.RESIZABLE)
        self._surface.fill(portrait.BACKDROP)
        legend = portrait.lettering(LEGEND, 0.62)
        strip = Image.new("RGB", legend.size, portrait.BACKDROP)
        strip.paste(portrait.PRINT, mask=legend)
        self._surface.blit(_surface(strip), ((_SIZE[0] - strip.width) // 2, portrait.SIZE[1] + 3))
        self._controls = Controls()
        self._loudspeaker = Loudspeaker()
        self._shown: portrait.Look | None = None

    def run(self) -> None:
        clock = pygame.time.Clock()
        try:
            while self.frame():
                clock.tick(_FRAMES_A_SECOND)
        finally:
            pygame.quit()

    def frame(self) -> bool:
        """False once the window has been closed."""
        simulator = self._session.simulator
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            self._controls.take(event)
            for key in KEY_NAMES:
                simulator.set_key(key, key in self._controls.held)
        self._session.catch_up()
        self._loudspeaker.sound(simulator.circuit.sound)
        if (look := simulator.look) != self._shown:
            self._shown = look
            self._surface.blit(_surface(portrait.portrait(look)))
        pygame.display.flip()
        return True


def _surface(picture: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(picture.tobytes(), picture.size, "RGB")
