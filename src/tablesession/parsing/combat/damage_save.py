"""Reading the save in a line of damage: `save spells`, `save vs breath for half`, `dc 15 dex save none`."""

import re

from msgspec import Struct
from msgspec.structs import replace

from tablesession.model.table import Table
from tablesession.parsing.checks.saves import BEFORE_A_NAME, SAVE_WORDS, read_save_name, saves_at
from tablesession.parsing.checks.word_order import detach_colons, option_words
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.splitting import Word
from tablesession.refusal import Refusal
from tablesession.rules.resistances import Scale
from tablesession.rules.saves import FIVE_SAVES
from tablesession.words.vocabulary import ABILITY_WORDS

_HALF = ("half", "halves", "halved")
_NONE = ("none", "negates", "nothing", "no damage")
_JOINERS = (",", "for", "with", "at", "or", "and")
_MOST_WORDS_BEFORE = 5  # as in `dc 15 dragon breath save`
OUTCOME = r"(?: for[ ] | takes?[ ] )? (?: half | halved | none | negates | no(?=[ ]d) ) \b (?: [ ]damage )?"
IF_PASSED = r"[ ] (?: on | if ) (?: [ ]a | [ ]they )? (?: [ ]successful )? [ ] (?: save[sd]? | success ) \b"
_MOST_WORDS_OF_A_PASS = 7


class DamageSave(Struct, frozen=True):
    words: Words  # its name and options, which each creature reads against their own sheet
    on_a_pass: Scale


def has_a_save(words: Words) -> bool:
    return _says_save(words) or _where_save_is_unsaid(words) is not None


def _says_save(words: Words) -> bool:
    return words.before_first(lambda key: key.strip("():") in SAVE_WORDS) < words.left


def _where_save_is_unsaid(words: Words) -> int | None:
    """Where the word belongs in `dex for half` or `con negates`, which are not meant for everyone alike."""
    keys = [words.peek(at).strip("():") for at in range(words.left)]
    outcome = next((at for at, key in enumerate(keys) if key in (*_HALF, *_NONE)), 0)
    for at, key in enumerate(keys[:outcome]):
        if key in ABILITY_WORDS:
            return at + 1
    if outcome > 1 and keys[outcome - 1] == "for":
        return outcome - 1
    return None


def lift_save(words: Words, table: Table) -> DamageSave | None:
    """Take the save out of the words, and leave the label."""
    words.expect(lambda: ["save"])
    _shorten_a_pass(words)
    if not has_a_save(words):
        return None
    totals = words.split_off(words.before("total", "totals"))
    _open_brackets(words)
    detach_colons(words)
    if not _says_save(words):
        words.splice(0, [Word("save")], skip=_where_save_is_unsaid(words) or 0)
    at = words.before(*SAVE_WORDS)
    names = [*FIVE_SAVES, *saves_at(table)]
    rest = words.after(at + 1)
    rest.pass_over("throw", "throws")
    rest.pass_over(*BEFORE_A_NAME)
    after = rest.fork()
    start = at
    if not read_save_name(rest, names):
        start = _start_of_a_name_before(words, table, at, names)
        if start == at and not _starts_what_follows(rest, table):
            rest.skip()  # a danger of the GM's own, or a slip
    taken = [*words.unread[start:at], *after.unread[: after.left - rest.left]]
    outcomes = set()
    while _starts_what_follows(rest, table):
        rest.pass_small(*_JOINERS)
        if rest.take(*_HALF):
            rest.pass_over("damage")
            outcomes.add("half")
        elif rest.take(*_NONE):
            outcomes.add("none")
        else:
            count = option_words(rest, table) or 1
            taken += rest.unread[:count]
            rest.skip(count)
    rest.expect(lambda: ["half", "none"])
    if len(outcomes) > 1:
        raise Refusal("Those who pass take `half` or `none`. Give one of them.")
    save = words.fork()
    save.splice(save.left, [*taken, *totals.unread])
    if rest.left:
        save.wanted = []
    if start and words.peek(start - 1) == ",":
        start -= 1
    words.splice(words.left - start, rest.unread, skip=start)
    return DamageSave(save, "none" if "none" in outcomes else "half")


def _shorten_a_pass(words: Words) -> None:
    """`half on a save` is `save half`, or only `half` where the save is named before it."""
    if not words.has("on", "if"):
        return
    pattern = re.compile(OUTCOME + IF_PASSED, re.VERBOSE)
    for at in range(words.left):
        if count := words.matching(pattern, at, _MOST_WORDS_OF_A_PASS):
            outcome = Word("half" if words.after(at).first(count).has(*_HALF) else "none")
            is_named = words.first(at).has(*SAVE_WORDS, *ABILITY_WORDS)
            words.splice(count, [] if is_named else [Word("save")], skip=at)
            words.splice(0, [outcome], skip=at if is_named else words.before("total", "totals"))
            return


def _open_brackets(words: Words) -> None:
    """As in `(save spells for half)`."""
    opened = [word if word.quoted else replace(word, text=word.text.strip("()")) for word in words.unread]
    words.splice(words.left, [word for word in opened if word.text])


def _starts_what_follows(words: Words, table: Table) -> bool:
    """Whether an option of the save comes next, or what those who pass take."""
    ahead = words.glance()
    ahead.pass_small(*_JOINERS)
    return option_words(ahead, table) > 0 or ahead.peek() == "dc" or ahead.take(*_HALF, *_NONE) is not None


def _start_of_a_name_before(words: Words, table: Table, end: int, names: list[str]) -> int:
    """Where `dex` or `dc 15 dex` starts, before the word `save`."""
    for start in range(max(end - _MOST_WORDS_BEFORE, 0), end):
        before = words.first(end).glance(start)
        before.skip(option_words(before, table))
        if read_save_name(before, names) and not before.left:
            return start
    return end
