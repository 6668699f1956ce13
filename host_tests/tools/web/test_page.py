"""The page in headless Chromium, used as a visitor uses it."""

import pytest

from glowtown.routes.art.grid_art import Art
from released_files import RELEASED

CROSSTOWN = "A8A1-1S4E"
TOUCH = {"has_touch": True, "is_mobile": True}
PHONE = {"viewport": {"width": 360, "height": 640}, **TOUCH}
ROOMY = [(360, 640), (412, 640), (360, 880), (640, 360)]
SCREENS = [*ROOMY, (320, 568), (375, 553), (568, 320), (844, 340)]
GAMEPAD = """
window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
navigator.getGamepads = () => [null, pad];
"""
# Each visible control's box, cut to the window.
TARGETS = """[...document.querySelectorAll("#device :is(button, label), #leds")]
  .filter((each) => each.checkVisibility() && !each.closest("#rows > :nth-child(n + 4)"))
  .map((each) => [each.id || each.textContent || each.dataset.key, each.getBoundingClientRect()])
  .map(([name, box]) => [name, Math.min(box.right, innerWidth) - Math.max(box.left, 0),
    Math.min(box.bottom, innerHeight) - Math.max(box.top, 0)])"""
STATE = """[["title", "message", "status"].map((id) => document.getElementById(id).textContent),
  location.hash.slice(1)]"""


def wait(page, milliseconds=100):
    page.evaluate(f"advance({milliseconds})")


def says(page, selector="#caption"):
    return page.text_content(selector)


def reload(page):
    page.reload()
    page.wait_for_selector("#device:not(.loading)")


def touch(page, selector, x=0.5, y=0.5):
    """Playwright's own tap waits for frames, which costs ten times as much."""
    point = page.evaluate(
        """([selector, x, y]) => {
          const element = document.querySelector(selector);
          element.scrollIntoView({ block: "nearest", inline: "nearest" });
          const box = element.getBoundingClientRect();
          return [box.left + box.width * x, box.top + box.height * y];
        }""",
        [selector, x, y],
    )
    page.touchscreen.tap(*point)


def repeat(page, name, *arguments):
    """One of a `Visitor`'s deeds, by touch."""
    if name == "wait":
        wait(page, *arguments)
    elif name == "tap":
        touch(page, "#leds", *arguments)
    elif name == "tap_row":
        touch(page, f"#rows > :nth-child({arguments[0] + 1}) .option")
    elif name == "tap_choice":
        touch(page, f"#choices > :nth-child({arguments[0] + 1})")
    else:
        touch(page, f"[data-key={arguments[0]}]")


def leds(page):
    """The colour of each LED, from the canvas that has a pixel for each."""
    return page.evaluate(
        "[...new Uint32Array(bloom.getContext('2d')"
        ".getImageData(0, 0, bloom.width, bloom.height).data.buffer)]"
    )


def enter(page, times=1):
    for _ in range(times):
        page.keyboard.press("Enter")


@pytest.mark.parametrize("game", ["Routes", "Belts", "Plaza"])
def test_each_game_is_won_by_touch_alone(visit, visitor, game):
    plan = visitor().choose(game, "Puzzles", "Junior").do("tap", 0.02, 0.02).play_out()
    assert "press" not in [deed[0] for deed, _, _ in plan.deeds]
    page = visit(**PHONE)
    for deed, words, address in plan.deeds:
        repeat(page, *deed)
        assert page.evaluate(STATE) == [words, address], deed
    assert "Solved" in says(page)


@pytest.mark.parametrize(("game", "table"), [("belts", "race"), ("plaza", "table")])
def test_a_table_game_is_begun_by_touch_against_the_computer(visit, visitor, game, table):
    plan = visitor(game)
    plan.choose(plan.shell.text(f"{game}.{table}"), "Start").play_out()
    page = visit("#" + game, **PHONE)
    assert plan.repeatable > 8
    for deed, words, address in plan.deeds[: min(40, plan.repeatable)]:
        repeat(page, *deed)
        assert page.evaluate(STATE) == [words, address], deed


