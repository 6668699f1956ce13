"""Content that the device cannot hold is named, and what deployed before still does."""

import pytest

from glowtown.plaza import puzzle
from glowtown.saves.progress import SOLVED, Progress
from glowtown.saves.store import Store
from glowtown_tools import cli
from glowtown_tools.build import capacity, pack_writer
from glowtown_tools.errors import UserError
from glowtown_tools.puzzle_files import Entry, PuzzleFile
from typed_files import PLAZA

LARGEST = puzzle.encode(["GYBOXG" * 3] * 18, [(0, 2)])


def plaza_file(count, name="Square", **facts):
    return PuzzleFile("plaza", [Entry(name, LARGEST, n + 1) for n in range(count)], **facts)


def test_3200_large_puzzles_are_packed():
    assert 100 < len(pack_writer.pack_up(plaza_file(3200), "Many")) < 256


def test_too_many_for_one_file_get_one_line_with_a_number_that_fits():
    with pytest.raises(UserError, match="would fill 320 packs.* keep the first 2550,"):
        pack_writer.pack_up(plaza_file(3200, "\U0001f3e0" * 60), "Many")
    assert len(pack_writer.pack_up(plaza_file(2550, "\U0001f3e0" * 60), "Many")) == 255


def test_a_set_up_that_no_pack_can_hold_is_named():
    with pytest.raises(UserError, match='"Vast" takes 256 bytes'):
        pack_writer.pack_up(PuzzleFile("plaza", [Entry("Vast", bytes(256), 1)]), "")


def test_a_reserved_id_is_built_with_a_warning(save, tmp_path, capsys):
    mine = save("id = 29\n" + PLAZA)
    assert cli.main(["build", "-o", str(tmp_path / "out"), str(mine)]) == 0
    (line,) = capsys.readouterr().err.splitlines()
    assert "mine.toml: id 29 is kept for Glowtown's own packs" in line
    assert (tmp_path / "out/packs/mine_29.mpy").exists()


def test_200_packs_are_fine_and_many_more_are_not():
    files = [plaza_file(10, id=256 + n) for n in range(200)]
    assert not list(capacity.warnings([], files, 221))
    assert "make 400 packs" in next(capacity.warnings([], files, 400))


@pytest.mark.parametrize(("count", "fits"), [(1, True), (4, False)])
def test_the_warning_comes_before_the_save_overflows(count, fits):
    files = [plaza_file(5000, id=256 + n) for n in range(count)]
    nvm = bytearray(b"\xff" * 4096)
    store = Store(nvm)
    for file in files:
        for serial in (*range(256, 5000, 256), 5000):
            Progress(store).mark(file.id, serial, SOLVED)
    store.flush()
    assert (Progress(Store(nvm)).state(256, 5000) == SOLVED) == fits
    assert any("save has room" in line for line in capacity.warnings([], files, 1)) != fits
