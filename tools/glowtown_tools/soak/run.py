"""The soak: one unbroken run that spans the days, then as many presses again among resets."""

import itertools
import random
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from glowtown.keys import KEY_NAMES
from glowtown_tools.simulator.simulator import Simulator
from glowtown_tools.soak import faults, heap

DAY_MS = 86_400_000
_FIRST_WRAP_MS = 65_536
_TICKS_PERIOD_MS = 1 << 29
# Long frames make days pass quickly, and stay inside the watchdog's eight seconds.
_IDLE_FRAME_MS = 7000
_RESET_AND_BACK_OFF_MS = 450_000
# Ten healthy minutes clear the count of failures. Without them, safe mode gives up by design.
_BETWEEN_VISITS_MS = 750_000
_LONGEST_VISIT = 1500
_PROGRESS_EVERY = 50_000
# Desktop bytes. A leak of one small object a visit passes this within a hundred visits.
HEAP_SLACK = 4096


def unattended(board: str) -> Simulator:
    """Any build, made a kiosk by its staff file."""
    staff_file = b"kiosk = yes\nattract = 20\nidle_reset = 90\nsleep = 0\n"
    return Simulator(board, drive={"staff.txt": staff_file})


@dataclass
class Report:
    presses: int = 0
    visits: int = 0
    days: float = 0
    tick_wraps: int = 0
    peak_ma: float = 0
    erases: int = 0
    heaps: list[int] = field(default_factory=list)
    faults: Counter[str] = field(default_factory=Counter)
    screens: Counter[str] = field(default_factory=Counter)
    failures: Counter[str] = field(default_factory=Counter)

    @property
    def heap_growth(self) -> int:
        """From the peak of the unbroken run's first half to the peak of its second."""
        half = len(self.heaps) // 2
        return max(self.heaps[half:]) - max(self.heaps[:half]) if half else 0


class Soak:
    """`simulator` comes from `unattended`. `tell` hears of progress and of each new failure."""

    def __init__(self, simulator: Simulator, seed: int, tell: Callable[[str], None]) -> None:
        self._simulator = simulator
        self._chance = random.Random(seed)
        self._tell = tell
        self.report = Report()
        simulator.circuit.draws_display = False

    def run(self, presses: int, days: float) -> Report:
        simulator, report = self._simulator, self.report
        unbroken = list(self._visits(presses // 2))
        for length, fault in zip(unbroken, itertools.cycle((None, *faults.GENTLE))):
            self._visit(length, fault, int(days * DAY_MS / len(unbroken)))
            if self._is_running():
                report.heaps.append(heap.live_bytes(simulator))
        if simulator.resets:
            self._fail("it reset with no cause")
        uptime = simulator.circuit.now_ms - simulator.chip.started_ms
        report.tick_wraps = (uptime - _FIRST_WRAP_MS) // _TICKS_PERIOD_MS + 1

        broken = self._visits(presses - presses // 2)
        for length, fault in zip(broken, itertools.cycle(faults.RESETTING)):
            self._visit(length, fault, 0)
        circuit = simulator.circuit
        report.days = circuit.now_ms / DAY_MS
        report.peak_ma = circuit.peak_ma
        report.erases = circuit.flash.erases
        if circuit.peak_ma > circuit.facts["grid"]["budget_ma"]:
            self._fail(f"a frame drew {circuit.peak_ma:.0f} mA")
        if report.heap_growth > HEAP_SLACK:
            self._fail(f"the heap grew by {report.heap_growth} B")
        return report

    def _visits(self, presses: int) -> Iterator[int]:
        longest = max(1, min(_LONGEST_VISIT, presses // 5))
        while presses:
            length = min(presses, self._chance.randint(1, longest))
            presses -= length
            yield length

    def _visit(self, presses: int, fault: faults.Fault | None, idle_ms: int) -> None:
        simulator, chance = self._simulator, self._chance
        # Each visitor has habits, or nobody would get far from the first menu.
        habits = [chance.uniform(0.3, 1) for _ in range(4)]
        habits += [chance.uniform(0.5, 3), chance.uniform(0, 0.5), chance.uniform(0, 0.3)]
        strikes_at = chance.randrange(presses)
        for count, key in enumerate(chance.choices(KEY_NAMES, habits, k=presses)):
            if fault and count == strikes_at:
                self.report.faults[fault.__name__] += 1
                fault(simulator, chance)
            self._press(key)
        self._wait(max(idle_ms, _BETWEEN_VISITS_MS), _IDLE_FRAME_MS)
        faults.mend(simulator)
        self._check_ready_for_the_next_visitor()
        self.report.visits += 1

    def _press(self, key: str) -> None:
        simulator, chance = self._simulator, self._chance
        # A press counts only if the firmware is there to take it.
        for _ in range(_RESET_AND_BACK_OFF_MS // 1000):
            if self._is_running():
                break
            self._wait(1000, 100)
        is_stuck = key in simulator.circuit.held
        simulator.set_key(key, True)
        self._wait(900 if chance.random() < 0.02 else 60, 60)
        simulator.set_key(key, is_stuck)
        self._wait(*((3000, 50) if chance.random() < 0.01 else (150, 150)))
        self.report.presses += 1
        if not self.report.presses % _PROGRESS_EVERY:
            self._tell(f"{self.report.presses:,} presses so far")
        if self._is_running():
            screen = simulator.shell.screens[-1]
            self.report.screens[type(getattr(screen, "view", screen)).__module__] += 1

    def _check_ready_for_the_next_visitor(self) -> None:
        if not self._is_running():
            self._fail("it did not come back by itself")
            self._simulator.reset()
            return
        shell = self._simulator.shell
        if [type(screen).__name__ for screen in shell.screens[1:2]] != ["Invitation"]:
            self._fail("the attract loop was not running")
        if shell.store.has_play:
            self._fail("a visitor's game was left for the next")
        for down in (False, True, False):
            self._simulator.set_key("b", down)
            self._wait(150, 15)

    def _is_running(self) -> bool:
        try:
            return bool(self._simulator.shell) and not self._simulator.chip.is_hung
        except LookupError:
            return False

    def _wait(self, ms: int, frame_ms: int) -> None:
        circuit = self._simulator.circuit
        until = circuit.now_ms + ms
        while circuit.now_ms < until:
            try:
                self._simulator.wait(until - circuit.now_ms, frame_ms)
            except faults.InjectedError:
                pass
            except Exception as error:
                self._fail("".join(traceback.format_exception(error, limit=-5)))

    def _fail(self, what: str) -> None:
        if what not in self.report.failures:
            self._tell(f"After {self.report.presses} presses: {what}")
        self.report.failures[what] += 1
