"""The cartoon that Belts shows in the attract loop."""

import shutil

import pytest

from builds import board_with, boot
from glowtown.belts.entry import ENTRY
from glowtown.belts.parade import album_art
from glowtown.belts.parade.album_art import Album
from glowtown.belts.parade.shot_art import Shot
from glowtown.belts.parade.sprite_art import Sprite
from glowtown.frame import Frame
from glowtown.ink import BRIGHT, GREEN, MID, OFF, RED, STYLE_MASK
from glowtown_tools import paths
from glowtown_tools.simulator.flashing import MOST_FLASHES, flashing
from glowtown_tools.simulator.simulator import Simulator
from pictured import assert_caption_fits, picture_of
from rig import Rig

ART = {size: Album(f"art_{size}") for size in (8, 16, 32)}


def shots(size):
    screenplay = Album("screenplay_8" if size == 8 else "screenplay")
    [story] = screenplay.parts(b"story")
    return [next(screenplay.parts(name)) for line in story[1:] for name in line]


TOLD = {size: shots(size) for size in ART}


def names_in(script):
    return [line[0] for line in script[1:] if not line[0].startswith(b"@")]


def test_no_picture_needs_a_large_gap_in_the_heap():
    sprites = [Sprite(ART[32], name) for name in set(ART[32].names)]
    bands = [band for sprite in sprites for pose in sprite._poses for band in pose]
    assert 100 < max(len(part) for band in bands for part in band) <= 256


def watch(rig):
    """Yields at each tenth of a second, until the cartoon closes itself."""
    rig.shell.open(ENTRY.trailer)
    cartoon = rig.screen
    for _ in range(340):
        rig.shell.step(100)
        if rig.screen is not cartoon:
            return
        yield
    raise AssertionError("it is too long for a passer-by")


def test_a_left_half_is_mirrored_and_a_picture_is_clipped_at_the_edge(tmp_path, monkeypatch):
    (tmp_path / "belts/parade").mkdir(parents=True)
    (tmp_path / "belts/parade/art.txt").write_bytes(b"=eye\r\nRR\r\n\r\n=eyes <\r\ng_.G\r\n")
    monkeypatch.setattr(album_art, "FOLDER", f"{tmp_path}/")
    frame = Frame(8)
    frame.fill(0, 0, 8, 1, RED | MID)
    Sprite(Album("art"), b"eyes").draw(frame, 3, 1, 0)
    under, bright = RED | MID, GREEN | BRIGHT
    assert list(frame.cells[:8]) == [OFF, under, bright, bright, under, OFF, GREEN | MID, under]
    assert not any(frame.cells[8:])


@pytest.mark.parametrize("size", ART)
def test_every_picture_is_used_and_is_a_rectangle(size):
    used = {name for script in TOLD[size] for name in names_in(script)}
    for name in ART[size].names:
        assert name in used
        for lines in ART[size].parts(name):
            assert len({len(row) for line in lines[1:] for row in line}) == 1, name


def test_the_screenplay_names_no_picture_that_nobody_has_drawn():
    drawn = {name for pictures in ART.values() for name in pictures.names}
    assert {name for script in TOLD[8] + TOLD[32] for name in names_in(script)} <= drawn


@pytest.mark.parametrize("size", ART)
def test_the_still_of_every_shot_has_a_large_bright_figure(size):
    for script in TOLD[size]:
        shot, frame = Shot(script, ART[size]), Frame(size)
        shot.draw(frame, shot.still, shot.still)
        assert sum(ink & STYLE_MASK == BRIGHT for ink in frame.cells) >= size * size // 7, script


@pytest.mark.parametrize("size", ART)
def test_no_moment_is_nearly_dark(size):
    for script in TOLD[size]:
        shot = Shot(script, ART[size])
        for time in range(shot.length):
            frame = Frame(size)
            shot.draw(frame, time, time + 1)
            assert sum(map(bool, frame.cells)) >= size * size // 8, (time, script)


@pytest.mark.parametrize("size", ART)
def test_with_reduced_motion_each_shot_is_one_still(size):
    rig = Rig(size, reduced_motion=1)
    stills = {bytes(rig.shell.frame.cells) for _ in watch(rig)}
    assert len(stills) == len(TOLD[size])


@pytest.mark.parametrize("language", ["en", "fr", "es"])
def test_every_shot_has_words_that_fit(language, tmp_path):
    shutil.copytree(paths.ROOT / "languages", tmp_path / "languages")
    rig = boot(board_with(root=tmp_path))
    rig.shell.settings.language = language
    rig.shell.apply_settings()
    for _ in watch(rig):
        words = rig.screen.caption()[1]
        assert len(words) <= 21 and "belts_cartoon" not in words
        assert_caption_fits(rig.shell, sum(box[0] for box in picture_of(rig.shell).boxes))


@pytest.mark.parametrize("build", ["pocket", "faire", "kiosk"])
def test_nothing_in_it_flashes(build):
    simulator = Simulator(build)
    simulator.circuit.draws_display = False
    simulator.shell.settings.attract = 0
    with simulator.inside():
        simulator.shell.idle.load_timers()
        simulator.shell.open(ENTRY.trailer)
    assert 1 <= flashing(simulator, "wait:32000").rate <= MOST_FLASHES
