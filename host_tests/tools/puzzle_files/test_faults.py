"""Each fault gets one line with its place, its cause and its mend."""

import random

import pytest

from glowtown_tools import paths
from glowtown_tools.errors import UserError
from glowtown_tools.puzzle_files import read
from glowtown_tools.puzzle_files.notation import NOTATIONS
from typed_files import BELTS, PLAZA, ROUTES

CROSSTOWN = 'puzzle 1 "Crosstown": '
CAFE = 'puzzle 2 "Café corner": '
FAULTS = [
    (ROUTES, '"d1 down"', "“d1 down”", "line 6: curly quotes"),
    (ROUTES, '"Crosstown"', '"Crosstown”', "line 4: curly quotes"),
    (ROUTES, '"d1 down"', '"d1 down”', "line 6: curly quotes"),
    (ROUTES, "/.....\n'''", "/.....\n’’’", "line 19: curly quotes"),
    (ROUTES, "/.....\n'''", "/.....", "line 12: these quotes never close"),
    (ROUTES, "'''", '"""', 'line 16: a \\ bend (backslash) is lost inside """'),
    (ROUTES.replace("'''", '"""'), ".\\....", ".....\\", "line 16: a \\ bend"),
    (ROUTES.replace("'''", '"""'), ".\\....", ".\\\\...", "line 16: a \\ bend"),
    (ROUTES, "streets", "street", CAFE + 'it has an unknown key "street"; did you mean "streets"?'),
    (ROUTES, 'goals = ["b1"]', 'goal = ["b1"]', 'did you mean "goals"?'),
    (ROUTES, "jog", "jogs", 'did you mean "jog"?'),
    (ROUTES, "[[puzzle]]", "[[puzzles]]", 'did you mean "puzzle"?'),
    (ROUTES, "[[puzzle]]", "[puzzle]", "line 8: cannot declare"),
    (ROUTES, '[[puzzle]]\nname = "Ca', 'name = "Ca', "line 8: cannot overwrite a value; a key"),
    (ROUTES, '[[puzzle]]\nname = "Cr', 'name = "Cr', "put a line [[puzzle]] above it"),
    (ROUTES, "blue =", "Red =", CROSSTOWN + 'it has "red" twice'),
    (ROUTES, "arrows =", 'title = "x"\narrows =', "move it above the first [[puzzle]]"),
    (ROUTES, "arrows =", "serial = 1\narrows =", 'serial 1 is also that of "Crosstown"'),
    (ROUTES, "arrows =", "level = 1\narrows =", "level is 1; use one of starter, junior"),
    (ROUTES, '"routes"', '"belts"', 'red is for game = "routes"'),
    (ROUTES, '"routes"', "routes", "line 1: invalid value; put text in straight quotes"),
    (ROUTES, 'game = "routes"', "", "game is missing"),
    (ROUTES, "game =", "format = 2\nfuture = 1\ngame =", "format 2 is from a later Glowtown"),
    (ROUTES, "/.....", "/....", CAFE + "streets is ragged: row 6 has 5 squares; give it 6"),
    (ROUTES, "/.....\n", "", "streets has 5 rows"),
    (ROUTES, "/.....", "/..|..", 'streets has "|" in row 6, column 4'),
    (ROUTES, '"a4"', '"e6"', CROSSTOWN + "a blue goal overlaps the tip of red's start at e6"),
    (ROUTES, '"a4"', '"a1"', "a blue goal overlaps the standard streets' bend at a1"),
    (ROUTES, '"c2"', '"a6"', "a red goal overlaps a bend at a6"),
    (ROUTES, '"c2"', '"c6"', "a red goal overlaps a red goal at c6"),
    (ROUTES, '"a4"', '"a7"', 'a goal of blue is "a7"; give one square from "a1" to "f6"'),
    (ROUTES, '["a4"]', "[]", "blue has 0 goals"),
    (ROUTES, "d1 down", "d1 up", "points off the board"),
    (ROUTES, "d1 down", "d1 dwon", 'did you mean "down"?'),
    (ROUTES, "d1 down", "d1", 'give a square and a direction, like "d6 right"'),
    (ROUTES, "turn = 2", "turn = 6", "there are 9 arrows; use 8 at most"),
    (ROUTES, "turn = 2", "turn = true", "arrows.turn is true"),
    (ROUTES, "Crosstown", "x" * 201, "name is over 200 characters"),
    (ROUTES, '"Crosstown"', "'Tom's'", "line 4: the text holds its own kind of quote"),
    (ROUTES, '"Crosstown"', '"The "big" one"', "line 4: the text holds its own kind of quote"),
    (ROUTES, ', goals = ["b1"]', ',\n goals = ["b1"]', "line 5: { is still open"),
    (ROUTES, "Crosstown", r"Year 4\blue\trains", r"line 4: \b in the name would be a control"),
    (ROUTES, '"Café corner"', r'"""a\\\right"""', r"line 9: \r in the name"),
    (
        ROUTES,
        "game =",
        '"title" = "4\\new"\ngame =',
        r"title would be a control character; type \\",
    ),
    (ROUTES, '[[puzzle]]\nname = "Ca', '[[Puzle]]\nname = "Ca', "line 8: the file has an unknown"),
    (ROUTES, "arrows = {", "[arrows]\nx = {", "line 11: arrows belongs to a puzzle"),
    (ROUTES, '["b1"] }', '["b1"], }', "line 5: a comma comes just before }; remove that comma"),
    (ROUTES, '"c6", "c2"', '"c6, c2"', 'has "c6, c2" in one pair of quotes; write ["c6", "c2"]'),
    (ROUTES, '["c6", "c2"]', '"C6 C2"', 'write ["c6", "c2"]'),
    (BELTS, "[6, 4]", '"6,4"', 'rolls has "6,4" in one pair of quotes; write [6, 4]'),
    (PLAZA, "[2]", '["2, 3"]', 'green has "2, 3" in one pair of quotes; write [2, 3]'),
    (ROUTES, "/.....", "/", "row 6 has 1 square;"),
    (ROUTES, "arrows =", "tip = 99\narrows =", "tip is 99; use a whole number from 0 to 15"),
    (BELTS, "U  R  DL U  R  D", "URDURD", 'belts has "URDURD" in row 2; put spaces between'),
    (BELTS, "[6, 4]", "[6, 7]", "a roll is 7; use a whole number from 1 to 6"),
    (BELTS, "[6, 4]", "[6.4]", "a roll is 6.4"),
    (BELTS, "[6, 4]", "[6 4]", "line 5: unclosed array; put commas"),
    (BELTS, "[6, 4]", str([1] * 9), "there are 9 rolls"),
    (BELTS, "rolls = [6, 4]", "", "rolls is missing"),
    (BELTS, "DL U", "DLU", "belts is ragged: row 2 has 5 squares"),
    (BELTS, "DL U", "DD U", 'belts has "DD" at c2'),
    (PLAZA, "[2]", "[2, 2]", "green has two figures of length 2"),
    (PLAZA, "[2]", "[8]", "a length of green is 8"),
    (PLAZA, "green", "red", 'unknown key "red"'),
    (PLAZA, "GGYBOX", "GGYB0X", 'pavement has "0" in row 1, column 5'),
    (PLAZA, "GGYBOX", "GGYBO", "pavement is ragged: row 1 has 5 squares; give it 6"),
    (PLAZA, "GGYBOX\n", "GGYBOX\n" * 14, "pavement is 6 by 19"),
    (PLAZA.replace("\n...", "\n   XXX"), "", "", "row 4 is pushed in with spaces"),
]


