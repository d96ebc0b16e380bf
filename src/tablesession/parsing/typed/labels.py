"""Reading free text, a label or a new name, so that it swallows nothing that has a meaning there.

A command takes out the options that it understands, and `read_label` refuses whatever else looks meant.
"""

import re
from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from tablesession.model.table import Table
from tablesession.parsing.clock.durations import duration_words
from tablesession.parsing.sheets.key_table import SPELLINGS
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.words.english import is_plural
from tablesession.words.quoting import in_quotes
from tablesession.words.spelling import slip_of
from tablesession.words.vocabulary import ABILITIES, ARTICLES, SECRET_WORDS, SMALL_WORDS, UNITS

# Options of one command or another. Before a noun they are plain English, as in `secret door`.
_OPTIONS = (*SECRET_WORDS, "split", "each", "half", "every", "total", "bonus", "penalty")
# These are never plain English.
_JARGON = ("vs", "adv", "dis", "dc")
# Left out or quoted, these would have the line do what it says not to.
_PROVISOS = (
    *("except", "unless", "between", "among", "share", "secretly"),
    *("saved", "immune", "quartered", "negated", "absorbed"),
)
_LEADING_UP = (*SMALL_WORDS, "this", "next", "on", "at", "by", ",")
_SINGLE_UNITS = tuple(unit.removesuffix("s") for unit in UNITS)
# A number after one of these says which is meant, as in `room 12`.
_NUMBERED_THINGS = ("room", "area", "level", "floor", "door", "cell", "hex", "page", "chapter", "number")
_MEASURES = ("feet", "foot", "ft", "yard", "metre", "meter", "mile", "lb", "kg", "gp", "sp", "cp", "gold")

# The keys of a sheet that are also plain English, unlike `ac` and `str`.
LONG_FIELDS = frozenset(key for key in SPELLINGS if key.isalpha() and len(key) > 3)

_SIGNED = re.compile(r"[+-]\d.*|[+-]$")
_DICE = re.compile(r"[+-]?\(?\d*d(?:\d|%|f$).*")
_FIGURE = re.compile(
    r"""
      \d+ (?: [-+*/.] \d+ )* %?   # 2, 2-8, 1/2, 50%
    | [*/x] \d+                   # x10
    | dc \d+
    """,
    re.VERBOSE,
)


class Place(Struct, frozen=True):
    """What has a meaning where some free text stands. Signed numbers, dice and times always have."""

    what: str = "label"
    keywords: Collection[str] = ()  # refused wherever they stand, and so are their near misses
    names: Collection[str] = ()  # whose near misses are refused, beside those of what is on the table
    plain: Collection[str] = ()  # words that are only text here, whatever they mean elsewhere
    units: bool = False  # whether a unit means something without a number
    fields: bool = False  # whether a sheet's keys do
    advice: str = ""


_ANY_LABEL = Place()


def read_label(words: Words, table: Table, place: Place = _ANY_LABEL, count: int | None = None) -> str:
    """Read so many words, or all that are left, as free text. Quoted words are always text."""
    text = words.fork() if count is None else words.first(count)
    if text.left:
        _refuse_meanings(text, place)
        _refuse_slips(text, table, place)
    words.skip(text.left)
    return _as_written(text)


def check_new_name(words: Words, count: int, what: str) -> None:
    """Refuse what has a meaning among the next words. Unlike a label, they may resemble other names."""
    _refuse_meanings(words.first(count), Place(what))


def _as_written(text: Words) -> str:
    """Numbers keep the separators of their thousands."""
    text.splice(text.left, [replace(word, text=word.written or word.text) for word in text.unread])
    return text.phrase()


def _refuse_meanings(text: Words, place: Place) -> None:
    for at in range(text.left):
        if length := duration_words(text, at):
            raise _swallowed(text, place, at, length, "a length of time")
        if meaning := _meaning(text, at, place):
            raise _swallowed(text, place, at, 1, meaning)


def _meaning(text: Words, at: int, place: Place) -> str | None:
    word = text.peek(at)
    if word in place.plain:
        return None
    if _DICE.fullmatch(word):
        return "dice"
    if _is_a_number(text, at):
        return "a number"
    if _is_a_keyword(text, at, place):
        return "a keyword"
    if place.units and _is_a_unit(text, at):
        return "a unit of time"
    if place.fields and _is_a_field(text, at):
        return "a key of the sheet"
    return None


