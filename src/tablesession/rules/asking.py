"""Reading the words of a check after WHO: a ruling, WHAT, its options, and `using`."""

import re
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from tablesession.refusal import Lacking, Refusal, Unfinished
from tablesession.rules.check import Check
from tablesession.rules.combat import saving_throw
from tablesession.rules.system import Ask, Option, System, Takes
from tablesession.rules.systems import systems_of, table_system
from tablesession.table.lookup import nobody, read_creatures
from tablesession.table.sheet import Sheet, Skill
from tablesession.table.state import Creature, Table
from tablesession.words.line import NUMBER, Word, Words, quote, split
from tablesession.words.names import fitting
from tablesession.words.text import did_you_mean, fold, listing
from tablesession.words.vocabulary import ABILITIES, ABILITY_WORDS


def _on_sheets(table: Table) -> list[str]:
    sheets = [*(creature.sheet for creature in table.creatures), *table.settings.monster.values()]
    return [name for sheet in sheets for name in (*sheet.skills, *sheet.saves)]


def subjects(table: Table) -> set[str]:
    """Every skill, save and ruling at the table, folded."""
    return set(map(fold, [*table.rulings, *_on_sheets(table)]))


def read_check(words: Words, table: Table, who: Creature) -> Check:
    words.expect(lambda: () if table_system(table.settings).skills_first else ABILITIES)
    ruling = _expand_rulings(words, table, who)
    system = _take_system(words, table)
    _spread(words)
    ask = Ask(table, who, ruling=ruling)
    skills = [*who.sheet.skills]
    if system.any_skill:
        skills += [name for creature in table.creatures for name in creature.sheet.skills]
    if not _names_first(words, [*who.sheet.saves, *skills]) and (abilities := read_abilities(words)):
        if len(abilities) > (2 if system.two_abilities else 1):
            raise Refusal("Only `ocho` checks two abilities at once, and never more. Name fewer.")
        ask = replace(ask, abilities=abilities)
    elif name := words.name([*who.sheet.saves, *skills]):
        if name in who.sheet.saves:
            return saving_throw(replace(ask, options=read_options(words, ask, {})), name)
        ask = replace(ask, skill_name=name)
    elif words.left and not _is_option(words, table):
        raise _no_such_subject(words, table, who)
    elif not words.left and not system.any_skill:
        return system.build(ask)  # so that completion offers WHAT before any option
    return system.build(replace(ask, options=read_options(words, ask, system.options, system)))


def read_attack(words: Words, ask: Ask) -> tuple[tuple[str, ...], tuple[Option, ...]]:
    """An attack's ability, if it names one, and its bonuses, in any order."""
    _spread(words)
    options = read_options(words, ask, dict.fromkeys(ABILITIES, "nothing"))
    abilities = tuple(option.word for option in options if option.word != "bonus")
    if abilities[1:]:
        raise Refusal("An attack takes the bonus of one ability. Name just one.")
    return abilities, options


def _names_first(words: Words, names: Iterable[str]) -> bool:
    """Whether a longer name starts with an ability's word, as a skill called `strength feat` does."""
    folded = set(map(fold, names))
    return any(fold(words.phrase(count)) in folded for count in range(2, min(words.left, 5) + 1))


def _expand_rulings(words: Words, table: Table, who: Creature) -> str | None:
    """Put a ruling's words in the place of its name. One may start with another."""
    used: list[str] = []
    while True:
        ahead = words.fork()
        name = ahead.name([*table.rulings, *who.sheet.saves, *who.sheet.skills])
        if name in used and not any(fold(name) == fold(own) for own in _on_sheets(table)):
            raise Refusal(f"The ruling {name} leads back to itself. Start it with an ability or a skill.")
        if name in used or name not in table.rulings:
            return next(iter(used), None)
        words.items[words.at : ahead.at] = split(table.rulings[name])
        used.append(name)


def _take_system(words: Words, table: Table) -> System:
    systems, system = systems_of(table.settings), table_system(table.settings)
    while (skip := words.before("using")) < words.left:
        ahead = words.fork()
        ahead.at += skip + 1
        name = ahead.name(systems)
        if name is None:
            known = listing(systems, "or", 12)
            if not ahead.left:
                raise Unfinished(f"Using which system? {known}.")
            typed = ahead.phrase(1)
            raise Refusal(f'No system is called "{typed}".{did_you_mean(typed, systems)} Use {known}.')
        system = systems[name]
        del words.items[words.at + skip : ahead.at]
    return system


