import random

import pytest

from glowtown.routes.puzzle import NO_START, Puzzle
from glowtown_tools.cli import main
from glowtown_tools.generate import gather
from glowtown_tools.generate.candidate import Candidate
from glowtown_tools.generate.names import LONGEST, names
from glowtown_tools.generate.selection import best, teaching_order
from glowtown_tools.generate.symmetry import SYMMETRIES
from glowtown_tools.puzzle_files import GAMES, read
from glowtown_tools.routes.generate import canonical
from random_routes import random_puzzle


def generate(path, options):
    assert main(["generate", *options.split(), "--best-of", "2", "-o", str(path)]) == 0
    return path


def setups(path):
    return {entry.setup for entry in read(path).puzzles}


@pytest.mark.parametrize("game", GAMES)
def test_the_same_seed_gives_the_same_file_on_any_number_of_cores(game, tmp_path):
    one, three, other = (
        generate(tmp_path / f"{number}.toml", f"{game} --level starter --count 2 {options}")
        for number, options in enumerate(("--jobs 1", "--jobs 3", "--jobs 1 --seed 2"))
    )
    assert one.read_bytes() == three.read_bytes()
    assert setups(one) != setups(other)
    assert read(one).pack_id != read(other).pack_id
    assert [entry.serial for entry in read(one).puzzles] == [1, 2]


def test_it_shows_progress_apart_from_the_file(capsys):
    assert main(["generate", "Routes", "--mode", "Express", "--count", "2", "--jobs", "1"]) == 0
    out, err = capsys.readouterr()
    assert out.count("[[puzzle]]") == 2 and "candidates" not in out
    assert "16/16 candidates" in err


def test_it_avoids_the_puzzles_and_names_of_other_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first = generate(tmp_path / "a.toml", "routes --count 4 --jobs 1")
    second = generate(tmp_path / "b.toml", "routes --count 4 --jobs 1 --avoid a.toml")
    assert not setups(first) & setups(second)
    assert len({entry.name for path in (first, second) for entry in read(path).puzzles}) == 8


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("belts --mode double", "no modes"),
        ("routes --count 0", "from 1 to 1000"),
        ("routes --count many", "--count"),
        ("routes --level easy", "starter"),
        ("routes --title " + "x" * 500, "--title"),
        ("routes -o missing/new.toml", "folder"),
        ("routes --avoid missing.toml", "missing.toml"),
        ("routes -o mine.toml", "did not make"),
    ],
)
def test_bad_options_get_one_line_and_lose_nothing(options, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.toml").write_text("typed by hand")
    assert main(["generate", *options.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert (tmp_path / "mine.toml").read_text() == "typed by hand"


def test_an_untouched_file_is_replaced_whatever_its_line_ends(tmp_path):
    path = generate(tmp_path / "mine.toml", "routes --count 1 --jobs 1 --title Zoé")
    first = path.read_bytes()
    assert generate(path, "routes --count 1 --jobs 1 --title Zoé").read_bytes() == first
    path.write_bytes(first.replace(b"\n", b"\r\n"))
    assert len(setups(generate(path, "routes --count 2 --jobs 1"))) == 2


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text + '[[puzzle]]\nred = { start = "b2 right", goals = ["d5"] }\n',
        lambda text: text.replace('name = "', 'name = "My '),
        lambda text: text.replace("\n", " for Monday\n", 1),
        lambda text: text.replace("# Checksum", "# For Monday"),
    ],
    ids=["a puzzle added", "a name", "the first line", "the checksum"],
)
def test_an_edited_file_is_never_replaced(edit, tmp_path, capsys):
    path = generate(tmp_path / "mine.toml", "routes --count 1 --jobs 1")
    edited = edit(path.read_text("utf-8"))
    path.write_text(edited, "utf-8")
    capsys.readouterr()
    assert main(["generate", "routes", "-o", str(path)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "mine.toml: this file may hold your edits" in line and "another name" in line
    assert path.read_text("utf-8") == edited


def test_gathering_drops_repeats_and_ends_when_nothing_new_comes():
    tries = ((bytes([number % 3]), number) for number in range(10**9))
    assert list(gather.distinct(tries, {b"\1"})) == [0, 2]


def test_the_best_of_each_band_wins_unless_it_is_like_the_others():
    def candidate(name, difficulty, quality, trait):
        return Candidate(name, difficulty, quality, traits=frozenset([trait]))

    pool = [candidate(b"dull", 1, 0.1, "x"), candidate(b"fine", 2, 0.9, "x")]
    pool += [candidate(b"alike", 3, 0.9, "x"), candidate(b"new", 4, 0.7, "y")]
    assert [picked.setup for picked in best(pool, 2)] == [b"fine", b"new"]


def test_a_puzzle_with_two_new_ideas_waits_for_one_of_them():
    puzzles = [
        Candidate(b"", rank, 1, frozenset(ideas)) for rank, ideas in enumerate(["ab", "", "b"])
    ]
    assert [puzzle.difficulty for puzzle in teaching_order(puzzles)] == [1, 2, 0]


@pytest.mark.parametrize("game", GAMES)
def test_names_are_short_and_never_run_out(game):
    many = [name for name, _ in zip(names(game, "1"), range(6000), strict=False)]
    assert len(set(many)) == 6000
    assert max(map(len, many)) <= LONGEST


def test_symmetries_move_squares_headings_and_grids_alike():
    rows = [[row * 6 + column for column in range(6)] for row in range(6)]
    for symmetry in SYMMETRIES:
        moved = sum(symmetry.grid(rows), [])
        assert [moved[symmetry.square(square)] for square in range(36)] == list(range(36))
        for heading, stride in enumerate((-6, 1, 6, -1)):
            step = symmetry.square(14 + stride) - symmetry.square(14)
            assert step == (-6, 1, 6, -1)[symmetry.heading(heading)]


def redrawn(puzzle, square_to, heading_to):
    """Either a mirror or a quarter turn, both of which change each bend's slant."""
    streets = bytearray(36)
    for square, street in enumerate(puzzle.streets):
        streets[square_to(square)] = street and street ^ 2
    starts = [
        start if start == NO_START else square_to(start >> 2) * 4 + heading_to[start & 3]
        for start in puzzle.starts
    ]
    goals = [tuple(map(square_to, goals)) for goals in puzzle.goals]
    return Puzzle(tuple(starts), tuple(goals), bytes(streets))


def test_a_routes_puzzle_turned_mirrored_or_recoloured_is_a_repeat_and_no_other_is():
    chance = random.Random(2)
    keys = set()
    for _ in range(100):
        puzzle = random_puzzle(chance, 6)
        twins = [
            redrawn(puzzle, lambda square: square % 6 * 6 + 5 - square // 6, (1, 2, 3, 0)),
            redrawn(puzzle, lambda square: square // 6 * 6 + 5 - square % 6, (0, 3, 2, 1)),
            Puzzle(puzzle.starts[::-1], puzzle.goals[::-1], puzzle.streets),
        ]
        assert {canonical(twin.encode()) for twin in twins} == {canonical(puzzle.encode())}
        keys.add(canonical(puzzle.encode()))
    assert len(keys) == 100
