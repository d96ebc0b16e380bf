"""Reading what follows WHAT: bonuses and penalties, and the words of a system."""

import re
from collections.abc import Mapping

from tablesession.model.table import Table
from tablesession.parsing.typed.bonuses import bonus_words, make_bonus_plain, read_bonus
from tablesession.parsing.typed.line import NUMBER, Words
from tablesession.parsing.typed.splitting import Word
from tablesession.parsing.who.creatures import read_creatures
from tablesession.parsing.who.nobody import nobody
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules.ask import EDGES, Ask, Option
from tablesession.rules.check_system import System, Takes
from tablesession.rules.percentile import PERCENT_A_POINT, percent_of
from tablesession.rules.registry import systems_of, table_system
from tablesession.words.english import listing
from tablesession.words.matching import fitting
from tablesession.words.spelling import nearest
from tablesession.words.vocabulary import ABILITY_WORDS, ARTICLES, SMALL_WORDS

# Small words that are passed over among the options.
NOUNS = ("check", "roll", "test", "save", "saving", "throw")
PREPOSITIONS = ("with", "at", "for")
AGAINST = ("against", "vs")

# Every d20 may be rolled twice.
EDGE_OPTIONS: dict[str, Takes] = dict.fromkeys(EDGES, "nothing")
EDGE_SPELLINGS = {"advantage": "adv", "disadvantage": "dis", "disadv": "dis"}

# What follows one of these may change the check, so it is not offered as a label.
_CONDITIONS = {*AGAINST, "or", "if", "unless", "without", "plus", "minus", "twice", "in", "on", "up", "down"}
_CONDITIONS |= {"proficiency", "proficient", "expertise", "inspiration", "guidance"}
_OUTCOME = re.compile(r"fail(?:s|ed|ure)?|pass(?:es|ed)?|succe(?:ss|eds|eded)")

_SURELY_PERCENT = 10
_USUAL_BONUS = 5  # a larger number is likelier to have been rolled
_LEADING_LETTERS = re.compile(r"[a-z]+")
GLUED_DC = re.compile(r"dc\d+")
_GLUED_PART = re.compile(
    r"""
      [+-]? \d+                          # a number
    | [+:]                               # the + between two abilities, or the colon that ties one to a word
    | [^+:\d]+? (?= [+:\d] | -\d | $ )   # a word, up to any of those
    """,
    re.VERBOSE,
)
_FORMS: dict[Takes, str] = {"nothing": "", "a number": " N", "a creature": " WHO"}


def spread_out(words: Words) -> None:
    """Open up `str+dex`, `str+2`, `dex:easy` and `dc15` into their parts."""
    words.splice(words.left, [part for word in words.unread for part in _parts(word)])


def _parts(word: Word) -> list[Word]:
    key = word.key
    head = _LEADING_LETTERS.match(key)
    starts_with_ability = head is not None and head[0] in ABILITY_WORDS
    if not starts_with_ability and not GLUED_DC.fullmatch(key):
        return [word]
    parts = _GLUED_PART.findall(key)
    if len(parts) <= 1:
        return [word]
    return [Word(part) for part in parts]


def read_options(
    words: Words,
    ask: Ask,
    known: Mapping[str, Takes],
    system: System | None = None,
    *,
    bare_signs: bool = True,
) -> tuple[Option, ...]:
    options = []
    spellings = {**_spellings(known, system), **EDGE_SPELLINGS}
    known = {**known, **EDGE_OPTIONS}
    signs_unclear_in = system.name if system and not system.bare_signs else None
    if not bare_signs:
        signs_unclear_in = ask.table.settings.system
    while True:
        only = _read_tie(words, ask, system)
        if word := _read_known_word(words, known, spellings):
            options.append(_option(words, ask.table, word, known[word], only))
            continue
        _refuse_points_meant_as_percent(words, ask)
        make_bonus_plain(words)
        _percent_as_points(words, ask)
        bonus = read_bonus(words, signs_unclear_in=signs_unclear_in)
        if bonus is not None:
            options.append(Option("bonus", bonus, only=only))
        elif only or not _pass_small_word(words):
            break
    if words.left:
        raise _no_such_option(words, ask.table, known, system)
    if only:
        raise Unfinished(f"What goes for {only} alone? Add it, as in {only}:difficult.")
    if system:
        words.expect(lambda: ["using"])
    return tuple(options)


def _refuse_points_meant_as_percent(words: Words, ask: Ask) -> None:
    count = bonus_words(words)
    if not count or percent_of(ask.skill) is None:
        return
    ahead = words.fork()
    make_bonus_plain(ahead)
    bonus = read_bonus(ahead) or 0
    if abs(bonus) >= _SURELY_PERCENT:
        reason = f"Each point is {PERCENT_A_POINT}% here. For per cent, write {bonus:+}%."
        raise Refusal(reason, swaps=[(words.as_typed(count), f"{bonus:+}%")])


def _percent_as_points(words: Words, ask: Ask) -> None:
    """On a percentile skill `+10%` is a bonus of 2."""
    number = words.peek().removesuffix("%")
    is_a_percent = words.peek().endswith("%") and number.startswith(("+", "-")) and NUMBER.fullmatch(number)
    if not is_a_percent or len(number) > len("+100") or percent_of(ask.skill) is None:
        return
    points, over = divmod(int(number), PERCENT_A_POINT)
    if over:
        raise Refusal(f"A bonus moves a percentage in steps of {PERCENT_A_POINT}%. Give one such as +10%.")
    words.splice(1, [Word(f"{points:+}")])


