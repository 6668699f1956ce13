import re

import pytest

from glowtown.shell.words import _search
from glowtown_tools.paths import DEVICE_PACKAGE, FIRMWARE

PARTS = sorted({path.name for path in DEVICE_PACKAGE.glob("**/words/*/*.txt")})
FONTS = sorted((FIRMWARE / "glowtown_hardware" / "fonts").glob("*.pbm"))
# The fonts draw these as a plain space.
FRENCH_SPACES = "\u00a0\u202f"


def table(language, part):
    (path,) = DEVICE_PACKAGE.glob(f"**/words/{language}/{part}")
    lines = path.read_text(encoding="utf-8").splitlines()
    pairs = [line.split(" = ", 1) for line in lines if line and not line.startswith("#")]
    assert all(len(pair) == 2 for pair in pairs), "each line is `key = text`"
    assert len(dict(pairs)) == len(pairs), "a key stands twice"
    return dict(pairs)


def placeholders(words):
    return {key: sorted(re.findall(r"\{[^}]*\}", text)) for key, text in words.items()}


@pytest.mark.parametrize("part", PARTS)
def test_both_languages_have_the_same_keys_and_placeholders(part):
    assert placeholders(table("fr", part)) == placeholders(table("en", part))


@pytest.mark.parametrize("font", FONTS, ids=lambda path: path.stem)
def test_every_letter_has_a_glyph(font):
    glyphs = set(font.read_bytes().split(b"\n")[1][1:].decode() + FRENCH_SPACES)
    texts = [text for part in PARTS for code in ("en", "fr") for text in table(code, part).values()]
    assert "é" in "".join(texts)
    assert [text for text in texts if not set(text) <= glyphs] == []


def test_every_key_that_the_code_spells_out_exists():
    sources = "".join(path.read_text(encoding="utf-8") for path in DEVICE_PACKAGE.rglob("*.py"))
    spelt = set(re.findall(r'text\(\s*"(\w+)\.(\w+)"\s*[,)]', sources))
    assert len(spelt) > 50
    assert [key for key in spelt if key[1] not in table("en", key[0] + ".txt")] == []


def test_a_line_is_found_wherever_it_falls_in_its_file(tmp_path):
    path = tmp_path / "part.txt"
    for padding in [0, *range(490, 520)]:
        path.write_bytes(("#" * padding + "\n" * bool(padding) + "name = é|b\nend = z").encode())
        found = [_search(str(path), name) for name in ("name", "end", "ame")]
        assert found == ["é\nb", "z", None]
