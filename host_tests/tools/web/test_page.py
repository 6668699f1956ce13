"""The page in headless Chromium, used as a visitor uses it."""

import time

import pytest

CROSSTOWN = "A8A1-1S4E"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
KEYBOARD = {"a": "Enter", "b": "Backspace", "menu": "m", "up": "ArrowUp", "down": "ArrowDown"}
FIRST_WIN = "a a"  # the cursor starts on the right square, and the first arrow offered is right
GAMEPAD = """
window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
navigator.getGamepads = () => [null, pad];
"""


def frames(page, count=1):
    page.evaluate("async (n) => { while (n--) await new Promise(requestAnimationFrame) }", count)


def press(page, keys, touch=False):
    for key in keys.split():
        if touch:
            page.tap(f"[data-key={key}]")
        else:
            page.keyboard.press(KEYBOARD[key])
        frames(page)


def wait_for(page, words, selector="#spoken"):
    deadline = time.monotonic() + 20
    while words not in (shown := page.text_content(selector)):
        assert time.monotonic() < deadline, f"{words!r} never came; the page says {shown!r}"
        frames(page)


def choose(page, label):
    for _ in range(40):
        if label in page.text_content("#spoken p:nth-child(2)"):
            return press(page, "a")
        press(page, "down")
    raise AssertionError(f"the menu has no {label!r}")


def leds(page):
    """The colour of each LED, from the canvas that has a pixel for each."""
    channels = page.evaluate(
        "[...bloom.getContext('2d').getImageData(0, 0, bloom.width, bloom.height).data]"
    )
    return [tuple(channels[at : at + 3]) for at in range(0, len(channels), 4)]


@pytest.mark.parametrize("touch", [False, True], ids=["keyboard", "touch"])
def test_a_puzzle_is_won_and_stays_won_after_a_reload(visit, touch):
    page = visit(**(PHONE if touch else {}))
    press(page, "a a", touch)
    wait_for(page, "1 First light", "#rows")
    press(page, FIRST_WIN, touch)
    wait_for(page, "Solved")
    page.reload()
    wait_for(page, "Routes")
    press(page, "a a", touch)
    wait_for(page, "2 Further on")


def test_a_gamepad_plays_by_stick_and_by_button(visit):
    page = visit(before=GAMEPAD)
    for change, words in [("axes[1]", "Belts"), ("buttons[12].pressed", "Routes")]:
        page.evaluate(f"pad.{change} = 1")
        frames(page)
        page.evaluate(f"pad.{change} = 0")
        wait_for(page, words)
    page.evaluate("pad.buttons[0].pressed = true")
    wait_for(page, "Puzzles", "#rows")


def test_a_swipe_on_the_grid_moves_and_a_tap_chooses(visit):
    page = visit(**PHONE)
    box = page.locator("#grid").bounding_box()
    x, y = box["x"] + 100, box["y"] + 100
    for distance, words in [(60, "Belts"), (-60, "Routes")]:
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x, y + distance)
        page.mouse.up()
        wait_for(page, words)
    page.tap("#grid")
    wait_for(page, "Puzzles", "#rows")


def test_each_game_opens_and_another_grid_size_carries_on_with_it(visit):
    page = visit()
    for game, size in [("Routes", 8), ("Belts", 32), ("Plaza", 16)]:
        choose(page, game)
        choose(page, "Puzzles")
        press(page, "a a")
        title = page.text_content("#spoken p")
        assert title.startswith("1 ")
        page.click(f"text={size}×{size}")
        frames(page)
        assert page.text_content("#spoken p") == title
        assert len(leds(page)) == size * size
        assert len(set(leds(page))) > 3
        press(page, "menu up a b")  # Leave is last, and B then goes back to the launcher


def test_a_link_opens_its_puzzle_and_a_reload_keeps_the_moves(visit):
    page = visit("#" + CROSSTOWN.lower(), reduced_motion="reduce")
    wait_for(page, CROSSTOWN)
    press(page, "a a")
    page.reload()
    wait_for(page, CROSSTOWN)
    press(page, "menu")
    choose(page, "Restart")  # offered only when there are moves


def test_a_game_draws_its_picture_in_colour_beside_real_text(visit):
    page = visit("#" + CROSSTOWN)
    wait_for(page, CROSSTOWN, "#rows")
    channels = page.evaluate(
        "[...new Set(new Uint32Array(sketch.getContext('2d')"
        ".getImageData(0, 0, sketch.width, sketch.height).data.buffer))]"
    )
    assert any(dot & 0xFF != dot >> 16 & 0xFF for dot in channels), "red differs from blue"
    press(page, "menu")
    wait_for(page, "Hint", "#rows")
    assert page.is_hidden("#sketch")


def test_a_bad_code_gets_a_message_and_a_typed_one_opens(visit):
    page = visit("#<b>A8A1%")
    wait_for(page, "“<b>A8A1%” is not a puzzle code", "[role=alert]")
    page.fill("#code", "a8a1 1s4e")
    page.keyboard.press("Enter")
    wait_for(page, CROSSTOWN)
    assert page.text_content("[role=alert]") == ""


def test_names_from_a_pack_stay_text(visit):
    page = visit()
    choose(page, "Routes")
    choose(page, "Puzzles")
    press(page, "up")
    wait_for(page, "<i>Ours</i>", "#rows")
    press(page, "a a")
    wait_for(page, "<img src=x> & é")
    wait_for(page, "<img src=x> & é", "#rows")
    assert page.locator("img, i").count() == 0


@pytest.mark.parametrize(("preference", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_holds_the_lights_still(visit, preference, moves):
    page = visit("#" + CROSSTOWN, reduced_motion=preference)
    wait_for(page, CROSSTOWN)
    seen = set()
    for _ in range(6):
        frames(page)
        seen.add(tuple(leds(page)))
    assert (len(seen) > 1) == moves


def test_a_french_browser_gets_french(visit):
    page = visit(locale="fr-CA")
    wait_for(page, "A choisir")
    assert page.get_attribute("[data-key=up]", "aria-label") == "Haut"


def test_two_tabs_share_their_progress(visit):
    first = visit()
    second = first.context.new_page()
    second.goto(first.url)
    wait_for(second, "Routes")
    press(second, "a a " + FIRST_WIN)
    wait_for(second, "Solved")
    second.reload()
    wait_for(second, "Routes")
    first.bring_to_front()
    press(first, "a a")
    wait_for(first, "2 Further on")


def test_a_damaged_save_is_a_fresh_start(visit):
    page = visit()
    page.evaluate("localStorage['glowtown.nvm'] = localStorage['glowtown.size'] = 'rubbish é'")
    page.reload()
    wait_for(page, "Routes")
    press(page, "a a")
    wait_for(page, "1 First light")


def test_a_browser_that_keeps_nothing_says_so_and_plays(visit):
    page = visit(before="Storage.prototype.setItem = () => { throw new Error('full'); }")
    press(page, "a a " + FIRST_WIN)
    wait_for(page, "Solved")
    wait_for(page, "keep your progress", "[role=alert]")
