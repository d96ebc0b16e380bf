"""The slots of an idiom: for each, whether some words are of that kind."""

import re
from collections.abc import Callable

from tablesession.commands.bookkeeping.sheet_slots import SHEET_SLOTS
from tablesession.commands.grammar.plain.checks import starts_a_check
from tablesession.commands.grammar.sentence import read_sentence
from tablesession.model import order
from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.names.timers import timer_names
from tablesession.parsing.checks.reader import subjects
from tablesession.parsing.clock.durations import duration_words
from tablesession.parsing.clock.mentions import leading_name
from tablesession.parsing.clock.moments import moment_words
from tablesession.parsing.effects.reader import effect_names, is_a_known_effect
from tablesession.parsing.effects.undoing import undone_by
from tablesession.parsing.sheets.key_table import SHEET_KEYS, sheet_key
from tablesession.parsing.typed.dice import chance_words, dice_words
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.rules.registry import table_system
from tablesession.words.arrivals import RUNNING_OUT
from tablesession.words.matching import fitting, same_noun
from tablesession.words.numbers import NUMBER_WORDS
from tablesession.words.vocabulary import ABILITY_WORDS, ARTICLES, JOURNEYS, PRONOUNS, SMALL_WORDS

_DOUBTS = (
    *("no", "not", "never", "almost", "nearly", "if", "unless"),
    *("will", "should", "may", "might", "would", "could", "cannot"),
)
# With a time, these belong to `camp` and to the wandering checks.
_NO_EVENT = re.compile(
    r"""
      (?: (?: make | pitch | set[ ]up | go[ ]to ) [ ] )? (?: camp | sleep | bed )
    | (?: random[ ] )? encounters? [ ] (?: check | roll ) s? | random[ ]encounters? | encounters
    """,
    re.VERBOSE,
)


def _named(words: Words, table: Table) -> list[Creature]:
    """Those whom all the words name."""
    if words.has(*ABILITY_WORDS):
        return []  # which is quicker to see than to look up
    try:
        sentence = read_sentence(words, table)
    except Refusal:
        return []
    if sentence is None or sentence.rest.left:
        return []
    return sentence.creatures


def _is_acting(words: Words, table: Table) -> bool:
    named = _named(words, table)
    return bool(named) and named == order.acting(table)


def _is_up_next(words: Words, table: Table) -> bool:
    if table.fight is None:
        return False
    named = _named(words, table)
    return bool(named) and named == order.up_next(table, table.fight)


def _is_the_party(words: Words, table: Table) -> bool:
    named = _named(words, table)
    return bool(named) and all(member in named for member in table.party)


def _are_monsters(words: Words, table: Table) -> bool:
    """A prepared kind, or one that is on the table already."""
    here = {foe.kind for foe in table.on_side("foes")}
    return bool(same_noun(words.phrase(), table.prep.monsters) or same_noun(words.phrase(), here))


def _is_a_count(words: Words, _: Table) -> bool:
    return words.keys() in (*NUMBER_WORDS, "a", "an") or dice_words(words) == words.left


def _is_checked(words: Words, table: Table) -> bool:
    return words.keys() in ABILITY_WORDS or words.keys() in subjects(table)


def _is_a_field(words: Words, _: Table) -> bool:
    """`hild str 12` may be a check that was rolled, and `hild damage 3` is a wound."""
    key = sheet_key(words.phrase())
    return key in SHEET_KEYS and key not in (*ABILITY_WORDS, "damage", "initiative", "attacks")


def _is_a_difficulty(words: Words, table: Table) -> bool:
    return words.keys() in table_system(table.settings).options


def _is_an_effect(words: Words, table: Table) -> bool:
    """`searched` and `sneaking` may as well be deeds, so only a known effect goes without its `is`."""
    return is_a_known_effect(words.keys(), table)


def _is_borne(words: Words, table: Table) -> bool:
    return bool(fitting(words.phrase(), effect_names(table.creatures)))


