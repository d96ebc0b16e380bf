"""The slots of the idioms that speak of gear, treasure and tables."""

import re
from collections.abc import Callable

from tablesession.model.character_class import class_key
from tablesession.model.table import Table
from tablesession.parsing.packs.treasure import things_in
from tablesession.parsing.sheets.key_table import sheet_key
from tablesession.parsing.sheets.more_items import is_a_weapon
from tablesession.parsing.typed.amounts import names_ahead
from tablesession.parsing.typed.line import Words
from tablesession.words.coins import short_name
from tablesession.words.equipment import is_a_gear_word, is_a_weapon_word
from tablesession.words.matching import same_noun
from tablesession.words.vocabulary import ARTICLES, SEPARATORS

_OF_SPELLS = (
    *("magic", "sleep", "light", "cure", "fire", "detect", "protection", "charm", "hold", "web", "shield"),
    *("bless", "invisib", "knock", "fly", "haste", "dispel", "heal", "mage", "mirror", "silence", "read"),
)
_CASTERS = ("magicuser", "mage", "wizard", "cleric", "priest", "druid", "elf", "sorcerer", "warlock", "bard")
_BEFORE_A_CLAUSE = (
    *("to", "for", "of", "about", "that", "this", "it", "how", "what", "who", "where", "why", "when"),
    *("he", "she", "they", "his", "her", "their", "no", "not", "nothing", "been", "up", "down", "back"),
)


def is_a_find(words: Words, table: Table) -> bool:
    """Whether the words name a thing from the treasure of a room that has been searched."""
    words.pass_small(*ARTICLES)
    rooms = table.prep.encounters
    found = [thing for room in table.looted if room in rooms for thing in things_in(rooms[room].treasure)]
    return same_noun(words.phrase(), found) is not None


def _are_goods(words: Words, table: Table) -> bool:
    """A list with some plain gear in it, something with a price, or a weapon with its dice."""
    if words.peek() in _BEFORE_A_CLAUSE:
        return False
    is_a_list = words.has(*SEPARATORS) and any(_is_plain_gear(words, at) for at in range(words.left))
    noun = words.peek(words.before("of") - 1)
    is_one_thing = words.left <= 4 and is_a_gear_word(noun) and _is_only_a_name(words)
    return is_a_list or is_one_thing or words.has("worth") or _is_a_weapon(words, table)


def _is_plain_gear(words: Words, at: int) -> bool:
    """So many of something, or a usual thing by its bare name. `draws her sword` is neither."""
    starts_an_item = at == 0 or words.peek(at - 1) in SEPARATORS
    if not starts_an_item:
        return False
    name = words.peek(at + 1) if words.peek(at) in ("a", "an") else words.peek(at)
    return name[:1].isdigit() or is_a_gear_word(name)


def _is_only_a_name(words: Words) -> bool:
    """With any count before it."""
    first, *others = (word.key for word in words.unread)
    return first.isalnum() and all(key.isalpha() for key in others)


def _is_a_weapon(words: Words, _: Table) -> bool:
    """By a word that names one, so that `hild falls 2d6` is none."""
    words.pass_small(*ARTICLES)
    has_its_name = any(is_a_weapon_word(word.key) for word in words.unread[:2])
    is_said_with_a_verb = words.peek().endswith("s") or words.has("to", "at", "with", "for")
    return has_its_name and not is_said_with_a_verb and is_a_weapon(words.phrase())


def _is_a_caster(words: Words, table: Table) -> bool:
    named, rest = names_ahead(words, table)
    if len(named) != 1 or rest.left:
        return False
    sheet = named[0].sheet
    return bool(sheet.names_listed("spell")) or class_key(sheet.class_ or "").endswith(_CASTERS)


def _are_spells(words: Words, _: Table) -> bool:
    """By a word that is usual in their names, so that `knows elvish` and `prepares to run` have none."""
    is_a_name = words.peek() not in (*ARTICLES, *_BEFORE_A_CLAUSE)
    return is_a_name and any(word.key.startswith(_OF_SPELLS) for word in words.unread)


def _is_a_total(words: Words, _: Table) -> bool:
    return bool(short_name(words.keys())) or sheet_key(words.keys()) in ("hp", "max_hp", "level")


SHEET_SLOTS: dict[str, Callable[[Words, Table], bool]] = {
    "FIND": is_a_find,
    "TOTAL": _is_a_total,
    "PLUS": lambda words, _: re.fullmatch(r"\+[0-9]+", words.keys()) is not None,
    "MINUS": lambda words, _: re.fullmatch(r"-[0-9]+", words.keys()) is not None,
    "GOODS": _are_goods,
    "WEAPON": _is_a_weapon,
    "CASTER": _is_a_caster,
    "SPELLS": _are_spells,
    "TABLE": lambda words, table: same_noun(words.phrase(), table.prep.tables) is not None,
}
