"""A monster's name and stats as they follow `add`: `KEY VALUE` pairs, or a book's line after a colon."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from tablesession.model.sheet import Sheet
from tablesession.parsing.sheets.key_table import GROUPS, SCORES, SHEET_KEYS, sheet_key
from tablesession.parsing.sheets.sheet_keys import is_sheet_key, put_key
from tablesession.parsing.sheets.typed_changes import Quoted
from tablesession.parsing.typed.line import Words
from tablesession.parsing.values import Problems
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.durations import is_amount
from tablesession.words.vocabulary import ABILITIES

Stats = list[tuple[str, Any]]

ROLLED = ("rolled", "")  # the one stat that has no value

_TAKE_WORDS = ("class", "weapons", "gear", "spells", "saves", "save_as", "attacks", "aspect")
_NOT_SUGGESTED = ("name", "max_hp", "cur_hp", *GROUPS, *ABILITIES)


class StatLine(Struct, frozen=True):
    """What was read from a book's line."""

    stats: Stats
    hit_points: Sequence[int] = ()  # where it lists some for each creature
    remarks: Sequence[str] = ()  # on the choices that were made
    kept: Sequence[str] = ()  # the keys of what was kept as text


def read_book_line(text: str) -> StatLine:
    from tablesession.parsing.statlines.reader import read_stat_line  # slow to import, and seldom needed

    return read_stat_line(text)


def is_readable(key: str, value: Any) -> bool:
    if key == SCORES:
        return False
    trial = Problems()
    put_key(Sheet(""), SHEET_KEYS[key], value, key, trial)
    return not trial.errors


def values_come_first(words: Words, at: int) -> bool:
    """Whether a run such as `5 hp 6 ac` starts here. In `2 hp 5` a value is left over."""
    start = at
    while is_signed_amount(words.peek(at)) and is_sheet_key(words.peek(at + 1)):
        at += 2
    has_its_value = is_signed_amount(words.peek(at)) or words.peek(at - 1) in _TAKE_WORDS
    return at > start and not has_its_value


def read_pairs(words: Words) -> Stats:
    """`KEY VALUE` pairs and nothing else, as an encounter has them."""
    stats: Stats = []
    while words.left:
        refuse_a_bare_number(words)
        key = words.read(key_length(words, 0) or 1)
        if not words.left:
            raise no_value(key)
        stats.append(
            (key, Quoted(words.read(1)) if words.next_is_quoted else words.read(sum_length(words, 0)))
        )
        words.pass_over(",")
    return stats


def refuse_a_late_count(name: str, rest: str) -> None:
    if is_amount(rest) and " " not in rest and rest[-1].isdigit():
        raise Refusal(
            f'"{rest}" has no key before it. A count goes first, and a name with a number in quotes.',
            swaps=[(f"{name} {rest}", f"{rest} {name}"), (f"{name} {rest}", f'"{name} {rest}"')],
        )


def refuse_a_bare_number(words: Words) -> None:
    if is_signed_amount(words.peek()):
        raise Refusal(
            f'"{words.phrase(1)}" has no key before it. It goes `add 2 orc hd 1 to_hit +1 damage 1d6`; '
            "a name with a number goes in quotes, and a book's stat line after a colon."
        )


def no_value(key: str) -> Unfinished:
    return Unfinished(f"Give a value for {key}; if it is part of the name, put the name in quotes.")


def suggested_keys() -> list[str]:
    others = [key for key in SHEET_KEYS if key not in ("hp", *_NOT_SUGGESTED)]
    return ["hp", *others, "str", "dex", "rolled"]


def name_length(words: Words) -> int:
    """The name ends at a key of the sheet, at a number, or at any word that has a number after it."""
    if words.next_is_quoted and words.left > 2 and words.unread[1].quoted:
        return 1
    for at in range(1, words.left):
        is_key = _starts_a_stat(words, at) or key_length(words, at) == 2 or words.peek(at) == "rolled"
        is_a_notes_key = is_signed_amount(words.peek(at + 1)) and not values_come_first(words, at + 1)
        if is_key or is_amount(words.peek(at)) or is_a_notes_key:
            return at
    return words.left


def _starts_a_stat(words: Words, at: int) -> bool:
    """A newer key may be part of an older name, such as Animated Weapons."""
    key = SHEET_KEYS.get(sheet_key(words.peek(at)))
    if key is None or key.since == 1:
        return is_sheet_key(words.peek(at))
    return at + 1 < words.left and not is_sheet_key(words.peek(at + 1))


def key_length(words: Words, at: int) -> int:
    """In words, of the key of a sheet that stands there, if one does."""
    pair = [words.peek(at), words.peek(at + 1)]
    if all(pair) and is_sheet_key(" ".join(pair)):
        return 2
    return 1 if is_sheet_key(pair[0]) else 0


def is_signed_amount(word: str) -> bool:
    return is_amount(word.lstrip("+-"))


def sum_length(words: Words, start: int) -> int:
    """How many words make the value that starts there, as three do in `1d6 + 4`."""
    end = start + 1
    while words.peek(end).startswith(("+", "-", "*", "[")) or words.peek(end - 1).endswith(("+", "-")):
        end += 1
    return min(end, words.left) - start
