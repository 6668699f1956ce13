from glowtown.play import packs
from glowtown.play.shelf import Shelf
from rig import Rig


def test_a_next_pack_that_finds_no_room_ends_the_course_and_loads_later(drive, monkeypatch):
    shelf = Shelf(Rig(root=drive).shell, "routes")
    first, second = shelf.labels[:2]
    shelf.play(first, first.count - 1)

    def no_room(root, label):
        raise MemoryError

    with monkeypatch.context() as patch:
        patch.setattr(packs, "load", no_room)
        assert shelf.following() is None
    assert shelf.following().setup == packs.load(str(drive), second).setup(0)
