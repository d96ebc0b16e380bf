"""Reading who is to bear an effect, where a name and the effect's own words can run together."""

from tablesession.commands.command import Call
from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.names.lookups import by_number, by_plural, by_whole_name
from tablesession.names.several import SEVERAL
from tablesession.parsing.effects.reader import USUAL_EFFECTS, effect_names, is_plainly_an_effect
from tablesession.parsing.typed.line import Words
from tablesession.parsing.who.nobody import nobody
from tablesession.refusal import Refusal
from tablesession.words.english import plurals
from tablesession.words.name_index import maybe_among
from tablesession.words.ordinary import ORDINARY
from tablesession.words.quoting import in_quotes
from tablesession.words.spelling import slip_of
from tablesession.words.text import fold
from tablesession.words.vocabulary import SECRET_WORDS

_KEYWORDS = (*USUAL_EFFECTS, *SECRET_WORDS)
_LONGEST_NAME = 4  # in words
_FURTHEST_NAME = 8  # how many words of an effect are searched for a creature


def read_bearers(call: Call) -> list[Creature]:
    """Whoever is named, or else the selected creature. A line that could mean either is refused."""
    typed = call.words.fork()
    try:
        named = call.named("a word", avoid=_KEYWORDS)
    except Refusal as refusal:
        refusal.swaps += _for_the_selected(call, typed)
        raise
    if not named:
        _refuse_an_absent_monster(call)
        _refuse_a_later_name(call)
        return call.who("a word", avoid=_KEYWORDS)
    if call.selected and _may_start_the_effect(call, typed, named):
        raise _two_readings(call, typed, named)
    _refuse_a_second_name(call, typed, named)
    return named


def _for_the_selected(call: Call, typed: Words) -> tuple[tuple[str, str], ...]:
    """The swap that gives all the words to the selected creature as its effect."""
    if not call.selected or typed.left < 2:
        return ()
    rest = typed.as_typed()
    return ((rest, f"{handles(call.table, call.selected)} {rest}"),)


def _may_start_the_effect(call: Call, typed: Words, named: list[Creature]) -> bool:
    """Whether the word that was taken for part of a name could lead the effect, as in `giant strength`."""
    word = typed.peek()
    following = call.words.peek()
    is_one_word = typed.left - call.words.left == 1
    if not is_one_word or not following[:1].isalpha() or _named_outright(call.table, word):
        return False
    if word.endswith("'s"):
        return named != call.selected
    if f"{word} {following}" in map(fold, effect_names(call.table.creatures)):
        return True
    if is_plainly_an_effect(following, call.table):
        return False
    bearer = named[0]
    is_a_monsters_word = bearer.role == "foe" and word in fold(bearer.name).split()
    return is_a_monsters_word or word in ORDINARY


def _two_readings(call: Call, typed: Words, named: list[Creature]) -> Refusal:
    rest = call.words.as_typed()
    for_the_named = (typed.as_typed(), f"{in_quotes(named[0].name)} {rest}")
    return Refusal(
        f'That reads two ways: "{rest}" on {label(named)}, or "{typed.phrase()}" on {label(call.selected)}.',
        swaps=[*_for_the_selected(call, typed), for_the_named],
    )


def _named_outright(table: Table, key: str) -> bool:
    """Whether folded text names creatures, and is no mere start of a name."""
    if key in SEVERAL:
        return True
    return bool(by_whole_name(table, key) or by_plural(table, key) or by_number(table, key))


def _name_length(words: Words, table: Table, at: int) -> int:
    """How many unquoted words name creatures outright, from so many ahead."""
    if not words.peek(at) or words.peek(at) in ("all", "failed", "passed"):
        return 0
    for count in range(min(words.left - at, _LONGEST_NAME), 0, -1):
        if _named_outright(table, words.keys(count, at)):
            return count
    return 0


def _refuse_a_second_name(call: Call, typed: Words, named: list[Creature]) -> None:
    """`effect hild wren prone` may lack a comma."""
    words = call.words
    count = _name_length(words, call.table, 0)
    if not count:
        return
    first = typed.as_typed(typed.left - words.left)
    second = words.as_typed(count)
    rest = words.as_typed(skip=count)
    raise Refusal(
        f'"{second}" may bear the effect beside {label(named)}, or be part of its name. '
        "Put a comma between bearers, or the name in quotes.",
        swaps=[
            (typed.as_typed(), f"{first},{second} {rest}"),
            (typed.as_typed(), f"{first} {in_quotes(second)} {rest}"),
        ],
    )


def _refuse_a_later_name(call: Call) -> None:
    """`effect prone g2` is not for the selected creature. `charmed by mab` and `until mab` are."""
    words = call.words
    for at in range(1, min(words.before("until", "by"), _FURTHEST_NAME)):
        count = _name_length(words, call.table, at)
        if not count:
            continue
        name = words.as_typed(count, at)
        length = at - 1 if words.peek(at - 1) in ("on", "to") else at
        in_order = f"{name} {words.as_typed(length)} {words.as_typed(skip=at + count)}".strip()
        swaps = [(words.as_typed(), in_order), *_for_the_selected(call, words)]
        raise Refusal(f'Name the bearer before the effect: "{name}" comes after it.', swaps=swaps)


def _refuse_an_absent_monster(call: Call) -> None:
    """`effect goblin prone` is never an effect called "goblin prone"."""
    words = call.words
    if not call.selected or not words.peek():
        return
    for kind in maybe_among((word.key for word in words.unread), call.table.prep.monsters):
        if _starts_with_kind(words, call.table, fold(kind)):
            absent = nobody(words, call.table)
            raise Refusal(str(absent), offers=absent.offers, swaps=_for_the_selected(call, words))


def _starts_with_kind(words: Words, table: Table, kind: str) -> bool:
    parts = kind.split()
    forms = [kind, *plurals(kind)]
    typed = words.keys(len(parts))
    if typed in forms or slip_of(typed, forms):
        return True
    is_one_of_its_words = words.peek() in parts or words.peek() in plurals(parts[-1])
    return is_one_of_its_words and is_plainly_an_effect(words.peek(1), table)
