"""Where one value ends and the next field starts, as in `level 4 max_hp 24`."""

from tablesession.parsing.adding.class_words import known_classes
from tablesession.parsing.adding.phrases import keyless_phrase
from tablesession.parsing.sheets.field_names import Field, Fields
from tablesession.parsing.sheets.key_table import is_readable
from tablesession.parsing.typed.line import Words
from tablesession.words.coins import USUAL_COUNTERS
from tablesession.words.durations import is_amount

_PHRASES = (Field("attacks"), Field("weapons"))  # these may go on after a number: 2 claws 1d4


def value_length(words: Words, field: Field, fields: Fields) -> int:
    """A value ends where another field starts. A note's prose runs to the end of the line."""
    if words.next_is_quoted and words.left > 2:
        return 1
    is_a_note = field.group is None and not field.is_a_key
    is_a_number = is_amount(words.peek())
    if field == Field("saves") or (is_a_note and not is_a_number):
        return words.left
    last = 1 if is_a_note else words.left - 2
    for at in range(1, last + 1):
        if _starts_a_field(words, at, fields, after_a_number=is_a_number and field not in _PHRASES):
            return at
    return words.left


def _starts_a_field(words: Words, at: int, fields: Fields, *, after_a_number: bool) -> bool:
    ahead = words.after(at)
    if words.peek(at - 1) in ("+", "plus"):
        return False
    ahead.pass_over(",")
    ahead.pass_over("and")
    if ahead.left < 2:
        return False
    if ahead.next_is_quoted or ahead.peek() in USUAL_COUNTERS:
        return True
    if after_a_number and keyless_phrase(ahead, known_classes(())):
        return True
    for count in range(min(ahead.left - 1, 2), 0, -1):
        if field := fields.read(ahead, count):
            return after_a_number or _takes(field, ahead)
    return False


def _takes(field: Field, words: Words) -> bool:
    """Whether the next word could be the field's value, as it is not in the name Big Con Man."""
    if words.next_is_quoted or words.peek() == "none":
        return True
    if field.is_a_key:
        return is_readable(field.key, words.phrase(1))
    is_damage = "d" in words.peek()  # in `sword 1d8, sling 1d4`, where a sling is also counted
    return is_amount(words.peek().lstrip("+-").rstrip("%")) and not is_damage
