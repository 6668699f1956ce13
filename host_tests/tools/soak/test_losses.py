import pytest

from glowtown_tools.soak import losses


def test_the_museums_risk_is_its_cuts_in_play_times_the_share_spent_erasing():
    assert losses.museum(6, 0.06) == pytest.approx(40 * 0.0001)


def test_a_commuter_risks_both_the_switch_and_accidents():
    assert losses.commuter(6, 0.06) == pytest.approx(0.0005 + 0.00019, rel=0.02)
