import itertools
import json
import re
import time

import pytest

from glowtown_tools import paths, puzzle_files
from glowtown_tools.puzzle_files import solving
from typed_files import BELTS, CASES, PLAZA, ROUTES

ALL_GREEN = (
    "game = 'plaza'\n[[puzzle]]\nfigures = { green = [2, 3, 4] }\n"
    + "pavement = '''\n"
    + "GGGGGG\n" * 6
    + "'''\n"
)


@pytest.mark.parametrize("game", puzzle_files.GAMES)
def test_counts_agree_with_an_independent_solver(game, glowtown):
    rows = json.loads(glowtown("solve", CASES / f"{game}.toml", "--json"))
    assert len(rows) == 36
    assert [row["solutions"] for row in rows] == [int(row["name"].split()[-1]) for row in rows]


def test_the_manuals_examples_each_have_one_solution(glowtown, save):
    manual = (paths.ROOT / "docs/puzzles/files.md").read_text("utf-8")
    examples = re.findall("```toml\n(.*?)```", manual, re.DOTALL)
    rows = [row for text in examples for row in json.loads(glowtown("solve", "--json", save(text)))]
    assert [row["solutions"] for row in rows] == [1] * 5


def test_the_count_stops_at_a_thousand(glowtown, save):
    rows = json.loads(glowtown("solve", "--json", save(ALL_GREEN)))
    assert rows == [{"name": "Puzzle 1", "solutions": 1000}]


def test_a_search_that_outlasts_its_time_gives_null(glowtown, save, monkeypatch):
    monkeypatch.setattr("glowtown.belts.search.solutions", lambda _: itertools.repeat(None))
    monkeypatch.setattr(solving, "PATIENCE_S", 0.01)
    assert json.loads(glowtown("solve", "--json", save(BELTS)))[0]["solutions"] is None
    assert "gave up" in glowtown("solve", save(BELTS))


def test_a_whole_file_of_endless_searches_ends(monkeypatch):
    monkeypatch.setattr("glowtown.belts.search.solutions", lambda _: itertools.repeat(None))
    clock = itertools.count(step=0.01)
    verdicts = list(solving.solve_file(puzzle_files.read(CASES / "belts.toml"), clock.__next__))
    assert all(verdict.gave_up for verdict in verdicts)
    assert 60 < next(clock) < 66


def test_a_routes_solution_is_drawn_and_listed(glowtown, save):
    assert glowtown("solve", save(ROUTES)).startswith(
        """Crosstown: 1 solution
  Level: junior

     a  b  c  d  e  f
   1 /  R* .  Bo .  .    1. red backhook at f6 right
   2 4v 3< 3< Bv .  .    2. red turn at b5 left
"""
    )


@pytest.mark.parametrize(
    ("text", "step"), [(BELTS, "ride the 6 to f6"), (PLAZA, "green 2 from a1 to b1")]
)
def test_the_other_games_solutions_are_listed(text, step, glowtown, save):
    assert step in glowtown("solve", save(text))


def test_a_name_stays_text(glowtown, save):
    path = save(BELTS.replace("Night shift", "\\u001b]0;é\\u0007"))
    assert glowtown("solve", path).startswith("\\x1b]0;é\\x07: ")
    assert json.loads(glowtown("solve", path, "--json"))[0]["name"] == "\x1b]0;é\a"


def test_time_spent_waiting_for_a_busy_processor_counts(save, monkeypatch):
    def starved(_setup):
        time.sleep(0.05)
        yield None

    monkeypatch.setattr("glowtown.belts.search.solutions", starved)
    monkeypatch.setattr(solving, "PATIENCE_S", 0.02)
    (verdict,) = solving.solve_file(puzzle_files.read(save(BELTS)))
    assert verdict.gave_up
