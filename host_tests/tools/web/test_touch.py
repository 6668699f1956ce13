"""Taps and changes of size, in the page's Python. This is what holds the views to each touch.py."""

import pytest

from glowtown.ink import OFF
from glowtown.plaza.town.grid_picture import MORE_TOWN
from glowtown.routes.art.grid_art import Art
from glowtown_tools.web.device import taps

SIZES = (8, 16, 32)
TABLES = {"belts": "Race", "plaza": "table"}


def sit_down(visitor, game):
    visitor.do("follow", game)
    visitor.choose(visitor.shell.text(f"{game}.{TABLES[game].lower()}"))
    return visitor


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", ["routes", "belts", "plaza"])
def test_a_hard_puzzle_is_solved_by_touch(visitor, game, size):
    player = visitor(game, size).choose("Puzzles", "Expert").do("press", "a").play_out()
    assert "Solved" in player.caption["status"]
    assert player.repeatable > len(player.deeds), "a square could not be reached by touch"
    after_opening = [deed[0] for deed, _, _ in player.deeds[3:]]
    assert set(after_opening) <= {"tap", "tap_choice", "wait"}


@pytest.mark.parametrize(("game", "size"), [(game, size) for game in TABLES for size in (8, 32)])
def test_a_table_game_is_played_to_its_end_by_touch(visitor, game, size):
    assert sit_down(visitor(size=size), game).choose("Start").play_out().game.over


def test_people_hand_the_device_over_by_a_tap(visitor):
    player = sit_down(visitor(), "belts").do("tap_row", 3, -1).choose("Start")
    assert list(player.screen.record.seats) == [0, 0]
    assert player.play_out().game.over


@pytest.mark.parametrize("size", SIZES)
def test_every_led_of_the_grid_leads_to_the_square_that_it_is_part_of(visitor, size):
    player, art = visitor("routes/editor", size), Art(size)
    for square in range(36):
        x, y = art.middle(square)
        reach = art.pitch // 2
        for by in (-reach, reach):
            assert player.tap_led(x + by, y - by).screen.cursor == square
            player.do("press", "b")


def test_an_arrow_is_tried_moved_laid_and_lifted(visitor):
    player, middle = visitor("A8A1-1S4E"), Art(32).middle
    player.tap_led(*middle(14)).tap_led(*middle(35))
    assert (player.view.cursor, player.game.arrows) == (35, [])
    assert len(player.tap_led(*middle(35)).game.arrows) == 1
    assert player.tap_led(*middle(35)).game.arrows == []


def test_a_tap_off_the_landings_says_what_to_tap_and_changes_nothing(visitor):
    player = sit_down(visitor(), "belts").choose("Start")
    while player.caption["prompt"] != "Tap your pawn to roll.":
        player.do("wait", 1000)
    pawn = player.view.board.centre(player.view.places[player.view.actor])
    before = str(player.tap_led(*pawn).do("wait", 4000).shell.frame), player.screen.record.moves[:]
    player.tap_led(*pawn)
    assert (str(player.shell.frame), player.screen.record.moves) == before
    assert "ring" in player.caption["message"]


def test_a_tap_just_beside_a_lit_square_of_plaza_picks_it(visitor):
    for by_x, by_y in ((-1, 0), (0, -1), (0, 1)):  # to its right is another lit square
        player = visitor("plaza/31/1").do("wait", 100)
        view, camera = player.view, player.view.painter.camera
        square, pavement = view.square, view.game.pavement
        view.square = next(other for other in view.landings() if other != square)
        x, y = [
            (at + 0.5 + 0.7 * by) * camera.pitch - edge - camera.gap / 2
            for at, by, edge in zip(
                pavement.position(square), (by_x, by_y), camera.origin, strict=True
            )
        ]
        player.do("tap", x / 32, y / 32)
        assert (view.step, view.square) == ("join", square)


def test_a_tap_on_a_standing_figure_lifts_it(visitor):
    player = visitor("plaza").choose("Puzzles", "Starter")  # small, so the view stays still
    player = player.do("press", "right").do("press", "right").do("press", "a").play_out()
    first_end, second_end, *_ = [deed for deed, _, _ in player.deeds if deed[0] == "tap"]
    player = visitor(player.address).do(*first_end).do(*second_end).do("wait", 6000)
    assert len(player.game.pavement.figures) == 1
    colour = player.game.pavement.colour(player.game.pavement.figures[0])
    middle = [(one + other) / 2 for one, other in zip(first_end[1:], second_end[1:], strict=True)]
    assert player.do("tap", *middle).game.pavement.figures == []
    assert player.view.colour == colour


