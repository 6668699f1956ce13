"""The puzzles of a Rush. Runs differ, but the nth puzzle of each is about as hard.

A graded pack is in order of difficulty. Each rung of the ladder is a narrow part of one, and a
run takes a puzzle at random from each rung in turn.
"""

from __future__ import annotations

from glowtown.play import packs
from glowtown.play.packs import RUNGS_A_PACK
from glowtown.saves.ids import FIRST_STEPS_PACK, FIRST_USERS_PACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.chance import Chance

_LONGEST_RUN = 30


def graded(labels: packs.Catalogue) -> list[packs.Label]:
    """One of Glowtown's own packs for each level that is on offer, the easiest first."""
    by_level: dict[int, packs.Label] = {}
    for place, pack_id in enumerate(labels.ids):
        if FIRST_STEPS_PACK < pack_id < FIRST_USERS_PACK:
            label = labels[place]
            if label.is_graded:
                by_level.setdefault(label.level, label)
    return [by_level[level] for level in sorted(by_level)]


def run_of(root: str, labels: packs.Catalogue, chance: Chance) -> list[bytes]:
    """The set-ups of a whole run. After the last rung come the rest of the hardest pack."""
    setups: list[bytes] = []
    ladder = graded(labels)
    for label in ladder:
        pack = packs.load(root, label)
        width = label.count // RUNGS_A_PACK
        chosen = [rung * width + chance.below(width) for rung in range(RUNGS_A_PACK)]
        if label is ladder[-1]:
            chosen += [index for index in range(label.count - 1, -1, -1) if index not in chosen]
        setups += [pack.setup(index) for index in chosen[: _LONGEST_RUN - len(setups)]]
    return setups
