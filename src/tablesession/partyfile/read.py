"""Reading a party file as people type it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeVar

from msgspec import Struct

from tablesession.model.creature import Creature
from tablesession.model.party import Party
from tablesession.model.prep import Prep
from tablesession.model.settings import Settings
from tablesession.model.table import MOST_CREATURES, Table
from tablesession.parsing.checks import try_ruling
from tablesession.parsing.line import Words
from tablesession.parsing.recruits import read_recruits
from tablesession.parsing.sheet_keys import is_sheet_key, read_sheet
from tablesession.parsing.values import Problems, a_name, a_table, a_text, key_of, shown
from tablesession.partyfile import settings_keys, toml_text
from tablesession.partyfile.play_keys import read_play
from tablesession.refusal import Refusal, Unusable
from tablesession.words.english import listing
from tablesession.words.spelling import did_you_mean, nearest
from tablesession.words.text import clean, fold

T = TypeVar("T")

_LISTS = ("character", "monster", "encounter", "threat", "systems")
_TOP = ("name", "system", *settings_keys.SECTIONS, "lights", "rulings", *_LISTS, "play")
_SPELLINGS = {f"{key}s": key for key in _LISTS[:-1]} | {"light": "lights", "ruling": "rulings"}
_MOST_ERRORS = 50


class PartyFile(Struct, frozen=True):
    text: str
    party: Party
    play: Table | None  # where the file was written by `save`
    play_keys: Any
    notices: list[str]


def read_party(text: str, file: str) -> PartyFile:
    """All the file's mistakes come in one refusal."""
    raw, problems = toml_text.parse(text, file), Problems()
    if not raw:
        raise Unusable(f'{file} is empty. It needs at least [[character]] and, under that, name = "Hild".')
    top, lists = _sort_keys(raw, problems)
    if len(lists["character"]) > MOST_CREATURES or len(lists["monster"]) > MOST_CREATURES:
        raise Unusable(f"{file} holds more than {MOST_CREATURES:,} creatures, the limit for a table.")
    characters = _read_all(lists["character"], read_sheet, problems)
    rulings = problems.named("[rulings]", top.get("rulings", {}), a_text)
    settings, prep = _read_settings(top, lists, problems), _read_prep(lists, problems)
    settings_keys.check_times(settings, prep, problems)
    party = Party(settings, tuple(characters.values()), rulings, prep)
    _check_references(party, problems)
    play = read_play(top["play"], party, problems) if "play" in top and not problems.errors else None
    if errors := problems.errors:
        more = ["and more"] if errors[_MOST_ERRORS:] else []
        raise Unusable("\n".join(f"{file}, {error}" for error in [*errors[:_MOST_ERRORS], *more]))
    return PartyFile(text, party, play, top.get("play"), [f"{file}, {notice}" for notice in problems.notices])


class _Entry(Struct, frozen=True):
    """One character, monster, encounter, threat or house system, with its name among its keys."""

    place: str
    keys: dict[str, Any]


def _name_in(keys: dict[str, Any]) -> Any:
    return next((value for key, value in keys.items() if key_of(key) == "name"), None)


def _sort_keys(raw: dict[str, Any], problems: Problems) -> tuple[dict[str, Any], dict[str, list[_Entry]]]:
    top: dict[str, Any] = {}
    lists: dict[str, list[_Entry]] = {key: [] for key in _LISTS}
    for written, value in raw.items():
        key = _SPELLINGS.get(key_of(written), key_of(written))
        if key in _LISTS:
            lists[key] += _entries(key.removesuffix("s"), value, problems)
        elif key in top:
            problems.add(clean(written), "found twice, in two spellings. Keep one.")
        elif key in _TOP:
            top[key] = value
        elif _is_a_sheet(written, value):
            lists["character"] += _entries("character", {written: value}, problems)
        elif len(problems.errors) <= _MOST_ERRORS:
            advice = did_you_mean(key, _TOP) or f" A party file takes {listing(_TOP[:-1], most=20)}."
            heading = " A character's keys go under [[character]]." if is_sheet_key(written) else ""
            problems.add(shown(written), f"found an unknown key.{heading or advice}")
    return top, lists


