"""Reading the words of a saving throw after WHO: its name, `dc N`, and bonuses."""

from collections.abc import Collection

from msgspec.structs import replace

from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.parsing.checks.options import AGAINST, read_options
from tablesession.parsing.checks.word_order import option_words
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules.ask import Ask
from tablesession.rules.check import Check
from tablesession.rules.check_system import System
from tablesession.rules.registry import table_system
from tablesession.rules.saves import EVERY_SAVE, saves_of, saving_throw
from tablesession.words.english import listing
from tablesession.words.matching import fitting, only_one, pick
from tablesession.words.quoting import quote
from tablesession.words.save_names import USUAL_NAMES, dangers_in, save_for
from tablesession.words.spelling import did_you_mean, nearest
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITIES, ABILITY_WORDS, SMALL_WORDS

SAVE_WORDS = ("save", "saves", "saving")
BEFORE_A_NAME = (*AGAINST, "vs.", "versus", "v", "throw", "throws")

_LONGEST_NAME = 6  # in words
_SHORTEST_START = 3  # of a name that the sheet does not spell so


def read_save(words: Words, ask: Ask, system: System | None = None, *, sure: bool = False) -> Check | None:
    """The saving throw, or None with nothing read if the words are some other check.

    An ability is a save only where that is `sure`, or the words say so.
    """
    system = system or table_system(ask.table.settings)
    is_called_a_save = sure or words.has(*SAVE_WORDS)
    rest = words.fork()
    while rest.pass_over(*SAVE_WORDS, *BEFORE_A_NAME):
        pass
    name = _read_name(rest, ask, system, is_called_a_save)
    if name is None:
        return None
    words.skip(words.left)
    options = read_options(rest, ask, {"dc": "a number"})
    return saving_throw(replace(ask, options=options), name, system)


def expect_a_save(words: Words, sheet: Sheet) -> None:
    words.expect(lambda: [quote(name) for name in saves_of(sheet) if name != EVERY_SAVE])


def _read_name(words: Words, ask: Ask, system: System, is_called_a_save: bool) -> str | None:
    saves = saves_of(ask.sheet)
    expect_a_save(words, ask.sheet)
    start = words.fork()
    name = read_save_name(words, saves)
    if name in ABILITIES:
        return name if is_called_a_save and _is_an_ability_save(name, words, ask.sheet, system) else None
    if name and (is_called_a_save or not _is_a_skill(start, start.left - words.left, name, ask)):
        return name
    if name or not is_called_a_save:
        return None
    if EVERY_SAVE in saves:
        return words.read(words_before_options(words, ask.table)) or "anything"
    return read_save_name(words, saves_at(ask.table))  # which this sheet lacks


def read_save_name(words: Words, saves: Collection[str]) -> str | None:
    """The longest run of words that names one of these saves, an ability, or a usual danger."""
    for count in range(min(words.left, _LONGEST_NAME), 0, -1):
        if name := _save_called(words.phrase(count), saves):
            words.skip(count)
            return name
    return None


def _save_called(typed: str, saves: Collection[str]) -> str | None:
    key = fold(typed)
    if key in ABILITY_WORDS:
        return ABILITY_WORDS[key]
    if key in SMALL_WORDS:  # `for` is not short for fort
        return None
    own = fitting(typed, saves)
    is_whole = key in map(fold, own)
    if key in USUAL_NAMES and not is_whole:
        return key
    if own:
        return only_one(typed, own)
    if len(key) < _SHORTEST_START or " " in key:
        return None
    usual = [name for name in USUAL_NAMES if name.startswith(key) and name.isalpha()]
    return usual[0] if len(set(map(dangers_in, usual))) == 1 else None


def _is_an_ability_save(ability: str, rest: Words, sheet: Sheet, system: System) -> bool:
    """Where nothing is rolled against a dc, a save on an ability is the game's own check of it."""
    has_a_number = save_for(ability, sheet.saves) or save_for(EVERY_SAVE, sheet.saves)
    return bool(has_a_number) or "dc" in system.options or rest.has("dc")


def _is_a_skill(words: Words, length: int, save: str, ask: Ask) -> bool:
    """Whether the words that fit a save fit a skill better."""
    typed = words.phrase(length)
    is_on_the_sheet = save in ask.sheet.saves
    skills = ask.sheet.skills if is_on_the_sheet else [*ask.sheet.skills, *ask.table.skill_names]
    longest = min(words.left, _LONGEST_NAME)
    if any(fitting(words.phrase(count), skills) for count in range(length + 1, longest + 1)):
        return True
    rivals = fitting(typed, skills)
    if not rivals or not is_on_the_sheet:
        return bool(rivals)
    return pick(typed, [save, *rivals]) != save


def words_before_options(words: Words, table: Table) -> int:
    for at in range(words.left):
        if words.peek(at) in (*SAVE_WORDS, ",", "with", "at", "dc") or option_words(words, table, at):
            return at
    return words.left


def saves_at(table: Table) -> list[str]:
    """The names of the saves that are written on anyone's sheet."""
    names: dict[str, int | str] = {}
    for creature in table.creatures:
        names |= creature.sheet.saves
    return list(names)


def no_such_save(words: Words, ask: Ask) -> Refusal:
    own = list(saves_of(ask.sheet)) or ["poison", "spells"]
    choices = f"Name a save, such as {listing(own[:5], 'or')}."
    if not words_before_options(words, ask.table):
        return Unfinished(f"A save against what? {choices}")
    typed = words.phrase(1)
    known = [*own, *USUAL_NAMES, *ABILITY_WORDS]
    meant = nearest(typed, known)
    swaps = [(typed, meant)] if meant else [(typed, f"{quote(name)}: {typed}") for name in own]
    reason = f'{ask.who.name} has no save called "{typed}".{did_you_mean(typed, known)} {choices}'
    return Refusal(reason, swaps=swaps)
