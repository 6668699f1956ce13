"""The seven buttons. The first four are the compass headings, so a key is its own direction."""

from glowtown.compass import DOWN, LEFT, RIGHT, UP

__all__ = ("UP", "RIGHT", "DOWN", "LEFT", "A", "B", "MENU", "KEY_NAMES")

A = 4
B = 5
MENU = 6
KEY_NAMES = ("up", "right", "down", "left", "a", "b", "menu")