@pytest.mark.parametrize(
    ("seed", "link"), [(0, "routes/editor"), (1, "belts/lesson/4"), (2, "plaza/lesson/2"), (3, "")]
)
def test_reloads_and_changes_of_size_change_nothing_along_a_walk(visit, visitor, seed, link):
    plan = visitor(link).wander(seed, 24)
    page = visit("#" + link, **PHONE)
    for step, (deed, words, address) in enumerate(plan.deeds):
        if step % 8 == 7:
            before = page.evaluate(STATE), leds(page), says(page, "#device")
            reload(page)
            assert (page.evaluate(STATE), leds(page), says(page, "#device")) == before
        elif step % 4 == 1:
            touch(page, f"label:has([value='{(8, 16)[step // 4 % 2]}'])")
            assert len(leds(page)) < 32 * 32
            touch(page, "label:has([value='32'])")
        repeat(page, *deed)
        assert page.evaluate(STATE) == [words, address], (step, deed)


def test_with_no_memory_kept_the_address_and_the_save_bring_the_game_back(visit):
    page = visit("#" + CROSSTOWN, before="sessionStorage.clear()")
    enter(page, 2)
    reload(page)
    page.keyboard.press("m")
    assert "Restart" in says(page, "#rows")  # offered only when there are moves


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_it_fills_a_phone_and_every_target_takes_a_finger(visit, width, height):
    page = visit("#" + CROSSTOWN, viewport={"width": width, "height": height}, **TOUCH)
    assert page.locator("#device").bounding_box() == {
        "x": 0,
        "y": 0,
        "width": width,
        "height": height,
    }
    assert page.evaluate("document.documentElement.scrollWidth") == width
    goal = page.locator("#goal").bounding_box()
    assert "steer the light" in says(page, "#goal") and 0 < goal["y"] < height - goal["height"]
    assert page.locator("#leds").bounding_box()["width"] / 32 * Art(32).pitch >= 44
    seen = set()
    for control in ("[data-key=a]", "#menu", "#menu"):
        targets = page.evaluate(TARGETS)
        assert [name for name, *sides in targets if min(sides) < 44] == []
        seen.update(name for name, *_ in targets)
        touch(page, control)
    assert {"learn", "hook", "Hint"} <= seen


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_a_square_of_plaza_takes_a_finger_with_the_room_beside_it(visit, visitor, width, height):
    """Another colour's square is to the right of this one, and none above or to the left."""
    screen = {"viewport": {"width": width, "height": height}, **TOUCH}
    page, view = visit("#plaza/31/1", reduced_motion="reduce", **screen), visitor("plaza/31/1").view
    touch(page, "#play")
    camera, box = view.painter.camera, page.locator("#leds").bounding_box()
    led = box["width"] / camera.size
    assert round(led * camera.pitch) >= (44 if (width, height) in ROOMY else 37)
    place = view.game.pavement.position(view.square)
    right, bottom = [
        box[side] + ((at + 1) * camera.pitch - camera.gap / 2 - edge) * led
        for side, at, edge in zip("xy", place, camera.origin, strict=True)
    ]
    pictures = set()
    for left, up in ((18, 18), (1, 1), (44, 1), (1, 44), (44, 44)):
        page.touchscreen.tap(right - left, bottom - up)
        wait(page, 1000)
        assert "other end" in says(page)
        pictures.add(tuple(leds(page)))
        touch(page, "[data-key=b]")
    assert len(pictures) == 1


@pytest.mark.parametrize("link", [CROSSTOWN, "belts/21/4", "plaza/31/1"])
def test_what_to_tap_next_is_never_cut_off(visit, link):
    page = visit("#" + link, **PHONE)
    touch(page, "#play")
    wait(page, 2000)
    assert "Tap" in says(page, "#caption")
    assert page.evaluate("caption.scrollHeight <= caption.clientHeight + 1")
    assert page.locator("#status.squeezed").count() == 0