def _is_a_sheet(heading: str, value: Any) -> bool:
    """A plain `[Hild]` holds sheet keys. `[monstr]` with a name under it is a slip."""
    if not isinstance(value, dict):
        return False
    name = _name_in(value)
    if name is not None and fold(str(name)) != fold(heading):
        return not nearest(heading, _TOP) and any(is_sheet_key(k) and key_of(k) != "name" for k in value)
    return any(map(is_sheet_key, value))


def _entries(kind: str, value: Any, problems: Problems) -> Iterator[_Entry]:
    """`[[kind]]`, `[kind.Name]` or a single `[kind]`."""
    items: list[tuple[str | None, Any]]
    if isinstance(value, dict) and all(isinstance(item, dict) for item in value.values()):
        items = list(value.items())
    else:
        items = [(None, item) for item in (value if isinstance(value, list) else [value])]
    for number, (heading, item) in enumerate(items, 1):
        if (keys := problems.read(f"{kind} {number}", item, a_table)) is None:
            continue
        if _name_in(keys) is None and heading is not None:
            keys = {"name": heading} | keys
        name = _name_in(keys)
        yield _Entry(f"{kind} {shown(name) if isinstance(name, str) and name.strip() else number}", keys)


def _read_all(
    entries: list[_Entry], read: Callable[[dict[str, Any], str, Problems], T], problems: Problems
) -> dict[str, T]:
    found: dict[str, T] = {}
    seen = set()
    for entry in entries:
        if _name_in(entry.keys) is None:
            problems.add(entry.place, 'found no name. It needs one, as in name = "Hild".')
        name = Problems().read("", _name_in(entry.keys), a_name)
        item = read(entry.keys, entry.place, problems)
        if name and fold(name) in seen:
            problems.add(entry.place, "found this name twice. Give each its own.")
        elif name:
            seen.add(fold(name))
            found[name] = item
    return found


def _read_settings(top: dict[str, Any], lists: dict[str, list[_Entry]], problems: Problems) -> Settings:
    houses = _read_all(lists["systems"], settings_keys.read_house_system, problems)
    return Settings(
        name=problems.read("name", top.get("name", ""), a_text) or "",
        system=settings_keys.read_system(top.get("system", "under"), houses, problems),
        lights=settings_keys.read_lights("[lights]", top.get("lights", {}), problems),
        systems=houses,
        **{
            key: settings_keys.read_section(key, f"[{key}]", top[key], problems)
            for key in settings_keys.SECTIONS
            if key in top
        },
    )


def _read_prep(lists: dict[str, list[_Entry]], problems: Problems) -> Prep:
    return Prep(
        monsters=_read_all(lists["monster"], partial(read_sheet, monster=True), problems),
        encounters=_read_all(lists["encounter"], settings_keys.read_encounter, problems),
        threats=_read_all(lists["threat"], settings_keys.read_threat, problems),
    )


def _check_references(party: Party, problems: Problems) -> None:
    """Encounters must read as `add` lines. A bad ruling is only pointed out, as sheets change."""
    creatures = tuple(Creature(number, sheet) for number, sheet in enumerate(party.characters, 1))
    table = Table(party.settings, party.rulings, creatures=creatures, prep=party.prep)
    for name, encounter in party.prep.encounters.items():
        place = f"encounter {shown(name)}, monsters"
        for entry in encounter.monsters:
            recruits = problems.read(place, entry, lambda text: read_recruits(Words(text), table))
            if recruits and not recruits.known and not (recruits.sheet.max_hp or recruits.sheet.hd):
                slip = did_you_mean(recruits.sheet.name, party.prep.monsters)
                problems.notices.append(f"{place}: {shown(entry)} is no [[monster]], so has no hp.{slip}")
    for name in list(party.rulings)[:100] if not problems.errors else ():
        try:
            try_ruling(table, name)
        except Refusal as refusal:
            problems.notices.append(f"[rulings], {name}: {refusal}")
