import dataclasses
from types import SimpleNamespace

import pytest

from glowtown.play import packs
from glowtown_tools import puzzle_files
from glowtown_tools.build import pack_writer
from glowtown_tools.build.compiler import Compiler
from glowtown_tools.puzzle_files import Entry, PuzzleFile
from rig import Rig
from typed_files import CASES

TINY = PuzzleFile("routes", [Entry("Été", b"\1\2\3", serial=9, tip=2)], 300, mode="double", level=1)
TINY_PACK = (
    b"GLOWPACK\1\x29\0\xbb\x45\x0e\x4d"
    b"\x2c\1\x2c\1\0\1\1\0"
    b"\x09\0\2\5\x21\0\3"
    b"routes\ndouble\nOwn\0\xc3\x89t\xc3\xa9\1\2\3"
)


def compiled(pack):
    return Compiler().compile(pack_writer.module_to_compile(pack), "packs/tested.mpy")


@pytest.fixture
def put(tmp_path):
    (tmp_path / "packs").mkdir()
    return lambda name, data: (tmp_path / "packs" / name).write_bytes(data)


def contents(root, game="routes"):
    for label in packs.shelf(str(root), game)[0]:
        pack = packs.load(str(root), label)
        for n in range(label.count):
            yield Entry(pack.name(n), pack.setup(n), pack.serial(n), tip=pack.tip(n))


def test_the_layout_is_for_good():
    assert pack_writer.pack_up(TINY, "Own") == [TINY_PACK]


@pytest.mark.parametrize(
    ("name", "form"), [("a.mpy", compiled), ("a.py", pack_writer.source_module)]
)
def test_both_forms_load(name, form, put, tmp_path):
    put(name, form(TINY_PACK))
    (label,), skipped = packs.shelf(str(tmp_path), "routes")
    assert (label.id, label.title, label.mode, label.level) == (300, "Own", "double", 1)
    assert list(contents(tmp_path)) == TINY.puzzles
    assert not skipped
    assert packs.shelf(str(tmp_path), "belts") == ([], [])


def test_a_long_file_is_split_into_parts_that_fit_the_heap(put, tmp_path):
    cases = puzzle_files.read(CASES / "plaza.toml")
    entries = [dataclasses.replace(entry, serial=n) for n, entry in enumerate(cases.puzzles * 12)]
    parts = pack_writer.pack_up(dataclasses.replace(cases, puzzles=entries), "Long")
    for number, part in enumerate(parts):
        assert put(f"{-number}.mpy", compiled(part)) <= 3900
        put(f"{-number}.py", pack_writer.source_module(part))
    labels, skipped = packs.shelf(str(tmp_path), "plaza")
    assert [label.title for label in labels][:2] == [f"Long {n}/{len(parts)}" for n in (1, 2)]
    assert list(contents(tmp_path, "plaza")) == entries
    assert not skipped


def test_packs_come_in_order_and_a_copy_shows_once(put, tmp_path):
    for name, pack_id, order in [("a", 300, None), ("b", 2, None), ("c", 400, 1), ("d", 2, None)]:
        (pack,) = pack_writer.pack_up(dataclasses.replace(TINY, id=pack_id, order=order), "")
        put(f"{name}.py", pack_writer.source_module(pack))
    assert [label.id for label in packs.shelf(str(tmp_path), "routes")[0]] == [400, 2, 300]


@pytest.mark.parametrize(
    ("name", "form"), [("a.mpy", compiled), ("a.py", pack_writer.source_module)]
)
def test_no_damage_gives_a_wrong_puzzle(name, form, put, tmp_path):
    sound = form(TINY_PACK)
    flipped = [sound[:n] + bytes([sound[n] ^ 4]) + sound[n + 1 :] for n in range(len(sound))]
    named = 0
    for damaged in flipped + [sound[:n] for n in range(len(sound))]:
        put(name, damaged)
        skipped = packs.shelf(str(tmp_path), "routes")[1]
        assert list(contents(tmp_path)) == ([] if skipped == [name] else TINY.puzzles)
        named += len(skipped)
    assert named >= 2 * len(TINY_PACK)


