"""Finding a timer or a prepared threat in words as they are said: `the guards come back`."""

import re

from tablesession.model.table import Table
from tablesession.model.timer import Timer
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.words.arrivals import COMING, DETERMINERS, VERBS
from tablesession.words.english import singular
from tablesession.words.matching import only_one, same_noun
from tablesession.words.quoting import quote
from tablesession.words.spelling import nearest
from tablesession.words.text import fold
from tablesession.words.vocabulary import ARTICLES

_LONGEST_NAME = 8  # in words
_NEAR_MISS = 0.8
_ENDING = re.compile(r"(?:'s|'|[.!?:])$")  # a possessive, or punctuation


def rival_names(table: Table) -> list[str]:
    """The timers that can be raced, and the prepared threats that have none of their name there."""
    on_track = [timer.name for timer in table.timers if timer.kind != "task"]
    taken = set(map(fold, on_track))
    return on_track + [name for name in table.prep.threats if fold(name) not in taken]


def _core(name: str) -> list[str]:
    """The words of a name that say what it is: `guard`, of `the guard returns` or `guard 2`."""
    parts = fold(name).split()
    kept = [part for part in parts if part not in ARTICLES and part not in COMING and not part.isdigit()]
    return kept or parts


def called(typed: str, names: list[str]) -> str | None:
    """The name that is said in full or by its last words, in the singular or the plural."""
    key = fold(typed)
    bare = _ENDING.sub("", key)
    if whole := same_noun(key, names) or same_noun(bare, names):
        return whole
    count = len(bare.split())
    found = [name for name in names if same_noun(bare, [" ".join(_core(name)[-count:])])]
    return only_one(typed, found)


def leading_name(words: Words, names: list[str], skip: int = 0) -> tuple[str, int] | None:
    """The known name that the words start with, and how many words it takes with any `the`."""
    starts = (0, 1) if words.peek(skip) in DETERMINERS else (0,)
    for count in range(min(words.left - skip, _LONGEST_NAME), 0, -1):
        for start in starts:
            if start < count and (name := called(words.phrase(count - start, skip + start), names)):
                return name, count
    return None


def is_a_verb(words: Words, at: int) -> bool:
    """Whether the word says what the thing before it does. In `guard open the door` it does not."""
    word = _ENDING.sub("", words.peek(at))
    if word in COMING or word in ("can", "could", "out"):
        return True
    takes_an_object = word.endswith("s") and words.peek(at + 1) in (*DETERMINERS, "him", "them", "us")
    subject = words.peek(at - 1)
    agrees = word.endswith(("s", "ing")) or singular(subject) != subject
    return takes_an_object or (word in VERBS and agrees)


def near_miss(typed: str, names: list[str]) -> str | None:
    """The threat of which this looks like a slip, in the singular or the plural."""
    by_noun = {noun: name for name in names for noun in (name, _core(name)[-1])}
    near = nearest(singular(typed), by_noun, _NEAR_MISS)
    return by_noun[near] if near else None


def must_run(timer: Timer, or_else: str) -> None:
    if not timer.running:
        remedy = f"resume {quote(timer.name)}"
        raise Refusal(f"{timer.name} is paused, so {or_else}. Type `{remedy}` first.", offers=[remedy])
