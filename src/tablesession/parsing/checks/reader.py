"""Reading the words of a check after WHO: a ruling, WHAT, and then its options."""

from msgspec import Struct
from msgspec.structs import replace

from tablesession.model.creature import Creature
from tablesession.model.sheet import Sheet, Skill
from tablesession.model.table import Table
from tablesession.parsing.checks.abilities import read_checked_abilities
from tablesession.parsing.checks.options import is_option, read_options, spread_out
from tablesession.parsing.checks.saves import read_save
from tablesession.parsing.checks.skills import drop_ability_before_skill, read_skill
from tablesession.parsing.checks.using import take_system
from tablesession.parsing.checks.word_order import detach_colons, known_options, put_what_first
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.splitting import Word, split
from tablesession.refusal import Lacking, Refusal, Unfinished
from tablesession.rules.ask import Ask
from tablesession.rules.chances import build_check
from tablesession.rules.check import Check
from tablesession.rules.check_system import System
from tablesession.rules.registry import table_system
from tablesession.rules.saves import EVERY_SAVE, saves_of
from tablesession.words.english import listing
from tablesession.words.matching import fitting
from tablesession.words.quoting import quote
from tablesession.words.remembering import remembered
from tablesession.words.save_names import USUAL_NAMES
from tablesession.words.spelling import did_you_mean, keyword_swaps
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITIES, ABILITY_WORDS


def _on_sheets(table: Table) -> list[str]:
    """The skills and saves of everyone at the table, and of the prepared monsters."""
    sheets = [creature.sheet for creature in table.creatures]
    sheets += table.prep.written.monsters.values()
    names: list[str] = []
    saves: set[str] = set()
    for sheet in sheets:
        names += sheet.skills
        saves.update(saves_of(sheet))
    if saves:
        names += [*sorted(saves), *USUAL_NAMES]
    return [name for name in names if name != EVERY_SAVE]


@remembered
def subjects(table: Table) -> frozenset[str]:
    """Every skill, save and ruling at the table, folded."""
    names = [*table.rulings, *_on_sheets(table), *table.settings.customs.subjects]
    return frozenset(map(fold, names))


class Asked(Struct, frozen=True):
    """A check that is read and not yet built."""

    system: System
    ask: Ask

    @property
    def target(self) -> Creature | None:
        """Where `vs WHO` makes the check an attack that deals damage."""
        versus = self.ask.last("vs")
        return versus.creature if versus and not self.system.needs_no_subject else None


def read_check(words: Words, table: Table, who: Creature) -> Check:
    return built(read_asked(words, table, who))


def built(asked: Asked | Check) -> Check:
    return build_check(asked.system, asked.ask) if isinstance(asked, Asked) else asked


def read_asked(words: Words, table: Table, who: Creature) -> Asked | Check:
    """A saving throw comes ready to roll."""
    put_what_first(words, table, subjects(table))
    drop_ability_before_skill(words, table)
    words.expect(lambda: () if table_system(table.settings).skills_first else ABILITIES)
    ruling = _expand_rulings(words, table, who)
    system = take_system(words, table)
    detach_colons(words)
    spread_out(words)
    ask = Ask(table, who, ruling=ruling)
    if save := read_save(words, ask, system):
        return save
    names = [*who.sheet.skills, *table.skill_names]
    if abilities := read_checked_abilities(words, table, names, system):
        ask = replace(ask, abilities=abilities)
    elif name := read_skill(words, ask):
        ask = replace(ask, skill_name=name)
    elif words.left and not is_option(words, table):
        raise _no_such_subject(words, table, who)
    elif not words.left and not system.needs_no_subject:
        return system.build(ask)  # so that completion offers WHAT before any option
    options = read_options(words, ask, system.options, system)
    return Asked(system, replace(ask, options=options))


class SharedReading:
    """One line read for several. Sheets with the same skills and saves read its words alike."""

    def __init__(self, words: Words, table: Table) -> None:
        self._words = words
        self._table = table
        self._read: dict[object, Asked] = {}

    def of(self, who: Creature) -> Asked | Check:
        sheet = who.sheet
        likeness = tuple(sheet.skills.items()), tuple(sheet.saves), sheet.save_as, sheet.hd
        if alike := self._read.get(likeness):
            return replace(alike, ask=replace(alike.ask, who=who))
        asked = read_asked(self._words.fork(), self._table, who)
        if isinstance(asked, Asked):
            self._read[likeness] = asked
        return asked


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


def _no_such_subject(words: Words, table: Table, who: Creature) -> Refusal:
    typed = words.phrase(1)
    own = [*table.rulings, *who.sheet.skills, *who.sheet.saves]
    choices = f"Name {listing(['an ability such as str', *own], 'or')}."
    starts_an_ability = any(word.startswith(fold(typed)) for word in ABILITY_WORDS)
    if words.left == 1 and starts_an_ability:
        return Unfinished(choices)
    if fold(typed) == "loyalty" and "loyalty" not in map(fold, who.sheet.tallies):
        return who.sheet.lacks("loyalty", 7)
    if fitting(typed, subjects(table)):
        adding = f"set {quote(who.name).lower()} skills.{typed} 1"
        return Lacking(
            f'{who.name} has no skill or save called "{typed}"; `{adding}` gives one. {choices}',
            offers=[adding],
        )
    known = [*ABILITY_WORDS, *own, *known_options(table)]
    slip = did_you_mean(typed, known)
    return Refusal(
        f'There is no ability, skill, save or ruling called "{typed}".{slip} {choices}',
        swaps=keyword_swaps(typed, known),
    )


def try_ruling(table: Table, name: str) -> None:
    """Refuse words that no sheet could make a check of. What is left out can be added when it is used."""
    words = Words(table.rulings[name])
    if words.has("=", "total"):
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
