from tablesession.model.calendar import Clock, calendar_of
from tablesession.model.log import Line
from tablesession.views.recap import for_the_gm, for_the_players

HOUR = 3600
DAYS = calendar_of(Clock())
LOGS = [
    [Line("*door* \\", "note", 8 * HOUR), Line("Anna's go", "go", 8 * HOUR), Line("stunned")],
    [Line("goes on from nothing")],
    [Line("dawn", "alert", 30 * HOUR), Line("#1"), Line("A camp", "public", 30 * HOUR + 61)],
]


def test_an_evening_is_cut_into_days_and_its_text_stays_text():
    assert [line.strip() for line in for_the_gm(LOGS, DAYS)] == [
        "### Day 1",
        r"- **08:00** *Note:* \*door\* \\",
        "### Day 2",
        r"- **06:00** **!** dawn · \#1",
    ]


def test_the_players_are_told_only_what_was_written_for_them():
    assert [line.strip() for line in for_the_players(LOGS, DAYS)] == ["### Day 2", "- **06:01** A camp"]
