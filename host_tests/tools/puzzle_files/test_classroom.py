"""From a pupil's code to a worksheet: codes in files, levels, suggestions and answers apart."""

import json
import random
import re

import pypdf
import pytest

from glowtown.routes import codes, puzzle
from glowtown_tools import paths
from glowtown_tools.puzzle_files import LEVELS, Entry, PuzzleFile, dumps, read, solving
from glowtown_tools.puzzle_files.review import Reviewer
from typed_files import BELTS

CODE = "A8A1-1S4E"
BY_CODE = f'game = "routes"\n\n[[puzzle]]\nname = "By Léa"\ncode = "{CODE}"\n'


@pytest.mark.parametrize(
    "typed", [CODE, " a8a1 is4e ", "A8A1\u20131S4E", f"https://example.org/glowtown/#{CODE}"]
)
def test_a_code_stands_for_a_puzzle(typed, save):
    (entry,) = read(save(BY_CODE.replace(CODE, typed))).puzzles
    assert (entry.name, entry.setup) == ("By Léa", codes.setup_of(CODE))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (BY_CODE.replace("1S4E", "1S4F"), 'line 5: puzzle 1 "By Léa": code "A8A1-1S4F": its check'),
        (BY_CODE.replace(f'"{CODE}"', "12345"), 'code is 12345; put it in "quotes"'),
        (BY_CODE + "arrows = { turn = 1 }", "line 6: .*a code is the whole puzzle; remove arrows"),
        (BY_CODE.replace("[[puzzle]]", ""), "code belongs to a puzzle"),
        (BELTS + f'code = "{CODE}"', 'unknown key "code"'),
    ],
)
def test_a_slip_in_a_code_is_placed(text, fault, save, refusal):
    assert re.search(fault, refusal("solve", save(text)))


def words_of(pdf):
    return " ".join(page.extract_text() for page in pypdf.PdfReader(pdf).pages)


def test_the_booklet_prints_codes_and_can_keep_its_answers_apart(glowtown, save, tmp_path):
    sheet, answers = tmp_path / "sheet.pdf", tmp_path / "answers.pdf"
    glowtown("booklet", save(BY_CODE), save(BELTS, "belts.toml"), "-o", sheet, "--answers", answers)
    assert words_of(sheet).count("Code ") == 1 and f"Code {CODE}" in words_of(sheet)
    assert "Solutions" not in words_of(sheet)
    assert "Solutions" in words_of(answers) and "By Léa" in words_of(answers)
    assert "How to play" not in words_of(answers)


def test_the_answers_cannot_replace_the_booklet(refusal, save, tmp_path):
    both = ("-o", tmp_path / "a.pdf", "--answers", tmp_path / "x/../A.pdf")
    assert "give --answers another name" in refusal("booklet", save(BY_CODE), *both)


def test_generate_can_keep_to_the_boxed_games_streets(glowtown, refusal, save):
    def streets(*options):
        text = glowtown("generate", "routes", "--count", 12, "--best-of", 1, "--jobs", 1, *options)
        assert " ".join(options) in text.partition("\n")[0]
        return {puzzle.decode(entry.setup).streets for entry in read(save(text)).puzzles}

    assert streets("--streets", "standard") == {puzzle.STANDARD_STREETS} != streets()
    assert "leave out --streets" in refusal("generate", "belts", "--streets", "standard")


@pytest.mark.parametrize("name", ["routes-double", "belts", "plaza"])
def test_solve_gives_a_shipped_puzzle_the_level_of_its_pack(name, glowtown, save):
    packs = [read(paths.PUZZLES / f"{name}-{level}.toml") for level in LEVELS]
    entries = [Entry("One", pack.puzzles[10].setup, n) for n, pack in enumerate(packs)]
    said = glowtown("solve", save(dumps(PuzzleFile(packs[0].game, entries))))
    assert tuple(re.findall(r"Level: (\w+)", said)) == LEVELS


def random_setups(count):
    chance = random.Random(4)
    while count:
        starts = tuple(chance.randrange(144) for _ in range(2))
        made = puzzle.Puzzle(starts, tuple((chance.randrange(36),) for _ in range(2)))
        if made.is_well_formed():
            count -= 1
            yield made.encode()


def verdicts(setups):
    return solving.solve_file(PuzzleFile("routes", [Entry("", setup, 1) for setup in setups]))


def test_each_suggestion_leaves_exactly_one_solution():
    setups = list(random_setups(12))
    counts = set()
    for setup, verdict in zip(setups, verdicts(setups), strict=True):
        suggestions = Reviewer("routes").suggestions(setup, verdict)
        assert (suggestions is None) == (verdict.count == 1)
        if suggestions:
            counts.add(min(verdict.count, 2))
            assert {each.count for each in verdicts(s.setup for s in suggestions)} == {1}
    assert counts == {0, 2}


def test_a_suggestions_words_and_its_code_say_the_same(glowtown, save):
    typed = 'game = "routes"\n[[puzzle]]\nred = { start = "d6 right", goals = ["b1"] }\n'
    typed += 'blue = { start = "d1 down", goals = ["a5"] }'
    (row,) = json.loads(glowtown("solve", "--json", "--details", save(typed)))
    assert row["solutions"] != 1 and row["level"] is None
    change, code = row["suggestions"][0].values()
    old, new = re.fullmatch(r"move \w+'s goal from (..) to (..)", change).groups()
    assert read(save(typed.replace(old, new))).puzzles[0].setup == codes.setup_of(code)
    assert f"{change} (code {code})" in glowtown("solve", save(typed))
