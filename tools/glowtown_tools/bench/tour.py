"""Opens every screen that the menus lead to, and plays a little of whatever it finds.

A game unloads the menus that led to it, so the way back to one is to take the same steps again.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator
from typing import NamedTuple

from glowtown.shell.parts import STAFF_SCREEN, WARNING_SCREEN
from glowtown_tools.emulator import pilot
from glowtown_tools.emulator.pilot import IS_MENU, IS_PLAY, SCREEN, Controls

_KEYS = ("menu", "a")  # tried on a screen that is neither a menu nor a game
_SOME_PLAY = ("a", "a", "right", "a", "a", "a")  # enough to hand the turn to an opponent
_LOOKS_AT_A_HINT = 2
_GAMES_MENU = 2  # its depth
_MOMENT_MS = 2500
_MOST_MOMENTS = 40


class Sight(NamedTuple):
    """What is on top, as far as that tells one screen from another."""

    depth: int
    screen: str  # its class, with a menu's title or a game's kind and course
    is_menu: bool
    is_play: bool
    lesson: int


_LOOK = f"""
def look():
    top, is_menu, is_play = {SCREEN}, {IS_MENU}, {IS_PLAY}
    # Classes share their short names, so their members help to tell them apart.
    name = [type(top).__name__, sum(map(hash, type(top).__dict__)), is_menu and top.title_key]
    if is_play:
        name += [top.record.kind, type(top.course).__name__]
    if shell.has_spare_time and not shell.is_changing:
        return len(shell.screens), str(name), is_menu, is_play, is_play and top.record.lesson
"""


def tour(device: Controls, path: str = "") -> Iterator[str]:
    """From the launcher, stop on each screen and name the place. `path` goes before the names."""
    return (f"{path} > {place}".removeprefix(" > ") for place in _Tour(device).everything())


def attract_loop(device: Controls) -> Iterator[str]:
    """From the launcher, hurry through each game's title and whatever follows it."""
    # A kiosk that still has a visitor to forget does not attract.
    device.do("shell.settings.attract, shell.settings.idle_reset = 1, 0")
    for game in device.ask("shell.settings.games"):
        label = pilot.words(device, f"shell.{game}")
        is_showing = f"shell.idle.attendant and shell.idle.attendant.showing == {game!r}"
        pilot.wait_for(device, is_showing)
        for moment in range(1, _MOST_MOMENTS + 1):
            device.play("wait:200")
            if not device.ask(is_showing):
                break
            yield f"{label}, attracting, moment {moment}"
            device.ask(f"shell.later({SCREEN}.tick, {_MOMENT_MS})")
        else:
            device.ask("len(shell.screens) > 2 and shell.later(shell.close)")


class _Tour:
    """A way is a list of steps from the launcher: each is a label to choose, or one of _KEYS."""

    def __init__(self, device: Controls) -> None:
        self._device = device
        self._explored: set[str] = set()
        device.do(_LOOK)

    def everything(self) -> Iterator[str]:
        device = self._device
        yield "launcher"
        labels = pilot.labels(device)
        games = labels[: device.ask("len(shell.settings.games)")]
        # Between the games and the settings is the town, or a kiosk's switch of language.
        town = pilot.words(device, "shell.town")
        for label in [*games, *[town] * (town in labels), labels[-1]]:
            pilot.go_back_to(device, 1)
            launcher = self._look()
            self._explored = {launcher.screen}
            yield from self._follow([label], launcher)
        if device.ask("shell.settings.kiosk"):
            device.ask(f"shell.later(shell.open, {STAFF_SCREEN!r})")
            self._look()
            yield f"{labels[-1]} > staff"
        pilot.go_back_to(device, 1)
        yield from attract_loop(device)

    def _follow(self, way: list[str], before: Sight) -> Generator[str, None, Sight]:
        """Take the last step, explore wherever it leads, and return what that was."""
        self._take(way[-1])
        sight = self._look()
        place = " > ".join(way)
        has_gone_back = sight.depth < before.depth and sight.screen in self._explored
        if sight == before or has_gone_back and not sight.is_play:
            return sight
        yield place
        # A question is met again and again, and leads somewhere else each time.
        is_question = "shell.unfinished" in sight.screen
        if sight.screen + str(sight.is_menu and sight.depth) in self._explored and not is_question:
            return sight
        self._explored |= {sight.screen, sight.screen + str(sight.is_menu and sight.depth)}
        if sight.is_play:
            yield from (f"{place}, {what}" for what in self._play(sight))
        else:
            steps = self._leading_items() if sight.is_menu else list(_KEYS)
            yield from self._each_of(steps[-1:] if is_question else steps, way, sight)
        return sight

    def _each_of(self, steps: list[str], way: list[str], sight: Sight) -> Iterator[str]:
        found: list[Sight] = []
        for step in steps:
            # Of a list whose items all lead to the same screen, skip to the last, the hardest.
            is_a_list = len(way) > 1 and len(found) > 1 and found[0] == found[1] != sight
            if (step == steps[-1] or not is_a_list) and self._return_to(way, sight, step):
                found.append((yield from self._follow([*way, step], sight)))

    def _return_to(self, way: list[str], sight: Sight, next_step: str) -> bool:
        device = self._device
        if self._look() != sight:
            pilot.go_back_to(device, sight.depth)
        if self._look() != sight:
            is_in_game = self._look().depth >= _GAMES_MENU
            pilot.go_back_to(device, _GAMES_MENU)
            for step in way[is_in_game:]:
                if not self._can_take(step, self._look()):
                    return False
                self._take(step)
        return self._look() == sight and self._can_take(next_step, sight)

    def _play(self, sight: Sight) -> Iterator[str]:
        device = self._device
        for key in _SOME_PLAY:
            if not device.ask(f"{SCREEN}.history.game.over"):
                device.tap(key)
                device.play("wait:100")
                yield "in play"
        device.tap("menu")
        if not self._look().is_menu:
            return
        yield "paused"
        # The last item leaves. What the first loads, for a hint, stays for the rest.
        for label in self._leading_items()[:-1]:
            if self._can_take(label, self._look()):
                self._take(label)
                for _ in range(_LOOKS_AT_A_HINT):
                    yield label
                    if not device.ask(f"{SCREEN}.busy"):
                        break
                pilot.go_back_to(device, sight.depth)
                self._pause()
        pilot.go_back_to(device, sight.depth)  # as the attendant does before it warns
        device.ask(f"shell.later(shell.open, {WARNING_SCREEN!r}, 10)")
        self._look()
        yield "deserted"

    def _pause(self) -> None:
        """The first press may only cancel a hint."""
        for _ in range(2):
            if self._look().is_play:
                self._device.tap("menu")

    def _leading_items(self) -> list[str]:
        return list(self._device.ask(f"[item.label for item in {SCREEN}.items if item.action]"))

    def _can_take(self, step: str, sight: Sight) -> bool:
        return step in _KEYS or sight.is_menu and step in pilot.labels(self._device)

    def _take(self, step: str) -> None:
        if step not in _KEYS:
            pilot.point_at(self._device, step)
        self._device.tap(step if step in _KEYS else "a")

    def _look(self) -> Sight:
        """Once the screen has been drawn, with its caption."""
        while not (sight := self._device.ask("look()")):
            self._device.play("wait:30")
        return Sight(*sight)
