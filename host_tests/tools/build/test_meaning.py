"""The build keeps a program's meaning, or refuses it and names the line.

Each program is a few modules, and prints something. It runs as written on CPython, as a drive of
source on CPython, and as a drive of bytecode on MicroPython. Small programs have few short names,
so any two names that the build thinks cannot meet are very likely to share one.
"""

import re
import subprocess
import sys
import textwrap

import pytest

import bytecode
from glowtown_tools import build, paths, profile
from glowtown_tools.build.compiler import Compiler
from glowtown_tools.errors import UserError

BASE = """
--- base
class Screen:
    def __init__(self): self.first, self.second = 1, 2
    def third(self): return self.first + self.second
"""
CHILD = """
    def fill_in(self): self.alpha, self.beta, self.gamma = 10, 20, 30
child = Child()
child.fill_in()
print(child.alpha, child.beta, child.gamma, child.third())
"""
NUMBERS = "--- numbers\nRED = 32\n_SECRET = 7\n"

KEPT = {
    "base imported under another name": f"""{BASE}
--- main
from glowtown.base import Screen as Base
class Child(Base):{CHILD}""",
    "base renamed by a third module": f"""{BASE}
--- middle
from glowtown import base
Parent = base.Screen
--- main
from glowtown.middle import Parent as Base
class Child(Base):{CHILD}""",
    "base chosen as it runs": f"""{BASE}
--- main
from glowtown import base
class Other: pass
class Child(base.Screen if base else Other):{CHILD}""",
    "mixin": f"""{BASE}
--- mixin
class Mixin:
    def mix(self): self.left, self.middle, self.right = 5, 6, 7
--- main
from glowtown.base import Screen
from glowtown.mixin import Mixin
class Both(Screen, Mixin): pass
both = Both()
both.mix()
print(both.third(), both.left)""",
    "borrowed method": f"""{BASE}
--- main
from glowtown.base import Screen
class Child:
    __init__ = Screen.__init__
    third = Screen.third{CHILD}""",
    "attribute set from outside": f"""{BASE}
--- other
class Other:
    def __init__(self): self.alpha, self.beta, self.gamma = 0, 0, 0
--- main
from glowtown.base import Screen
def decorate(self): self.alpha, self.beta, self.gamma = 10, 20, 30
screen = Screen()
decorate(screen)
print(screen.third(), screen.alpha)""",
    "attribute that may be missing": f"""{BASE}
--- other
class Other:
    alpha = beta = gamma = 0
--- main
from glowtown.base import Screen
try: print(Screen().alpha)
except AttributeError: print("no alpha")
try: print(Screen().beta)
except Exception: print("no beta")""",
    "stand-in for another object": f"""{BASE}
--- main
from glowtown.base import Screen
class Proxy:
    def __init__(self): self.inner, self.alpha, self.beta = Screen(), 8, 9
    def __getattr__(self, name): return getattr(self.inner, name)
print(Proxy().first, Proxy().second, Proxy().third())""",
    "global read in a class's body": """
--- main
alpha, beta = "global", "also"
class Holder:
    one, two, three = 1, 2, 3
    four = alpha, beta
print(Holder.four)""",
    "f-string": f"""{BASE}{NUMBERS}
--- main
from glowtown.base import Screen
from glowtown.numbers import RED
screen = Screen()
print(f"é {{screen.first}} {{RED}}" f" {{screen.third():>{{RED // 8}}}}", RED)""",
    "names put together": """
--- main
class Art:
    def draw_wall(self): return 1
    def door_size(self): return 2
    def on_key(self): return 3
    def at_end(self): return 4
    def go_end(self): return 7
    def north(self): return 5
    def south(self): return 6
def call(name): return getattr(Art(), name)()
for a, b, c, d in [("wall", "door", "key", "end")]:
    print(call("draw_" + a), call("%s_size" % b), call(f"on_{c}"), call("at_{}".format(d)))
print([call(name) for name in "north south".split()])
stem = "go_"
print(call(stem + d))""",
    "a name that waits in a variable": """
--- main
class Bug:
    antenna, shell_colour = 6, 5
    def crawl_fast(self): pass
word, name = "ANTENNA".lower(), "_".join(("crawl", "fast"))
print(getattr(Bug(), word, -1), hasattr(Bug(), name))""",
    "getattr under another name": """
--- main
class Bug:
    antenna, shell_colour = 6, 5
look = getattr
print(look(Bug(), "SHELL_COLOUR".lower(), -1))""",
    "keyword calls": """
--- shapes
def area(width, height=2, **others): return width, height, sorted(others)
--- main
from glowtown.shapes import area
depth = 4
print(area(height=3, width=5, depth=depth), area(**{"width": 1}))""",
    "objects from another library": """
--- own
class Own:
    def group(self): pass
    def popleft(self): pass
    def __init__(self): self.across = self.value = 0
--- main
import re
from collections import deque, namedtuple
queue = deque((), 2)
queue.append(namedtuple("Point", "across down")(1, 2))
print(re.match("a", "a").group(0), queue.popleft().across)""",
    "a name that looks short already": """
--- main
class Pair:
    def __init__(self): self.alpha = 1; setattr(self, "_0", 2); setattr(self, "_1", 3)
print(Pair().alpha)""",
    "an error's class": """
--- main
class JamError(Exception): pass
try: raise JamError
except JamError as error: print(type(error).__name__)""",
    "statements that share a line": f"""{NUMBERS}
--- main
from glowtown.numbers import RED; print("first")
TYPE_CHECKING = False; print("second")
if RED:
    from glowtown.numbers import _SECRET
print(RED.to_bytes(1, "little"), _SECRET)""",
    "a constant passed on": f"""{NUMBERS}
--- middle
from glowtown.numbers import RED
--- main
import glowtown.middle
print(glowtown.middle.RED)""",
    "a constant asked for by a string": f"""{NUMBERS}
--- middle
from glowtown.numbers import RED
--- main
from glowtown import middle
print(getattr(middle, "RED", "gone"))""",
    "another folder's names, asked for by a variable": f"""{BASE}{NUMBERS}
--- middle
from glowtown.base import Screen
from glowtown.numbers import RED
class Child(Screen): pass
--- lamps/__init__
--- lamps/view
from glowtown import middle, numbers
colour, method = "red".upper(), "THIRD".lower()
print(getattr(numbers, colour, -1), getattr(middle, colour, -1), hasattr(middle.Child, method))
--- main
from glowtown.lamps import view""",
    "an import of a name that is put together": """
--- noisy
print("loaded")
--- main
part = "noisy"
__import__("glowtown." + part)""",
    "a module looked for by a name that is put together": """
--- noisy
print("loaded")
--- main
import sys
from glowtown import noisy
print("glowtown." + "NOISY".lower() in sys.modules)""",
    "a constant's name used again": f"""{NUMBERS}
--- main
from glowtown.numbers import RED
def RED(): return "function"
print(RED())""",
    "a constant from a module that acts": """
--- noisy
RED = 1
print("loaded")
--- main
from glowtown.noisy import RED
print(RED)""",
    "definitions that nothing names, and that act": """
--- main
def announce(thing): print("made"); return thing
@announce
def decorated(): pass
def defaulted(value=announce(1)): pass
UNUSED = announce(2)
class Empty:
    @property
    def unread(self):
        return 1
print(Empty() is not None)""",
    "relative imports": f"""{BASE}{NUMBERS}
--- main
from . import numbers
from .base import Screen as Base
print(numbers.RED)
class Child(Base):{CHILD}""",
}

