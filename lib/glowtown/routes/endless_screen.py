"""Endless Routes: choosing a mode and a level, and a course that is always one puzzle ahead."""

from __future__ import annotations

from glowtown import ink
from glowtown.chance import Chance
from glowtown.icons import bars
from glowtown.keys import MENU, B
from glowtown.routes.endless import fresh_puzzle
from glowtown.routes.menu import ENDLESS_PACK
from glowtown.routes.planter import MODES
from glowtown.shell.course import Course
from glowtown.shell.menu import Item, Menu
from glowtown.shell.record import PUZZLE, Record
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.frame import Frame
    from glowtown.shell.shell import Shell

_LEVELS = 5
_MODE_BARS = (b"RBRBR", b"RRRRR")
_REMEMBERED = 24
_SLICES_WHILE_WAITING = 3


class Endless(Course):
    """A saved record's serial is `kind`, which is `mode * 5 + level`."""

    ready: bytes | None
    _making: Iterator[bytes | None]

    def __init__(self, shell: Shell, kind: int) -> None:
        self._shell = shell
        self._kind = kind
        self._chance = Chance(shell.new_seed())
        self._recent: list[bytes] = []
        self.title = _name_of(shell, kind)
        self._order_another()

    def work(self) -> None:
        if not self.ready:
            self.ready = next(self._making)

    def following(self) -> Record | None:
        if not self.ready:  # won before the next was made
            self._shell.close()
            self._shell.push(Waiting(self._shell, self))
            return None
        record = Record("routes", PUZZLE, self.ready)
        record.pack_id = ENDLESS_PACK
        record.serial = self._kind
        self._recent = self._recent[1 - _REMEMBERED :] + [self.ready]
        self._order_another()
        return record

    def _order_another(self) -> None:
        mode, level = divmod(self._kind, _LEVELS)
        self.ready = None
        self._making = fresh_puzzle(self._chance, MODES[mode], level, self._recent)


class Waiting(Screen):
    """Two routes run round the block until the puzzle is there."""

    busy = True

    def __init__(self, shell: Shell, course: Endless) -> None:
        super().__init__(shell)
        self._course = course

    def press(self, key: int) -> None:
        if key in (B, MENU):
            self.shell.sound("back")
            self.shell.close()

    def tick(self, elapsed: int) -> None:
        shell, course = self.shell, self._course
        if course.ready:
            shell.close()
            shell.open("shell.play", course.following(), course)
        elif shell.has_spare_time:
            for _ in range(_SLICES_WHILE_WAITING):
                course.work()

    def draw(self, frame: Frame) -> None:
        near, far = frame.size // 4, frame.size * 3 // 4 - 1
        for step in range(far - near):
            first = ink.FLOW + step % ink.FLOW_LENGTH
            second = ink.FLOW + (step + far - near) % ink.FLOW_LENGTH
            frame.dot(near + step, near, ink.RED | first)
            frame.dot(far, near + step, ink.RED | second)
            frame.dot(far - step, far, ink.BLUE | first)
            frame.dot(near, far - step, ink.BLUE | second)

    def caption(self) -> tuple[str, str, str]:
        text = self.shell.text
        return self._course.title, text("workshop.making"), text("workshop.keys_back")


def screen(shell: Shell) -> Menu:
    def item(mode: int, level: int) -> Item:
        kind = mode * _LEVELS + level
        return Item(
            _name_of(shell, kind),
            bars(level + 1, _MODE_BARS[mode]),
            lambda: shell.push(Waiting(shell, Endless(shell, kind))),
        )

    def items() -> list[Item]:
        return [item(mode, level) for level in shell.settings.levels for mode in (1, 0)]

    return Menu(shell, "routes.endless", items)


def course(shell: Shell, record: Record) -> Endless:
    """For going on with a saved puzzle."""
    return Endless(shell, record.serial)


def _name_of(shell: Shell, kind: int) -> str:
    level = shell.text("shell.level" + str(kind % _LEVELS))
    return shell.text("shell." + MODES[kind // _LEVELS], level)
