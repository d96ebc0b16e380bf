"""The free text in the line of a time roll, which swallows no unit, keyword or bonus."""

from collections.abc import Collection

from tablesession.model.table import Table
from tablesession.parsing.clock.threats import drop_marks
from tablesession.parsing.typed.dice_changes import refuse_a_change
from tablesession.parsing.typed.labels import Place, as_a_label, read_label
from tablesession.parsing.typed.line import Words
from tablesession.parsing.values import a_name
from tablesession.refusal import Refusal
from tablesession.words.arrivals import AFTER_TURNS, DETERMINERS, VERBS
from tablesession.words.vocabulary import ABILITIES, UNITS

NO_BONUS = "No bonus touches a time roll."
QUICK = ("quick", "quickly")
_AFTER_A_NOUN = ("", ",", "of", "in", "on", "to", "and", "since", "until", "vs", "against", "before")
_DIFFICULTIES = ("easy", "difficult", "arduous", "harder", "easier", "idiom", "advantage", "disadvantage")
# These only as the whole label, since `pull hard` is plain English.
_DIFFICULTIES_ALONE = ("hard", "tough", "tricky", "very hard", "very easy", "very difficult")


def is_a_noun_or_verb(words: Words, at: int) -> bool:
    """For a word that could be a unit or a keyword: as in `count the days` and `he turns around`."""
    if at > 0 and words.peek(at - 1) in DETERMINERS:
        ends_its_phrase = words.peek(at + 1) in _AFTER_A_NOUN
        return ends_its_phrase or words.peek(at) not in UNITS
    return at > 0 and words.peek(at) in VERBS and words.peek(at + 1) in AFTER_TURNS


def read_beside_a_race(words: Words, table: Table, keywords: Collection[str] = QUICK) -> str:
    """All the words, as free text in the line of a time roll."""
    plain = [words.peek(at) for at in range(words.left) if _is_plain(words, at, keywords)]
    place = Place(
        keywords=(*keywords, *ABILITIES, "versus"),
        names=("against", "before"),
        plain=plain,
        units=True,
        advice=NO_BONUS if words.before_first(_is_a_bonus) < words.left else "",
    )
    return read_label(words, table, place)


def _is_plain(words: Words, at: int, keywords: Collection[str]) -> bool:
    word = words.peek(at)
    has_a_meaning = word in UNITS or f"{word}s" in UNITS or word in keywords
    return has_a_meaning and is_a_noun_or_verb(words, at)


def _is_a_bonus(key: str) -> bool:
    return key.startswith(("+", "-")) or key in ("bonus", "penalty", "adv", "dis")


def read_deed(words: Words, table: Table, keywords: Collection[str] = QUICK) -> str:
    """All the words as a label, less a `to` before them."""
    drop_marks(words)
    words.pass_small("to", "for")
    if not words.left:
        return ""
    refuse_a_difficulty(words)
    refuse_a_change(words, NO_BONUS)
    return a_name(read_beside_a_race(words, table, keywords))


def refuse_a_difficulty(words: Words) -> None:
    """At either end of the label it is meant as in a check. `the difficult lock` is plain English."""
    said = words.as_typed()
    if not words.next_is_quoted and words.keys() in _DIFFICULTIES_ALONE:
        raise _no_place(said, said, "")
    for at, without in ((0, words.as_typed(skip=1)), (words.left - 1, words.as_typed(words.left - 1))):
        if words.peek(at) in _DIFFICULTIES:
            raise _no_place(words.phrase(1, at), said, without)


def _no_place(difficulty: str, said: str, without: str) -> Refusal:
    reason = f'"{difficulty}" has no place here. {NO_BONUS} In quotes, it is part of the label.'
    return Refusal(reason, swaps=[(said, without), *as_a_label(said)])
