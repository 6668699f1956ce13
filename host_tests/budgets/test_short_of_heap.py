from glowtown.play import packs, puzzles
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
