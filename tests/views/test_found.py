from tablesession.model.calendar import Clock, calendar_of
from tablesession.model.log import Line, Step
from tablesession.views.found import search

HOUR = 3600
DAYS = calendar_of(Clock())


def step(*log):
    return Step(id=1, played_at=1, line="", with_dice="", log=log)


def test_a_search_gives_whole_entries_latest_first():
    log = [Line("Zoë hits", "good", 61), Line("1d6: 4"), Line("Bob hides", "plain", 70)]
    later = step(Line("Zoë rests", "plain", HOUR))
    first, second = search([later, step(*log)], "ZOE", DAYS)
    assert first.text.endswith("01:00  Zoë rests")
    assert second.text.endswith("00:01  Zoë hits · 1d6: 4")
    assert second.tone == "good"


def test_a_search_says_when_it_finds_nothing_or_too_much():
    rat = step(Line("a rat", "plain", 0))
    assert search([rat], "ogre", DAYS) == [Line("Nothing in the log holds that.", "quiet")]
    assert search([rat] * 100, "rat", DAYS)[-1].text.endswith("a rat")
    (more,) = search([rat] * 150, "rat", DAYS)[100:]
    assert "older ones" in more.text
