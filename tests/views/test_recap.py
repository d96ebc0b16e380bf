from tablesession.model.calendar import Clock, calendar_of
from tablesession.model.log import Line, Step
from tablesession.views.recap import recap, search

HOUR = 3600
PLAYED = 1_700_000_000


DAYS = calendar_of(Clock())


def step(*log, played_at=PLAYED):
    return Step(id=1, played_at=played_at, line="", with_dice="", log=log)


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


def test_a_recap_is_cut_into_evenings_and_days():
    steps = [
        step(Line("*door*", "note", 8 * HOUR), Line("Anna's go", "go", 8 * HOUR)),
        step(Line("dawn", "alert", 30 * HOUR), played_at=PLAYED + 6 * HOUR),
        step(Line("home", "plain", 31 * HOUR), played_at=PLAYED + 12 * HOUR + 1),
    ]
    undated = [line.strip().partition(",")[0] for line in recap("Abbey", steps, DAYS)]
    assert undated == [
        "# Abbey",
        "## Evening 1",
        "### Day 1",
        r"- **08:00** *Note:* \*door\*",
        "### Day 2",
        "- **06:00** **!** dawn",
        "## Evening 2",
        "### Day 2",
        "- **07:00** home",
    ]
