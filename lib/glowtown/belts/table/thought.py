"""How the good and top computer players weigh a choice. Loaded when they first have one."""

from __future__ import annotations

from glowtown.belts.outlook import CERTAIN, Outlook
from glowtown.belts.race import LAY, RIDING, START, SWAP
from glowtown.belts.travel import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.belts.race import Race

_WORK_A_SLICE = 170
_SURVEY_SWEEPS = 8
_TRIAL_SWEEPS = 2
_MARGIN = 32  # a token is kept unless laying it gains one part in this many


class Thought:
    """Each generator here yields when it has done a slice of work."""

    def __init__(self, race: Race) -> None:
        self.best = -1
        self._best_lead = -1
        self._race = race
        self._outlook = Outlook(race.floor, race.tokens, race.sides)
        self._work = 0

    def weigh(self, moves: list[int], with_tokens: bool) -> Iterator[None]:
        race, outlook = self._race, self._outlook
        here = race.pawns[race.turn]
        yield from self._study(outlook, list(range(GOAL)), _SURVEY_SWEEPS)
        if race.phase != RIDING:
            yield from self._try_tokens(here, moves, -1)
            return
        moves.sort(key=lambda at: -self._landing_worth(at))
        self.best = moves[0]
        if not with_tokens:
            return
        lays = race.lays()
        for landing in moves:
            if race.tokens[landing]:
                self._consider(landing, self._lead(outlook, self._landing_worth(landing)))
            else:
                yield from self._try_tokens(landing, lays, landing)

    def _landing_worth(self, landing: int) -> int:
        worth = self._outlook.arrival(landing)
        race = self._race
        if worth == CERTAIN and not race.wins(race.pawns[race.turn], landing):
            return self._outlook.worth[landing]
        return worth

    def _try_tokens(self, here: int, moves: list[int], landing: int) -> Iterator[None]:
        """Weigh each token move on `here`, for itself or as a reason to choose `landing`."""
        race = self._race
        for move in moves:
            trial = self._outlook.copy()
            stale = []
            if move >= LAY:
                stale = trial.put(here, move - LAY)
            elif move >= SWAP:
                stale = trial.put(here, race.tokens[move - SWAP])
                stale += trial.put(move - SWAP, race.tokens[here])
            yield from self._study(trial, stale, _TRIAL_SWEEPS)
            lead = self._lead(trial, trial.worth[here])
            if move >= LAY:
                lead -= lead // _MARGIN
            self._consider(move if landing < 0 else landing, lead)

    def _consider(self, move: int, lead: int) -> None:
        if lead > self._best_lead:
            self.best, self._best_lead = move, lead

    def _lead(self, outlook: Outlook, worth: int) -> int:
        race = self._race
        rivals = 1
        for seat, square in enumerate(race.pawns):
            if seat != race.turn:
                threat = outlook.worth[square % START] * (4 - race.resting[seat]) // 4
                rivals += threat
                worth -= worth * threat // CERTAIN  # each rival moves before this player does
        return (worth << 12) // rivals

    def _study(self, outlook: Outlook, stale: list[int], sweeps: int) -> Iterator[None]:
        for step in range(len(stale) + sweeps):
            outlook.work = 0
            if step < len(stale):
                outlook.chart(stale[step])
            else:
                outlook.sweep()
            self._work += outlook.work
            if self._work >= _WORK_A_SLICE:
                self._work = 0
                yield None
