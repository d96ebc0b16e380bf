"""Reading an effect from the words of a line: its name, and its options in any order."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.moves.effects import EDGE_NAMES
from tablesession.parsing.clock.moments import UNTIL, expect_moment, moment_words, read_moment
from tablesession.parsing.effects.options import (
    LINKS,
    NOTHING_YET,
    SECRET,
    Wording,
    option_at,
    refuse_a_second_ending,
)
from tablesession.parsing.typed.asides import aside_at, without_brackets
from tablesession.parsing.typed.labels import LONG_FIELDS, Place, read_label
from tablesession.parsing.typed.line import Words
from tablesession.parsing.values import a_name
from tablesession.parsing.who.creatures import read_creatures
from tablesession.parsing.who.nobody import nobody
from tablesession.refusal import Refusal
from tablesession.words.quoting import in_quotes
from tablesession.words.spelling import slip_of
from tablesession.words.text import fold
from tablesession.words.vocabulary import SECRET_WORDS, SMALL_WORDS

USUAL_EFFECTS = ("stunned", "prone", "blinded", "poisoned", "asleep", "blessed", "wounded")

_PRONOUNS = ("he", "she", "they", "it", "someone")
_OTHER_STATES = """
    afraid blind bleeding burning charmed confused cursed dazed deaf deafened diseased distracted entangled
    exhausted exhaustion frightened grappled hasted held helpless incapacitated injured invisible
    paralysed paralyzed petrified restrained shielded sick silenced slowed stuck unconscious webbed
