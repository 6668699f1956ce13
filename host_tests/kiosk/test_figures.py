"""Figures for a funder: counted by game and by day, and written on the drive as a table."""

import csv
import io

from glowtown.kiosk import figures
from glowtown.saves.store import Store
from glowtown_tools.simulator.flash import Flash
from glowtown_tools.simulator.simulator import Simulator
from visitor import choose

PIN = "up a up*2 a up*3 a up*4 a"
ROUTES, BELTS = "Routes: ", "Belts: "


def kiosk(staff=""):
    device = Simulator("handheld", drive={"staff.txt": f"kiosk = yes\n{staff}".encode()})
    device.circuit.draws_display = False
    return device


def staff_menu(device):
    with device.inside():
        settings, staff = map(device.shell.text, ("shell.settings", "kiosk.staff"))
    return choose(device, settings, staff).play(PIN)


def table(device, label="Save the figures", separator=","):
    choose(staff_menu(device), label)
    text = device.drive["figures.csv"].decode("utf-8")
    assert text.startswith("\ufeff") and text.endswith("\r\n")
    return list(csv.DictReader(io.StringIO(text[1:]), delimiter=separator))


def solve_the_first_puzzle(device):
    choose(device, "Routes", "Play a puzzle").play("a")
    device.wait(60_000, 1000)
    device.play("a wait:6000")


def walk_away(device):
    device.wait(200_000, 2000)
    with device.inside():
        device.shell.home()


def test_visits_time_and_games_are_counted_by_game_and_by_day():
    device = kiosk()
    solve_the_first_puzzle(device)
    walk_away(device)
    choose(device, "Belts", "Learn to play").play("a")
    walk_away(device)
    device.play("cut")
    choose(device, "Belts", "Play a puzzle")
    walk_away(device)

    first, second, total = table(device)
    assert (first["Day"], second["Day"], total["Day"]) == ("1", "2", "Total")
    columns = ("Visits", "Minutes", "Games begun", "Games finished")
    assert [first[ROUTES + column] for column in columns] == ["1", "1", "1", "1"]
    assert [second[BELTS + column] for column in columns] == ["1", "0", "1", "0"]
    assert (first["Visits"], second[ROUTES + "Visits"], total[BELTS + "Visits"]) == ("2", "0", "2")


def test_a_reset_begins_no_day_and_a_day_without_a_cut_ends_by_itself():
    device = kiosk()
    for after in ("WATCHDOG", "RELOAD"):
        choose(device, "Belts")
        walk_away(device)
        device.reset(after)
    device.wait(25 * 3_600_000, 7000)
    assert [(row["Day"], row["Visits"]) for row in table(device)][:2] == [("1", "2"), ("2", "1")]


def test_the_attract_loop_is_not_counted_and_writes_nothing():
    device = kiosk("attract = 10")
    device.wait(5000)
    writes = device.circuit.flash.writes
    device.wait(120_000, 250)
    assert device.circuit.flash.writes == writes
    device.play("cut")
    assert table(device)[-1]["Games begun"] == "0"


def test_french_gets_the_semicolons_that_its_spreadsheets_expect():
    (today, _) = table(kiosk("language = fr"), "Écrire les chiffres", ";")
    assert (today["Jour"], today["Visites"], today["Parties commencées"]) == ("1", "1", "0")


def test_a_languages_words_stay_text():
    words = {"languages/xx/kiosk.txt": b'csv_day = =SUM("a";1)\n'}
    device = Simulator("handheld", drive={"staff.txt": b"kiosk = yes\nlanguage = xx", **words})
    assert list(table(device)[0])[0] == '\'=SUM("a";1)'


def test_while_a_computer_has_the_drive_the_staff_are_told_what_to_do():
    device = Simulator("kiosk")
    device.chip.computer_has_drive = True
    choose(staff_menu(device), "Save the figures").play("wait:500")
    assert "Eject it" in " ".join(device.text.split())
    assert "figures.csv" not in device.drive


def test_clearing_the_counts_clears_the_figures():
    device = kiosk()
    choose(device, "Belts", "Play a puzzle")
    walk_away(device)
    choose(staff_menu(device.play("cut")), "Clear the counts", "Clear the counts")
    walk_away(device)
    assert table(device)[-1]["Games begun"] == "0"


def test_a_busy_year_keeps_its_totals_and_its_last_month_apart():
    flash = Flash()
    busy = [300, 25_000, 900, 600] + [130, 8000, 300, 200] * 3
    for _ in range(365):
        store = Store(flash)
        figures.end_day(store)
        figures.add_to_today(store, busy)
        store.flush()
    store = Store(flash)
    merged, their_sum = figures.earlier(store)
    apart = list(figures.days(store))
    assert len(apart) >= 30 and apart == [busy] * (365 - merged)
    assert their_sum == [number * merged for number in busy]
