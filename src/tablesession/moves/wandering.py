"""Wandering checks."""

import re
from fractions import Fraction

from tablesession.dice.terms import die
from tablesession.model.prep import Prep
from tablesession.model.table import Table
from tablesession.model.wandering import Wandering
from tablesession.moves.play import Play
from tablesession.moves.source import Expected, Pace, Source
from tablesession.refusal import Refusal
from tablesession.words.chances import parse_chance
from tablesession.words.durations import is_amount, starts_with_duration
from tablesession.words.matching import same_noun
from tablesession.words.quoting import quote
from tablesession.words.rolls import working
from tablesession.words.text import fold

_STAT = re.compile(
    r"""
    \b (hp|hd|ac)  # the name of a stat
    [ ] \S         # and a value after it
    """,
    re.VERBOSE,
)


def rules(table: Table) -> Wandering:
    if table.settings.wandering is None:
        raise Refusal(
            "This game has no wandering checks. `option wandering on` brings them in.",
            offers=["option wandering on"],
        )
    return table.settings.wandering


def switch(play: Play, *, on: bool) -> None:
    due = play.table.elapsed + _gap(play.table, Pace()) if on else None
    play.change(wandering_due=due)


def _gap(table: Table, pace: Pace) -> int:
    return pace.checks_every or table.settings.seconds(rules(table).every)


def can_find(table: Table) -> bool:
    if table.wandering_due is None:
        return False
    at_most, _ = parse_chance(rules(table).chance)
    return at_most > 0


def check(play: Play) -> bool:
    """Roll one check; True if it finds something."""
    wandering = rules(play.table)
    at_most, sides = parse_chance(wandering.chance)
    play.fire("wandering check")
    roll = play.roller.roll(die(sides), "the wandering check's")
    play.roller.follow_up()
    if roll.total > at_most:
        play.log(f"Wandering check, {working(roll)}: nothing", "quiet")
        return False
    rolls = [roll]
    entries = wandering.table or ("something comes",)
    found = entries[0]
    if len(entries) > 1:
        choice = play.roller.roll(die(len(entries)))
        rolls.append(choice)
        found = entries[choice.total - 1]
    play.announce(f"WANDERING: {found}", "alert")
    play.detail(", then ".join(map(working, rolls)), "quiet")
    play.offer(*_command_for(play.table.prep, found))
    return True


def _command_for(prep: Prep, entry: str) -> list[str]:
    """Entries with a count, stats or a prepared name are monsters; the rest is scenery."""
    if encounter := same_noun(entry, prep.encounters):
        return [f"fight {quote(encounter)}"]
    article, _, noun = entry.partition(" ")
    if fold(article) in ("a", "an") and same_noun(noun, prep.monsters):
        return [f"add {noun}"]
    is_counted = is_amount(fold(entry)) and not starts_with_duration(entry)
    has_stats = _STAT.search(fold(entry))
    if is_counted or has_stats or same_noun(entry, prep.monsters):
        return [f"add {entry}"]
    return []


def _next_due(table: Table, pace: Pace) -> int | None:
    return table.wandering_due if table.settings.wandering else None


def _expected(table: Table, pace: Pace) -> list[Expected]:
    due = _next_due(table, pace)
    if due is None:
        return []
    finds = Fraction(*parse_chance(rules(table).chance))
    return [Expected("wandering", due - table.elapsed, longest_gap=_gap(table, pace), disturbs=finds)]


def _check_on_time(play: Play, pace: Pace) -> None:
    play.change(wandering_due=play.table.elapsed + _gap(play.table, pace))
    check(play)


SOURCE = Source(_next_due, _check_on_time, _expected)