""".split()
_SECRET_THINGS = ("door", "doors", "passage", "room", "compartment")
_KEYWORDS = ("until", "bonus", "penalty", "secret")
_ALONE_A_NAME = ("half", "split", "second", *SECRET_WORDS)


def effect_names(creatures: Sequence[Creature]) -> list[str]:
    """Each once, however it was spelt."""
    spellings = {}
    for creature in creatures:
        for borne in creature.effects:
            spellings[fold(borne.name)] = borne.name
    return list(spellings.values())


def names_in_use(table: Table) -> list[str]:
    """Those that are borne, and those of `[conditions]`."""
    return [*effect_names(table.creatures), *table.settings.conditions]


def is_plainly_an_effect(word: str, table: Table) -> bool:
    """Whether a folded word is an effect by itself, as `cursed` is and `strength` is not."""
    return word.endswith(("ed", "ing")) or is_a_known_effect(word, table)


def is_a_known_effect(word: str, table: Table) -> bool:
    if word in USUAL_EFFECTS or word in _OTHER_STATES:
        return True
    return word in map(fold, names_in_use(table))


def several_names(name: str, table: Table, typed: str) -> list[str]:
    """`blinded and prone` is two effects, unless it was `typed` in quotes. `hale and hearty` is one."""
    names = re.split(r",? and |, | & ", name)
    are_known = all(is_a_known_effect(fold(each), table) for each in names)
    return names if are_known and in_quotes(name) not in typed else [name]


def read_opening_options(words: Words, table: Table) -> Wording:
    """The options that stand before WHO, as in `effect secret hild cursed`."""
    wording = NOTHING_YET
    while words.peek() != "until" and (option := option_at(words, 0)):
        ahead = words.fork()
        with_this = option.read(ahead, wording)
        if option is SECRET and not read_creatures(ahead, table, then="a word", avoid=USUAL_EFFECTS):
            break
        wording = with_this
        option.read(words, NOTHING_YET)
    return wording


def read_effect(words: Words, table: Table, wording: Wording = NOTHING_YET) -> Wording:
    """Read on until a word is neither an option nor the name. The name is empty if none was given."""
    _open_an_aside(words)
    name = None
    while words.left:
        words.skip(_links_to_an_option(words, 0))
        option = option_at(words, 0)
        if option is SECRET and name is None and _starts_the_name(words, table):
            option = None
        if option:
            wording = option.read(words, wording)
        elif words.peek() in UNTIL:
            wording = _read_until(words, table, wording)
        elif name is None:
            words.pass_small("with")
            name = words.first(_name_length(words))
            words.skip(name.left)
        else:
            _refuse_a_slip(words)
            break
    if name is None:
        return wording
    words.expect(lambda: (*_KEYWORDS, "adv", "dis", "helpless"))
    return replace(wording, name=_read_name(name, table, wording))


def _open_an_aside(words: Words) -> None:
    """`stunned (2r)` has a time, where `cursed (the idol)` is all name."""
    at = aside_at(words)
    opened = without_brackets(words, at) if at else None
    if at and opened and (_starts_an_option(opened, at) or _links_to_an_option(opened, at)):
        words.splice(words.left, opened.unread)


def named_for_its_option(wording: Wording) -> Wording:
    """`helpless`, `adv` and `2 damage every round` need no other name."""
    if wording.name:
        return wording
    if wording.helpless:
        return replace(wording, name="helpless")
    if wording.edge:
        return replace(wording, name=EDGE_NAMES[wording.edge])
    if wording.tick:
        return replace(wording, name="mending" if wording.tick.heals else "hurting")
    return wording


def _refuse_a_slip(words: Words) -> None:
    if meant := slip_of(words.peek(), _KEYWORDS):
        typed = words.phrase(1)
        raise Refusal(f'Cannot place "{typed}". Did you mean {meant}?', swaps=[(typed, meant)])


def _starts_an_option(words: Words, at: int) -> bool:
    return words.peek(at) in UNTIL or option_at(words, at) is not None


def _links_to_an_option(words: Words, at: int) -> int:
    """How many small words lead from here to an option; 0 if they lead to none."""
    count = 0
    while words.peek(at + count) in LINKS:
        count += 3 if words.keys(3, at + count) == "for the next" else 1
    return count if _starts_an_option(words, at + count) else 0


def _name_length(words: Words) -> int:
    for at in range(1, words.left):
        if _starts_an_option(words, at) or _links_to_an_option(words, at):
            return at
    return words.left


def _read_name(name: Words, table: Table, wording: Wording) -> str:
    if all(word.key in (*SMALL_WORDS, ",") for word in name.unread):
        return ""
    plain = [name.peek()] if name.peek() in SECRET_WORDS else []
    if name.left == 1:
        plain += _ALONE_A_NAME
    if not wording.bonus:  # beside a number, `strength` would say what the number is for
        plain += LONG_FIELDS
    place = Place(
        "effect's name",
        keywords=("until", "each", "except", "unless", "if", *SECRET_WORDS),
        names=(*USUAL_EFFECTS, *names_in_use(table)),
        plain=plain,
        units=True,
        fields=True,
    )
    return a_name(read_label(name, table, place))


def _starts_the_name(words: Words, table: Table) -> bool:
    """Whether `secret` or `hidden`, before any name, is the name or its first word."""
    length = _name_length(words)
    if length == 1:
        return not _a_name_follows(words, table)
    following = words.peek(1)
    if not following or is_plainly_an_effect(following, table):
        return False
    if following in _SECRET_THINGS or following in ("in", "from", "by", "behind", "under"):
        return True
    typed = words.as_typed(length)
    rest = words.as_typed(length - 1, 1)
    raise Refusal(
        f'"{typed}" reads two ways: {rest}, kept from the players, or an effect of that whole name.',
        swaps=[(typed, f"{rest} secret"), (typed, in_quotes(typed))],
    )


def _a_name_follows(words: Words, table: Table) -> bool:
    """`hidden secret` is a secret effect called hidden, and so is `secret hidden`."""
    ahead = words.fork()
    is_hidden = ahead.read(1).lower() == "hidden"
    later = read_effect(ahead, table).name
    if is_hidden and fold(later) in SECRET_WORDS:
        return False
    return later != ""


def _is_until_a_moment(words: Words, table: Table) -> bool:
    """In a fight, `until dawn` is until her go if someone is called Dawn."""
    count = moment_words(words, table)
    if not count or table.fight is None:
        return count > 0
    said = f" {words.keys(count)} "
    return not any(said in f" {fold(creature.name)} " for creature in table.creatures)


def _refuse_until_a_deed(words: Words) -> None:
    if words.peek(1) not in _PRONOUNS or words.left < 3:
        return
    said = words.as_typed()
    reason = f'The clock cannot tell "{said}". With no time, an effect stays until `clear`.'
    raise Refusal(reason, swaps=[(said, in_quotes(said)), (said, "")])


def _read_until(words: Words, table: Table, wording: Wording) -> Wording:
    refuse_a_second_ending(wording)
    _refuse_until_a_deed(words)
    words.skip()
    expect_moment(words, table)
    if _is_until_a_moment(words, table):
        return replace(wording, length=read_moment(words, table))
    after = words.take("after") is not None
    anchor = read_creatures(words, table, avoid=(*SECRET_WORDS, *USUAL_EFFECTS))
    if table.fight is None:
        if not anchor and not after:
            read_moment(words, table)  # which says what is wrong with it
        raise Refusal("`until WHO` needs a fight. Outside one, give a time such as 3 turns.")
    if not anchor:
        raise nobody(words, table)
    return replace(wording, until=anchor, after=after)
