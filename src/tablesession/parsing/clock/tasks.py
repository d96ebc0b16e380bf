"""Reading a task in any order: its unit, its label, and what it is raced against."""

import re

from msgspec import Struct

from tablesession.model.table import Table
from tablesession.parsing.clock.deeds import QUICK, is_a_noun_or_verb, read_deed
from tablesession.parsing.clock.durations import duration_words
from tablesession.parsing.clock.mentions import leading_name, near_miss, rival_names
from tablesession.parsing.clock.rivals import Rival, read_rival, two_threats
from tablesession.parsing.clock.threats import drop_marks
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.splitting import Word
from tablesession.refusal import Refusal
from tablesession.words.arrivals import COMING, DETERMINERS, FIXTURES
from tablesession.words.english import singular
from tablesession.words.ordinary import ORDINARY
from tablesession.words.quoting import in_quotes, quote
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITY_WORDS, UNITS

ALWAYS_A_RACE = ("vs", "vs.", "versus", "v", "v.")
RACE_WORDS = (*ALWAYS_A_RACE, "against", "before", "racing")
BEFORE_A_UNIT = ("in", "for", "takes", "taking")
_LIKE_BEFORE = re.compile(
    r"""
      (?: ahead[ ]of | by[ ]the[ ]time | (?:fast|quick|soon)er[ ]than | until | till | unless ) (?= [ ] )
    | (?: while | as ) (?= [ ] .+ [ ] (?: approach(?:es|ing)? | nears | comes | coming | returns ) \b )
    | (?: (?: to | and ) [ ] )? (?: beat | beating | outrun ) (?= (?: [ ]the )? [ ] \S+ $ )
    """,
    re.VERBOSE,
)


class Task(Struct, frozen=True):
    deed: str
    unit: str | None  # or "quick"
    rival: Rival | None


def read_task(words: Words, table: Table) -> Task:
    """All that follows the ability."""
    words.expect(lambda: ("quick", *UNITS, "vs"))
    make_the_race_plain(words, table)
    unit = lift_unit(words, table)
    if unit is None and lift_option(words, *QUICK):
        unit = "quick"
    at = _race_word(words, table)
    if at is None:
        _refuse_a_slip_after_before(words, table)
        return Task(read_deed(words, table), unit, None)
    against = words.split_off(at)
    against.wanted = words.wanted
    against.skip()
    drop_marks(words)
    if not words.left:
        words = _label_after(against, table) or words
    return Task(read_deed(words, table), unit, read_rival(against, table))


def make_the_race_plain(words: Words, table: Table) -> None:
    """`ahead of the guard` is `before the guard`. With no known threat after them, they are only words."""
    for at in range(words.left):
        count = words.matching(_LIKE_BEFORE, at, 6)
        if count and leading_name(words, rival_names(table), at + count):
            first, last = words.unread[at], words.unread[at + count - 1]
            words.splice(count, [Word("before", start=first.start, end=last.end)], skip=at)
            return


def _race_word(words: Words, table: Table) -> int | None:
    """Where the threat is brought in. Beside a surer word, `against the wall` is part of the label."""
    marks = [at for at in range(words.left) if words.peek(at) in RACE_WORDS]
    if not marks:
        return None
    names = rival_names(table)
    sure = [at for at in marks if words.peek(at) in ALWAYS_A_RACE or leading_name(words, names, at + 1)]
    found = sure or [at for at in marks if _is_against_a_threat(words, at)]
    if len(found) > 1:
        first, second = found[:2]
        said = words.as_typed(skip=first)
        earlier = words.as_typed(second - first, first).removesuffix(" and")
        raise two_threats(said, earlier, words.as_typed(skip=second))
    return found[0] if found else None


def _is_against_a_threat(words: Words, at: int) -> bool:
    """A door or a wall is never on its way, unless a time or a verb says that it is."""
    is_a_fixture = singular(words.last) in FIXTURES
    is_moving = words.peek(words.left - 2).endswith("ing")  # as `the closing door` is
    has_a_time = any(duration_words(words, ahead) for ahead in range(at, words.left))
    return words.peek(at) == "against" and (has_a_time or is_moving or not is_a_fixture)


def _refuse_a_slip_after_before(words: Words, table: Table) -> None:
    at = words.before("before") + 1
    if words.peek(at) in DETERMINERS:
        at += 1
    word = words.peek(at)
    if not word.isalpha() or singular(word) in ORDINARY:
        return
    if near := near_miss(word, rival_names(table)):
        typed = words.phrase(1, at)
        reason = f'No threat is called "{typed}". Did you mean {near}? In quotes, it is part of the label.'
        raise Refusal(reason, swaps=[(typed, quote(near)), (typed, in_quotes(typed))])


def _label_after(against: Words, table: Table) -> Words | None:
    """Take away a label that follows the threat, as in `vs the guard to untie the knot` or after a colon."""
    at = against.before_first(lambda key: key.endswith(":"))
    if at + 1 < against.left:
        return against.split_off(at + 1)
    known = leading_name(against, rival_names(table))
    length = known[1] if known else 1
    at = against.before_first(lambda key: key == "to", skip=length)
    is_about_the_threat = against.peek(at + 1) in (*COMING, *DETERMINERS)  # `returns to the cell`
    if at + 1 >= against.left or is_about_the_threat:
        return None
    return against.split_off(at)


def _unit_words(words: Words, at: int) -> int:
    if words.peek(at) in BEFORE_A_UNIT and words.peek(at + 1) in UNITS:
        return 2
    return 1 if words.peek(at) in UNITS else 0


def put_off_unit(words: Words) -> None:
    """Move a unit that comes next to just after the ability, where there is one further on."""
    length = _unit_words(words, 0)
    ability = words.before(*ABILITY_WORDS)
    if length and ability < words.left:
        unit = list(words.unread[:length])
        words.splice(0, unit, skip=ability + 1)
        words.skip(length)


def lift_unit(words: Words, table: Table) -> str | None:
    """Take out the first unit that stands alone, with its `in`."""
    words.expect(lambda: UNITS)
    at = 0
    while at < words.left:
        length = _unit_words(words, at)
        if length and not _is_plain_english(words, at, table):
            unit = words.peek(at + length - 1)
            words.splice(length, skip=at)
            return unit
        at += duration_words(words, at) or 1
    return None


def _is_plain_english(words: Words, at: int, table: Table) -> bool:
    """As in `count the days` and `before the guard turns around`, or in the name of a threat."""
    if at == 0 or words.peek(at) not in UNITS:
        return False
    if is_a_noun_or_verb(words, at):
        return True
    pair = words.keys(2, at - 1)
    return any(pair in fold(name) for name in rival_names(table))


def lift_option(words: Words, *spellings: str) -> bool:
    """Take out a keyword, wherever it stands, unless it is a noun's as in `a quick look`."""
    words.expect(lambda: spellings[:1])
    for at in range(words.left):
        follows_an_article = at > 0 and words.peek(at - 1) in DETERMINERS
        if words.peek(at) in spellings and not follows_an_article:
            words.splice(1, skip=at)
            return True
    return False
