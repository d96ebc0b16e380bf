"""Reading the words of a check after WHO: a ruling, WHAT, and `using`."""

from collections.abc import Iterable

from msgspec.structs import replace

from tablesession.model.creature import Creature
from tablesession.model.sheet import Sheet, Skill
from tablesession.model.table import Table
from tablesession.parsing.check_options import is_option, read_options, spread_out
from tablesession.parsing.line import Word, Words, split
from tablesession.refusal import Lacking, Refusal, Unfinished
from tablesession.rules.ask import Ask
from tablesession.rules.check import Check
from tablesession.rules.check_system import System
from tablesession.rules.combat import saving_throw
from tablesession.rules.registry import systems_of, table_system
from tablesession.words.english import listing
from tablesession.words.matching import fitting
from tablesession.words.quoting import quote
from tablesession.words.spelling import did_you_mean
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITIES, ABILITY_WORDS


def _on_sheets(table: Table) -> list[str]:
    sheets = [*(creature.sheet for creature in table.creatures), *table.prep.monsters.values()]
    return [name for sheet in sheets for name in (*sheet.skills, *sheet.saves)]


def subjects(table: Table) -> set[str]:
    """Every skill, save and ruling at the table, folded."""
    return set(map(fold, [*table.rulings, *_on_sheets(table)]))


def read_check(words: Words, table: Table, who: Creature) -> Check:
    words.expect(lambda: () if table_system(table.settings).skills_first else ABILITIES)
    ruling = _expand_rulings(words, table, who)
    system = _take_system(words, table)
    spread_out(words)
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
    elif words.left and not is_option(words, table):
        raise _no_such_subject(words, table, who)
    elif not words.left and not system.any_skill:
        return system.build(ask)  # so that completion offers WHAT before any option
    return system.build(replace(ask, options=read_options(words, ask, system.options, system)))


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
        words.splice(words.left - ahead.left, split(table.rulings[name]))
        used.append(name)


def _take_system(words: Words, table: Table) -> System:
    systems, system = systems_of(table.settings), table_system(table.settings)
    while (skip := words.before("using")) < words.left:
        ahead = words.fork()
        ahead.skip(skip + 1)
        name = ahead.name(systems)
        if name is None:
            known = listing(systems, "or", 12)
            if not ahead.left:
                raise Unfinished(f"Using which system? {known}.")
            typed = ahead.phrase(1)
            raise Refusal(f'No system is called "{typed}".{did_you_mean(typed, systems)} Use {known}.')
        system = systems[name]
        words.splice(words.left - ahead.left - skip, skip=skip)
    return system


def read_abilities(words: Words) -> tuple[str, ...]:
    words.expect(lambda: ABILITIES)
    abilities = []
    while words.peek() in ABILITY_WORDS:
        abilities.append(ABILITY_WORDS[fold(words.read(1))])
        if words.peek() != "+":
            break
        words.skip()
        words.expect(lambda: ABILITIES)
        if words.peek() not in ABILITY_WORDS:
            raise Unfinished("Name a second ability after the +, as in str+dex.")
    return tuple(abilities)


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
    words.splice(words.left, [Word(name, quoted=True)])
    try:
        read_check(words, table, anyone)
    except Lacking:
        pass
    except Unfinished:
        if words.left:
            raise
