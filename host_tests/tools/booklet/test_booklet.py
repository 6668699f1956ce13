import re

import pypdf
import pytest

from glowtown_tools import cli, paths, puzzle_files
from glowtown_tools.booklet import cards, lettering
from glowtown_tools.generate.candidate import generator_of
from glowtown_tools.puzzle_files import solving
from typed_files import BELTS, CASES, PLAZA, ROUTES


@pytest.fixture
def booklet(glowtown, tmp_path):
    def make(*arguments):
        glowtown("booklet", *arguments, "-o", tmp_path / "out.pdf")
        return pypdf.PdfReader(tmp_path / "out.pdf").pages

    return make


def test_challenges_come_in_front_and_solutions_at_the_back(booklet, save):
    files = [save(text, f"{n}.toml") for n, text in enumerate([ROUTES, BELTS, PLAZA])]
    routes, belts, plaza, back = (page.extract_text() for page in booklet(*files))
    assert "How to play Routes" in routes and "Crosstown" in routes and "Café corner" in routes
    assert "Night shift" in belts and "Market day" in plaza
    assert all(name in back for name in ("Solutions", "Crosstown", "Night shift", "Market day"))
    assert "6 to f2, 4 to f6" in " ".join(back.split())


def test_a_long_booklet_has_a_cover_with_true_page_numbers(booklet):
    pages = booklet(paths.PUZZLES / "routes-double-starter.toml", "--title", "Club night")
    cover = pages[0].extract_text().split()
    assert re.match(r"Club night\s*60 puzzles", pages[0].extract_text())
    first_of_solutions = int(cover[-1])
    is_solutions = [page.extract_text().startswith("Solutions") for page in pages]
    assert is_solutions == [False] * (first_of_solutions - 1) + [True] * 5


def test_files_with_ids_come_in_the_devices_order(booklet, save):
    pages = booklet(save("id = 300\n" + PLAZA, "a.toml"), save("id = 301\n" + BELTS, "b.toml"))
    assert [page.extract_text()[:5] for page in pages[:2]] == ["Belts", "Plaza"]


@pytest.mark.parametrize(("paper", "size"), [("A4", (595, 842)), ("letter", (612, 792))])
def test_both_papers(paper, size, booklet, save):
    box = booklet(save(BELTS), "--paper", paper)[0].mediabox
    assert (round(box.width), round(box.height)) == size


@pytest.mark.parametrize("name", ["Łódź, Hà Nội", "Ωμέγα Привет", "<b>&amp; (x) \\ %s", "日本語"])
def test_a_name_stays_text(name, booklet, save):
    page = booklet(save(BELTS.replace('"Night shift"', f"'{name}'")))[0]
    assert name in page.extract_text()


def test_a_letter_that_cannot_be_printed_is_reported(save, tmp_path, capsys):
    path = save(ROUTES.replace("Crosstown", "Cat 🐈"))
    assert cli.main(["booklet", str(path), "-o", str(tmp_path / "out.pdf")]) == 0
    assert 'font lacks "🐈"' in capsys.readouterr().err


def test_the_longest_name_fits_whole():
    lines, size = lettering.fit("W" * 200, lettering.BOLD, 12, 150, 20)
    assert "".join(lines) == "W" * 200
    assert len(lines) * size <= 20
    assert max(lettering.width(line, lettering.BOLD, size) for line in lines) <= 150


def test_a_puzzle_without_one_solution_says_so(booklet):
    back = " ".join(booklet(CASES / "routes.toml")[-3].extract_text().split())
    assert "This puzzle has 3 solutions." in back
    assert "This puzzle has no solution." in back


def test_a_puzzle_file_is_never_overwritten(save, refusal):
    path = save(ROUTES)
    assert "ends in .pdf" in refusal("booklet", path, "-o", path)
    assert path.read_text("utf-8") == ROUTES


@pytest.mark.parametrize("game", puzzle_files.GAMES)
def test_the_solved_example_gives_no_other_puzzle_away(game, save):
    manual = (paths.ROOT / "docs/puzzles/files.md").read_text("utf-8")
    samples = re.findall(f'```toml\n(game = "{game}".*?)```', manual, re.DOTALL)
    files = [*paths.PUZZLES.glob(f"{game}-*.toml"), *map(save, samples)]
    canonical, example = generator_of(game).canonical, cards.ARTISTS[game].EXAMPLE
    others = {canonical(entry.setup) for path in files for entry in puzzle_files.read(path).puzzles}
    assert len(others) > 100
    assert canonical(example) not in others
    (verdict,) = solving.solve_file(
        puzzle_files.PuzzleFile(game, [puzzle_files.Entry("", example, 1)])
    )
    assert verdict.count == 1
