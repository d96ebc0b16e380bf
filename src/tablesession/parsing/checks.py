"""Reading the words of a check after WHO: a ruling, WHAT, and `using`."""

from collections.abc import Collection, Iterable

from msgspec import Struct
from msgspec.structs import replace

from tablesession.model.creature import Creature
from tablesession.model.sheet import Sheet, Skill
from tablesession.model.table import Table
from tablesession.parsing.check_options import is_option, read_options, read_skill, spread_out
from tablesession.parsing.check_order import detach_colons, known_options, put_what_first
from tablesession.parsing.line import Word, Words, split
from tablesession.parsing.saves import read_save
from tablesession.refusal import Lacking, Refusal, Unfinished
from tablesession.rules.ask import Ask
from tablesession.rules.chances import build_check
from tablesession.rules.check import Check
from tablesession.rules.check_system import System
from tablesession.rules.registry import systems_of, table_system
from tablesession.rules.saves import EVERY_SAVE, saves_of
from tablesession.words.english import listing
from tablesession.words.matching import fitting
from tablesession.words.quoting import quote
from tablesession.words.save_names import USUAL_NAMES
from tablesession.words.spelling import did_you_mean, nearest
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITIES, ABILITY_WORDS

_MOST_WORDS_IN_A_SKILL = 5


def _on_sheets(table: Table) -> list[str]:
    """The skills and saves of everyone at the table, and of the prepared monsters."""
    sheets = [creature.sheet for creature in table.creatures]
    sheets += table.prep.monsters.values()
    names: list[str] = []
    saves: set[str] = set()
    for sheet in sheets:
        names += sheet.skills
        saves.update(saves_of(sheet))
    if saves:
        names += [*sorted(saves), *USUAL_NAMES]
    return [name for name in names if name != EVERY_SAVE]


def subjects(table: Table) -> set[str]:
    """Every skill, save and ruling at the table, folded."""
    names = [*table.rulings, *_on_sheets(table)]
    return set(map(fold, names))


class Asked(Struct, frozen=True):
    """A check that is read and not yet built."""

    system: System
    ask: Ask

    @property
    def target(self) -> Creature | None:
        """Where `vs WHO` makes the check an attack that deals damage."""
        versus = self.ask.last("vs")
        return versus.creature if versus and not self.system.needs_no_subject else None


def read_check(words: Words, table: Table, who: Creature, known: Collection[str] | None = None) -> Check:
    return built(read_asked(words, table, who, subjects(table) if known is None else known))


def built(asked: Asked | Check) -> Check:
    return build_check(asked.system, asked.ask) if isinstance(asked, Asked) else asked


def read_asked(words: Words, table: Table, who: Creature, known: Collection[str]) -> Asked | Check:
    """`known` are the table's `subjects`. A saving throw comes ready to roll."""
    put_what_first(words, table, known)
    words.expect(lambda: _abilities_to_offer(table))
    ruling = _expand_rulings(words, table, who)
    system = _take_system(words, table)
    detach_colons(words)
    spread_out(words)
    ask = Ask(table, who, ruling=ruling)
    if save := read_save(words, ask, system):
        return save
    names = [*who.sheet.skills, *table.skill_names]
    if abilities := _read_checked_abilities(words, table, names, system):
        ask = replace(ask, abilities=abilities)
    elif name := read_skill(words, ask):
        ask = replace(ask, skill_name=name)
    elif words.left and not is_option(words, table):
        raise _no_such_subject(words, table, who)
    elif not words.left and not system.needs_no_subject:
        return system.build(ask)  # so that completion offers WHAT before any option
    options = read_options(words, ask, system.options, system)
    return Asked(system, replace(ask, options=options))


def _abilities_to_offer(table: Table) -> Iterable[str]:
    """The abilities that completion offers ahead of the skills."""
    if table_system(table.settings).skills_first:
        return ()
    return ABILITIES


def _read_checked_abilities(
    words: Words, table: Table, names: Iterable[str], system: System
) -> tuple[str, ...]:
    if _names_first(words, names):
        return ()
    abilities = read_abilities(words)
    most = 2 if system.two_abilities else 1
    if len(abilities) > most:
        raise _too_many_abilities(table, system, abilities)
    return abilities


def _too_many_abilities(table: Table, system: System, abilities: tuple[str, ...]) -> Refusal:
    if system.two_abilities:
        return Refusal(f"In {system.name} a check has one ability or two, and never more. Name fewer.")
    able = [other.name for other in systems_of(table.settings).values() if other.two_abilities]
    choices = listing([f"`using {name}`" for name in able], "or")
    return Refusal(f"In {system.name} a check has one ability. Name fewer, or check two {choices}.")


def _names_first(words: Words, names: Iterable[str]) -> bool:
    """Whether a longer name starts with an ability's word, as a skill called `strength feat` does."""
    folded = set(map(fold, names))
    most = min(words.left, _MOST_WORDS_IN_A_SKILL)
    phrases = [words.phrase(count) for count in range(2, most + 1)]
    return any(fold(phrase) in folded for phrase in phrases)