def test_the_map_of_a_pack_names_a_puzzle_and_then_plays_it(visitor):
    player = visitor("plaza").choose("Puzzles", "Expert").do("tap", 0.3, 0.02)
    name = player.caption["status"].split("\n")[0]
    assert player.caption["numbers"] == {"side": 8, "first": 1, "last": len(player.screen._states)}
    assert name.startswith("3 ")
    assert player.do("tap", 0.3, 0.02).screen.course.title == name


def test_a_tap_during_a_showing_starts_the_lesson_and_moves_nothing(visitor):
    player = visitor("belts/lesson/1").do("wait", 500)
    assert player.caption["a"] == "your turn" and "tap the grid" in player.caption["prompt"]
    player.do("tap", 0.1, 0.1)
    assert player.caption["a"] == "ride"
    assert not player.screen.record.is_touched


def test_a_game_with_no_touch_module_has_its_grid_as_a_pad(visitor, monkeypatch):
    assert taps.part("lights", "tap") is None
    monkeypatch.setitem(taps._modules, "glowtown_tools.routes.touch", None)
    player = visitor("A8A1-1S4E")
    start = player.view.cursor
    assert player.do("tap", 0.5, 0.05).do("tap", 0.05, 0.5).view.cursor == start - 7
    assert player.do("tap", 0.5, 0.5).view.in_hand is not None


def test_settings_change_by_their_arrows_and_offer_nothing_for_hardware(visitor):
    player = visitor("settings").do("tap_row", 0, -1)
    assert player.rows[0] == "Brightness: 4"
    hardware = {player.shell.text("settings." + key) for key in ("self_test", "wiring")}
    assert not hardware & set(player.rows)
    assert not [row for row in player.rows if row.startswith(("Stall", "Idle", "Demo"))]


def test_an_exhibits_setting_from_an_older_save_can_be_turned_off(visitor):
    older = visitor()
    older.shell.settings.stall = True
    older.shell.settings.save()
    player = visitor("settings", saved=older.saved).choose("Stall mode: on")
    assert not player.shell.settings.stall


def test_the_editors_piece_is_changed_and_turned_by_touch(visitor):
    player = visitor("routes/editor").do("tap", 0.5, 0.5)
    frames = [str(player.shell.frame)]
    for index in (1, 0):
        frames.append(str(player.do("tap_choice", index).shell.frame))
    assert len(set(frames)) == 3


PLACES = [
    "A8A1-1S4E",
    "routes/editor",
    "routes/rush",
    "belts/lesson/3",
    "plaza/lesson/2",
    "belts",
    "plaza",
]


@pytest.mark.parametrize("seed", range(14))
def test_a_change_of_size_and_back_changes_nothing_on_any_screen(visitor, seed):
    size, link = SIZES[seed % 3], PLACES[seed % len(PLACES)]
    calm, restless = visitor(link, size).wander(seed, 120), visitor(link, size)
    for step, (deed, words, address) in enumerate(calm.deeds):
        stack, saved = list(restless.shell.screens), restless.shell.store._values.copy()
        restless.do("resize", SIZES[(seed + 1 + step % 2) % 3])
        assert (restless.shell.screens, restless.shell.store._values) == (stack, saved)
        restless.do("resize", size).do(*deed)
        assert (restless.words, restless.address) == (words, address), step
    assert restless.saved == calm.saved


@pytest.mark.parametrize("game", ["routes", "belts", "plaza"])
def test_a_win_is_celebrated_to_its_end_through_changes_of_size(visitor, game):
    plan, player = visitor(game).choose("Play a puzzle").play_out(), visitor(game)
    for deed, _, _ in plan.deeds:
        player.do(*deed)
        for size in (8, 16, 32):
            player.do("resize", size)
    for size in SIZES * 3:
        player.do("resize", size).do("wait", 500)
        assert set(player.shell.frame.cells) != {OFF}
    assert player.words == plan.words


@pytest.mark.parametrize("link", ["A8A1-1S4E", "routes/editor", "belts/21/1", "plaza/31/1"])
@pytest.mark.parametrize(("size", "other"), [(8, 32), (32, 16), (16, 8)])
def test_a_new_size_is_drawn_as_if_it_had_always_been_so(visitor, link, size, other):
    moved, born = visitor(link, size), visitor(link, other)
    for player in (moved, born):
        player.do("press", "right").do("press", "a").do("wait", 4000).do("resize", other)
    assert str(moved.shell.frame) == str(born.shell.frame)
    assert set(moved.shell.frame.cells) != {OFF}


@pytest.mark.parametrize("size", SIZES)
def test_a_tap_on_a_purple_edge_brings_more_of_the_town_into_sight(visitor, size):
    player = visitor("plaza", size).choose("Puzzles", "Wizard").do("press", "a").do("wait", 500)
    before = list(player.view.painter.camera.origin)
    row, column = divmod(player.shell.frame.cells.rindex(MORE_TOWN), size)
    player.tap_led(column, row)
    assert player.view.painter.camera.origin != before and not player.screen.record.moves
