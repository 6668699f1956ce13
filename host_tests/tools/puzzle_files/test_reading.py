"""However a file is typed or saved, it means the same."""

import re
import unicodedata

import pytest

from glowtown_tools import puzzle_files
from glowtown_tools.puzzle_files import Entry, PuzzleFile, dumps, read
from typed_files import BELTS, CASES, PLAZA, ROUTES


def all_but_names(change):
    return lambda text: "\n".join(
        line if line.startswith("name") else change(line) for line in text.split("\n")
    )


def grid_rows(change):
    return lambda text: re.sub(r"(?m)^[A-Z./\\ ]{6,}$", lambda row: change(row[0]), text)


HABITS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 from Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "ANSI": lambda text: text.encode("cp1252"),
    "CR LF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last line end": str.rstrip,
    "capitals": all_but_names(str.upper),
    "small letters": all_but_names(str.lower),
    "one heading in capitals": lambda text: text.replace("[[puzzle]]", "[[ Puzzle ]]", 1),
    "indented": lambda text: text.replace("\n", "\n\t  "),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "double spacing": lambda text: text.replace("\n", "\n\n"),
    "spaces inside quotes": lambda text: re.sub('"([^"]*)"', r'" \1 "', text),
    "no-break spaces": all_but_names(lambda line: line.replace(" ", "\xa0")),
    "zero-width spaces": all_but_names(lambda line: line + "\u200b"),
    "separate accents": lambda text: unicodedata.normalize("NFD", text),
    "corrected dots": grid_rows(lambda row: row.replace("...", "…")),
    "spaced squares": grid_rows(lambda row: row if " " in row else " ".join(row)),
    "one row pushed in": lambda text: text.replace("'''\n", "'''\n    ", 1),
    "escaped bends": lambda text: text.replace("'''", '"""').replace("\\", "\\\\"),
    "lists of one": lambda text: re.sub(r'\[("\w+"|\d)\]', r"\1", text),
    "code fence": lambda text: f"```toml\n{text}```\n",
    "remarks": lambda text: f"# it's “mine”\nauthor = 'Zoë'\n{text}solution = ['a', 'b']\n",
}


@pytest.mark.parametrize("clean", [ROUTES, BELTS, PLAZA], ids=puzzle_files.GAMES)
@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_of_typing_changes_nothing(habit, clean, save):
    assert read(save(HABITS[habit](clean))) == read(save(clean))


def test_a_guess_at_the_encoding_is_said_aloud(save, capsys):
    read(save(ROUTES.encode("cp1252")))
    assert "line 9: not UTF-8" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "setup"),
    [(ROUTES, "850e22110136 4857"), (BELTS, "684826 12c124 258248 421a44 212481 128229 0604")],
)
def test_a_file_keeps_its_meaning(text, setup, save):
    assert read(save(text)).puzzles[0].setup == bytes.fromhex(setup)


def test_a_pack_id_follows_from_the_game_and_the_files_name(save):
    assert read(save(ROUTES, "Routes.toml")).pack_id == 22170
    assert read(save("id = 300\n" + ROUTES)).pack_id == 300


def test_names_and_serials_default_to_the_position(save):
    puzzles = read(save(re.sub("name.*", "", ROUTES))).puzzles
    assert [(entry.name, entry.serial) for entry in puzzles] == [("Puzzle 1", 1), ("Puzzle 2", 2)]


@pytest.mark.parametrize("game", puzzle_files.GAMES)
def test_what_is_written_reads_back(game, save):
    puzzles = read(CASES / f"{game}.toml")
    assert read(save(dumps(puzzles))) == puzzles


def test_every_optional_key_and_any_name_reads_back(save):
    name = "l’été \"x\" \\ ''' \x1b[2J\n[[Puzzle]] # “日本”"
    entry = Entry(name, read(save(ROUTES)).puzzles[0].setup, serial=0, level=4, tip=3)
    puzzles = PuzzleFile("routes", (entry,), id=7, title=name, mode="double", level=0, order=0)
    assert read(save(dumps(puzzles))) == puzzles


@pytest.mark.parametrize("typed", [r"'4\blue\trains'", r'"4\\blue\\trains"'])
def test_a_name_may_hold_backslashes_and_notes_may_hold_escapes(typed, save):
    text = ROUTES.replace('"Crosstown"', typed + '\nnotes = "a\\nb"  # name = "\\t"')
    assert read(save(text)).puzzles[0].name == r"4\blue\trains"
