"""What the keys at the top of a party file are called: in the manual, and by those who have not read it."""

from typing import Any

from tablesession.parsing.settings.settings_keys import SECTIONS
from tablesession.parsing.settings.spellings import setting_key
from tablesession.parsing.sheets.sheet_keys import is_sheet_key
from tablesession.parsing.values import by_spelling, key_of
from tablesession.partyfile.headings.first_format import was_a_character
from tablesession.partyfile.headings.loose_keys import has_stats, is_a_person, is_part_of_a_sheet, is_tables
from tablesession.words.english import listing
from tablesession.words.spelling import did_you_mean, slip_of
from tablesession.words.text import clean

# Each key that holds a list, and what a message calls one of its entries.
LISTS = {
    "character": "character",
    "retainer": "retainer",
    "monster": "monster",
    "encounter": "encounter",
    "threat": "threat",
    "systems": "system",
}
LISTED_AS = {"character": "character", "ally": "retainer"}  # by role at the table

_PREP_KEYS = ("include", "tables", "classes")
_TYPED_KEYS = ("name", "system", *SECTIONS, "lights", "conditions", "rulings", *LISTS, *_PREP_KEYS)
KEYS = (*_TYPED_KEYS, "play")
# In format 1 these were free to be a character's heading, so `[Ally]` over a sheet still is one.
_LATEST_KEYS = (*_PREP_KEYS, "night", "downtime")
NEWER_KEYS = ("retainer", "conditions", *_LATEST_KEYS)
FIRST_KEYS = tuple(key for key in KEYS if key not in NEWER_KEYS)

_SPELLINGS = by_spelling(
    character="characters",
    retainer="retainers ally allies hireling hirelings follower followers henchman henchmen",
    monster="monsters",
    encounter="encounters",
    threat="threats",
    lights="light",
    rulings="ruling",
)
_LATEST_SPELLINGS = by_spelling(
    encounter="room rooms", tables="table", classes="class", include="includes", night="nights"
)
LATEST_WORDS = (*_LATEST_KEYS, *_LATEST_SPELLINGS)

# These are not taken for slips, and they count only before a value of the right kind.
_GUESSED_HEADINGS = by_spelling(
    character="pc pcs player players player_characters party member members party_members hero heroes "
    "adventurer adventurers",
    retainer="companion companions",
    monster="npc npcs enemy enemies foe foes creature creatures bestiary",
    encounter="location locations area areas",
    wandering="wandering_monster wandering_monsters random_encounters",
    tables="random_table random_tables",
    clock="time calendar",
)
_GUESSED_TEXTS = by_spelling(
    name="title campaign campaign_name party party_name", system="game game_system rules ruleset"
)
_GROUPINGS = ("campaign", "game", "party", "settings", "options", "config", "rules", "info")
_NOTES = "notes note description summary gm dm referee author session sessions version setting world".split()


def usual_spelling(written: str, value: Any = None) -> str:
    key = key_of(written)
    if isinstance(value, str) and key in _GUESSED_TEXTS:
        return _GUESSED_TEXTS[key]
    if key in _GUESSED_HEADINGS and is_tables(value) and not was_a_character(written, value):
        return _GUESSED_HEADINGS[key]
    return _SPELLINGS.get(key) or _LATEST_SPELLINGS.get(key, key)


def heading_meant(written: str) -> str | None:
    """The list that a heading suggests, whatever stands under it."""
    key = key_of(written)
    return _SPELLINGS.get(key) or _GUESSED_HEADINGS.get(key)


def is_a_grouping(written: str, value: Any) -> bool:
    """Such as `[campaign]`, whose keys count as if they stood at the top of the file."""
    if key_of(written) not in _GROUPINGS or not isinstance(value, dict):
        return False
    may_be_a_name = not written.islower()
    return not is_a_person(value) and not (may_be_a_name and has_stats(value))


def is_a_note(written: str) -> bool:
    """What the GM keeps in the file for their own eyes."""
    return key_of(written) in _NOTES


def is_a_slip(written: str) -> bool:
    """The latest keys are left out, as a sheet may have had a note such as `might` before they came."""
    keys = [key for key in KEYS if key not in _LATEST_KEYS]
    return slip_of(key_of(written), (*keys, *_SPELLINGS)) is not None


def headings_that_take(written: str) -> list[str]:
    return [f"[{heading}]" for heading, each in SECTIONS.items() if setting_key(written) in each.readers]


def advice(written: str, value: Any) -> str:
    """What is wrong with a key that means nothing at the top of a file."""
    is_a_number = any(map(str.isdigit, value)) if isinstance(value, str) else isinstance(value, int)
    headings = headings_that_take(written)
    if headings and not (is_sheet_key(written) and is_a_number):
        return f"this setting goes under {listing(headings, 'or')}."
    return f"found an unknown key.{_likeliest_place(written)}"


def _likeliest_place(written: str) -> str:
    if is_part_of_a_sheet(written):
        return f" Put it once under the character whose it is, as [character.{clean(written)}]."
    if is_sheet_key(written):
        return " A character's keys go under [[character]]."
    slip = did_you_mean(usual_spelling(written), (*KEYS, "room"))
    return slip or f" A party file takes {listing(_TYPED_KEYS, most=30)}. Keep anything else under [notes]."
