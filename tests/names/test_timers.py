import pytest

from tablesession.names.timers import find_timer, free_timer_name, timer_called
from tablesession.refusal import Refusal


@pytest.fixture
def table(game):
    game.do("threat Café 1t", "threat café guard 1t", "gain anna 1 torches", "light", "light")
    return game.table


def test_a_whole_name_ignores_case_and_accents_but_is_no_start(table):
    assert timer_called(table, "CAFE").name == "Café"
    assert timer_called(table, "caf") is None


def test_a_whole_name_wins_and_a_start_must_fit_one_timer(table):
    assert find_timer(table, "cafe").name == "Café"
    assert find_timer(table, "gu").name == "café guard"
    assert find_timer(table, "bell") is None
    with pytest.raises(Refusal, match="fits Café and café guard"):
        find_timer(table, "caf")


def test_a_name_that_is_taken_gets_the_first_free_number(table):
    assert free_timer_name(table, "bell") == "bell"
    assert free_timer_name(table, "Torch") == "Torch 3"