def _expand_rulings(words: Words, table: Table, who: Creature) -> str | None:
    """Put a ruling's words in the place of its name. One may start with another."""
    names = [*table.rulings, *who.sheet.saves, *who.sheet.skills]
    used: list[str] = []
    while True:
        ahead = words.fork()
        name = ahead.name(names)
        if name is None or name not in table.rulings:
            break
        if name in used:
            _require_on_a_sheet(table, name)
            break
        words.splice(words.left - ahead.left, split(table.rulings[name]))
        used.append(name)
    return used[0] if used else None


def _require_on_a_sheet(table: Table, ruling: str) -> None:
    """Within a ruling's words, its own name can only mean the skill or save of that name."""
    if fold(ruling) not in map(fold, _on_sheets(table)):
        raise Refusal(f"The ruling {ruling} leads back to itself. Start it with an ability or a skill.")


def _take_system(words: Words, table: Table) -> System:
    """Take each `using SYSTEM` out of the words. The last one counts."""
    systems = systems_of(table.settings)
    system = systems[table.settings.system]
    while (skip := words.before("using")) < words.left:
        ahead = words.fork()
        ahead.skip(skip + 1)
        name = ahead.name(systems)
        if name is None:
            raise _no_such_system(ahead, list(systems))
        system = systems[name]
        taken = words.left - ahead.left - skip
        words.splice(taken, skip=skip)
    return system


def _no_such_system(words: Words, systems: list[str]) -> Refusal:
    known = listing(systems, "or", most=12)
    if not words.left:
        return Unfinished(f"Using which system? {known}.")
    typed = words.phrase(1)
    slip = did_you_mean(typed, systems)
    return Refusal(f'No system is called "{typed}".{slip} Use {known}.', swaps=_mended(typed, systems))


def read_abilities(words: Words) -> tuple[str, ...]:
    """`str+dex`, `str and dex` or `str dex`. One with a colon is left to be read again, with its option."""
    words.expect(lambda: ABILITIES)
    abilities = []
    while words.peek() in ABILITY_WORDS:
        abilities.append(ABILITY_WORDS[words.peek()])
        if words.peek(1) == ":":
            break
        words.skip()
        if not _pass_on_to_an_ability(words):
            break
    return tuple(abilities)


def _pass_on_to_an_ability(words: Words) -> bool:
    is_joined = words.peek() in ("+", "and", "&", "plus", ",")
    if is_joined and words.peek(1) in ABILITY_WORDS:
        words.skip()
        return True
    is_left_open = words.peek() == "+" and not words.peek(1).isdigit()
    if is_left_open or (words.peek() == "and" and words.left == 1):
        joiner = words.read(1)
        words.expect(lambda: ABILITIES)
        raise Unfinished(
            f"Name a second ability after the {joiner}, as in str+dex.",
            swaps=_mended(words.phrase(1), ABILITY_WORDS),
        )
    return words.peek(1) != ":"


def _mended(typed: str, known: Iterable[str]) -> list[tuple[str, str]]:
    """The swap for a slip. It has no quotes, which would make a name of a keyword."""
    meant = nearest(typed, known)
    return [(typed, meant)] if meant else []


def _no_such_subject(words: Words, table: Table, who: Creature) -> Refusal:
    typed = words.phrase(1)
    own = [*table.rulings, *who.sheet.skills, *who.sheet.saves]
    choices = f"Name {listing(['an ability such as str', *own], 'or')}."
    starts_an_ability = any(word.startswith(fold(typed)) for word in ABILITY_WORDS)
    if words.left == 1 and starts_an_ability:
        return Unfinished(choices)
    if fitting(typed, subjects(table)):
        adding = f"set {quote(who.name).lower()} skills.{typed} 1"
        return Lacking(
            f'{who.name} has no skill or save called "{typed}"; `{adding}` gives one. {choices}',
            offers=[adding],
        )
    known = [*ABILITY_WORDS, *own, *known_options(table)]
    slip = did_you_mean(typed, known)
    return Refusal(
        f'{who.name} has no ability, skill, save or ruling called "{typed}".{slip} {choices}',
        swaps=_mended(typed, known),
    )


def try_ruling(table: Table, name: str) -> None:
    """Refuse words that no sheet could make a check of. What is left out can be added when it is used."""
    words = Words(table.rulings[name])
    if words.before("=", "total") < words.left:
        raise Refusal("A ruling holds no dice that were rolled. Leave off the = or `total`.")
    skills = dict.fromkeys(_on_sheets(table), Skill("str"))
    scores = dict.fromkeys(ABILITIES, 10)
    anyone = Creature(0, Sheet("The table", abilities=scores, skills=skills))
    words.splice(words.left, [Word(name, quoted=True)])
    try:
        read_check(words, table, anyone)
    except Lacking:
        pass
    except Unfinished:
        if words.left:
            raise
