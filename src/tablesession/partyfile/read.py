"""Reading a party file as people type it."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tablesession.model.party import Party
from tablesession.model.prep import Prep
from tablesession.model.sheet import Sheet
from tablesession.model.table import MOST_CREATURES, Table
from tablesession.moves.armour import party_facing
from tablesession.parsing.settings.own_settings import given_keys
from tablesession.parsing.settings.settings_keys import check_times, read_settings
from tablesession.parsing.sheets.key_hints import in_one_line
from tablesession.parsing.sheets.sheet_keys import read_own_sheet
from tablesession.parsing.sheets.shorthand import stat_line_key
from tablesession.parsing.values import Problems, a_text, key_of
from tablesession.partyfile import toml_text
from tablesession.partyfile.headings.as_written import place_as_written
from tablesession.partyfile.headings.entries import read_entries
from tablesession.partyfile.headings.first_format import first_characters
from tablesession.partyfile.headings.top_keys import MOST_ERRORS, TopKeys, sort_keys
from tablesession.partyfile.house_systems import read_house_system
from tablesession.partyfile.play_keys import read_play
from tablesession.partyfile.prep.class_keys import read_classes
from tablesession.partyfile.prep.prep_keys import read_prep
from tablesession.partyfile.prep.table_keys import read_tables
from tablesession.partyfile.references import check_names, check_references
from tablesession.refusal import Refusal, Unusable
from tablesession.words.text import clean

_CHANGED_BY_PLAY = ("character", "retainer", "rulings", "play")
_RETAINER_WORDS = "retainer retainers retainer_of hireling hirelings henchman henchmen".split()
_NOBODY_YET = "The party has no characters yet. Add one with `add pc Hild hp 8 rolled`."


class PartyFile(Struct, frozen=True):
    text: str
    top: TopKeys  # where each thing stands in the file
    party: Party
    play: Table | None = None  # where the file was written by `save`
    notices: list[str] = []

    @property
    def play_keys(self) -> Any:
        return self.top.values.get("play")

    @property
    def is_blank(self) -> bool:
        """Whether it holds nothing but comments, as a file does while an editor is writing it."""
        return not self.top.values and not any(self.top.lists.values())


def read_party(text: str, file: str, saved_over: PartyFile | None = None) -> PartyFile:
    """All the file's mistakes come in one refusal.

    Prep that is just as in the file that it is `saved_over` is not read again, and has no notices.
    """
    top, problems_of_keys = top_keys_of(text, file)
    problems = Problems()
    problems.extend(problems_of_keys)
    _refuse_a_horde(top, file)
    known_prep = None
    if saved_over and _apart_from_play(top) == _apart_from_play(saved_over.top):
        known_prep = saved_over.party.prep
    party = _read_party(top, problems, known_prep)
    prep = _with_included(party.prep, file)
    check_names(party, problems)
    if known_prep is None:
        check_references(party, prep, problems)
    play = None
    if "play" in top.values and not problems.errors:
        play = read_play(top.values["play"], replace(party, prep=prep), problems)
        play = play and replace(play, prep=party.prep)
    place_as_written(problems, top)
    if problems.errors:
        raise _all_at_once(problems.errors, file)

    notices = [f"{file}, {notice}" for notice in problems.notices]
    if problems.hints:
        notices.append(f"{file}: {in_one_line(problems.hints)}")
    if not party.characters and not (play and play.on_side("party")):
        notices.append(_NOBODY_YET)
    return PartyFile(text, top, party, play, notices)


@lru_cache(maxsize=1)  # a save needs the places of things in the file that was read last
def top_keys_of(text: str, file: str) -> tuple[TopKeys, Problems]:
    problems = Problems()
    return sort_keys(toml_text.parse(text, file), problems, text), problems


def _apart_from_play(top: TopKeys) -> dict[str, Any]:
    """The keys of the prep, and of the settings by which it is judged."""
    lists = {kind: [entry.keys for entry in entries] for kind, entries in top.lists.items()}
    return {key: value for key, value in (top.values | lists).items() if key not in _CHANGED_BY_PLAY}


def read_leniently(text: str) -> Party:
    """What can be read of a text that an older release accepted, with the characters that it seated."""
    problems = Problems()
    raw = toml_text.parse(text, "The remembered party file")
    top = sort_keys(raw, problems)
    top.lists["character"] = first_characters(raw)
    top.lists["retainer"] = []
    return _read_party(top, problems)


def _refuse_a_horde(top: TopKeys, file: str) -> None:
    seated = len(top.lists["character"]) + len(top.lists["retainer"])
    if max(seated, len(top.lists["monster"])) > MOST_CREATURES:
        raise Unusable(f"{file} holds more than {MOST_CREATURES:,} creatures, the limit for a table.")


def _read_party(top: TopKeys, problems: Problems, known_prep: Prep | None = None) -> Party:
    characters = read_entries(top.lists["character"], _read_character, problems)
    retainers = read_entries(top.lists["retainer"], _read_retainer, problems)
    rulings = problems.named("[rulings]", top.values.get("rulings", {}), a_text)
    houses = read_entries(top.lists["systems"], read_house_system, problems)
    settings = read_settings(top.values, houses, problems)
    prep = known_prep or read_own_prep(top, problems)
    check_times(settings, problems, prep.threat_durations)
    party = Party(
        settings=settings,
        characters=tuple(characters.values()),
        rulings=rulings,
        prep=prep,
        retainers=tuple(retainers.values()),
        given=given_keys(top.values),
    )
    return party_facing(party)


def read_own_prep(top: TopKeys, problems: Problems) -> Prep:
    """What one file prepares, without the files that it includes."""
    return replace(
        read_prep(top.lists, problems),
        tables=read_tables(top.values.get("tables", {}), problems),
        include=problems.read("include", top.values.get("include", []), _file_names) or (),
        classes=read_classes(top.values.get("classes", {}), problems),
    )


def _file_names(value: Any) -> tuple[str, ...]:
    names = value if isinstance(value, list) else [value]
    if not all(isinstance(name, str) and name.strip() and name.isprintable() for name in names):
        raise Refusal('It needs the names of files, as in include = ["bestiary.txt"].')
    return tuple(name.strip() for name in names)


def _with_included(own: Prep, file: str) -> Prep:
    if not own.include:
        return own
    from tablesession.partyfile.prep.includes import Includes

    return Includes(Path(file), own).prep


def _read_character(raw: dict[str, Any], place: str, problems: Problems) -> Sheet:
    for written, value in raw.items():
        if _speaks_of_a_retainer(written, value):
            advice = "A retainer is written under a [[retainer]] heading of their own."
            problems.notices.append(
                f"{place}, {clean(written)}: this is only a note on a character. {advice}"
            )
    if stats := stat_line_key(raw):
        advice = "Give each number a key of its own, as in ac = 6."
        problems.notices.append(f"{place}, {clean(stats)}: this is only a note on a character. {advice}")
    return read_own_sheet(raw, place, problems)


def _speaks_of_a_retainer(written: str, value: Any) -> bool:
    """As `retainer = true`, `hireling = "Mirel"` and `role = "retainer"` do."""
    if key_of(written) in ("role", "type", "kind"):
        return isinstance(value, str) and key_of(value) in _RETAINER_WORDS
    is_a_count = type(value) is int
    return key_of(written) in _RETAINER_WORDS and bool(value) and not is_a_count


def _read_retainer(raw: dict[str, Any], place: str, problems: Problems) -> Sheet:
    return read_own_sheet(raw, place, problems, monster=True)


def _all_at_once(errors: list[str], file: str) -> Unusable:
    told = errors[:MOST_ERRORS]
    if len(errors) > MOST_ERRORS:
        told.append("and more")
    lines = [f"{file}, {error}" for error in told]
    return Unusable("\n".join(lines))
