"""Reading what follows WHAT: bonuses and penalties, and the words of a system."""

import re
from collections.abc import Mapping

from tablesession.model.table import Table
from tablesession.parsing.creatures import nobody, read_creatures
from tablesession.parsing.line import NUMBER, Word, Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules.ask import Ask, Option
from tablesession.rules.check_system import System, Takes
from tablesession.rules.registry import systems_of
from tablesession.words.english import listing
from tablesession.words.matching import fitting
from tablesession.words.spelling import did_you_mean
from tablesession.words.vocabulary import ABILITIES, ABILITY_WORDS


def spread_out(words: Words) -> None:
    """Open up `str+dex`, `str+2`, `dex:easy` and `dc15` into their parts."""
    spread: list[Word] = []
    for word in words.unread:
        head = re.match(r"[a-z]*", word.key)
        glued = head and (head[0] in ABILITY_WORDS or re.fullmatch(r"dc\d+", word.key))
        parts = re.findall(r"[+-]?\d+|\+|[^+:\d]+?(?::|(?=[+\d]|-\d|$))|:", word.key) if glued else []
        spread += [Word(part) for part in parts] if len(parts) > 1 else [word]
    words.splice(words.left, spread)


def read_bonus(words: Words, *, bare_signs: bool = True) -> int | None:
    """`bonus N`, `penalty N`, `+N` or `-N`, if one comes next."""
    if word := words.take("bonus", "penalty"):
        number = words.number(f"A {word} of how much? Give a number, as in `{word} 2`.")
        if number < 0:
            raise Refusal(
                f"Give the {word} without a sign: `bonus {-number}` helps, `penalty {-number}` hurts."
            )
        return number if word == "bonus" else -number
    if words.peek()[:1] not in ("+", "-") or not NUMBER.fullmatch(words.peek()):
        return None
    if not bare_signs:
        steps = words.peek()[1:]
        raise Refusal(f"In alternity a sign reads both ways. Type `bonus {steps}` or `penalty {steps}`.")
    return words.number("")


def read_options(
    words: Words, ask: Ask, known: Mapping[str, Takes], system: System | None = None
) -> tuple[Option, ...]:
    options = []
    spellings = system.spellings if system else {word: a for word, a in ABILITY_WORDS.items() if a in known}
    while True:
        only = _read_tie(words, ask) if system and system.two_abilities else None
        if word := words.take(*known) or (words.left and spellings.get(words.take(*spellings) or "")):
            options.append(_option(words, ask.table, word, known[word], only))
        elif (bonus := read_bonus(words, bare_signs=system is None or system.bare_signs)) is not None:
            options.append(Option("bonus", bonus, only=only))
        elif words.left:
            raise _no_such_option(words, ask.table, known, system)
        elif only:
            raise Unfinished(f"What goes for {only} alone? Add it, as in {only}:difficult.")
        else:
            words.expect(lambda: ["using"] if system else [])
            return tuple(options)


def _read_tie(words: Words, ask: Ask) -> str | None:
    ability = ABILITY_WORDS.get(words.peek()[:-1]) if words.peek().endswith(":") else None
    if ability and ability not in (*ask.abilities, ask.skill.ability):
        raise Refusal(f"{ability.capitalize()} is not in this check. Tie the word to an ability that is.")
    if ability:
        words.skip()
    return ability


def _option(words: Words, table: Table, word: str, takes: Takes, only: str | None) -> Option:
    if takes == "a number":
        return Option(word, words.number(f"Give a number after `{word}`."), only=only)
    if takes == "nothing":
        return Option(word, only=only)
    found = read_creatures(words, table)
    if len(found) != 1:
        raise Refusal(f"Name one creature after `{word}`.") if found else nobody(words, table)
    return Option(word, creature=found[0])


def _owners(words: Words, table: Table) -> list[str]:
    """The systems that know the next word."""
    systems = systems_of(table.settings).values()
    phrases = (words.peek(), f"{words.peek()} {words.peek(1)}")
    return [system.name for system in systems if any(phrase in system.options for phrase in phrases)]


def is_option(words: Words, table: Table) -> bool:
    return (
        bool(_owners(words, table)) or words.fork().take("bonus", "penalty") is not None or _is_number(words)
    )


def _is_number(words: Words) -> bool:
    return NUMBER.fullmatch(words.peek()) is not None


def _no_such_option(words: Words, table: Table, known: Mapping[str, Takes], system: System | None) -> Refusal:
    typed = words.phrase(1)
    forms = {"nothing": "", "a number": " N", "a creature": " WHO"}
    spelt = [word + forms[takes] for word, takes in known.items()]
    choices = f"Here you can add {listing([*spelt, 'bonus N', 'penalty N'], 'or', 14)}."
    if system and (owners := _owners(words, table)):
        return Refusal(f'"{typed}" is not a word of {system.name}; add `using {owners[0]}` for it. {choices}')
    if _is_number(words):
        return Refusal(f"{choices} Faces that were rolled go after =, as in `= {typed}`.")
    if words.left == 1 and fitting(typed, [*known, "bonus", "penalty", "using"]):
        return Unfinished(choices)
    return Refusal(f'Cannot place "{typed}".{did_you_mean(typed, [*known, "bonus", "penalty"])} {choices}')


def read_attack(words: Words, ask: Ask) -> tuple[tuple[str, ...], tuple[Option, ...]]:
    """An attack's ability, if it names one, and its bonuses, in any order."""
    spread_out(words)
    options = read_options(words, ask, dict.fromkeys(ABILITIES, "nothing"))
    abilities = tuple(option.word for option in options if option.word != "bonus")
    if abilities[1:]:
        raise Refusal("An attack takes the bonus of one ability. Name just one.")
    return abilities, options