REFUSED = {
    "import *": f"{BASE}--- main\nfrom glowtown.base import *",
    "globals()": "--- main\nglobals()['a' + 'b']",
    "eval()": "--- main\neval('one + two')",
    "__dict__": "--- main\nprint.__dict__",
    "__module__": "--- main\nprint.__module__",
    "__name__": "--- main\nprint.__name__",
    "this getattr()": "--- main\ngetattr(print, input().lower())",
    "type()": "--- main\ntype('Made', (), {})",
    "__getattr__": "--- main\nclass A:\n def __getattr__(self, name): return name == 'one'",
    "base class base": "--- main\nif __name__: make(1)\ndef make(base):\n class A(base): pass",
    "base class make()": "--- main\nclass A(make()): pass",
    "RED of": f"{NUMBERS}--- main\nfrom glowtown import numbers\nnumbers.RED = 1",
    "_SECRET of": f"{NUMBERS}--- main\nimport glowtown.numbers as n\nprint(n._SECRET)",
}


@pytest.fixture
def drive_of(tmp_path, monkeypatch):
    """Makes a program the whole of the project, and builds it."""
    written = tmp_path / "written" / "lib" / "glowtown"
    written.mkdir(parents=True)
    monkeypatch.setattr(paths, "DEVICE_PACKAGE", written)
    (tmp_path / "firmware").mkdir()
    (tmp_path / "firmware/boot.py").write_text("import glowtown.main")
    monkeypatch.setattr(paths, "FIRMWARE", tmp_path / "firmware")
    monkeypatch.setattr(paths, "PUZZLES", tmp_path / "none")
    monkeypatch.setenv("GLOWTOWN_CACHE", str(tmp_path / "cache"))

    def make(program, compiler):
        pieces = re.split(r"--- ([\w/]+)\n", "--- __init__\n" + program)[1:]
        for name, text in zip(pieces[::2], pieces[1::2], strict=True):
            (written / name).parent.mkdir(exist_ok=True)
            (written / f"{name}.py").write_text(textwrap.dedent(text), encoding="utf-8")
        root = tmp_path / ("compiled" if compiler else "source")
        bytecode.write_drive(build.assemble(profile.load("handheld"), compiler), root)
        return root

    return make


def printed(python, root):
    script = f"import sys; sys.path.append({str(root / 'lib')!r}); import glowtown.main"
    ran = subprocess.run([*python, "-c", script], cwd=root, capture_output=True, env={})
    assert not ran.returncode, ran.stdout + ran.stderr
    return ran.stdout


@pytest.mark.parametrize("form", ["source", "bytecode"])
@pytest.mark.parametrize("name", KEPT)
def test_a_built_program_prints_what_the_source_does(name, form, drive_of):
    cpython = [sys.executable, "-S", "-X", "utf8"]
    python = [bytecode.micropython()] if form == "bytecode" else cpython
    built = drive_of(KEPT[name], Compiler() if form == "bytecode" else None)
    assert printed(python, built) == printed(cpython, built.with_name("written")) != b""


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_followed_is_refused_with_its_line(cause, drive_of):
    line = REFUSED[cause].partition("--- main\n")[2].count("\n") + 1
    with pytest.raises(UserError, match=rf"glowtown/main.py, line {line}: .*{re.escape(cause)}"):
        drive_of(REFUSED[cause], None)
