"""From the keyboard, the mouse and gamepads to the device's seven buttons."""

import pygame
from pygame._sdl2 import controller

from glowtown_tools.desktop.portrait import button_at

LEGEND = "arrow keys     A or Space     B or Backspace     M or Esc for the menu"

_KEYBOARD = {
    key: button
    for button, keys in {
        "up": (pygame.K_UP,),
        "down": (pygame.K_DOWN,),
        "left": (pygame.K_LEFT,),
        "right": (pygame.K_RIGHT,),
        "a": (pygame.K_a, pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_z),
        "b": (pygame.K_b, pygame.K_BACKSPACE, pygame.K_x),
        "menu": (pygame.K_ESCAPE, pygame.K_m),
    }.items()
    for key in keys
}
_GAMEPAD = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_START: "menu",
}
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
# A stick lets go nearer the centre than it takes hold, so that it cannot chatter.
_STICK_ON = 20_000
_STICK_OFF = 12_000


class Controls:
    """A button is down while anything holds it."""

    def __init__(self) -> None:
        controller.init()
        self._gamepads: list[controller.Controller] = []
        self._holders: dict[tuple[str, int], str | None] = {}

    @property
    def held(self) -> set[str]:
        return {button for button in self._holders.values() if button}

    def take(self, event: pygame.Event) -> None:
        holders = self._holders
        match event.type:
            case pygame.KEYDOWN:
                holders["key", event.key] = _KEYBOARD.get(event.key)
            case pygame.KEYUP:
                holders["key", event.key] = None
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                holders["mouse", 0] = button_at(*event.pos)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                holders["mouse", 0] = None
            case pygame.CONTROLLERBUTTONDOWN:
                holders["pad", event.button] = _GAMEPAD.get(event.button)
            case pygame.CONTROLLERBUTTONUP:
                holders["pad", event.button] = None
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK:
                reach = _STICK_OFF if holders.get(("stick", event.axis)) else _STICK_ON
                towards = _STICK[event.axis][event.value > 0]
                holders["stick", event.axis] = towards if abs(event.value) > reach else None
            case pygame.CONTROLLERDEVICEADDED:
                self._gamepads.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED | pygame.WINDOWFOCUSLOST:
                holders.clear()
