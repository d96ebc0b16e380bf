"""Checks that are said as what is done: `listens at the door`, `climbs the wall`."""

from collections.abc import Collection

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.names.handles import handles
from tablesession.names.lookups import by_whole_name
from tablesession.parsing.checks.options import AGAINST
from tablesession.parsing.checks.word_order import option_words, subject_words
from tablesession.parsing.clock.mentions import leading_name, rival_names
from tablesession.parsing.clock.tasks import ALWAYS_A_RACE, RACE_WORDS, make_the_race_plain
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.splitting import Word, split
from tablesession.parsing.who.creatures import read_creatures
from tablesession.refusal import Refusal
from tablesession.words.matching import fitting
from tablesession.words.text import fold
from tablesession.words.usual_deeds import LIKELIEST_ABILITIES, Deed, deed_said
from tablesession.words.vocabulary import ABILITY_WORDS, ARTICLES, POSSESSIVES

_PLACES = "about at for on in into over up down across through past behind under from along"
_DEFINITE = ("the", "that", "this", *POSSESSIVES)
_BETWEEN_ABILITIES = ("+", "and", ",")


def usual_deed(words: Words) -> Deed | None:
    """The deed that the words tell of, unless they name its ability themselves."""
    if words.has(*ABILITY_WORDS):
        return None
    return deed_said([word.key for word in words.unread])


def mark_the_label(words: Words, table: Table, who: list[Creature], subjects: Collection[str]) -> None:
    """Leave WHAT first, and a colon before the words that only tell what is done."""
    length = subject_words(words, subjects)
    starts_a_name = bool(fitting(words.peek(), subjects)) and not _is_an_object(words, 1)
    deed = None if length else usual_deed(words)
    if deed and starts_a_name and not deed.objects:
        deed = None
    task = words.fork()
    make_the_race_plain(task, table)
    if _names_a_threat(task, table, subjects):
        raise _is_a_race(words, table, who, deed)
    if _goes_on_to_another(words, table):
        return
    if deed:
        skill = _skill_for(deed, words, table, who, subjects)
        words.splice(0, [*split(skill), Word(":")])
        return
    is_what = length or _abilities(words.peek()) or fitting(words.peek(), subjects)
    if is_what:
        _label_a_danger(words, table, length)
    is_sought = words.peek(1) == "for" and words.left > 2 and usual_deed(words)  # `search for traps`
    if is_what and (is_sought or _is_an_object(words, length or 1)):
        words.splice(0, [Word(":")], skip=length or 1)


def _goes_on_to_another(words: Words, table: Table) -> bool:
    """As in `climbs the wall and wren picks the lock`, whose second deed no label may swallow."""
    at = words.before("and", "then", "while") + 1
    return at < words.left and bool(by_whole_name(table, words.peek(at)))


def _label_a_danger(words: Words, table: Table, skill_words: int) -> None:
    """In `con save vs poison dc 12` the roll is against the dc, so the poison only labels it."""
    is_a_save = words.peek(1) == "save"
    if not is_a_save and words.peek() in ABILITY_WORDS:
        return  # which may be meant as a save
    at = 2 if is_a_save else skill_words
    if not at or words.peek(at) not in AGAINST or words.before("dc") not in range(at + 2, words.left):
        return
    danger = words.after(at + 1)
    danger.pass_small(*ARTICLES)
    if danger.peek() != "dc" and not read_creatures(danger, table):
        words.splice(1, [Word(":"), Word("against")], skip=at)


def _is_an_object(words: Words, at: int) -> bool:
    """`the wall` or `at the door`, which no mistyped option looks like."""
    if words.peek(at) in _PLACES.split():
        at += 1
    return words.peek(at) in _DEFINITE and at + 1 < words.left


def _abilities(key: str) -> list[str]:
    """Those of `str` or `str+dex`."""
    return [part for part in key.split("+") if part in ABILITY_WORDS]


def _skill_for(deed: Deed, words: Words, table: Table, who: list[Creature], subjects: Collection[str]) -> str:
    own = map(fold, [*table.rulings, *who[0].sheet.skills])
    anyones = table.settings.customs.skills
    if skill := deed.skill_among(own) or deed.skill_among(anyones) or deed.skill_among(subjects):
        return skill
    said = words.as_typed()
    names = handles(table, who)
    raise Refusal(
        f'No skill or ruling here fits "{words.phrase()}". Name an ability, for a check or for a time roll.',
        offers=[f"check {names} {deed.ability}: {said}", f"time {names} {deed.ability} {said}"],
    )


def _is_a_race(words: Words, table: Table, who: list[Creature], deed: Deed | None) -> Refusal:
    abilities = [deed.ability] if deed else []
    task = []
    at = 0
    while at < words.left:
        key = words.peek(at)
        count = 0 if key in RACE_WORDS else option_words(words, table, at)
        abilities += _abilities(key)
        if not count and not _abilities(key) and key not in _BETWEEN_ABILITIES:
            task.append(words.as_typed(1, at))
        at += count or 1
    likeliest = dict.fromkeys(abilities or LIKELIEST_ABILITIES)
    return Refusal(
        "Against a threat it is a race: a time roll by one ability alone, with no difficulty or bonus.",
        offers=[f"time {handles(table, who)} {each} {' '.join(task)}" for each in likeliest],
    )


def _names_a_threat(words: Words, table: Table, subjects: Collection[str]) -> bool:
    """In a label, only `vs` brings one in. A creature or a save of the same name comes first."""
    at = words.before(*RACE_WORDS)
    if words.before("to", ":") < at:
        at = words.before(*ALWAYS_A_RACE)
    is_a_save = words.has("save", "saving", "dc") or subject_words(words, subjects, at + 1)
    if at in (0, words.left) or is_a_save:
        return False
    rival = words.glance(at + 1)
    return leading_name(rival, rival_names(table)) is not None and not read_creatures(rival, table)
