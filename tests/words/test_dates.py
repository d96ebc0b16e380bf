import pytest

from tablesession.refusal import Refusal
from tablesession.words.dates import Date, Months


def test_a_month_alone_is_its_first_day():
    assert Months().read("march") == Date(1, 2)


def test_what_is_no_date_is_refused():
    with pytest.raises(Refusal, match="Cannot read"):
        Months().read("soon")


@pytest.mark.parametrize(("year", "days"), [(1924, 29), (1925, 28), (1900, 28), (2000, 29)])
def test_february_in_our_calendar(year, days):
    assert Months(leaps=True).length(1, year) == days