def test_foreign_files_are_named_and_never_run_and_litter_is_ignored(put, tmp_path):
    put("later.mpy", compiled(TINY_PACK.replace(b"GLOWPACK\1", b"GLOWPACK\2")))
    put("mine.toml", b'game = "routes"')
    put("script.py", b'raise SystemExit("ran")')
    put("video.mpy", bytes(100_000))
    put("._a.mpy", b"\0\5\x16\7")
    (tmp_path / "packs" / "folder").mkdir()
    foreign = ["folder", "later.mpy", "mine.toml", "script.py", "video.mpy"]
    assert packs.shelf(str(tmp_path), "routes") == ([], foreign)


def test_a_drive_with_no_packs_has_an_empty_shelf(tmp_path):
    assert packs.shelf(str(tmp_path), "routes") == ([], [])


def test_a_name_stays_text(put, tmp_path):
    name = '"); import os #\n\0 GLOWPACK'
    puzzles = PuzzleFile("routes", [Entry(name, b"", 1), Entry("𝄞" * 200, b"", 2)])
    (pack,) = pack_writer.pack_up(puzzles, name)
    put("a.mpy", compiled(pack))
    spelt_out = '"); import os #\\n\\x00 GLOWPACK'
    assert [entry.name for entry in contents(tmp_path)] == [spelt_out, "𝄞" * 60]
    assert packs.shelf(str(tmp_path), "routes")[0][0].title == spelt_out


def put_many(put, count, **facts):
    entries = puzzle_files.read(CASES / "routes.toml").puzzles[-1:]
    for number in range(count):
        puzzles = dataclasses.replace(TINY, puzzles=entries, **{"id": 1000 - number} | facts)
        (pack,) = pack_writer.pack_up(puzzles, f"Pack {1000 - number}")
        put(f"p{number}.py", pack_writer.source_module(pack))


def test_two_hundred_packs_are_listed_in_order_with_only_a_few_in_memory(put, tmp_path):
    put_many(put, 200)
    catalogue = packs.Catalogue(str(tmp_path), "routes")
    assert [label.id for label in catalogue] == list(range(801, 1001))
    assert len(catalogue._page) <= 12
    rig = Rig(root=tmp_path).choose("Routes").choose("Puzzles").press("up")
    assert "200/200" in rig.text
    assert rig.press("a a").screen.record.pack_id == 1000


def test_a_games_menu_only_glances_at_the_packs_of_other_games(put, tmp_path, monkeypatch):
    put("routes.mpy", compiled(TINY_PACK))
    put("unknown.mpy", compiled(TINY_PACK.replace(b"routes", b"routez")))
    files, read = [], packs._read
    monkeypatch.setattr(packs, "_read", lambda root, file: files.append(file) or read(root, file))
    assert packs.shelf(str(tmp_path), "plaza") == ([], ["unknown.mpy"])
    assert files == ["unknown.mpy"]


@pytest.mark.parametrize(
    ("pack_id", "level", "count", "has_graded"),
    [(4, 1, 4, True), (4, 1, 3, False), (4, -1, 4, False), (1, 1, 4, False), (300, 1, 4, False)],
)
def test_only_a_shipped_level_can_serve_a_rush(put, tmp_path, pack_id, level, count, has_graded):
    entries = [Entry("", b"", serial) for serial in range(1, count + 1)]
    puzzles = dataclasses.replace(TINY, puzzles=entries, id=pack_id, level=level)
    put("a.mpy", compiled(*pack_writer.pack_up(puzzles, "A")))
    assert packs.Catalogue(str(tmp_path), "routes").has_graded == has_graded


def test_a_games_menu_reads_each_pack_once_and_feeds_the_watchdog(put, tmp_path, monkeypatch):
    put_many(put, 60)
    rig, events, read = Rig(root=tmp_path), [], packs._read
    rig.board.power = SimpleNamespace(feed=lambda: events.append("fed"))
    monkeypatch.setattr(packs, "_read", lambda *place: events.append("read") or read(*place))
    rig.choose("Routes")
    assert events.count("read") == 60
    assert "read read" not in " ".join(events)


@pytest.mark.parametrize("pack_id", [29, 300])
def test_a_pack_with_an_unknown_mode_is_listed_and_played(put, tmp_path, pack_id):
    put_many(put, 1, id=pack_id, mode="triple")
    rig = Rig(root=tmp_path).choose("Routes").choose("Puzzles").press("a a")
    assert rig.screen.record.pack_id == pack_id
