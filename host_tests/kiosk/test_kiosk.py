import pytest

from builds import board_with, boot, idle, words
from glowtown import GAMES
from glowtown.kiosk import counts
from glowtown.routes.search import solutions
from glowtown.saves.store import STRIKES
from glowtown.view import PERSON

AT_THE_TITLE, AFTER_THE_TITLE = 2, 3  # how many screens are open in the attract loop


@pytest.fixture
def kiosk(drive):
    return boot(board_with(root=drive, kiosk=True, attract=20, idle_reset=90))


def with_staff_file(folder, text, board=None):
    (folder / "staff.txt").write_text(text)
    return boot(board or board_with(root=folder, kiosk=True))


def showing(rig):
    return type(rig.screen).__name__


def make_a_wrong_move(rig):
    solution = next(filter(None, solutions(rig.screen.record.setup)))
    rig.screen._obey(next(move for move in rig.game.moves() if move not in solution))


def start_a_puzzle(rig):
    make_a_wrong_move(rig.choose("Routes").choose("Play"))


def solve_one_and_start_another(rig):
    """Returns the pack and serial of the solved one."""
    record = rig.choose("Routes").choose("Play").screen.record
    for move in next(filter(None, solutions(record.setup))):
        rig.screen._obey(move)
    make_a_wrong_move(rig.press("wait:4000 a").past_the_showing())
    return record.pack_id, record.serial


def enter_pin(rig, pin):
    rig.choose("Settings").choose("Staff")
    return rig.press(" ".join("up " * int(digit) + "a" for digit in pin))


def test_the_attract_loop_shows_each_game_in_silence_and_keeps_nothing(kiosk):
    idle(kiosk, 21)
    assert "Come and play!" in words(kiosk)
    shell, writes = kiosk.shell, kiosk.board.nvm.writes
    pictures = {game: set() for game in GAMES}
    for _ in range(4000):
        shell.step(40)
        if len(shell.screens) == AFTER_THE_TITLE:
            pictures[shell.idle.attendant.showing].add(bytes(shell.frame.cells))
    assert min(map(len, pictures.values())) >= 20
    assert (kiosk.board.tones, kiosk.board.nvm.writes) == ([], writes)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("depth", [AT_THE_TITLE, AFTER_THE_TITLE])
def test_a_press_starts_the_game_that_the_attract_loop_is_showing(kiosk, game, depth):
    idle(kiosk, 21)
    while (kiosk.shell.idle.attendant.showing, len(kiosk.shell.screens)) != (game, depth):
        kiosk.shell.step(200)
    assert "Press any button" in words(kiosk)
    record = kiosk.press("b").screen.record
    assert (record.game, record.seats[0]) == (game, PERSON)
    assert not kiosk.shell.muted


def test_the_attract_loop_runs_on_a_drive_with_no_packs():
    rig = boot(board_with(attract=20, games=("routes",)))
    idle(rig, 27)
    assert len(rig.shell.screens) == AFTER_THE_TITLE


def test_a_press_during_the_warning_keeps_the_game(kiosk):
    start_a_puzzle(kiosk)
    play, moves = kiosk.screen, list(kiosk.screen.record.moves)
    idle(kiosk, 78)
    assert kiosk.screen is play
    idle(kiosk, 3)
    assert "Still playing? Back to the start in 9 s." in words(kiosk)
    kiosk.press("b")
    assert (kiosk.screen, play.record.moves) == (play, moves)


def test_the_next_visitor_sees_a_clean_slate_even_after_a_power_cut(kiosk):
    kiosk.choose("Routes")
    first_sight = kiosk.text
    kiosk.press("b")
    solved = solve_one_and_start_another(kiosk)
    assert kiosk.shell.progress.state(*solved)
    kiosk.shell.settings.language = "fr"
    idle(kiosk, 95)
    kiosk.shell.idle.attendant.stand_aside()
    for rig in (kiosk, boot(kiosk.board)):
        assert not rig.shell.progress.state(*solved)
        assert not rig.shell.store.has_play
        assert rig.shell.settings.language == "en"
    assert kiosk.choose("Routes").text == first_sight


def test_a_game_left_at_the_first_menu_also_gets_its_warning(kiosk):
    start_a_puzzle(kiosk)
    kiosk.shell.home()
    idle(kiosk, 85)
    assert showing(kiosk) == "Countdown"
    assert kiosk.shell.store.has_play