def _is_a_number(text: Words, at: int) -> bool:
    """Not one that counts or names things, as in `open 2 doors` or `room 12`, nor a dash between words."""
    word = text.peek(at)
    if word == "-":
        return text.peek(at + 1)[:1].isdigit()
    if _SIGNED.fullmatch(word):
        return True
    if not _FIGURE.fullmatch(word):
        return False
    if at == 0 or not word.isdigit():
        return True
    return text.peek(at - 1) not in _NUMBERED_THINGS and not _counts_things(text, at)


def _counts_things(text: Words, at: int) -> bool:
    """As in `2 doors`, `2 iron doors` and `50 feet`."""
    if not _leads_a_noun(text, at):
        return False
    nouns = (text.peek(at + 1), text.peek(at + 2))
    return any(noun in _MEASURES or is_plural(noun) for noun in nouns)


def _is_a_keyword(text: Words, at: int, place: Place) -> bool:
    word = text.peek(at).strip("()")
    if word in place.keywords or word in _JARGON:
        return True
    return word in _OPTIONS and not _is_plain_english(text, at)


def _is_a_field(text: Words, at: int) -> bool:
    """`level drain` has none."""
    word = text.peek(at)
    if word in LONG_FIELDS:
        return not _is_plain_english(text, at)
    return word.replace(" ", "_") in SPELLINGS


def _is_a_unit(text: Words, at: int) -> bool:
    """`turn the wheel` and `round shield` have none."""
    word = text.peek(at)
    if word in UNITS:
        return True
    is_last = at == text.left - 1
    return word in _SINGLE_UNITS and is_last


def _is_plain_english(text: Words, at: int) -> bool:
    """As in `secret door`, `split the log` and `learn the secret`."""
    if at > 0 and text.peek(at - 1) in ARTICLES:
        return True
    return _leads_a_noun(text, at) or text.peek(at + 1) in ARTICLES


def _leads_a_noun(text: Words, at: int) -> bool:
    following = text.peek(at + 1)
    return following[:1].isalpha() and following not in SMALL_WORDS


def _refuse_slips(text: Words, table: Table, place: Place) -> None:
    known = [*place.keywords, *_OPTIONS, *place.names, *_words_on_the_table(table)]
    if place.units:
        known += UNITS
    for at in range(text.left):
        word = text.peek(at)
        if word in place.plain:
            continue
        if meant := slip_of(word, known):
            typed = text.phrase(1, at)
            reason = f'"{typed}" looks like a slip. Did you mean {meant}? {_how_to_keep(place)}'
            raise Refusal(reason, swaps=[(typed, meant), *_quoted(text, at, place)])


def _words_on_the_table(table: Table) -> list[str]:
    names = {creature.kind for creature in table.creatures}
    names.update(timer.name for timer in table.timers)
    names.update(table.prep.threats)
    return " ".join(sorted(names)).lower().split()


def _swallowed(text: Words, place: Place, at: int, length: int, meaning: str) -> Refusal:
    typed = text.phrase(length, at)
    sentences = [f'"{typed}" is {meaning}, and has no place here.', place.advice, _how_to_keep(place)]
    is_part_of_a_roll = place.what == "label" and (typed.isdigit() or text.peek(at) in ABILITIES)
    swaps = [] if is_part_of_a_roll else _without(text, at, length)
    if text.peek(at) not in _PROVISOS:
        swaps += _quoted(text, at, place)
    return Refusal(" ".join(filter(None, sentences)), swaps=swaps)


def _how_to_keep(place: Place) -> str:
    return f"In quotes, it is part of the {place.what}."


def _without(text: Words, at: int, length: int) -> list[tuple[str, str]]:
    """The swap that leaves some words out, with those that only lead up to them."""
    end = at + length
    is_between_two_things = text.peek(at).isdigit() and at > 0 and end < text.left
    if text.peek(at) in _PROVISOS or is_between_two_things:
        return []
    while at > 0 and end == text.left and text.peek(at - 1) in _LEADING_UP:
        at -= 1
    return [(text.as_typed(), f"{text.as_typed(at)} {text.as_typed(skip=end)}".strip())]


def _quoted(text: Words, at: int, place: Place) -> list[tuple[str, str]]:
    """The swap that quotes all the text, or one word of it where options or quotes stood among them."""
    typed = text.as_typed()
    if typed != text.phrase():
        typed = text.phrase(1, at)
    return as_a_label(typed) if place.what == "label" else [(typed, in_quotes(typed))]


def as_a_label(typed: str) -> list[tuple[str, str]]:
    """The swap that quotes it, unless that would hide a number or dice from the roll."""
    return [] if any(map(str.isdigit, typed)) else [(typed, in_quotes(typed))]
