"""How many words make a newcomer's name, a key of its sheet, or a value."""

from tablesession.parsing.sheets.key_table import SHEET_KEYS, sheet_key
from tablesession.parsing.sheets.sheet_keys import is_sheet_key
from tablesession.parsing.typed.line import Words
from tablesession.words.durations import is_amount

_TAKE_WORDS = ("class", "weapons", "gear", "spells", "saves", "save_as", "attacks", "aspect")


def name_length(words: Words) -> int:
    """The name ends at a key of the sheet, at a number, or at any word that has a number after it."""
    if words.next_is_quoted and words.left > 2 and words.unread[1].quoted:
        return 1
    for at in range(1, words.left):
        is_key = _is_a_key(words, at) or key_length(words, at) == 2 or words.peek(at) == "rolled"
        is_a_notes_key = is_signed_amount(words.peek(at + 1)) and not values_come_first(words, at + 1)
        if is_key or is_amount(words.peek(at)) or is_a_notes_key:
            return at
    return words.left


def _is_a_key(words: Words, at: int) -> bool:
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


def values_come_first(words: Words, at: int) -> bool:
    """Whether a run such as `5 hp 6 ac` starts here. In `2 hp 5` a value is left over."""
    start = at
    while is_signed_amount(words.peek(at)) and is_sheet_key(words.peek(at + 1)):
        at += 2
    has_its_value = is_signed_amount(words.peek(at)) or words.peek(at - 1) in _TAKE_WORDS
    return at > start and not has_its_value


def is_signed_amount(word: str) -> bool:
    return is_amount(word.lstrip("+-"))


def sum_length(words: Words, start: int) -> int:
    """How many words make the value that starts there, as three do in `1d6 + 4`."""
    end = start + 1
    while words.peek(end).startswith(("+", "-", "*", "[")) or words.peek(end - 1).endswith(("+", "-")):
        end += 1
    return min(end, words.left) - start