def test_an_idle_reset_on_any_other_build_keeps_the_owners_progress(drive):
    rig = boot(board_with(root=drive, idle_reset=30))
    solved = solve_one_and_start_another(rig)
    idle(rig, 31)
    assert len(rig.shell.screens) == 1
    assert rig.shell.progress.state(*solved)
    assert rig.shell.store.has_play


def test_a_kiosk_with_no_attract_loop_still_forgets_a_visitors_language(drive):
    rig = boot(board_with(root=drive, kiosk=True, attract=0, idle_reset=90)).choose("Français")
    idle(rig, 91)
    assert rig.shell.settings.language == "en"


def test_a_visitors_language_is_one_press_away_and_is_not_saved(kiosk):
    assert "English" in words(kiosk.choose("Français"))
    kiosk.choose("Réglages").press("down right wait:2000")
    settings = boot(kiosk.board).shell.settings
    assert (settings.language, settings.palette) == ("en", 0)


def test_the_staff_menu_needs_the_pin_and_shows_counts_that_outlast_a_reset(kiosk):
    solve_one_and_start_another(kiosk)
    kiosk.press("menu").choose("Restart")
    idle(kiosk, 95)
    rig = boot(kiosk.board)
    assert "Wrong PIN" in words(enter_pin(rig, "1235"))
    assert "Plays: 2 Solves: 1 Restarts: 1" in words(enter_pin(rig.press("b"), "1234"))
    rig.choose("Clear the counts").choose("Cancel")
    assert counts.count(rig.shell.store, "play") == 2
    rig.choose("Clear the counts").choose("Clear the counts")
    assert counts.count(rig.shell.store, "play") == 0
    rig.choose("Open drive").choose("Open drive")
    assert rig.board.power.drive_opened


def test_a_deserted_staff_menu_closes(kiosk):
    idle(enter_pin(kiosk, "1234"), 95)
    assert [type(screen).__name__ for screen in kiosk.shell.screens[:2]] == [
        "_FoldedMenu",
        "Invitation",
    ]


def test_the_staff_file_chooses_games_levels_language_and_pin(tmp_path):
    rig = with_staff_file(tmp_path, "games = plaza\nlevels = expert\npin = 0001\nvolume = 0")
    assert [item.label for item in rig.screen.items] == ["Plaza", "Français", "Settings"]
    assert rig.shell.settings.levels == (2,)
    assert "Plays: 0" in words(enter_pin(rig, "0001"))
    assert not rig.board.tones
    assert rig.board.power.guarded


def test_a_slip_is_named_then_the_kiosk_carries_on_with_the_default(tmp_path):
    rig = with_staff_file(tmp_path, "# notes\nvolume = loud\nlanguag = fr\npin = 98765")
    assert words(rig) == "staff.txt, line 2 volume takes: 0-3. Default used."
    assert 'line 3 No setting is called "languag"' in words(rig.press("a"))
    assert "98765" not in words(rig.press("a"))
    idle(rig, 10)
    assert (len(rig.shell.screens), rig.shell.settings.volume) == (1, 2)
    assert "line 2" in words(enter_pin(rig, "1234").choose("Mistakes in file: 3"))


def test_the_later_of_the_staff_menu_and_the_staff_file_wins(tmp_path):
    rig = with_staff_file(tmp_path, "volume = 1\nattract = 45")
    enter_pin(rig, "1234").choose("Settings").choose("Sound").press("wait:2000")
    assert boot(rig.board).shell.settings.volume == 2
    assert with_staff_file(tmp_path, "volume = 0", rig.board).shell.settings.volume == 0


@pytest.mark.parametrize("stuck", range(7))
def test_a_button_stuck_from_power_on_is_named_and_stops_nothing(drive, stuck):
    board = board_with(root=drive, kiosk=True, attract=20, idle_reset=90)
    board.held_at_start = (stuck,)
    rig = boot(board)
    rig.shell.key(stuck, True)
    idle(rig, 33)
    assert "Stuck button" in words(rig)
    rig.press("a" if stuck != 4 else "b")
    assert rig.screen.record.seats[0] == PERSON


def test_an_arrow_that_sticks_stops_repeating(kiosk):
    kiosk.shell.key(2, True)
    kiosk.wait(17_000)
    heard = len(kiosk.board.tones)
    kiosk.wait(2000)
    assert len(kiosk.board.tones) == heard > 100


def test_ten_healthy_minutes_forgive_past_failures():
    rig = boot(board_with())
    rig.shell.store.put(STRIKES, b"\5")
    rig.shell.store.flush()
    rig = boot(rig.board)
    idle(rig, 598)
    assert rig.shell.store.get(STRIKES)
    idle(rig, 2)
    assert not rig.shell.store.get(STRIKES)
