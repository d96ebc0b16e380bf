"""A check or a race that is said with no verb: `hild str`, `wren dex vs guard`."""

from tablesession.commands.grammar.sentence import Sentence
from tablesession.model.table import Table
from tablesession.parsing.checks.reader import subjects
from tablesession.parsing.clock.tasks import BEFORE_A_UNIT, make_the_race_plain
from tablesession.parsing.typed.line import Words
from tablesession.words.matching import fitting, same_noun
from tablesession.words.spelling import slip_of
from tablesession.words.vocabulary import ABILITY_WORDS, ARTICLES, UNITS

_AGAINST = ("vs", "vs.", "versus", "against", "before", "racing")
_WORDS_FOR_A_SAVE = ("save", "saving", "throw")
_LEAD_TO_A_CHECK = (
    *(*ARTICLES, "to", "for", "his", "her", "their"),
    *("check", "roll", "test", *_WORDS_FOR_A_SAVE, *_AGAINST),
)
_LONGEST_NAME = 4  # in words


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
    if is_by_an_ability and (_is_timed(words) or names_a_threat(words, sentence.table)):
        return sentence.line("time")
    return sentence.line("check")


def _is_timed(words: Words) -> bool:
    """As in `int time roll` and `dex, takes minutes`."""
    at = words.before_first(lambda key: key not in (",", *BEFORE_A_UNIT), skip=1)
    return words.peek(at) in (*UNITS, "quick") or words.keys(2, at) == "time roll"


def names_a_threat(words: Words, table: Table) -> bool:
    """A near miss counts, so that it is refused as one."""
    rival = words.fork()
    make_the_race_plain(rival, table)
    rival.skip(rival.before(*_AGAINST) + 1)
    rival.pass_small(*ARTICLES)
    names = [*(timer.name for timer in table.timers), *table.prep.threats]
    for count in range(1, min(rival.left, _LONGEST_NAME) + 1):
        typed = rival.phrase(count)
        if same_noun(typed, names) or fitting(typed, names) or slip_of(typed, names):
            return True
    return False


def pass_to_what_is_checked(words: Words, table: Table) -> None:
    """As in `tries to climb` and `makes a save vs death`. Before an ability, the word `save` matters."""
    what = words.peek(words.before_first(lambda key: key not in _LEAD_TO_A_CHECK))
    while words.peek() in _LEAD_TO_A_CHECK and not starts_a_check(words, table):
        if words.peek() in _WORDS_FOR_A_SAVE and what in ABILITY_WORDS:
            return
        words.skip()


def words_before_an_ability(words: Words) -> int:
    return words.before_first(lambda key: key.partition("+")[0] in ABILITY_WORDS)
