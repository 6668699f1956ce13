"""Keeps endless Routes one puzzle ahead. It lies under the Play screen, and shows while waiting."""

from __future__ import annotations

from glowtown import ink
from glowtown.chance import Chance
from glowtown.keys import MENU, B
from glowtown.play.course import Course
from glowtown.routes.workshop.endless import fresh_puzzle
from glowtown.saves.ids import ENDLESS_PACK
from glowtown.saves.record import PUZZLE, Record
from glowtown.shell.parts import PLAY_SCREEN
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.frame import Frame
    from glowtown.shell.shell import Shell

_REMEMBERED = 16
_SLICES_WHILE_WAITING = 4


class Supply(Course):
    ready: bytes | None
    _making: Iterator[bytes | None]

    def __init__(self, seed: int, kind: int, title: str, is_awaited: bool) -> None:
        self.title = title
        self.is_awaited = is_awaited
        self._kind = kind
        self._chance = Chance(seed)
        self._recent: list[bytes] = []
        self._order_another()

    def work(self) -> None:
        if not self.ready:
            self.ready = next(self._making)

    def following(self) -> Record | None:
        self.is_awaited = not self.ready
        if not self.ready:
            return None
        record = Record("routes", PUZZLE, self.ready)
        record.pack_id = ENDLESS_PACK
        record.serial = self._kind
        self._recent = self._recent[1 - _REMEMBERED :] + [self.ready]
        self._order_another()
        return record

    def _order_another(self) -> None:
        self.ready = None
        self._making = fresh_puzzle(self._chance, self._kind, self._recent, self.is_awaited)


class SupplyScreen(Screen):
    busy = True

    def __init__(self, shell: Shell, kind: int, saved: Record | None = None) -> None:
        super().__init__(shell)
        level = shell.text("shell.level" + str(kind // 2))
        title = shell.text("routes.express" if kind & 1 else "routes.double", level)
        self.course = Supply(shell.new_seed(), kind, title, saved is None)
        self._saved = saved

    def press(self, key: int) -> None:
        if key in (B, MENU):
            self.shell.sound("back")
            self.shell.close()

    def tick(self, elapsed: int) -> None:
        shell, course = self.shell, self.course
        if self._saved:
            saved, self._saved = self._saved, None
            shell.open(PLAY_SCREEN, saved, course)
        elif not course.is_awaited:
            shell.close()
        elif course.ready:
            shell.open(PLAY_SCREEN, course.following(), course)
        elif shell.has_spare_time:
            for _ in range(_SLICES_WHILE_WAITING):
                course.work()

    def draw(self, frame: Frame) -> None:
        """Two routes chase each other round the block."""
        near, far = frame.size // 4, frame.size * 3 // 4 - 1
        for step in range(far - near):
            flow = ink.FLOW + step % ink.FLOW_LENGTH
            frame.dot(near + step, near, ink.RED | flow)
            frame.dot(far, near + step, ink.BLUE | flow)
            frame.dot(far - step, far, ink.RED | flow)
            frame.dot(near, far - step, ink.BLUE | flow)

    def caption(self) -> tuple[str, str, str]:
        text = self.shell.text
        return self.course.title, text("routes_workshop.making"), text("routes_workshop.keys_back")


screen = SupplyScreen
