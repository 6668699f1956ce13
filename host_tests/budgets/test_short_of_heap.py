from glowtown import frame
from glowtown.play import packs, puzzles
from glowtown.saves import store
from rig import Rig


def test_a_next_pack_that_finds_no_room_ends_the_course_and_loads_later(drive, monkeypatch):
    shell = Rig(root=drive).shell
    first, second, *_ = puzzles.catalogue(shell, "routes")
    series = puzzles.series_at(shell, first, first.count - 1)

    def no_room(root, label):
        raise MemoryError

    with monkeypatch.context() as patch:
        patch.setattr(packs, "load", no_room)
        assert series.following() is None
    assert series.following().setup == packs.load(str(drive), second).setup(0)


def test_a_save_that_finds_no_room_to_be_compacted_waits_for_a_later_press(monkeypatch):
    nvm = bytearray(b"\xff" * 256)
    saved = store.Store(nvm)
    for value in (b"a" * 200, b"b" * 200):
        saved.put(1, value)
        saved.flush(False)

    def no_room(body):
        raise MemoryError

    with monkeypatch.context() as patch:
        patch.setattr(store, "_record", no_room)
        saved.after_press()
    assert store.Store(nvm).get(1) == b"a" * 200
    saved.after_press()
    assert store.Store(nvm).get(1) == b"b" * 200


def test_a_frame_that_finds_no_room_for_a_copy_is_kept_in_rows(monkeypatch):
    def no_room(cells):
        raise MemoryError

    drawn, blank = frame.Frame(32), frame.Frame(32)
    drawn.fill(3, 5, 7, 27, 0x23)
    with monkeypatch.context() as patch:
        patch.setattr(frame, "bytes", no_room, raising=False)
        kept = drawn.keep()
    blank.restore(kept)
    assert blank.cells == drawn.cells