def test_the_lessons_are_a_tap_from_a_link_and_back_returns_to_it(visit):
    page = visit("#" + CROSSTOWN.lower(), **PHONE)
    assert len(leds(page)) == 32 * 32
    touch(page, "#learn")
    assert "1 First light" in says(page)
    page.go_back()
    page.wait_for_selector(f"#title:text('{CROSSTOWN}')")


def test_a_win_by_keyboard_is_kept_for_another_visit(visit):
    page = visit(real_time=True, before="localStorage['glowtown.size'] = 8")
    enter(page, 4)
    page.wait_for_selector("#status:text('Solved')")
    page.goto(page.url.partition("#")[0])
    page.wait_for_selector("#rows .chosen")
    enter(page, 2)
    assert "2 Move first" in says(page)


def test_a_gamepad_plays_and_a_swipe_moves(visit):
    page = visit(before=GAMEPAD)
    for change, words in [("axes[1]", "Belts"), ("buttons[12].pressed", "Routes")]:
        page.evaluate(f"pad.{change} = 1, advance(100), pad.{change} = 0, advance(100)")
        assert says(page, "#status") == words
    box = page.locator("#grid").bounding_box()
    page.mouse.move(box["x"] + 100, box["y"] + 100)
    page.mouse.down()
    page.mouse.move(box["x"] + 100, box["y"] + 160)
    page.mouse.up()
    assert says(page, "#status") == "Belts"
    page.evaluate("pad.buttons[0].pressed = true, advance(100)")
    assert "Puzzles" in says(page, "#rows")


def test_a_game_draws_its_picture_in_colour_and_names_what_a_does(visit):
    page = visit("#belts/21/1")
    dots = page.evaluate(
        "[...new Set(new Uint32Array(map.getContext('2d')"
        ".getImageData(0, 0, map.width, map.height).data.buffer))]"
    )
    assert any(dot & 0xFF != dot >> 16 & 0xFF for dot in dots), "red differs from blue"
    assert says(page, "[data-key=b] small") == "look"
    page.keyboard.press("m")
    assert page.is_hidden("#map")


def test_a_mistyped_code_can_be_mended_and_its_link_copied(visit):
    page = visit("#<b>A8A1%", permissions=["clipboard-read", "clipboard-write"])
    assert "“<b>A8A1%” is no puzzle’s code or link" in says(page, "[role=alert]")
    page.fill("#code", "a8a1–1s4f")
    for key in ("Enter", "Backspace", "e", "Enter"):
        page.keyboard.press(key)
    assert says(page, "#title") == CROSSTOWN
    assert says(page, "[role=alert]") == ""
    page.click("#share")
    page.wait_for_selector("#notice:text('copied')")
    assert page.evaluate("navigator.clipboard.readText()").endswith("/games/#" + CROSSTOWN)


def test_names_from_a_pack_stay_text(visit):
    page = visit("#routes")
    for label in ("Puzzles", "<i>Ours</i>"):
        page.locator("#rows .option", has_text=label).click()
    enter(page)
    assert "<img src=x> & é" in says(page, "#title")
    assert page.locator("img, i").count() == 0


def test_the_lights_hold_still_when_the_browser_asks_for_less_motion(visit):
    page = visit("#" + CROSSTOWN, reduced_motion="reduce")

    def moves():
        return len({(wait(page, 200), *leds(page)) for _ in range(3)}) > 1

    assert not moves()
    page.emulate_media(reduced_motion="no-preference")
    page.screenshot()  # the page hears of it with the next real frame
    assert moves()


def test_a_french_browser_gets_french(visit):
    page = visit(locale="fr-CA")
    assert says(page, "[data-key=a] small") == "choisir"
    assert page.get_attribute("[data-key=up]", "aria-label") == "Haut"


