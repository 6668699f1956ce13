"""What the attract loop shows: each game's marquee and title."""

import shutil

import pytest

from builds import board_with, boot, idle
from glowtown import GAMES
from glowtown.picture import KEYS, STATUS
from glowtown_tools import paths
from pictured import assert_caption_fits, picture_of


def attracting(game, **options):
    rig = boot(board_with(attract=20, games=(game,), **options))
    while type(rig.screen).__name__ != "Invitation":
        rig.shell.step(100)
    return rig


def demonstrating(game):
    rig = attracting(game)
    while type(rig.screen).__name__ != "Demo":
        rig.shell.step(100)
    return rig


@pytest.mark.parametrize("language", ["en", "fr", "es"])
@pytest.mark.parametrize("game", GAMES)
def test_the_marquee_leaves_room_for_the_invitation_and_the_sentence(game, language, tmp_path):
    shutil.copytree(paths.ROOT / "languages", tmp_path / "languages")
    rig = attracting(game, root=tmp_path)
    rig.shell.settings.language = language
    rig.shell.apply_settings()
    assert language != "es" or rig.screen.caption()[2] == "Pulsa un botón"
    assert picture_of(rig.shell).blocks[0][0] == game + "/marquee"
    shown = set()
    for _ in range(16):
        parts = picture_of(rig.shell).boxes[-1][0]
        shown.add(parts)
        assert_caption_fits(rig.shell, parts)
        idle(rig, 1)
    assert KEYS in shown and shown <= {KEYS, STATUS | KEYS}


def test_the_sentence_takes_turns_with_the_picture():
    rig = demonstrating("plaza")
    rig.screen.view.advertise = lambda picture: False
    assert picture_of(rig.shell).boxes[0][0] == KEYS
    rig.wait(7500)
    assert picture_of(rig.shell).boxes[0][0] == STATUS | KEYS


def test_a_view_may_lay_its_own_picture_above_the_invitation():
    rig = demonstrating("routes")
    rig.screen.view.advertise = lambda picture: picture.bar(0, 0, 128, 54) or True
    assert [block[0] for block in picture_of(rig.shell).blocks] == ["bar"]
    assert_caption_fits(rig.shell, KEYS)