def _spread(words: Words) -> None:
    """Open up `str+dex`, `str+2`, `dex:easy` and `dc15` into their parts."""
    spread: list[Word] = []
    for word in words.items[words.at :]:
        head = re.match(r"[a-z]*", word.key)
        glued = head and (head[0] in ABILITY_WORDS or re.fullmatch(r"dc\d+", word.key))
        parts = re.findall(r"[+-]?\d+|\+|[^+:\d]+?(?::|(?=[+\d]|-\d|$))|:", word.key) if glued else []
        spread += [Word(part) for part in parts] if len(parts) > 1 else [word]
    words.items[words.at :] = spread


def read_abilities(words: Words) -> tuple[str, ...]:
    words.expect(lambda: ABILITIES)
    abilities = []
    while words.peek() in ABILITY_WORDS:
        abilities.append(ABILITY_WORDS[fold(words.read(1))])
        if words.peek() != "+":
            break
        words.at += 1
        words.expect(lambda: ABILITIES)
        if words.peek() not in ABILITY_WORDS:
            raise Unfinished("Name a second ability after the +, as in str+dex.")
    return tuple(abilities)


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
    words.at += ability is not None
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


def _is_option(words: Words, table: Table) -> bool:
    return bool(_owners(words, table)) or words.fork().take("bonus", "penalty") is not None or _signed(words)


def _signed(words: Words) -> bool:
    return NUMBER.fullmatch(words.peek()) is not None


def _no_such_option(words: Words, table: Table, known: Mapping[str, Takes], system: System | None) -> Refusal:
    typed = words.phrase(1)
    forms = {"nothing": "", "a number": " N", "a creature": " WHO"}
    spelt = [word + forms[takes] for word, takes in known.items()]
    choices = f"Here you can add {listing([*spelt, 'bonus N', 'penalty N'], 'or', 14)}."
    if system and (owners := _owners(words, table)):
        return Refusal(f'"{typed}" is not a word of {system.name}; add `using {owners[0]}` for it. {choices}')
    if _signed(words):
        return Refusal(f"{choices} Faces that were rolled go after =, as in `= {typed}`.")
    if words.left == 1 and fitting(typed, [*known, "bonus", "penalty", "using"]):
        return Unfinished(choices)
    return Refusal(f'Cannot place "{typed}".{did_you_mean(typed, [*known, "bonus", "penalty"])} {choices}')


def _no_such_subject(words: Words, table: Table, who: Creature) -> Refusal:
    typed = words.phrase(1)
    own = [*table.rulings, *who.sheet.skills, *who.sheet.saves]
    choices = f"Name {listing(['an ability such as str', *own], 'or')}."
    if words.left == 1 and any(ability.startswith(fold(typed)) for ability in ABILITY_WORDS):
        return Unfinished(choices)
    if fitting(typed, subjects(table)):
        adding = f"set {quote(who.name).lower()} skills.{typed} 1"
        return Lacking(f'{who.name} has no skill or save called "{typed}"; `{adding}` gives one. {choices}')
    slip = did_you_mean(typed, [*ABILITY_WORDS, *own])
    return Refusal(f'{who.name} has no ability, skill, save or ruling called "{typed}".{slip} {choices}')


def try_ruling(table: Table, name: str) -> None:
    """Refuse words that no sheet could make a check of. What is left out can be added when it is used."""
    words = Words(table.rulings[name])
    if words.before("=", "total") < words.left:
        raise Refusal("A ruling holds no dice that were rolled. Leave off the = or `total`.")
    skills = dict.fromkeys(_on_sheets(table), Skill("str"))
    anyone = Creature(0, Sheet("The table", abilities=dict.fromkeys(ABILITIES, 10), skills=skills))
    words.items = [Word(name, quoted=True)]
    try:
        read_check(words, table, anyone)
    except Lacking:
        pass
    except Unfinished:
        if words.left:
            raise
