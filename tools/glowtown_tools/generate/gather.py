"""Tries seeds on every core, and reads the results in order so that cores change nothing."""

import hashlib
import itertools
import signal
from collections import deque
from collections.abc import Collection, Generator, Iterable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass

from glowtown_tools.generate.candidate import Candidate, generator_of

BATCH = 8  # tries handed to a process at once
PATIENCE = 20_000  # tries in a row with nothing new, after which a level counts as exhausted

Try = tuple[bytes, Candidate] | None


@dataclass(frozen=True)
class Order:
    game: str
    mode: str
    level: int
    seed: int
    options: tuple[tuple[str, str], ...] = ()  # the generator's own, by name

    def seed_of_try(self, number: int) -> int:
        words = f"{self.game} {self.mode} {self.level} {self.seed} {number}"
        return int.from_bytes(hashlib.sha256(words.encode()).digest()[:4]) >> 2


def candidates(
    order: Order, jobs: int, taken: Collection[bytes] = ()
) -> Generator[Candidate, None, None]:
    """Candidates that repeat neither each other nor a canonical key in `taken`."""
    with closing(_tries(order, jobs)) as tries:
        yield from distinct(tries, taken)


def distinct(tries: Iterable[Try], taken: Collection[bytes]) -> Generator[Candidate, None, None]:
    seen = set(taken)
    fruitless = 0
    for result in tries:
        fruitless += 1
        if result and result[0] not in seen:
            seen.add(result[0])
            fruitless = 0
            yield result[1]
        elif fruitless >= PATIENCE:
            return


def _tries(order: Order, jobs: int) -> Generator[Try, None, None]:
    firsts = itertools.count(0, BATCH)
    if jobs == 1:
        for first in firsts:
            yield from _batch(order, first)
    # Ctrl-C is for the parent alone, which then stops the others in good order.
    pool = ProcessPoolExecutor(jobs, None, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        pending = deque(pool.submit(_batch, order, next(firsts)) for _ in range(jobs * 4))
        while True:
            pending.append(pool.submit(_batch, order, next(firsts)))
            yield from pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _batch(order: Order, first: int) -> list[Try]:
    generator = generator_of(order.game)
    results: list[Try] = []
    for number in range(first, first + BATCH):
        seed = order.seed_of_try(number)
        found = generator.candidate(order.mode, order.level, seed, **dict(order.options))
        results.append((generator.canonical(found.setup), found) if found else None)
    return results
