"""Reading who attacks whom."""

from collections.abc import Collection

from tablesession.model.creature import Creature, ids_of
from tablesession.model.table import Table
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.names.lookups import by_start, by_whole_name
from tablesession.parsing.checks.options import is_option
from tablesession.parsing.combat.attack_words import attack_names, name_words
from tablesession.parsing.typed.bonuses import bonus_words
from tablesession.parsing.typed.line import Words
from tablesession.parsing.who.creatures import read_creatures
from tablesession.parsing.who.nobody import nobody
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.matching import fitting
from tablesession.words.vocabulary import ABILITY_WORDS, KEYWORDS

_BEFORE_A_TARGET = ("at", "on", "against")
_AFTER_THE_NAMES = ("with", "at", "to", ":", "random", "randomly", "adv", "dis", "again", "total")


def read_sides(words: Words, table: Table, selected: list[Creature]) -> tuple[list[Creature], list[Creature]]:
    """The attackers and their targets. Either is empty where the line leaves it to the selection."""
    _put_bonuses_last(words)
    is_aimed = _pass_aim(words, table)
    if selected and _only_options_left(words, selected) and not _is_a_name(words, table, selected):
        return [], []
    start = words.fork()
    first = read_creatures(words, table, once=True)
    _put_bonuses_last(words)
    _put_attack_last(words, table, first)
    _pass_aim(words, table)
    has_no_second_name = is_aimed or (words.left > 1 and words.peek() in _AFTER_THE_NAMES)
    second = []
    typed = words.fork()
    if not has_no_second_name:
        second = read_creatures(words, table, avoid=_own_words(selected))
    if second:
        _refuse_both_sides(words, table, first, second)
        _refuse_a_third_name(typed, words, table, first)
        _refuse_a_needless_number(typed, words, second)
        return first, second
    if first and selected and _only_options_left(words, selected):
        _refuse_a_needless_number(start, words, first)
        return [], first
    if first and not words.left:
        raise Unfinished("Attack whom?")
    raise nobody(words, table)


def _own_words(selected: list[Creature]) -> Collection[str]:
    """In `x g2 bow`, the bow is not short for a bowman."""
    return {word for name in _means(selected) for word in name.lower().split()}


def _means(attackers: list[Creature]) -> list[str]:
    skills = [skill for attacker in attackers for skill in attacker.sheet.skills]
    return [*attack_names(attackers), *skills]


def _is_a_name(words: Words, table: Table, selected: list[Creature]) -> bool:
    return bool(read_creatures(words.fork(), table, avoid=_own_words(selected)))


def _put_bonuses_last(words: Words) -> None:
    """As in `attack hild +2 g1`."""
    count = 0
    while more := bonus_words(words, count):
        count += more
    _put_last(words, count)


def _put_attack_last(words: Words, table: Table, attackers: list[Creature]) -> None:
    """As in `attack hild with her bow at g1`."""
    count = name_words(words, attack_names(attackers))
    if not count:
        return
    ahead = words.glance(count)
    ahead.pass_over(*_BEFORE_A_TARGET)
    is_led = words.peek() == "with"
    if read_creatures(ahead, table) and (is_led or not read_creatures(words.fork(), table)):
        _put_last(words, count)


def _put_last(words: Words, count: int) -> None:
    """A label stays at the end."""
    end = words.before("to", ":")
    if count < end:
        words.splice(end, [*words.unread[count:end], *words.unread[:count]])


def _pass_aim(words: Words, table: Table) -> bool:
    """Pass the `at` of `hild at g2`, but not that of `g2 at -1`."""
    is_aim = words.peek() in _BEFORE_A_TARGET and bool(read_creatures(words.after(1), table))
    if is_aim:
        words.skip()
    return is_aim


def _refuse_both_sides(
    words: Words, table: Table, attackers: list[Creature], targets: list[Creature]
) -> None:
    aimed_at = set(ids_of(targets))
    others = [attacker for attacker in attackers if attacker.id not in aimed_at]
    both = [attacker for attacker in attackers if attacker.id in aimed_at]
    if not others:
        raise whom(attackers)
    if both:
        raise Refusal(
            f"{label(both)} is named twice, as an attacker and as the target.",
            offers=[f"attack {handles(table, others)} {handles(table, targets)} {words.as_typed()}".strip()],
        )


def _refuse_a_third_name(typed: Words, words: Words, table: Table, attackers: list[Creature]) -> None:
    """`typed` is the line from the targets on."""
    word = words.peek()
    if not word or word in _AFTER_THE_NAMES or fitting(word, _means(attackers)):
        return
    if by_whole_name(table, word) or (len(word) > 1 and _is_anothers_name(words, table)):
        count = typed.left - words.left
        mended = f"{typed.as_typed(count)},{words.as_typed(1)}"
        raise Refusal("Put a comma between the targets.", swaps=[(typed.as_typed(count + 1), mended)])


def _is_anothers_name(words: Words, table: Table) -> bool:
    is_an_option = words.peek() in (*KEYWORDS, *ABILITY_WORDS) or is_option(words.fork(), table)
    return words.peek().isalpha() and not is_an_option and len(by_start(table, words.peek())) == 1


def _refuse_a_needless_number(typed: Words, words: Words, targets: list[Creature]) -> None:
    """Beside a lone Ogre, the 1 of `ogre 1` may be its number or what a player called."""
    count = typed.left - words.left
    ends_in_one = count > 1 and typed.peek(count - 1) == "1"
    if ends_in_one and len(targets) == 1 and not targets[0].name.endswith("1"):
        whole = typed.as_typed(count)
        name = typed.as_typed(count - 1)
        raise Refusal(
            f"{targets[0].name} has no number. Leave out the 1, or type `total 1` if that was called.",
            swaps=[(whole, name), (whole, f"{name} total 1")],
        )


def whom(attackers: list[Creature]) -> Unfinished:
    verb = "do" if len(attackers) > 1 else "does"
    return Unfinished(f"Whom {verb} {label(attackers)} attack? Name someone else.")


def _only_options_left(words: Words, selected: list[Creature]) -> bool:
    words.expect(lambda: attack_names(selected))
    if not words.left:
        return True
    word = words.peek()
    is_a_number = word[:1] in ("+", "-") or word.isdigit()
    if is_a_number or word in KEYWORDS or word in _AFTER_THE_NAMES:
        return True
    return bool(name_words(words, attack_names(selected)) or fitting(word, _means(selected)))
