"""Spacing in a pavement is ignored, unless it could be a gap."""

import pytest

from glowtown.plaza import puzzle
from glowtown_tools.puzzle_files import read

FIRST_ROW = 5


@pytest.fixture
def pavement(save):
    head = "game = 'plaza'\n[[puzzle]]\nfigures = { green = 2 }\npavement = '''\n"
    return lambda rows: save(head + rows.replace("/", "\n") + "\n'''\n")


@pytest.mark.parametrize(
    ("rows", "row"),
    [
        ("GYG   GYB/BOG   GOB/XYO   OBY", 1),
        ("GYG\tGYB/BOG\tGOB/XYO\tOBY", 1),
        ("GYG   GYB/BOG    GOB/ XYO   OBY", 1),
        ("G Y G       G Y B/B O G       G O B/X Y O       O B Y", 1),
        ("GY GB/BO GO/XY OB", 1),
        ("G YGB/BO GO/X YOB", 1),
        ("GYG GYBBYO/BOG GOBBOY/XYO OBYXGO", 1),
        ("GY  G", 1),
        ("GYGGYBBYO/BOGGOBBOY/XYOOBYXGO/GYG   GYB/BOG   GOB/XYO   OBY", 4),
        ("BYO/BOY/XGO/ GYB/ OBY/ YOB", 4),
        (" BYO/ BOY/ XGO/GYB/OBY/YOB", 1),
        ("BYO/ BOY/XGO/   GYB/   OBY/    YOB", 4),
        ("B Y O/B O Y/X G O/  G Y B/  O B Y/  Y O B", 4),
        ("BYO/BOY/  GYB/  OBY", 3),
        ("GGYBOX/BOBXYO/XYOGBY/   OYB/   GXY/   BOG", 4),
        ("BYO/BOY/XGO////GYB/OBY/YOB", 4),
    ],
)
def test_spacing_that_could_be_a_gap_is_refused(rows, row, pavement, refusal):
    filled = [number for number, text in enumerate(rows.split("/"), FIRST_ROW) if text]
    line = refusal("solve", pavement(rows))
    assert f"mine.toml, line {filled[row - 1]}: puzzle 1: pavement's row {row} " in line
    assert "type a . for each square with no tile" in line


@pytest.mark.parametrize(
    "rows",
    [
        "G Y G G Y B/B O G G O B/X Y O O B Y",
        "G   Y   G/B   O   G/X   Y   O",
        "  G\tY\tG/  B\tO\tG/  X\tY\tO",
        "GYG GYB/BOG GOB/XYO OBY//GYG GYB/BOG GOB/XYO OBY",
        "G Y G  G Y B/B O G  G O B/X Y O  O B Y",
        "GYGGYB/BO   GGOB/XYOOBY",
        "G YGGYB/B O G G O B/XYOOB Y  ",
        "GGYBOX/BOBXYO/XYOGBY/. . . OYB/. . . GXY/. . . BOG",
        "    BYO/    BOY/    XGO/    GYB/    OBY/    YOB",
        "BYO/    BOY/    XGO/    GYB/    OBY/    YOB",
        "BYO/ BOY/XGO/ GYB/OBY/ YOB",
        "BYO/BOY/XGO/GYB/   OBY/YOB",
    ],
)
def test_other_spacing_is_ignored(rows, pavement):
    (entry,) = read(pavement(rows)).puzzles
    assert puzzle.decode(entry.setup)[0] == "".join(rows.split()).replace("/", " ").split()
