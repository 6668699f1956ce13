"""Counts a kiosk's use: plays, solves and restarts for the staff menu, and visits for a funder."""

from __future__ import annotations

from glowtown import GAMES
from glowtown.saves.ids import COUNTS
from glowtown.shell import modules
from glowtown.shell.parts import FIGURES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.saves.store import Store
    from glowtown.shell.shell import Shell

EVENTS = ("play", "solve", "restart")
_WIDTH = 3
_MOST = (1 << 8 * _WIDTH) - 1

# A tally has these four numbers for the whole kiosk, and then for each game.
VISITS = 0
SECONDS = 1
BEGUN = 2
FINISHED = 3
PER_GAME = 4

_USUAL_GAP_SECONDS = 90  # between two visits, where no idle reset is set
_KEEP_EVERY_MS = 300_000
_DAY_MS = 86_400_000


def count(store: Store, event: str) -> int:
    at = EVENTS.index(event) * _WIDTH
    return int.from_bytes((store.get(COUNTS) or b"")[at : at + _WIDTH], "little")


def add(store: Store, event: str) -> None:
    totals = [min(count(store, name) + (name == event), _MOST) for name in EVENTS]
    store.put(COUNTS, b"".join([total.to_bytes(_WIDTH, "little") for total in totals]))


class Counter:
    """A watcher. It tallies in RAM, and adds that to the saved day when a visit ends."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._tally = [0] * (PER_GAME * (1 + len(GAMES)))
        self._is_visited = False
        self._games_visited = 0  # a bit for each
        self._quiet_ms = self._spare_ms = self._unkept_ms = self._day_ms = 0
        power = shell.board.power
        self._keep(bool(power and power.was_switched_on))

    def notice(self, event: str) -> None:
        if event in EVENTS:
            add(self._shell.store, event)
        if event == "play":
            self._add(BEGUN, 1)
        elif event in ("solve", "finish"):
            self._add(FINISHED, 1)
        elif event == "figures":  # they are about to be read or cleared
            self._keep(False)

    def key(self, key: int, pressed: bool) -> bool:
        if not pressed:
            return False
        if self._is_visited:
            seconds, self._spare_ms = divmod(self._quiet_ms + self._spare_ms, 1000)
            self._add(SECONDS, seconds)
        else:
            self._is_visited = True
            self._games_visited = 0
            self._tally[VISITS] += 1
        self._quiet_ms = 0
        return False

    def tick(self, elapsed: int) -> None:
        self._day_ms += elapsed
        if self._day_ms >= _DAY_MS:
            self._day_ms -= _DAY_MS
            self._keep(True)
        if not self._is_visited:
            return
        self._quiet_ms += elapsed
        self._unkept_ms += elapsed
        shell = self._shell
        gap_ms = 1000 * (shell.settings.idle_reset or _USUAL_GAP_SECONDS)
        attendant = shell.idle.attendant
        if self._quiet_ms >= gap_ms or (attendant and attendant.showing):
            self._is_visited = False
        # A queue may keep one visit going until the mains are cut.
        if not self._is_visited or self._unkept_ms >= _KEEP_EVERY_MS:
            self._keep(False)

    def _keep(self, ends_day: bool) -> None:
        with modules.Borrowed(FIGURES) as figures:
            figures.add_to_today(self._shell.store, self._tally)
            if ends_day:
                figures.end_day(self._shell.store)
        self._tally = [0] * len(self._tally)
        self._unkept_ms = 0

    def _add(self, figure: int, amount: int) -> None:
        tally = self._tally
        tally[figure] += amount
        game = getattr(self._shell.screens[0], "game", "")  # a game's screens lie on its name
        if game:
            place = 1 + GAMES.index(game)
            tally[place * PER_GAME + figure] += amount
            if not self._games_visited & 1 << place:
                self._games_visited |= 1 << place
                tally[place * PER_GAME + VISITS] += 1
