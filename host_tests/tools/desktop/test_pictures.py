import pytest
from PIL import Image

from glowtown_tools import paths
from glowtown_tools.cli import main
from glowtown_tools.desktop import pictures

DRAWN = paths.ROOT / "docs" / "pictures"


@pytest.mark.parametrize("name", pictures.STILLS)
def test_each_still_can_be_drawn_again(name, tmp_path):
    assert main(["pictures", name, "-o", str(tmp_path)]) == 0
    with Image.open(tmp_path / name) as fresh, Image.open(DRAWN / name) as kept:
        assert fresh.size == kept.size


def test_the_films_keys_still_lead_where_they_should():
    for scene in pictures.FILMS["glowtown.gif"]:
        assert scene.shows in pictures.act(scene).text


def test_the_readmes_gif_is_small():
    assert (DRAWN / "glowtown.gif").stat().st_size < 1_500_000


def test_a_scene_gone_astray_is_not_drawn(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(pictures.STILLS, "lost.png", pictures.Scene("handheld", "", "Solved"))
    assert main(["pictures", "lost.png", "-o", str(tmp_path)]) == 2
    assert "lost.png: its keys lead to" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
