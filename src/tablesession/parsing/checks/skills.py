"""Reading the name of a skill, which may be on another sheet than the roller's."""

from tablesession.model.table import Table
from tablesession.parsing.checks.word_order import MOST_WORDS_IN_A_SUBJECT
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.splitting import split
from tablesession.rules.ask import Ask
from tablesession.words.matching import same_noun
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITY_WORDS


def drop_ability_before_skill(words: Words, table: Table) -> None:
    """Books print the game's skills after their ability, as in `Wisdom (Perception)`."""
    ability = ABILITY_WORDS.get(words.peek())
    if ability is None:
        return
    for name, usual in table.settings.customs.skills.items():
        count = len(name.split())
        if usual == ability and words.keys(count, 1) in (name, f"({name})"):
            words.splice(count + 1, split(name))
            return


def read_skill(words: Words, ask: Ask) -> str | None:
    """The roller's own skills come before those that only others have, unless more words fit one of those."""
    own = words.fork()
    name = own.name(ask.sheet.skills)
    others = [each for each in ask.table.skill_names if not same_noun(each, ask.sheet.skills)]
    if name is None:
        return words.name(others)
    taken = words.left - own.left
    for count in range(min(words.left, MOST_WORDS_IN_A_SUBJECT), taken - 1, -1):
        if words.keys(count) in map(fold, others):
            return words.name(others)
    words.skip(taken)
    return name