def test_two_tabs_share_their_progress(visit):
    first = visit("#routes")
    second = first.context.new_page()
    second.goto(first.url)
    second.wait_for_selector("#rows .chosen")
    enter(second, 3)
    wait(second, 6000)
    assert "Solved" in says(second)
    first.bring_to_front()
    enter(first)
    assert "2 Move first" in says(first)


def test_a_save_of_the_first_release_opens_and_a_damaged_one_is_a_fresh_start(visit):
    saved = (RELEASED / "saves/tables.nvm").read_bytes().rstrip(b"\xff").hex()
    page = visit("#belts", before=f"localStorage['glowtown.nvm'] ??= '{saved}'")
    enter(page)
    assert page.url.endswith("#belts/continue")
    page.context.add_init_script(
        "localStorage['glowtown.nvm'] = localStorage['glowtown.size'] = 'rubbish é';"
        "for (const name of Object.keys(sessionStorage)) sessionStorage[name] = '7\\nrubbish'"
    )
    reload(page)
    assert says(page, "#status") == "Learn to play"


def test_a_browser_that_keeps_nothing_says_so_and_plays(visit):
    page = visit(before="Storage.prototype.setItem = () => { throw new Error('full'); }")
    enter(page, 4)
    wait(page, 6000)
    assert "Solved" in says(page)
    assert "keep your progress" in says(page, "[role=alert]")


def test_sound_that_was_interrupted_is_resumed_by_the_next_touch(visit):
    interrupted = """window.resumed = 0;
      Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "interrupted" });
      AudioContext.prototype.resume = async () => resumed++;"""
    page = visit(before=interrupted, **PHONE)
    for _ in range(2):
        touch(page, "[data-key=down]")
        wait(page, 500)
    page.evaluate("resumed = 0")
    touch(page, "h1")
    assert page.evaluate("resumed") > 0


def test_every_token_is_in_sight_and_a_race_is_shared_as_its_menu(visit, visitor):
    plan = visitor("belts").choose("Race", "Start").play_out()
    phone = {"viewport": {"width": 390, "height": 664}, **TOUCH}
    page = visit("#belts", permissions=["clipboard-read", "clipboard-write"], **phone)
    for deed, words, _ in plan.deeds:
        repeat(page, *deed)
        if words[2] == "Lay a token?":
            break
    assert page.locator("#choices button").count() == 7
    for width, height in ((390, 664), (320, 568), (568, 320), (844, 340)):
        page.set_viewport_size({"width": width, "height": height})
        display = page.locator("#display").bounding_box()
        for button in page.locator("#choices button").all():
            box = button.bounding_box()
            for start, side in (("x", "width"), ("y", "height")):
                assert box[side] >= 44
                assert 0 <= box[start] - display[start] <= display[side] - box[side]
    page.click("#share")
    page.wait_for_selector("#notice:text('stays in your browser')")
    assert page.evaluate("navigator.clipboard.readText()").endswith("/#belts")


@pytest.mark.parametrize("name", ["micropython.wasm", "micropython.js"])
def test_a_download_that_breaks_off_can_be_tried_again(browser, address, name):
    with browser.new_context() as context:
        page = context.new_page()
        page.route("**/" + name, lambda route: route.abort())
        page.goto(address + "#" + CROSSTOWN)
        page.wait_for_selector("#title:text('did not arrive')")
        page.unroute("**/" + name)
        page.click("#retry")
        page.wait_for_selector(f"#title:text('{CROSSTOWN}')")


def test_a_slow_download_says_so_and_a_failed_one_says_why(browser, address):
    with browser.new_context() as context:
        page, held = context.new_page(), []
        page.route("**/drive.bin", lambda route: held.append(route))
        page.goto(address, wait_until="commit")
        page.wait_for_selector("#status:text('on their way')")
        held[0].fulfill(status=404)
        page.wait_for_selector("#prompt:text('drive.bin: 404')")
