"""Refusing a newcomer's name or key that would swallow something else."""

import re
from collections.abc import Collection

from tablesession.model.table import Table
from tablesession.parsing.adding.lengths import name_length
from tablesession.parsing.adding.typed_stats import Stats
from tablesession.parsing.sheets.field_names import no_such_key
from tablesession.parsing.sheets.key_table import SPELLINGS
from tablesession.parsing.sheets.sheet_keys import is_sheet_key
from tablesession.parsing.typed.labels import Place, read_label
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.durations import is_amount
from tablesession.words.english import is_plural, plural, singular
from tablesession.words.matching import fitting, same_noun
from tablesession.words.name_index import maybe_among, maybe_misspelt
from tablesession.words.quoting import in_quotes
from tablesession.words.spelling import slip_of
from tablesession.words.text import fold
from tablesession.words.vocabulary import SECRET_WORDS, SMALL_WORDS

_BEFORE_AN_ASIDE = (
    *("in", "with", "from", "on", "at", "behind", "near", "under", "inside", "outside"),
    *("called", "named", "asleep", "prone", "surprised", "sleeping", "guarding", "wounded"),
)
ADD_WHAT = "Add what? Name a prepared monster, or a new one with its stats: `add orc hp 5`."
ONE_AT_A_TIME = "Add one character at a time. If that is one name, put it in quotes."


def check_name(words: Words, table: Table, kinds: Collection[str]) -> None:
    """Pass over a `the` before a known kind, and refuse a new name that swallows something."""
    if same_noun(words.phrase(), kinds):
        return
    if words.peek() == "the" and same_noun(words.phrase(skip=1), kinds):
        words.skip()
        return
    _refuse_an_aside(words, kinds)
    _refuse_a_state(words, kinds)
    is_empty = all(word.key in (*SMALL_WORDS, ",") for word in words.unread)
    if is_empty or not words.phrase():
        raise Unfinished(ADD_WHAT)
    if not fitting(words.phrase(), kinds):
        read_label(words.fork(), table, _place_for_a_name(words, kinds))
        _refuse_a_slip(words, kinds)


def _refuse_an_aside(words: Words, kinds: Collection[str]) -> None:
    """`goblins in the hall` and `goblin called Snik` are goblins, and no new kind."""
    at = words.before(*_BEFORE_AN_ASIDE)
    head = words.phrase(at)
    if 0 < at < words.left and (same_noun(head, kinds) or is_plural(head)):
        whole = words.as_typed()
        raise Refusal(
            f'"{words.phrase(skip=at)}" would be part of the name. Leave it out, or use quotes.',
            swaps=[(whole, head), (whole, in_quotes(whole))],
        )


def _refuse_a_state(words: Words, kinds: Collection[str]) -> None:
    """`sleeping goblins` would be a new kind with no hit points, and a `secret assassin` plain to see."""
    first = words.peek()
    whole = words.as_typed()
    rest = words.as_typed(skip=1)
    if words.as_typed(1) == "secret" and rest:  # a Secret Agent has capitals
        swaps = [(whole, f"hidden {rest}"), (whole, in_quotes(whole))]
        raise Refusal(
            "`hidden` keeps them off the players' screen. In quotes, it is all a name.", swaps=swaps
        )
    if first.endswith(("ing", "ed")) and same_noun(words.phrase(skip=1), kinds):
        reason = f'"{first}" would make a new kind. Leave it out, or put the name in quotes.'
        raise Refusal(reason, swaps=[(whole, rest), (whole, in_quotes(whole))])


def _refuse_a_slip(name: Words, kinds: Collection[str]) -> None:
    """In a long name the slip may lie in a word too short to be judged alone, as in `cav lurker`."""
    typed = name.phrase().rstrip(",")
    if name.next_is_quoted:
        return
    for form in dict.fromkeys([typed, singular(typed)]):
        if meant := slip_of(form, maybe_misspelt(fold(form), kinds)):
            raise Refusal(
                f'"{typed}" looks like a slip. Did you mean {meant}? In quotes, it is a new name.',
                swaps=[(typed, meant.lower()), (typed, in_quotes(typed))],
            )


def _place_for_a_name(name: Words, kinds: Collection[str]) -> Place:
    known = []
    for kind in maybe_among((word.key for word in name.unread), kinds):
        known += [*kind.lower().split(), *plural(kind).lower().split()]
    is_before_a_kind = same_noun(name.phrase(skip=1), kinds) is not None
    keywords = (*SECRET_WORDS, "some", "several", "each") if is_before_a_kind else ()
    return Place("name", keywords=keywords, names=known, units=True)


def refuse_two_kinds(words: Words, kinds: Collection[str]) -> None:
    """`goblin and ogre` is not the name of one creature."""
    at = words.before("and", ",")
    is_among_stats = at > name_length(words) or is_sheet_key(words.peek(at + 1))
    if is_among_stats or same_noun(words.phrase(), kinds) or at >= words.left - 1:
        return
    is_counted = is_amount(words.peek(at + 1)) or words.peek(at + 1) in ("a", "an")
    is_counted = is_counted and not is_sheet_key(words.peek(at + 2))
    is_known = same_noun(words.phrase(skip=at + 1), kinds)
    if is_counted or is_known or words.peek(at) == "and":
        typed = words.as_typed()
        raise Refusal("Add one kind at a time.", swaps=[(typed, re.sub(r",? and |, ", "; add ", typed))])


def refuse_slipped_keys(stats: Stats, line: str) -> None:
    """Any other key is kept as a note, so `moral 7` would leave the monster with no morale."""
    for key, _ in stats:
        meant = slip_of(key, SPELLINGS)
        if meant and not is_sheet_key(key) and in_quotes(key) not in line:
            raise no_such_key(key, meant)
