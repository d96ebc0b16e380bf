"""Reading what follows an attack's names: which attack, `random`, and the numbers that a player calls."""

import re
from collections.abc import Sequence

from msgspec import Struct

from tablesession.dice.terms import Dice
from tablesession.model.attack import Attack, by_routine
from tablesession.model.creature import Creature
from tablesession.parsing.typed.bonuses import bonus_words
from tablesession.parsing.typed.dice import dice_words, read_dice
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Lacking, Refusal
from tablesession.words.damage_kinds import DAMAGE_KINDS
from tablesession.words.english import listing, plural
from tablesession.words.matching import ambiguous, fitting, same_noun
from tablesession.words.quoting import quote
from tablesession.words.spelling import nearest
from tablesession.words.vocabulary import ARTICLES, POSSESSIVES

_LEADING = ("with", "using", *POSSESSIVES, *ARTICLES)
_MOST_WORDS_IN_A_NAME = 6
_COUNTS = {"one": 1, "two": 2, "three": 3, "1": 1, "2": 2, "3": 3}
_SHORTEST_START = 2
_MISSILE = re.compile(r"(?:bow|sling|arrow|pistol|rifle|musket|gun)s?\b", re.IGNORECASE)


class Called(Struct, frozen=True):
    """What a player says: the die with their own bonuses, and perhaps the damage."""

    total: int
    damage: Dice | None = None


def attack_names(attackers: Sequence[Creature]) -> list[str]:
    names = [attack.name for attacker in attackers for attack in attacker.sheet.all_attacks]
    return [name for name in dict.fromkeys(names) if name]


def name_words(words: Words, names: Sequence[str], skip: int = 0) -> int:
    """How many words, such as `with her bow`, name an attack from `skip` words ahead; 0 if none do."""
    start = _past_leading_words(words, skip)
    for count in range(min(words.left - start, _MOST_WORDS_IN_A_NAME), 0, -1):
        if _fitting(words.phrase(count, start), names):
            return start - skip + count
    return 0


def _past_leading_words(words: Words, skip: int) -> int:
    while words.peek(skip) in _LEADING:
        skip += 1
    return skip


def _fitting(typed: str, names: Sequence[str]) -> list[str]:
    if same := same_noun(typed, names):
        return [same]
    return fitting(typed, names) if len(typed) >= _SHORTEST_START else []


def lift_attack_name(words: Words, attackers: Sequence[Creature], reserved: Sequence[str]) -> str | None:
    """Take out the words that name an attack, as they were typed. A `reserved` word is short for none."""
    names = attack_names(attackers)
    if not names:
        return None
    if not words.left or words.last in _LEADING:
        words.wanted.append(lambda: map(quote, names))

    def length_at(line: Words, skip: int) -> int:
        word = line.peek(_past_leading_words(line, skip))
        is_reserved = word in reserved and not same_noun(word, names)
        return 0 if is_reserved else name_words(line, names, skip)

    run = words.lift_run(length_at)
    if run is None:
        return None
    return run.phrase(skip=_past_leading_words(run, 0))


def attack_for_verb(words: Words, verb: str, attackers: Sequence[Creature]) -> str | None:
    """The attack that `bites` or `shoots` means, where the words name none and every attacker has it."""
    names = attack_names(attackers)
    if any(name_words(words, names, skip) for skip in range(1, words.before("to", ":"))):
        return None
    meant = same_noun(verb, names)
    if verb.removesuffix("s") in ("shoot", "fire"):
        meant = next(filter(_MISSILE.search, names), None)
    if meant and all(meant in attack_names([attacker]) for attacker in attackers):
        return meant
    return None


def routine_of(attacker: Creature, typed: str | None) -> list[Attack]:
    """The attacks of this name, or else the first routine. Each is there once for every d20."""
    attacks = attacker.sheet.all_attacks
    if typed:
        name = _own_name(attacker, typed)
        attacks = [attack for attack in attacks if attack.name == name]
    routine = []
    for attack in by_routine(attacks)[0]:
        routine += [attack] * attack.count
    return routine


def _own_name(attacker: Creature, typed: str) -> str:
    found = _fitting(typed, attack_names([attacker]))
    if len(found) > 1:
        raise Refusal(str(ambiguous(typed, found)), swaps=[(typed, quote(name)) for name in found])
    if not found:
        raise Lacking(f'{attacker.name} has no attack called "{typed}". {_choices([attacker])}'.strip())
    return found[0]


