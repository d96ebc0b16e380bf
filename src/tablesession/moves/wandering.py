"""Wandering checks."""

import re

from tablesession.dice.notation import die
from tablesession.model.prep import Prep
from tablesession.model.settings import Wandering
from tablesession.model.table import Table
from tablesession.moves.play import Play
from tablesession.refusal import Refusal
from tablesession.words.chances import parse_chance
from tablesession.words.durations import is_amount, starts_with_duration
from tablesession.words.matching import same_noun
from tablesession.words.quoting import quote
from tablesession.words.rolls import working
from tablesession.words.text import fold


def rules(table: Table) -> Wandering:
    if table.settings.wandering is None:
        raise Refusal('The party file has no [wandering]. Type `edit` and add one, with every = "2 turns".')
    return table.settings.wandering


def switch(play: Play, *, on: bool) -> None:
    table = play.table
    play.change(wandering_due=table.elapsed + table.settings.seconds(rules(table).every) if on else None)


def can_find(table: Table) -> bool:
    return table.wandering_due is not None and parse_chance(rules(table).chance)[0] > 0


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
    rolls, entries = [roll], wandering.table or ("something comes",)
    if len(entries) > 1:
        rolls.append(play.roller.roll(die(len(entries))))
    found = entries[rolls[1].total - 1 if rolls[1:] else 0]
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
    has_stats = re.search(r"\b(hp|hd|ac) \S", fold(entry))
    if is_counted or has_stats or same_noun(entry, prep.monsters):
        return [f"add {entry}"]
    return []