@pytest.mark.parametrize(("clean", "right", "wrong", "message"), FAULTS, ids=lambda v: v[-25:])
def test_a_slip_is_placed_and_explained(clean, right, wrong, message, save, refusal):
    line = refusal("solve", save(clean.replace(right, wrong)))
    assert "mine.toml" in line
    assert message in line


@pytest.mark.parametrize("spacing", ["\n", "\r\n\r\n  "])
@pytest.mark.parametrize(
    ("clean", "right", "wrong"),
    [
        (ROUTES, '"routes"', '"rutes"'),
        (ROUTES, 'game = "routes"', 'game = "routes"\nID = 99999'),
        (ROUTES, '"a4"', '"e6"'),
        (ROUTES, '"c2"', '"z2"'),
        (ROUTES, "jog", "jogs"),
        (ROUTES, "streets", "Street"),
        (ROUTES, "/.....", "/..._"),
        (ROUTES, "/.....", "/./"),
        (ROUTES, '"Café corner"', '"Café corner"\nserial = 1'),
        (ROUTES, '"Café corner"', '"Café corner"\nlevel = "hard"'),
        (BELTS, "[6, 4]", "[6, 7]"),
        (BELTS, "DL U", "DD U"),
        (BELTS, "DL U", "DLU"),
        (PLAZA, "[2]", "[8]"),
        (PLAZA, "...GXY", "...G0Y"),
        (PLAZA, "'''\nGGYBOX\nBOBXYO", "'''GGYBOX\nBOBXY0"),
    ],
    ids=lambda text: text[-12:],
)
def test_a_fault_is_placed_on_its_own_line(clean, right, wrong, spacing, save, refusal):
    text = clean.replace(right, wrong).replace("\n", spacing)
    line = text[: text.index(wrong.splitlines()[-1])].count("\n") + 1
    assert f"mine.toml, line {line}: " in refusal("solve", save(text))


