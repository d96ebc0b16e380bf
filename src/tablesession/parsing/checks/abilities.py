"""Reading the ability, or the two, that a check is made with."""

from collections.abc import Iterable

from tablesession.model.table import Table
from tablesession.parsing.checks.word_order import subject_words
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules.check_system import System
from tablesession.rules.registry import systems_of
from tablesession.words.english import listing
from tablesession.words.spelling import keyword_swaps
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITIES, ABILITY_WORDS


def read_checked_abilities(
    words: Words, table: Table, names: Iterable[str], system: System
) -> tuple[str, ...]:
    if _is_a_longer_name(words, names):
        return ()
    abilities = _read_abilities(words)
    most = 2 if system.two_abilities else 1
    if len(abilities) > most:
        raise _too_many_abilities(table, system)
    return abilities


def _too_many_abilities(table: Table, system: System) -> Refusal:
    if system.two_abilities:
        return Refusal(f"In {system.name} a check has one ability or two, and never more. Name fewer.")
    able = [other.name for other in systems_of(table.settings).values() if other.two_abilities]
    choices = listing([f"`using {name}`" for name in able], "or")
    return Refusal(f"In {system.name} a check has one ability. Name fewer, or check two {choices}.")


def _is_a_longer_name(words: Words, names: Iterable[str]) -> bool:
    """Whether a longer name starts with an ability's word, as a skill called `strength feat` does."""
    return subject_words(words, set(map(fold, names))) > 1


def _read_abilities(words: Words) -> tuple[str, ...]:
    """`str+dex`, `str and dex` or `str dex`. One with a colon is left to be read again, with its option."""
    words.expect(lambda: ABILITIES)
    abilities = []
    while words.peek() in ABILITY_WORDS:
        abilities.append(ABILITY_WORDS[words.peek()])
        if words.peek(1) == ":":
            break
        words.skip()
        if not _pass_on_to_an_ability(words):
            break
    return tuple(abilities)


def _pass_on_to_an_ability(words: Words) -> bool:
    is_joined = words.peek() in ("+", "and", "&", "plus", ",")
    if is_joined and words.peek(1) in ABILITY_WORDS:
        words.skip()
        return True
    is_left_open = words.peek() == "+" and not words.peek(1).isdigit()
    if is_left_open or (words.peek() == "and" and words.left == 1):
        joiner = words.read(1)
        words.expect(lambda: ABILITIES)
        raise Unfinished(
            f"Name a second ability after the {joiner}, as in str+dex.",
            swaps=keyword_swaps(words.phrase(1), ABILITY_WORDS),
        )
    return words.peek(1) != ":"
