"""The manual's links lead somewhere, and its list of what programs may use is whole."""

import importlib
import re

import pytest

from glowtown.moved import MOVED
from glowtown_tools.paths import ROOT
from released_files import RELEASED

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text("utf-8"))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    broken = []
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        if not target.exists() or anchor and anchor not in anchors_of(target):
            broken.append(f"{path}#{anchor}")
    assert broken == []


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page for page in PAGES[1:] if page.relative_to(ROOT).as_posix() not in readme] == []


def listed_names():
    text = (ROOT / "docs/code/api.md").read_text("utf-8").split("```")[1]
    for line in text.replace("\n      ", " ").splitlines()[1:]:
        if not line.startswith(" "):
            package = line
            continue
        leaf, names = line.strip().split(": ")
        module = f"{package}.{leaf}".removesuffix(".__init__")
        yield from ((module, name) for name in names.split(", "))


def test_the_list_of_names_is_true_and_has_all_that_was_released():
    listed = set(listed_names())
    assert [pair for pair in listed if not hasattr(importlib.import_module(pair[0]), pair[1])] == []
    released = set()
    for line in (RELEASED / "names.txt").read_text().splitlines():
        if not line.startswith(" "):
            module = MOVED.get(line, line)
        elif callable_name := re.match(r"  (\w+)\(", line):
            released.add((module, callable_name[1]))
    assert len(released) > 400 and released - listed == set()
