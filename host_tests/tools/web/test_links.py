"""The address names what is open, and opens what it names."""

import pytest

from released_files import RELEASED

CROSSTOWN = "A8A1-1S4E"


@pytest.mark.parametrize(
    "link",
    [
        "settings",
        "town",
        "routes",
        "routes/editor",
        "routes/rush",
        "routes/lesson/1",
        "belts/lesson/2",
        "plaza/31/2",
        "belts/21/1",
    ]
    + [CROSSTOWN, ""],
)
def test_an_address_opens_the_screen_that_has_it(visitor, link):
    assert visitor(link).address == link
    assert visitor("plaza/lesson/1").do("follow", link).address == link


@pytest.mark.parametrize(
    "typed",
    [f"https://example.org/a-b/#{CROSSTOWN}", "#a8a1-1s4e", "A8A1–1S4E", " A8A1\u00a01S4E\n"],
)
def test_a_code_is_found_in_what_was_pasted(visitor, typed):
    assert visitor(typed).address == CROSSTOWN


@pytest.mark.parametrize("sentence", ["Try {}.", "({})", "« {} » is fun", "Is {}, then, hard?"])
@pytest.mark.parametrize("address", ["belts/21/4", CROSSTOWN])
def test_a_link_is_found_in_a_sentence(visitor, sentence, address):
    assert visitor(sentence.format("https://example.org/#" + address)).address == address


def test_a_link_to_someone_elses_game_says_why_it_opens_the_menu(visitor):
    player = visitor("belts/continue")
    assert player.address == "belts" and "stays in the browser" in player.caption["message"]


@pytest.mark.parametrize("link", [CROSSTOWN, "belts/21/4", "plaza/32/2"])
@pytest.mark.parametrize("way_back", [("press", "b"), ("learn",)])
def test_the_lessons_give_back_a_puzzle_that_was_begun(visitor, link, way_back):
    player = visitor(link).do("press", "a").do("press", "a").do("wait", 5000)
    if not player.screen.record.is_touched:
        player.do("press", "a")
    puzzle, moves = player.screen, player.screen.record.moves[:]
    assert puzzle.record.is_touched
    player.do("learn")
    if player.caption["b"] == "my game":  # it is showing its move
        player.do("tap", 0.5, 0.5)
    player.play_out().do("wait", 3000)
    assert player.caption["b"] == "my game"
    assert player.do(*way_back).screen is puzzle
    assert visitor(link, saved=player.saved).screen.record.moves == moves
    assert player.do("learn").address.endswith("/lesson/2")


@pytest.mark.parametrize(
    "typed",
    ["A8A1-1S4F", "belts/21/999", "belts/lesson/0", "routes/lesson/99", "town/x", "é\0/", "#."],
)
def test_a_bad_address_leaves_the_screen_and_its_address_alone(visitor, typed):
    player = visitor(CROSSTOWN).do("press", "a").do("follow", typed)
    assert player.told["followed"] == [False, typed]
    assert (player.address, player.view.in_hand is None) == (CROSSTOWN, False)


def test_the_address_follows_play_so_an_old_link_never_comes_back(visitor):
    player = visitor(CROSSTOWN).play_out().do("press", "a")
    assert player.address == "routes"
    player.choose("Play a puzzle")
    assert visitor(player.address, saved=player.saved).caption["title"] == "1 First light"


def test_a_link_asks_before_it_replaces_a_puzzle_in_progress(visitor):
    player = visitor("routes").choose("Puzzles", "Expert").do("press", "a").do("press", "a")
    later = visitor(CROSSTOWN, saved=player.saved)
    assert not later.caption["isGuideOpen"]
    assert later.choose("Go back to it").address == player.address


def test_a_packs_puzzle_that_is_won_through_its_code_counts_in_the_picker(visitor):
    code = visitor("routes").choose("Puzzles", "Expert").do("press", "a").address
    player = visitor(code).play_out().do("follow", "routes").choose("Puzzles", "Expert")
    assert "1 of" in player.caption["status"]


def test_a_table_game_is_resumed_by_its_address(visitor):
    player = visitor("belts")
    player.choose(player.shell.text("belts.race"), "Start").do("press", "a")
    again = visitor(player.address, saved=player.saved)
    assert again.screen.record.moves == player.screen.record.moves != []


@pytest.mark.parametrize(
    ("link", "goal", "lesson"),
    [
        (CROSSTOWN, "light", "1 First light"),
        ("belts/21/1", "every die", "1 "),
        ("plaza/31/1", "Join", ""),
    ],
)
def test_a_link_to_a_puzzle_tells_the_goal_and_offers_the_lessons(visitor, link, goal, lesson):
    player = visitor(link)
    assert player.caption["isGuideOpen"] and goal in player.caption["guide"]["goal"]
    player.do("learn")
    assert player.screen.course.idea and player.caption["title"].startswith(lesson)
    assert not player.caption["isGuideOpen"]


def test_the_code_screen_speaks_of_no_command(visitor):
    player = visitor(CROSSTOWN).do("press", "menu").choose("Puzzle code")
    assert player.caption["status"] == CROSSTOWN + "\nThe Share button sends its link."


@pytest.mark.parametrize("game", ["routes", "belts", "plaza"])
def test_a_save_of_the_first_release_still_continues(visitor, game):
    saved = (RELEASED / "saves/puzzles.nvm").read_bytes().rstrip(b"\xff").hex()
    assert visitor(game, saved=saved).choose("Continue").screen.record.moves
