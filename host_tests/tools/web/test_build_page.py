"""The "Build one" page, in Chromium."""

import os
import zipfile
from pathlib import Path

import pytest

from downloads import download
from glowtown_tools import profile
from glowtown_tools.cli import main
from glowtown_tools.diagram.parts_list import parts_list

DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture(scope="module")
def page_address(site, address):
    assert main(["web", "-o", str(site.with_name("whole"))]) == 0
    return address.replace(f"/{site.name}/", "/whole/build/")


@pytest.fixture
def page(browser, page_address):
    with browser.new_context() as context:
        faults = []
        context.on("weberror", lambda fault: faults.append(str(fault.error)))
        context.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page = context.new_page()
        page.goto(page_address)
        yield page
    assert faults == []


def saved(page, link_text):
    with page.expect_download() as saving:
        page.get_by_role("link", name=link_text).click()
    return Path(saving.value.path())


def by_command(name, given, tmp_path):
    joined = tmp_path / "joined.uf2"
    assert main(["image", "--board", name, "--uf2", str(given), "-o", str(joined)]) == 0
    return joined.read_bytes()


@pytest.mark.parametrize(
    ("name", "board", "family"),
    [
        ("faire", "raspberry_pi_pico2_w", 0xE48BFF59),
        ("pocket", "adafruit_feather_rp2040_prop_maker", 0xE48BFF56),
    ],
)
def test_a_dropped_download_comes_back_as_the_commands_file(name, board, family, page, tmp_path):
    given = download(tmp_path, board, family)
    page.get_by_role("link", name=name, exact=True).click()
    page.evaluate(DROP, [given.name, list(given.read_bytes())])
    joined = saved(page, f"Save glowtown-{name}.uf2")
    assert joined.read_bytes() == by_command(name, given, tmp_path)


@pytest.mark.skipif(not os.environ.get("GLOWTOWN_UF2"), reason="GLOWTOWN_UF2 is not set")
def test_so_does_real_circuitpython(page, tmp_path):
    given = os.environ["GLOWTOWN_UF2"]
    page.locator("#handheld input").set_input_files(given)
    joined = saved(page, "Save glowtown-handheld.uf2")
    assert joined.read_bytes() == by_command("handheld", given, tmp_path)


def test_a_wrong_file_is_explained_and_takes_the_last_offer_away(page, tmp_path):
    whole = download(tmp_path).read_bytes()
    moved = bytearray(whole)
    moved[512 + 14] = 0x10  # the second block's address is now in the drive
    faults = [
        (b"<html>", "not a UF2"),
        (download(tmp_path, "adafruit_feather_rp2040_prop_maker").read_bytes(), "the Some Board"),
        (whole[:-512], "cut short"),
        (download(tmp_path, version="9.2.8").read_bytes(), "CircuitPython 9.2.8. Use"),
        (download(tmp_path, version="11.0.0").read_bytes(), "from 9.2.9 to 10.x"),
        (download(tmp_path, version="<b>").read_bytes(), "CircuitPython <b>. Use"),
        (moved, "more than CircuitPython"),
    ]
    for data, words in [(whole, "Save glowtown"), *faults]:
        page.evaluate(DROP, ["x.uf2", list(data)])
        page.locator("#handheld .result", has_text=words).wait_for(timeout=5000)
    assert page.locator(".result a").count() == 0


@pytest.mark.parametrize("name", profile.names())
def test_each_build_has_its_parts_diagram_and_zip(name, page):
    page.get_by_role("link", name=name, exact=True).click()
    page.locator(f"#{name} img").scroll_into_view_if_needed()
    page.locator(f"#{name} img").evaluate("image => image.decode()")
    listed = page.locator("section:visible td:nth-child(2)").all_inner_texts()
    assert listed == [item.name for item in parts_list(profile.load(name))]
    bundle = zipfile.ZipFile(saved(page, f"glowtown-{name}.zip"))
    assert (
        f"'name': '{name}'" in bundle.read("Glowtown/CircuitPython 10.x/board_profile.py").decode()
    )