def is_against_a_dc(words: Words) -> bool:
    follows = words.peek(2) if words.peek(1) in ARTICLES else words.peek(1)
    return words.peek() in AGAINST and follows == "dc"


def _pass_small_word(words: Words) -> bool:
    """As in `str check with a +2`. Anywhere else `a` may be short for a difficulty."""
    if words.pass_over(*NOUNS):
        return True
    if is_against_a_dc(words):
        words.skip()
    elif words.left < 2 or not words.pass_over(*PREPOSITIONS, ",", "and"):
        return False
    words.pass_small("a", "an")
    return True


def _spellings(known: Mapping[str, Takes], system: System | None) -> Mapping[str, str]:
    if system and "vs" in known:
        return {**system.spellings, "against": "vs"}
    if system:
        return system.spellings
    return {word: ability for word, ability in ABILITY_WORDS.items() if ability in known}


def _read_known_word(words: Words, known: Mapping[str, Takes], spellings: Mapping[str, str]) -> str | None:
    if is_against_a_dc(words):
        return None
    if word := words.take(*known):
        return word
    if not words.left:
        return None  # so that completion does not offer the other spellings
    spelling = words.take(*spellings)
    return spellings[spelling] if spelling else None


def _read_tie(words: Words, ask: Ask, system: System | None) -> str | None:
    """The `dex:` of `dex:easy`."""
    ability = ABILITY_WORDS.get(words.peek())
    if ability is None or words.peek(1) != ":" or system is None:
        return None
    if ability not in (*ask.abilities, ask.skill.ability):
        raise Refusal(
            f"{ability.capitalize()} is not in this check. Tie the word to an ability that is.",
            swaps=[(words.peek(), f"and {words.peek()}")],
        )
    words.skip(2)
    return ability if system.two_abilities else None


def _option(words: Words, table: Table, word: str, takes: Takes, only: str | None) -> Option:
    if takes == "a number":
        number = words.number(f"Give a number after `{word}`.")
        return Option(word, number, only=only)
    if takes == "nothing":
        return Option(word, only=only)
    found = read_creatures(words, table)
    if not found:
        raise nobody(words, table)
    if len(found) > 1:
        raise Refusal(f"Name one creature after `{word}`.")
    return Option(word, creature=found[0])


def _owner(words: Words, table: Table) -> str | None:
    """The first system that knows the next word."""
    one_word = words.peek()
    two_words = f"{one_word} {words.peek(1)}"
    systems = list(systems_of(table.settings).values())
    if one_word == "vs":
        systems.sort(key=lambda system: not system.needs_no_subject)  # with that one, any sheet will do
    for system in systems:
        if one_word in system.options or two_words in system.options:
            return system.name
    return None


def is_option(words: Words, table: Table) -> bool:
    if _owner(words, table) or words.peek() in (*EDGES, *EDGE_SPELLINGS):
        return True
    words.expect(lambda: ("bonus", "penalty"))
    return bool(bonus_words(words) or words.peek() in ("with", "at") or NUMBER.fullmatch(words.peek()))


def _no_such_option(words: Words, table: Table, known: Mapping[str, Takes], system: System | None) -> Refusal:
    typed = words.phrase(1)
    forms = [word + _FORMS[takes] for word, takes in known.items()]
    forms += ["bonus N", "penalty N"]
    choices = f"Here you can add {listing(forms, 'or', most=14)}."
    owner = _owner(words, table)
    if words.peek() in PREPOSITIONS and words.left == 1:
        return Unfinished(choices)
    if system and owner and owner != system.name:
        return Refusal(
            f'"{typed}" is not a word of {system.name}; add `using {owner}` for it. {choices}',
            swaps=[(typed, f"using {owner} {typed}")],
        )
    if NUMBER.fullmatch(words.peek()):
        rest = words.as_typed(skip=1)
        as_options = ["dc", "bonus"] if len(typed) == 1 and int(words.peek()) <= _USUAL_BONUS else ["dc"]
        if system is None and "dc" not in table_system(table.settings).options:
            as_options.remove("dc")  # which would add a save's number to reach as a bonus
        called = [(words.as_typed(), f"{rest} {mark} {typed}".lstrip()) for mark in ("total", "=")]
        return Refusal(
            f"What is {typed}? A player's result is `total {typed}`, and a face is `= {typed}`. {choices}",
            swaps=[*called, *[(typed, f"{word} {typed}") for word in as_options]],
        )
    keywords = [*known, "bonus", "penalty"]
    is_last_word = words.left == 1
    if is_last_word and fitting(typed, [*keywords, "using"]):
        return Unfinished(choices)
    meant = nearest(typed, [*" ".join(keywords).split(), "using", *ABILITY_WORDS])
    if meant and meant != words.peek() and words.peek() not in SMALL_WORDS:
        return Refusal(f'Cannot place "{typed}". Did you mean {meant}? {choices}', swaps=[(typed, meant)])
    return Refusal(
        f'Cannot place "{typed}". {choices} A label goes after `to` or a colon.',
        swaps=[(typed, f"to {typed}")] if _may_be_a_label(words) else [],
    )


def _may_be_a_label(words: Words) -> bool:
    follows_a_preposition = any(f" {each} {words.peek()}" in words.text.lower() for each in PREPOSITIONS)
    return not (follows_a_preposition or words.peek() in _CONDITIONS or _OUTCOME.fullmatch(words.keys()))
