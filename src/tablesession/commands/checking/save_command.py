"""`save` where it is a saving throw, and not the saving of a file."""

from tablesession.commands.checking.death_saves import count_death_saves
from tablesession.commands.checking.rolling import has_passed
from tablesession.commands.checking.saving_throws import roll_saves
from tablesession.commands.command import Call
from tablesession.model.creature import Creature
from tablesession.names.handles import handles
from tablesession.parsing.checks.reader import subjects
from tablesession.parsing.checks.saves import (
    BEFORE_A_NAME,
    expect_a_save,
    read_save_name,
    saves_at,
    words_before_options,
)
from tablesession.parsing.checks.totals import lift_totals, lift_totals_by_name
from tablesession.parsing.checks.word_order import detach_colons, take_label
from tablesession.parsing.typed.amounts import names_ahead
from tablesession.parsing.typed.line import Words
from tablesession.parsing.who.creatures import living, read_creatures, still_in_it
from tablesession.rules.saves import EVERY_SAVE
from tablesession.words.save_names import USUAL_NAMES
from tablesession.words.vocabulary import ABILITY_WORDS


def _names_of_saves(call: Call) -> set[str]:
    """`all` is everyone, even where a sheet has one number for all its saves."""
    return {*subjects(call.table), *ABILITY_WORDS, *USUAL_NAMES, *BEFORE_A_NAME} - {EVERY_SAVE}


def is_a_saving_throw(call: Call) -> bool:
    words = call.words.fork()
    detach_colons(words)
    if words.peek() in BEFORE_A_NAME:
        return True
    if words.peek() in _names_of_saves(call) and (call.selected or words.left > 1):
        return True
    named = read_creatures(words, call.table)
    if named:
        expect_a_save(words, named[0].sheet)
    needs_no_name = all(EVERY_SAVE in creature.sheet.saves for creature in named)
    return bool(named) and (words.left > 0 or needs_no_name)


def saving_throw(call: Call) -> None:
    words = call.words
    names = _names_of_saves(call)
    detach_colons(words)
    by_name = lift_totals_by_name(words, call.table)
    named = call.named(avoid=names, among=still_in_it) or _lift_a_later_name(call)
    who = living(named or call.table.among(by_name) or call.who(avoid=names))
    totals = lift_totals(words, call.table, names, who, by_name)
    words.pass_small(":", ",")
    fate = _lift_a_fate(words)
    title = take_label(words, call.table, names)
    results = roll_saves(call, who, words, title or fate, totals)
    count_death_saves(call, results)
    failed = call.table.among(saver for saver, result in results.items() if not has_passed(result))
    if fate and failed:
        _offer_the_fate(call, failed, fate)


def _lift_a_fate(words: Words) -> str:
    """`or die`, or `or be paralysed for 2 turns`."""
    at = words.before("or")
    if words.keys(skip=at) not in ("or die", "or dies") and (
        words.peek(at + 1) != "be" or words.left < at + 3
    ):
        return ""
    return words.split_off(at).as_typed()


def _offer_the_fate(call: Call, failed: list[Creature], fate: str) -> None:
    _, _, *state = fate.split()
    who = handles(call.table, failed)
    call.play.offer(f"effect {who} {' '.join(state)}" if state else f"dead {who}")


def _lift_a_later_name(call: Call) -> list[Creature]:
    """As in `save vs poison for hild` and `save poison hild`."""
    words = call.words
    ahead = words.fork()
    ahead.pass_small(*BEFORE_A_NAME)
    if not read_save_name(ahead, saves_at(call.table)) or not words_before_options(ahead, call.table):
        return []
    at = words.left - ahead.left
    ahead.pass_small("for")
    named, rest = names_ahead(ahead, call.table)
    if named:
        words.drop_until(rest, at)
    return named
