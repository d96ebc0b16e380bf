"""Reading the name of a counter that was not typed in full: the start of a known one, or a new one."""

import re
from collections.abc import Sequence
from functools import cached_property

from tablesession.model.table import Table
from tablesession.names.lookups import by_whole_name
from tablesession.parsing.sheets.field_names import Field, Fields, spelt
from tablesession.parsing.typed.amounts import creatures_named, starts_an_amount
from tablesession.parsing.typed.labels import LONG_FIELDS, Place, read_label
from tablesession.parsing.typed.line import Words
from tablesession.parsing.values import a_name
from tablesession.refusal import Refusal
from tablesession.words.coins import USUAL_COUNTERS, short_name
from tablesession.words.matching import pick, pick_or_new
from tablesession.words.quoting import in_quotes
from tablesession.words.vocabulary import ARTICLES, SEPARATORS

BEFORE_A_CAUSE = ("for", "from", "on")
AFTER_A_THING = (*SEPARATORS, *BEFORE_A_CAUSE)
SHARING = ("split", "share", "shared", "divided", "between", "among", "amongst", "evenly", "equally", "total")
_KEYWORDS = (*SHARING, "half", "double", "except", "per", "temp", "damage", "advantage", "disadvantage")
_STATES = ("up", "down", "away", "out", "back", "hit", "hurt", "lost", "prone")  # as in `hild gets up`
_EACH_GETS_ALL = "Everyone named gains or spends the whole amount."


class CounterReader:
    def __init__(self, words: Words, table: Table, fields: Fields, *, may_be_new: bool) -> None:
        self.words = words
        self.table = table
        self.may_be_new = may_be_new
        self.fields = fields
        self.counters = list(fields.names["counters"])

    @cached_property
    def _everyones(self) -> list[str]:
        return list(Fields(creature.sheet for creature in self.table.party).names["counters"])

    def read(self, *, is_sure: bool, is_counted: bool) -> Field:
        """A counter by its start, or a new one."""
        words = self.words
        length = _name_length(words, is_counted=is_counted)
        typed = a_name(words.phrase(length))
        if words.next_is_quoted and length == 1:
            words.skip()
            return Field(typed, "counters")
        choose = pick_or_new if self.may_be_new else pick
        # `sp` is silver, and never the start of `spellbook`.
        shortened = None if short_name(typed) else choose(typed, self.counters)
        if known := shortened or spelt(typed, self._everyones, "counters"):
            words.skip(length)
            return Field(known, "counters")
        if not self.may_be_new:
            return Field(words.read(length), "counters")
        _refuse_a_slip(typed, self._everyones)
        self._refuse_a_taker(length)
        name = self._read_new_name(length)
        is_a_state = name.lower().endswith("ed") or name.lower().partition(" ")[0] in _STATES
        may_be_no_thing = not is_sure or is_a_state or bool(creatures_named(self.table, name))
        if may_be_no_thing and not is_counted:
            reason = f'"{name}" is no counter yet. To start it, put a number before it.'
            raise Refusal(reason, swaps=[(name, f"1 {name}")])
        return Field(name, "counters")

    def _refuse_a_taker(self, length: int) -> None:
        """As in `buys wren a dagger` and `rope to hild`."""
        keys = [self.words.peek(at) for at in range(length)]
        leads = keys[0] if length > 2 and (keys[1] in ARTICLES or keys[1].isdigit()) else ""
        follows = keys[-1] if length > 2 and keys[-2] == "to" else ""
        if any(by_whole_name(self.table, name) for name in (leads, follows)):
            raise Refusal("Name first whoever gains it. `give` hands a thing to another.")

    def _read_new_name(self, length: int) -> str:
        words = self.words
        typed = words.phrase(length)
        keys = [words.peek(at) for at in range(length)]
        place = Place(
            "counter's name",
            keywords=_KEYWORDS,
            names=[*self.fields.all, *self._everyones, *LONG_FIELDS],
            plain=LONG_FIELDS if "of" in keys else (),  # potion of strength
            units=True,
            fields=True,
            advice=_EACH_GETS_ALL if set(keys) & set(SHARING) else "",
        )
        has_a_number = any(starts_an_amount(words, at) for at in range(length))
        name = read_label(words, self.table, place, length)
        if has_a_number or (length > 1 and keys[0] in USUAL_COUNTERS):
            raise Refusal(
                f'"{typed}" is more than a name. Put `and` between two things, or the name in quotes.',
                swaps=[(typed, in_quotes(typed))],
            )
        return name


def _name_length(words: Words, *, is_counted: bool) -> int:
    if is_counted and short_name(words.peek()) and starts_an_amount(words, 1):
        return 1  # 5 gp 3 sp
    length = words.before_first(lambda key: key in AFTER_A_THING, 1)
    ends_in_its_count = not is_counted and length > 1 and words.peek(length - 1).isdigit()
    return length - 1 if ends_in_its_count else length


def _refuse_a_slip(typed: str, counters: Sequence[str]) -> None:
    """`gpp` and `torchs`, which are too short or too like a word to be told from a new name otherwise."""
    meant = short_name(re.sub(r"(.)\1", r"\1", typed)) or spelt(typed.removesuffix("s"), counters, "counters")
    if meant and not short_name(typed):
        reason = f'"{typed}" looks like a slip. Did you mean {meant}? In quotes, it is a new counter.'
        raise Refusal(reason, swaps=[(typed, meant), (typed, in_quotes(typed))])
