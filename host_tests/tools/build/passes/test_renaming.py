import pytest

from glowtown_tools import build, profile
from glowtown_tools.build.passes.renaming import with_new_names

WORDS = {"glowtown/words/en/shell.txt": b"settings = Settings\n"}
RENAMED = {
    "from glowtown.shell.record import A as B": "from glowtown.saves.record import A as B",
    "from glowtown.shell.record import (\nA)\nf()": "from glowtown.saves.record import A\n\nf()",
    "from ..shell.record import A": "from glowtown.saves.record import A",
    "from . import rules": "from glowtown.lamps import rules",
    "import os, glowtown.shell.record as r": "import os, glowtown.saves.record as r",
    "import glowtown.shell.record\nglowtown.shell.record.A": (
        "import glowtown.saves.record\nglowtown.saves.record.A"
    ),
    "f(glowtown.shell.record\n.A, (glowtown.shell\n.record))": (
        "f(glowtown.saves.record\n.A, ((glowtown.saves.record\n)))"
    ),
    "if a:\n from glowtown.shell import modules, text": (
        "if a:\n from glowtown.shell import modules; from glowtown.output import captions as text"
    ),
    "f('é', lambda: shell.open('shell.play', 1))": "f('é', lambda: shell.open(\"play.play\", 1))",
    "PLAY = 'shell.play'": 'PLAY = "play.play"',
    "__import__('glowtown.shell.play')": '__import__("glowtown.play.play")',
    "load('shell.settings'), text('shell.settings')": (
        "load(\"saves.settings\"), text('shell.settings')"
    ),
    "extras = (('shell.settings', b'', 'shell.settings'),)": (
        "extras = (('shell.settings', b'', \"saves.settings\"),)"
    ),
    "shell.play(shell.record)  # 'shell.play'": "shell.play(shell.record)  # 'shell.play'",
}


@pytest.mark.parametrize("old", RENAMED)
def test_old_names_become_new_and_lines_keep_their_numbers(old):
    files = with_new_names({"glowtown/lamps/menu.py": old.encode(), **WORDS})
    assert files["glowtown/lamps/menu.py"].decode() == RENAMED[old]


def test_the_table_costs_the_device_nothing():
    files = build.assemble(profile.load("handheld"), None, as_written=True).files
    assert "lib/glowtown/moved.py" not in files
    assert b"import" not in files["lib/glowtown/__init__.py"]
