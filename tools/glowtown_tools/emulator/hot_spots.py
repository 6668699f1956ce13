"""Where the time went, from samples of the Python stack."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from glowtown_tools.emulator.pico import Sample

SAMPLE_MS = 0.23  # no divisor of a frame's length, so that samples do not fall in step with it
_ROWS = 25


def report(samples: Sequence[Sample]) -> str:
    """A function's own time includes the built-in calls that it makes, such as `sleep`."""
    total: dict[str, float] = defaultdict(float)
    own: dict[str, float] = defaultdict(float)
    for before, sample in pairwise(samples):
        names = [f"{file} {function}".strip() for file, function, _ in sample.calls]
        for name in set(names):
            total[name] += sample.ms - before.ms
        if names:
            own[names[-1]] += sample.ms - before.ms
    slowest = sorted(total, key=lambda name: (-total[name], name))[:_ROWS]
    rows = [f"{total[name]:8.0f} {own[name]:8.0f}  {name}" for name in slowest]
    return "\n".join(["total ms   own ms", *rows])
