"""The built site on a local server, and headless Chromium to visit it.

The tests first play the page's Python with no browser, through `visitor`: puzzles and whole table
games by touch, and seeded walks with a change of size at every step. Chromium then repeats such
deeds, with reloads, and must show the same words and address after each one. Touch, the gamepad and
interrupted sound are emulated.

GLOWTOWN_CHROMIUM names the browser, if it is not on the PATH. Without Chromium or Node.js the tests
skip and say why, or fail if GLOWTOWN_NO_SKIPS is set.
"""

import functools
import http.server
import os
import shutil
import threading

import pytest

from glowtown_tools.errors import UserError
from glowtown_tools.node import node_package
from glowtown_tools.web.browser import BrowserBoard
from glowtown_tools.web.device.display import Display
from glowtown_tools.web.site import RUNTIME, site_files, write_site
from page_visitor import Visitor

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
OWN_PUZZLES = """
game = "routes"
title = "<i>Ours</i>"

[[puzzle]]
name = "<img src=x> & é"
red = { start = "b2 right", goals = ["d5"] }
arrows = { turn = 1 }
"""
# Frames come only when a test asks, which makes every visit repeatable, and cheap.
CLOCK = """
let now = 0, next;
performance.now = () => now;
window.requestAnimationFrame = (frame) => { next = frame; };
window.advance = (ms) => { for (; ms > 0; ms -= 100) next((now += 100)); };
"""
# With no GPU, glows and shadows would take most of the tests' time.
PLAIN = """
const plain = new CSSStyleSheet();
plain.replaceSync(`* { filter: none !important; animation: none !important;
  box-shadow: none !important; background: none !important } #bloom { display: none }`);
document.adoptedStyleSheets = [plain];
"""


def lacking(reason):
    (pytest.fail if os.environ.get("GLOWTOWN_NO_SKIPS") else pytest.skip)(reason)


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def visitor(drive, monkeypatch):
    """Opens the page's Python with no browser."""
    monkeypatch.setattr(BrowserBoard, "root", str(drive))
    monkeypatch.setattr(Display, "folder", f"{drive}/lib/glowtown/")
    return Visitor


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    try:
        node_package(*RUNTIME)
    except UserError as error:
        lacking(str(error))
    own = tmp_path_factory.mktemp("puzzles") / "ours.toml"
    own.write_text(OWN_PUZZLES, encoding="utf-8")
    folder = tmp_path_factory.mktemp("server") / "games"  # a site need not be at a server's root
    write_site(site_files([own]), folder)
    return folder


@pytest.fixture(scope="session")
def address(site):
    handler = functools.partial(QuietHandler, directory=site.parent)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{site.name}/"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    program = os.environ.get("GLOWTOWN_CHROMIUM") or next(
        filter(None, map(shutil.which, BROWSERS)), None
    )
    if not program:
        lacking("Chromium is not on the PATH, and GLOWTOWN_CHROMIUM does not name it")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        lacking("the playwright package is not installed")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0  # Chromium has no sandbox for root
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, chromium_sandbox=not is_root)


@pytest.fixture
def visit(browser, address):
    """Opens the page. The test fails on any console error, or any request to another site."""
    contexts, complaints = [], []

    def heed(message):
        if message.type == "error":
            complaints.append(message.text)

    def open_page(link="", before="", real_time=False, **device):
        context = browser.new_context(**{"viewport": {"width": 640, "height": 400}, **device})
        contexts.append(context)
        context.on("console", heed)
        context.on("weberror", lambda fault: complaints.append(str(fault.error)))
        context.on("request", lambda r: r.url.startswith(address) or complaints.append(r.url))
        script = PLAIN + CLOCK * (not real_time) + before
        context.add_init_script(f"if (location.protocol === 'http:') {{ {script} }}")
        page = context.new_page()
        page.goto(address + link)
        page.wait_for_selector("#device:not(.loading)")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []
