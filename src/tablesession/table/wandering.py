"""Wandering checks."""

from tablesession.dice.notation import die
from tablesession.refusal import Refusal
from tablesession.table.play import Play
from tablesession.table.settings import Settings, Wandering
from tablesession.table.state import Table
from tablesession.table.values import a_chance
from tablesession.words.durations import duration_words, is_amount
from tablesession.words.line import Words, quote
from tablesession.words.names import same_noun
from tablesession.words.working import working


def rules(table: Table) -> Wandering:
    if table.settings.wandering is None:
        raise Refusal('The party file has no [wandering]. Type `edit` and add one, with every = "2 turns".')
    return table.settings.wandering


def switch(play: Play, *, on: bool) -> None:
    table = play.table
    play.change(wandering_due=table.elapsed + table.settings.seconds(rules(table).every) if on else None)


def can_find(table: Table) -> bool:
    return table.wandering_due is not None and a_chance(rules(table).chance)[0] > 0


def check(play: Play) -> bool:
    """Roll one check; True if it finds something."""
    wandering = rules(play.table)
    at_most, sides = a_chance(wandering.chance)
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
    play.offer(*_command_for(play.table.settings, found))
    return True


def _command_for(settings: Settings, entry: str) -> list[str]:
    """Entries with a count, stats or a prepared name are monsters; the rest is scenery."""
    if encounter := same_noun(entry, settings.encounter):
        return [f"fight {quote(encounter)}"]
    try:
        words = Words(entry)
    except Refusal:
        return []
    if words.take("a", "an") and same_noun(words.phrase(), settings.monster):
        return [f"add {words.phrase()}"]
    counted = not words.at and is_amount(words.peek()) and not duration_words(words)
    stats = words.before("hp", "hd", "ac") < words.left - 1
    return [f"add {entry}"] if counted or stats or same_noun(entry, settings.monster) else []
