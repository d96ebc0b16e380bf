"""Reading the name of a skill, which may be on another sheet than the roller's."""

from tablesession.parsing.line import Words
from tablesession.rules.ask import Ask
from tablesession.words.matching import same_noun
from tablesession.words.text import fold

_MOST_WORDS_IN_A_SKILL = 5


def read_skill(words: Words, ask: Ask) -> str | None:
    """The roller's own skills come before those that only others have, unless more words fit one of those."""
    own = words.fork()
    name = own.name(ask.sheet.skills)
    others = [each for each in ask.table.skill_names if not same_noun(each, ask.sheet.skills)]
    if name is None:
        return words.name(others)
    taken = words.left - own.left
    for count in range(min(words.left, _MOST_WORDS_IN_A_SKILL), taken - 1, -1):
        typed = fold(words.phrase(count))
        if any(fold(each) == typed for each in others):
            return words.name(others)
    words.skip(taken)
    return name
