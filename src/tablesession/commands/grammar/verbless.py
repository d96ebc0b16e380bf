"""Lines with no verb: a check, a race, dice, a chance or a length of time."""

import re
from collections.abc import Collection

from tablesession.commands.grammar.sentence import Sentence
from tablesession.model.table import Table
from tablesession.names.handles import handle
from tablesession.names.lookups import MOST_SWAPS
from tablesession.parsing.checks.reader import subjects
from tablesession.parsing.clock.durations import duration_words
from tablesession.parsing.clock.tasks import BEFORE_A_UNIT
from tablesession.parsing.typed.dice import chance_words, dice_words
from tablesession.parsing.typed.line import NUMBER, Words
from tablesession.parsing.typed.rolls import is_a_loose_count
from tablesession.parsing.who.some_of_several import some_of_several
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.matching import fitting, same_noun
from tablesession.words.spelling import slip_of
from tablesession.words.vocabulary import ABILITY_WORDS, ARTICLES, UNITS

DEALT = {"damage": "damage", "dmg": "damage", "healing": "heal"}  # after an amount, with its command

_AGAINST = ("vs", "vs.", "versus", "against", "before")
_WORDS_FOR_A_CHECK = ("check", "roll", "test")
_WORDS_FOR_A_SAVE = ("save", "saving", "throw")
_TIME_PASSES = ("pass", "passes", "later", "go by", "goes by")
_LONGEST_NAME = 4  # in words


def without_a_name(words: Words, table: Table) -> str | None:
    """The command's line for a chance, a length of time or dice."""
    said = words.as_typed()
    if chance_words(words) > dice_words(words) or _is_a_fraction(words.peek()):
        return f"chance {said}"
    if count := duration_words(words):
        is_told = words.keys(skip=count) in _TIME_PASSES
        return f"wait {words.as_typed(count) if is_told else said}"
    if is_a_loose_count(words) and words.peek(2) not in DEALT:
        return f"roll {said}"
    count = dice_words(words)
    if not count:
        return None
    if count == 1 and NUMBER.fullmatch(words.peek()):
        raise _bare_number(words, table)
    return f"roll {said}"


def damage_of_the_hit(words: Words, table: Table) -> str | None:
    """`5 damage`, `5 fire damage` or `for 5`, which go to whoever was just hit."""
    said = re.fullmatch(r"(for )?(\d+)(?: points of)?(?:( \w+)? (damage|dmg))?", words.keys())
    if said is None or not (said[1] or said[4]):
        return None
    amount = said[2] + (said[3] or "")
    for last in table.hit_just_now:
        return f"damage {handle(table, table.by_id[last.target])} for {amount}"
    targets = table.among({last.target for last in table.last_attacks} & table.by_id.keys())
    offers = [f"damage {handle(table, target)} {amount}" for target in targets[:MOST_SWAPS]]
    raise Unfinished(f"{said[2]} damage to whom? Name them, unless they were just hit.", offers=offers)


def _is_a_fraction(word: str) -> bool:
    """Nobody works out `1/6` as a sum, which would be 0."""
    above, _, below = word.partition("/")
    return word.isascii() and above.isdigit() and below.isdigit() and int(above) <= int(below)


def _with_a_verb(words: Words) -> list[str]:
    """For `4 to hild` and `3 goblins`."""
    said = words.as_typed()
    return [f"damage {said}", f"heal {said}"] if words.peek(1) in ("to", "on") else [f"add {said}"]


def _bare_number(words: Words, table: Table) -> Refusal:
    number = words.phrase(1)
    if refusal := some_of_several(words, table):
        return refusal
    if words.left > 1:
        return Unfinished(
            f"{number} what? A number starts dice, a time or a chance: `2d6`, `2 turns`, `2 in 6`.",
            offers=_with_a_verb(words),
        )
    return Unfinished(
        f"{number} what? Go on to dice, a time or a chance. Only in the app does a lone digit select a pane.",
        offers=[f"{number} {unit}" for unit in UNITS[:2]],
    )


def starts_a_check(words: Words, table: Table) -> bool:
    """Whether an ability, or the whole first word of a skill, a save or a ruling, comes next."""
    first = _before_any_mark(words.peek() or words.keys(1))
    if first in ABILITY_WORDS or first in subjects(table):
        return True
    return any(name.split()[0] == first for name in subjects(table) if name)


def _before_any_mark(key: str) -> str:
    """The `str` of `str+dex` or `str:difficult`."""
    return key.partition("+")[0].partition(":")[0]


def check_or_race(sentence: Sentence) -> str:
    words = sentence.rest
    is_by_an_ability = _before_any_mark(words.peek()) in ABILITY_WORDS
    if is_by_an_ability and (_is_timed(words) or _names_a_threat(words, sentence.table)):
        return sentence.line("time")
    return sentence.line("check", _without_the_word_check(words, sentence.table))


def _is_timed(words: Words) -> bool:
    """As in `int time roll` and `dex, takes minutes`."""
    at = words.before_first(lambda key: key not in (",", *BEFORE_A_UNIT), skip=1)
    return words.peek(at) in (*UNITS, "quick") or words.keys(2, at) == "time roll"


def _names_a_threat(words: Words, table: Table) -> bool:
    """A near miss counts, so that it is refused as one."""
    rival = words.fork()
    rival.skip(words.before(*_AGAINST) + 1)
    rival.pass_small(*ARTICLES)
    names = [*(timer.name for timer in table.timers), *table.prep.threats]
    for count in range(1, min(rival.left, _LONGEST_NAME) + 1):
        typed = rival.phrase(count)
        if same_noun(typed, names) or fitting(typed, names) or slip_of(typed, names):
            return True
    return False


def _without_the_word_check(words: Words, table: Table) -> str:
    """`str check difficult` is `str difficult`. The word `save` stays, as a save may have its own number."""
    for count in range(1, min(words.left, _LONGEST_NAME + 1)):
        for noun in _WORDS_FOR_A_CHECK:
            end = count + len(noun.split())
            is_there = words.keys(end - count, count) == noun
            is_in_a_label = words.before("to") < count or ":" in words.keys(count)
            if is_there and not is_in_a_label and words.keys(end) not in subjects(table):
                return f"{words.as_typed(count)} {words.as_typed(skip=end)}".strip()
    return words.as_typed()


def pass_to_what_is_checked(words: Words, table: Table) -> None:
    """As in `tries to climb` and `makes a save vs death`."""
    leading = (
        *ARTICLES,
        "to",
        "for",
        "his",
        "her",
        "their",
        *_WORDS_FOR_A_CHECK,
        *_WORDS_FOR_A_SAVE,
        *_AGAINST,
    )
    while words.peek() in leading and not starts_a_check(words, table):
        if words.peek() in _WORDS_FOR_A_SAVE and _is_an_ability_next(words, leading):
            return
        words.skip()


def _is_an_ability_next(words: Words, passed_over: Collection[str]) -> bool:
    return words.peek(words.before_first(lambda key: key not in passed_over)) in ABILITY_WORDS