def test_a_missing_key_is_placed_on_its_puzzles_heading(save, refusal):
    assert "line 3: puzzle 1" in refusal("solve", save(BELTS.replace("rolls =", "# rolls =")))


@pytest.mark.parametrize(("game", "released"), [("routes", 10), ("belts", 7), ("plaza", 6)])
def test_a_file_may_still_ask_for_every_tip_that_it_could(game, released):
    """test_conformance.py checks that the device can open a puzzle with any tip."""
    assert released <= NOTATIONS[game].TIPS


def test_a_profile_and_a_puzzle_file_are_told_apart(save, refusal):
    assert "give it after --board" in refusal("solve", paths.BOARDS / "faire.toml")
    assert "give it without --board" in refusal("wiring", "--board", save(ROUTES))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "the file is empty"),
        (b'game = "routes"', "there are no puzzles"),
        (b"{\\rtf1 game}", "save it as plain text"),
        (b"\x89PNG\r\n\0\0", "this is not text"),
        ("# é\n".encode() + "# é".encode("cp1252"), "line 2: this is not text"),
        (b"#" * (2**21 + 1), "over 2 MB"),
        (b"[[puzzle]]\n" * 5001, "over the limit of 5000"),
        (b"a = " + b"[" * 9999, "nested too deeply"),
        (b"a" + b".a" * 99999 + b" = 1", "too many dots"),
        (b"id = " + b"9" * 9999, "thousands of digits"),
        (ROUTES.replace("turn = 2", "turn = 0x" + "f" * 9999).encode(), "a huge number"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_a_file_that_is_no_puzzle_file_is_refused(content, message, save, refusal):
    assert message in refusal("solve", save(content))


def test_a_name_in_a_message_cannot_drive_the_terminal(save, refusal):
    text = ROUTES.replace("Crosstown", "a\\u001b[2J\\u000ab").replace("a4", "z9")
    assert '"a\\x1b[2J\\nb"' in refusal("solve", save(text))


def test_random_slips_never_give_a_traceback(save):
    chance = random.Random(1)
    keys = [*"\"'[]{}=,.#\\/ \n\t0179aUX“é\0", "", "'''", '"""', "[[puzzle]]", "[]", "{}", "true"]
    refused = 0
    for _ in range(800):
        text = chance.choice([ROUTES, BELTS, PLAZA])
        start = chance.randrange(len(text))
        text = text[:start] + chance.choice(keys) + text[start + chance.choice([0, 1, 1, 6]) :]
        try:
            read(save(text))
        except UserError as error:
            assert "mine.toml" in str(error) and "; " in str(error), text
            refused += 1
    assert 600 < refused < 800
