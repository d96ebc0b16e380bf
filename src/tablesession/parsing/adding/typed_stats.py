"""A monster's name and stats as they follow `add`: `KEY VALUE` pairs, or a book's line after a colon."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from tablesession.model.sheet import Sheet
from tablesession.parsing.sheets.key_table import GROUPS, SCORES, SHEET_KEYS, sheet_key
from tablesession.parsing.sheets.sheet_keys import is_sheet_key, put_key
from tablesession.parsing.sheets.typed_changes import Quoted
from tablesession.parsing.typed.labels import check_new_name
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.splitting import split
from tablesession.parsing.values import Problems
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.durations import is_amount
from tablesession.words.vocabulary import ABILITIES, SMALL_WORDS

Stats = list[tuple[str, Any]]

ROLLED = ("rolled", "")  # the one stat that has no value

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


def tidy_pairs(words: Words) -> None:
    """`orc with 5 hp and ac 6` is `orc hp 5 ac 6`, and `attack +4` is `to_hit +4`."""
    for at in range(1, words.left - 1):
        is_a_bonus = words.peek(at + 1).startswith(("+", "-")) and words.peek(at + 1)[1:].isdigit()
        if is_a_bonus and words.peek(at) in ("attack", "atk"):
            words.splice(1, split("to_hit"), skip=at)
    for at in range(words.left - 2, 0, -1):
        leads_a_stat = is_sheet_key(words.peek(at + 1)) or _is_value_first(words, at + 1)
        if words.peek(at) in ("with", "and") and leads_a_stat:
            words.splice(1, skip=at)
    for at in range(1, words.left - 1):
        has_a_key = is_sheet_key(words.peek(at - 1))
        if not has_a_key and _is_value_first(words, at) and _values_come_first(words, at):
            value, key = words.unread[at : at + 2]
            words.splice(2, [key, value], skip=at)


def _is_value_first(words: Words, at: int) -> bool:
    return _is_signed_amount(words.peek(at)) and is_sheet_key(words.peek(at + 1))


def _values_come_first(words: Words, at: int) -> bool:
    """Whether a run of `5 hp 6 ac` ends without a value left over, which `2 hp 5` does not."""
    while _is_value_first(words, at):
        at += 2
    return at >= words.left or words.peek(at) == "," or is_sheet_key(words.peek(at))


def read_pairs(words: Words) -> tuple[str, Stats]:
    """A name, and the `KEY VALUE` pairs after it."""
    name = words.read(name_length(words)).rstrip(",")
    if words.left == 1 and is_amount(words.peek()):
        number = words.phrase()
        raise Refusal(
            f'"{number}" has no key before it. A count goes first, and a name with a number in quotes.',
            swaps=[(f"{name} {number}", f"{number} {name}"), (f"{name} {number}", f'"{name} {number}"')],
        )
    stats: Stats = []
    try:
        while words.left:
            stats.append(_read_pair(words))
            words.pass_over(",")
    except Refusal as refusal:
        is_like_a_book = ";" in words.text or "," in words.text
        if isinstance(refusal, Unfinished) or not is_like_a_book:
            raise
        advice = "A book's stat line goes after a colon."
        raise Refusal(f"{refusal} {advice}", swaps=[*refusal.swaps, (name, f"{name}:")]) from None
    words.expect(_suggested_keys)
    return name, stats


def _read_pair(words: Words) -> tuple[str, str]:
    if _is_signed_amount(words.peek()):
        raise Refusal(
            f'"{words.phrase(1)}" has no key before it. It goes `add 2 orc hd 1 to_hit +1 damage 1d6`; '
            "a name with a number goes in quotes."
        )
    if _is_rolled(words, 0):
        words.skip()
        return ROLLED
    key = words.read(2 if _is_two_word_key(words, 0) else 1)
    if not words.left or _is_rolled(words, 0):
        reason = f"Give a value for {key}; if it is part of the name, put the name in quotes."
        raise Unfinished(reason, swaps=[(key, "")] if key == "each" else [])
    if words.next_is_quoted:
        return key, Quoted(words.read(1))
    if sheet_key(key) == "class":
        length = _class_length(words)
        check_new_name(words, length, "class")
        return key, words.read(length)
    return key, words.read(_sum_length(words))


def _is_rolled(words: Words, at: int) -> bool:
    return words.peek(at) == "rolled"


def _class_length(words: Words) -> int:
    """`magic user` is one class, and in `fighter alignment lawful` a note follows the class."""
    length = min(name_length(words), words.before(","), words.before_first(_is_signed_amount, 1))
    for at in range(1, length):
        if words.unread[at].quoted:
            is_a_value = at > 1 and (at + 1 == words.left or not words.unread[at + 1].quoted)
            length = at - 1 if is_a_value else at
            break
    if length <= 2:
        return max(length, 1)
    has_a_small_word = any(words.peek(at) in (*SMALL_WORDS, "of") for at in range(length))
    if length % 2 and not has_a_small_word:
        return 1
    swaps = [(words.phrase(count), f'"{words.phrase(count)}"') for count in (length, 2)]
    raise Refusal("Put a long class in quotes, so that it is clear where it ends.", swaps=swaps)


def _suggested_keys() -> list[str]:
    others = [key for key in SHEET_KEYS if key not in ("hp", *_NOT_SUGGESTED)]
    return ["hp", *others, "str", "dex", "rolled"]


def name_length(words: Words) -> int:
    """The name ends at a key of the sheet, at a number, or at any word that has a number after it."""
    if words.next_is_quoted and words.left > 2 and words.unread[1].quoted:
        return 1
    for at in range(1, words.left):
        is_key = _starts_a_stat(words, at) or _is_two_word_key(words, at) or _is_rolled(words, at)
        if is_key or is_amount(words.peek(at)) or _is_signed_amount(words.peek(at + 1)):
            return at
    return words.left


def _starts_a_stat(words: Words, at: int) -> bool:
    """A newer key may be part of an older name, such as Animated Weapons."""
    key = SHEET_KEYS.get(sheet_key(words.peek(at)))
    if key is None or key.since == 1:
        return is_sheet_key(words.peek(at))
    return at + 1 < words.left and not is_sheet_key(words.peek(at + 1))


def _is_two_word_key(words: Words, at: int) -> bool:
    pair = [words.peek(at), words.peek(at + 1)]
    return all(pair) and is_sheet_key(" ".join(pair))


def _is_signed_amount(word: str) -> bool:
    return is_amount(word.lstrip("+-"))


def _sum_length(words: Words) -> int:
    """How many words make the next value, as three do in `1d6 + 4`."""
    count = 1
    while words.peek(count).startswith(("+", "-", "*", "[")) or words.peek(count - 1).endswith(("+", "-")):
        count += 1
    return count
