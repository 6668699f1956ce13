"""A short soak, and proof that a soak can fail. `glowtown soak` is the long one."""

import pytest

from glowtown_tools.cli import main
from glowtown_tools.soak import endurance
from glowtown_tools.soak.run import Soak, unattended


def soak(simulator, presses):
    return Soak(simulator, seed=1, tell=print).run(presses, days=0)


@pytest.mark.parametrize(
    ("board", "presses"), [("kiosk", 1500), ("pocket", 500), ("solderless", 500)]
)
def test_a_short_soak_meets_every_fault_and_finds_no_failure(board, presses):
    report = soak(unattended(board), presses)
    assert not report.failures
    assert (report.presses, len(report.faults), report.tick_wraps) == (presses, 8, 1)


def with_presses_that(misbehave):
    simulator = unattended("faire")
    shell = simulator.shell
    shell.captions.dismiss = lambda: misbehave(shell)
    return simulator


def test_it_finds_a_leak():
    def leak(shell):
        vars(shell).setdefault("leaked", []).append(bytes(1000))

    assert any("heap grew" in failure for failure in soak(with_presses_that(leak), 200).failures)


def test_it_finds_a_crash():
    report = soak(with_presses_that(lambda shell: 1 // 0), 100)
    assert any("ZeroDivisionError" in failure for failure in report.failures)


def test_the_command_refuses_too_few_presses(capsys):
    assert main(["soak", "--presses", "3"]) == 2
    assert "100 or more" in capsys.readouterr().err


def test_recorded_play_draws_more_than_a_dark_panel_and_less_than_the_budget():
    usage = endurance.record("pocket", game=0, minutes=1)
    assert 64 < usage.mean_ma < usage.peak_ma <= 250
    assert usage.saves_an_hour > 0
