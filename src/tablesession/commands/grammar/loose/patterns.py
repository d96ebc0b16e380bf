"""Matching a line to an idiom's pattern.

A pattern is words. One in capitals is a slot, which takes one or more words of its kind; `a|b` is
either word; and one in [brackets] may be left out. Commas, colons and question marks between the parts
are passed over.
"""

import re

from msgspec import Struct

from tablesession.commands.grammar.loose.slots import SLOTS
from tablesession.model.table import Table
from tablesession.parsing.typed.line import Words
from tablesession.parsing.who.one_name import AND
from tablesession.words.remembering import remembered
from tablesession.words.vocabulary import ABILITY_WORDS

_MARKS = ",:?"
_SLOT = re.compile(r"\b[A-Z]{3,}\b")


class Part(Struct, frozen=True):
    """One word of a pattern."""

    slot: str  # empty where it is one of the words
    words: frozenset[str]
    optional: bool


def parts_of(pattern: str) -> list[Part]:
    parts = []
    for written in pattern.split():
        bare = written.strip("[]")
        slot = bare if bare in SLOTS else ""
        parts.append(Part(slot, frozenset(bare.split("|")), optional=bare != written))
    return parts


def filled(template: str, slots: dict[str, str]) -> str:
    line = _SLOT.sub(lambda found: slots.get(found[0], ""), template)
    return " ".join(line.split()).replace(" :", ":")


@remembered  # the next keystroke has all but the last of the same stretches
def _fits(table: Table, slot: str, stretch: str) -> bool:
    return SLOTS[slot](Words(stretch), table)


class Matcher:
    """Tries many patterns on one line."""

    def __init__(self, words: Words, table: Table) -> None:
        self._text = words.text
        self._table = table
        self._words = [word for word in words.unread if word.quoted or word.text.strip(_MARKS)]
        self._keys = [word.key.rstrip(_MARKS) for word in self._words]

    def match(self, parts: list[Part]) -> dict[str, str] | None:
        """The text of each slot, if the whole line fits."""
        for part in parts:
            if part.slot == "ABILITY" and ABILITY_WORDS.keys().isdisjoint(self._keys):
                return None
            is_needed_word = not part.slot and not part.optional
            if is_needed_word and part.words.isdisjoint(self._keys):
                return None
        return self._match_from(parts, 0)

    def _match_from(self, parts: list[Part], at: int) -> dict[str, str] | None:
        if not parts:
            return {} if at == len(self._keys) else None
        part, *later = parts
        for end in self._ends(part, at):
            is_filled = bool(part.slot) and end > at
            if is_filled and not (self._may_follow(later, end) and self._is(part.slot, at, end)):
                continue
            if is_filled and part.slot == "WHO" and self._names_go_on(at, end):
                continue
            if is_filled and self._cuts_a_name(part, later, at, end):
                continue
            slots = self._match_from(later, end)
            if slots is None:
                continue
            if is_filled:
                slots[part.slot] = self._stretch(at, end)
            return slots
        return None

    def _names_go_on(self, start: int, end: int) -> bool:
        """In `hild and wren dig`, the subject does not end at `hild`."""
        if end == len(self._keys):
            return False
        between = self._text[self._words[end - 1].start : self._words[end].start]
        is_a_list = self._keys[end] in AND or between.rstrip().endswith(",")
        return is_a_list and any(
            self._is("WHO", start, later) for later in range(end + 1, len(self._keys) + 1)
        )

    def _cuts_a_name(self, part: Part, later: list[Part], start: int, end: int) -> bool:
        """In `rename old tom tim`, the free text does not start at `tom`."""
        following = next((each for each in later if not each.optional), None)
        if part.slot not in ("WHO", "ONE") or following is None or following.slot != "TEXT":
            return False
        return end < len(self._keys) and self._is(part.slot, start, end + 1)

    def _may_follow(self, parts: list[Part], at: int) -> bool:
        """Whether the next part that is needed has room here. It spares asking what a stretch is."""
        if not parts:
            return at == len(self._keys)
        part = parts[0]
        fits = at < len(self._keys) and (bool(part.slot) or self._keys[at] in part.words)
        return fits or (part.optional and self._may_follow(parts[1:], at))

    def _ends(self, part: Part, at: int) -> list[int]:
        """Where the part could end, soonest first."""
        ends = []
        if part.slot:
            ends = list(range(at + 1, len(self._keys) + 1))
        elif at < len(self._keys) and self._keys[at] in part.words:
            ends = [at + 1]
        return [*ends, at] if part.optional else ends

    def _is(self, slot: str, start: int, end: int) -> bool:
        return _fits(self._table, slot, self._stretch(start, end))

    def _stretch(self, start: int, end: int) -> str:
        return self._text[self._words[start].start : self._words[end - 1].end].rstrip(_MARKS)