def is_carried(name: str, table: Table) -> bool:
    counted = {tally for member in table.party for tally in member.sheet.tallies}
    return same_noun(name, counted) is not None


def _is_a_thing(words: Words, table: Table) -> bool:
    """Something that is nobody at the table, and nothing that they roll."""
    words.pass_small(*ARTICLES)
    if not words.peek()[:1].isalpha() or starts_a_check(words, table):
        return False
    if words.peek() in (*PRONOUNS, "we") or words.keys() in ("this", "that", "for"):
        return False  # these stand for something, and so are no name for a timer
    try:
        return read_sentence(words, table) is None
    except Refusal:
        return False


def _is_an_event(words: Words, table: Table) -> bool:
    """A thing that may name a new threat, as the `goes off` of `timer goes off in 1 turn` may not."""
    is_only_a_verb = words.peek().endswith("s") and RUNNING_OUT.issuperset(words.keys().split())
    return not is_only_a_verb and not _NO_EVENT.fullmatch(words.keys()) and _is_a_thing(words, table)


def _is_a_timer(words: Words, table: Table) -> bool:
    try:
        known = leading_name(words, timer_names(table))
    except Refusal:
        return True  # it fits several, and the command says so
    return known is not None and known[1] == words.left and _is_a_thing(words, table)


def _is_a_deed(words: Words, _: Table) -> bool:
    """Plain words, none of which could be the ability, or denies that it happens."""
    keys = [word.key for word in words.unread]
    if words.keys() in SMALL_WORDS:
        return False  # the `for` of `d6 for each`
    if any(key in _DOUBTS or key.endswith("n't") for key in keys):
        return False
    return all(key[:1].isalpha() or key.isdigit() for key in keys) and ABILITY_WORDS.keys().isdisjoint(keys)


SLOTS: dict[str, Callable[[Words, Table], bool]] = {
    "WHO": lambda words, table: bool(_named(words, table)),
    "ONE": lambda words, table: len(_named(words, table)) == 1,
    "SEVERAL": lambda words, table: len(_named(words, table)) > 1,
    "TARGET": lambda words, table: bool(_named(words, table)),
    "OWNER": lambda words, table: words.last.endswith(("'s", "s'")) and len(_named(words, table)) == 1,
    "FRIENDS": lambda words, table: {each.side for each in _named(words, table)} == {"party"},
    "ACTING": _is_acting,
    "NEXT": _is_up_next,
    "PARTY": _is_the_party,
    "MONSTERS": _are_monsters,
    "COUNT": _is_a_count,
    "NUMBER": lambda words, _: words.keys().isdigit(),
    "FIELD": _is_a_field,
    "TIMES": lambda words, _: re.fullmatch(r"x ?[0-9]+", words.keys()) is not None,
    "WHEN": lambda words, table: moment_words(words, table) == words.left,
    "DICE": lambda words, _: dice_words(words) == words.left,
    "TIME": lambda words, _: duration_words(words) == words.left,
    "CHANCE": lambda words, _: chance_words(words) == words.left > dice_words(words),
    "ABILITY": lambda words, _: words.keys() in ABILITY_WORDS,
    "WHAT": _is_checked,
    "HOW": _is_a_difficulty,
    "LIGHT": lambda words, table: same_noun(words.phrase(), table.settings.light_kinds) is not None,
    "EFFECT": _is_an_effect,
    "BORNE": _is_borne,
    "UNDOING": lambda words, table: bool(undone_by(words.keys(), table.creatures)),
    "CARRIED": lambda words, table: is_carried(words.phrase(), table),
    "THING": _is_a_thing,
    "EVENT": _is_an_event,
    "TIMER": _is_a_timer,
    "WORK": lambda words, table: words.last not in JOURNEYS and _is_a_thing(words, table),
    "PLACE": lambda words, table: words.peek() != "log" and _is_a_deed(words, table),
    "DEED": _is_a_deed,
    "TEXT": lambda _words, _table: True,
    **SHEET_SLOTS,
}
