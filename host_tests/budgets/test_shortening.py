"""Which names are shortened. test_tour.py runs the whole product with them."""

import pytest

from glowtown_tools.build.compiler import Compiler
from glowtown_tools.build.names import name_table
from glowtown_tools.build.names.shortening import shorten

SOURCES = {
    "glowtown/base.py": b"""
import struct
class Base:
    declared: int
    def inherited(self, pack):
        self.by_string = getattr(self, "by_string", struct.pack)
        return [].append, sorted([], default_key=1)
    def append(self, default_key): pass
    def called_by_script(self): pass
""",
    "glowtown/child.py": b"""
from glowtown.base import Base
class Child(Base):
    def own(self): pass
""",
    "glowtown/apart.py": b"def elsewhere(thing): thing.declared = 1",
    "code.py": b"thing.called_by_script()",
}


@pytest.fixture(scope="module")
def built():
    compiler = Compiler()
    files = {
        f"lib/{name[:-3]}.mpy": compiler.compile(source, name) for name, source in SOURCES.items()
    }
    return files, shorten(files, SOURCES)


def test_only_names_that_nothing_else_can_know_are_shortened(built):
    _, names = built
    assert set(names.short) == {"Base", "Child", "declared", "inherited", "own", "elsewhere"}


def test_names_that_may_meet_on_one_object_stay_apart(built):
    _, names = built
    together = ("declared", "inherited", "own")
    assert len({names.short[name] for name in together}) == len(together)


def test_names_that_cannot_meet_share(built):
    _, names = built
    assert len(set(names.short.values())) < len(names.short)


def test_a_traceback_can_be_spelt_out_again(built):
    files, names = built
    title, *table = name_table.read(files["lib/glowtown/child.mpy"])
    assert title == "/lib/glowtown/child.mpy"
    assert names.short["own"] in table
    assert names.long[title] == {names.short[name]: name for name in ("Child", "own")}


def test_an_expression_is_translated_but_not_its_strings(built):
    _, names = built
    assert names.in_code("own.own('.own')") == f"own.{names.short['own']}('.own')"


def test_a_long_name_survives_the_table():
    bytecode = Compiler().compile(b"brief = 1", "module.py")
    longer = name_table.rewrite(bytecode, {"brief": "é" * 100})
    assert name_table.read(longer) == ["module.py", "é" * 100]
    assert name_table.rewrite(longer, {"é" * 100: "brief"}) == bytecode
