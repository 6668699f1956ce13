import inspect

import pytest

from glowtown.game import Game
from glowtown_tools import build, cli, profile
from glowtown_tools.build.compiler import Compiler

LINES, FIRST = inspect.getsourcelines(Game.play)
NUMBER = FIRST + next(n for n, line in enumerate(LINES) if "self.refusal(move)" in line)


@pytest.mark.parametrize("ending", [".mpy", ".py"])
def test_names_are_spelt_out(ending, glowtown, save):
    compiler = Compiler() if ending == ".mpy" else None
    names = build.assemble(profile.load("pocket"), compiler).names
    short, path = names.short, names.paths.get("game", "/lib/glowtown/game")
    assert "refusal" in short
    text = (
        "\x1b]0;code.py\x1b\\Traceback (most recent call last):\r\n"
        '  File "code.py", line 27, in <module>\r\n'
        f'  File "{path}{ending}", line {NUMBER}, in {short.get("play", "play")}\r\n'
        f"AttributeError: '{short['Game']}' object has no attribute '{short['refusal']}'\r\n"
    )
    *start, place, code, message = glowtown("traceback", save(text, "crash.txt")).splitlines()
    assert start == ["Traceback (most recent call last):", '  File "code.py", line 27, in <module>']
    assert place.endswith(f'game{ending}", line {NUMBER}, in Game.play')
    assert code == "    reason = self.refusal(move)"
    assert "Game" in message.split("'")[1].split(" or ")
    assert message.endswith("has no attribute 'refusal'")


def test_a_traceback_from_other_source_gets_a_warning(save, capsys):
    text = f'File "lib/glowtown/game.mpy", line {NUMBER}, in _999\nFile "lib/glowtown/a.py", line 0'
    assert cli.main(["traceback", str(save(text))]) == 0
    printed = capsys.readouterr()
    assert "in _999" in printed.out and "other source" in printed.err


def test_text_with_no_traceback_is_refused(refusal, save):
    assert "copy the whole traceback" in refusal("traceback", save("hello"))
