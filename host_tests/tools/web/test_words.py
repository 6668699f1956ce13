"""The page speaks of taps, and its buttons say what they do."""

import re

import pytest

from glowtown import GAMES
from glowtown_tools.languages import shipped
from glowtown_tools.web.device import taps
from glowtown_tools.web.device.captions import split_legend
from glowtown_tools.web.device.words import WORDS

ABOUT_BUTTONS = re.compile(r"[←↑→↓]|cursor|[Pp]ress (A|an arrow)|\bA (takes|picks|lifts|rides|on )")


@pytest.mark.parametrize("game", ["", *GAMES])
def test_the_pages_own_words_are_in_each_language_and_replace_words_that_exist(visitor, game):
    shell = visitor().shell
    for key, versions in (taps.part(game, "WORDS", "touch_words") or WORDS).items():
        assert set(versions) == {"en", "fr", "es"}
        assert len({line.count("{}") for line in versions.values()}) == 1
        assert key.startswith("page.") or shell.has_text(key), key


@pytest.mark.parametrize("game", GAMES)
def test_no_game_hides_a_prompt_of_the_shared_screens(game):
    assert taps.part(game, "WORDS", "touch_words").keys() & WORDS.keys() == set()


@pytest.mark.parametrize("game", GAMES)
def test_no_lesson_tip_help_or_prompt_teaches_buttons_where_a_tap_will_do(visitor, game):
    shell = visitor(game).shell
    lines = {
        f"{part}.{name}": shell.text(f"{part}.{name}")
        for part, names in shipped.words("en").items()
        for name in names
        if part.startswith(game) and not name.startswith("keys_")
    }
    assert len(lines) > 50
    assert {key: line for key, line in lines.items() if ABOUT_BUTTONS.search(line)} == {}


@pytest.mark.parametrize(
    ("keys", "parts"),
    [
        ("←→↑↓ pick  A lay B no", ["lay", "no", "", "←→↑↓ pick"]),
        ("A arrow  B undo MENU", ["arrow", "undo", "", ""]),
        ("A add  MENU play  B put back", ["add", "put back", "play", ""]),
        ("A roll ←→ tokens", ["roll", "", "", "←→ tokens"]),
    ],
)
def test_a_legend_is_split_at_the_names_of_buttons_however_it_is_spaced(keys, parts):
    assert list(split_legend(keys).values()) == parts


@pytest.mark.parametrize("size", [8, 16, 32])
@pytest.mark.parametrize("language", ["en", "fr", "es"])
@pytest.mark.parametrize("link", ["A8A1-1S4E", "routes/editor", "belts/21/4", "settings"])
def test_both_buttons_are_labelled(visitor, link, language, size):
    player = visitor(link, size, language=language)
    for _ in range(2):
        assert player.caption["a"] and player.caption["b"]
        player.do("tap", 0.25, 0.58).do("wait", 3000)


def test_a_race_says_what_to_tap_and_what_b_does_at_every_question(visitor):
    plan, player = visitor("belts").choose("Race", "Start").play_out(), visitor("belts")
    prompts = set()
    for deed, _, _ in plan.deeds:
        player.do(*deed)
        if not player.rows and taps.is_asking(player.screen):
            assert player.caption["a"] and player.caption["b"]
            prompts.add(player.caption["prompt"])
    assert len(prompts) > 3 and all(prompt.startswith("Tap") for prompt in prompts)


def test_a_belts_puzzle_tells_its_own_rule_and_no_roll(visitor):
    caption = visitor("belts/21/4").caption
    assert "every die" in caption["status"] and "ring" in caption["prompt"]
    assert "roll" not in caption["guide"]["touch"]


def test_plazas_title_counts_the_tiles_in_words(visitor):
    player = visitor("plaza").choose("Table game", "Start")
    assert re.fullmatch(r"\w+ · \d+ tiles left", player.caption["title"])