def _choices(attackers: Sequence[Creature]) -> str:
    names = attack_names(attackers)
    return f"The attacks are {listing(names)}." if names else ""


def with_attacks_listed(refusal: Refusal, words: Words, attackers: Sequence[Creature]) -> Refusal:
    """The refusal of a word that may have been meant for an attack's name."""
    names = attack_names(attackers)
    typed = words.phrase(1, _past_leading_words(words, 0))
    if not names or not typed.isalpha() or not str(refusal).startswith("Cannot place"):
        return refusal
    if same_noun(typed, names):
        return Refusal("Name one attack, or none for the whole routine. Another takes a line of its own.")
    if meant := nearest(typed, [*names, *map(plural, names)]):
        return Refusal(f'No attack is called "{typed}". Did you mean {meant}?', swaps=[(typed, quote(meant))])
    swaps = [*[(typed, quote(name)) for name in names], *refusal.swaps]
    return Refusal(f"{refusal} {_choices(attackers)}", swaps=swaps)


def lift_count(words: Words, attackers: Sequence[Creature]) -> int | None:
    """Take out `once`, or the count of `with 1 claw`. That of `17 sword` is what a player called."""
    if words.lift("once"):
        return 1
    names = attack_names(attackers[:1])
    for at in range(words.left - 1):
        count = _COUNTS.get(words.peek(at))
        length = name_words(words, names, at + 1) if count else 0
        if not count or not length or words.peek(at + 1) in _LEADING:
            continue
        most = len(routine_of(attackers[0], words.phrase(length, at + 1)))
        is_surely_a_count = most > 1 or (at > 0 and words.peek(at - 1) == "with")
        if is_surely_a_count and count <= most:
            words.splice(1, skip=at)
            return count
    return None


def lift_random(words: Words) -> bool:
    words.expect(lambda: ["random"])
    return words.lift_run(_random_words) is not None


def _random_words(words: Words, skip: int) -> int:
    if words.keys(2, skip) in ("at random", "by lot"):
        return 2
    return 1 if words.peek(skip) in ("random", "randomly") else 0


def lift_called(words: Words, numbered: Sequence[str]) -> Called | None:
    """Take out `17`, `17 6` or `17 for 1d8`. A number after one of the `numbered` words is that word's."""
    at = 0
    while at < words.left and not words.peek(at).isdigit():
        own_number = 2 if words.peek(at) in numbered else 1
        at += bonus_words(words, at) or own_number
    if at >= words.left or bonus_words(words, at):
        return None
    ahead = words.glance(at)
    total = ahead.number("Give the number that was called out.")
    if ahead.peek() in ("damage", "dmg") and not dice_words(ahead, 1):
        raise Refusal(f"What was rolled to hit? Give that first, or use `damage` to deal {total} outright.")
    damage = _read_damage(ahead)
    if at and words.peek(at - 1) in ("total", ","):
        at -= 1
    words.drop_until(ahead, at)
    return Called(total, damage)


def lift_kind(words: Words) -> str:
    """Take out the `slashing` or `fire damage` that follows an amount, and ends what is said of it."""
    for at in range(1, words.before(":")):
        kind = words.peek(at)
        count = 2 if words.peek(at + 1) in ("damage", "dmg") else 1
        is_last = words.peek(at + count) in ("", ",", ":", "with", "to")
        if kind in DAMAGE_KINDS and is_last and words.peek(at - 1)[-1:].isdigit():
            words.splice(count, skip=at)
            return kind
    return ""


def lift_damage(words: Words) -> Dice | None:
    """Take out `damage 6`, which goes with real dice at the end of the line."""
    run = words.lift_run(_damage_words)
    if run is None:
        return None
    run.skip()
    return read_dice(run)


def _damage_words(words: Words, at: int) -> int:
    count = dice_words(words, at + 1) if words.peek(at) in ("damage", "dmg") else 0
    return count + 1 if count else 0


def _read_damage(words: Words) -> Dice | None:
    if words.peek() == "," and words.peek(1) in ("for", "damage", "dmg"):
        words.skip()
    if words.peek() in ("for", ",", "and", "damage", "dmg") and dice_words(words, 1):
        words.skip()
    if bonus_words(words) or not dice_words(words):
        return None
    if words.peek(1)[:1] in ("+", "-") and words.peek().isdigit():
        typed = words.as_typed(2)
        raise Refusal(
            f'"{typed}" reads two ways. Add up the damage, or put a bonus to hit before the numbers.'
        )
    dice = read_dice(words)
    words.pass_over("damage", "dmg")
    return dice
