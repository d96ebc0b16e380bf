"""The settings that are the GM's own, as keys: what a party file needs beside the name of its game."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct, json, structs

from tablesession.model.settings import Settings
from tablesession.model.wandering import MAIN
from tablesession.parsing.settings.settings_keys import NOT_SET, SECTIONS, SWITCHED, read_settings
from tablesession.parsing.settings.spellings import setting_key
from tablesession.parsing.values import Problems


def own_keys(settings: Settings, given: Collection[str] = ()) -> dict[str, Any]:
    """What differs from the game's, and the `given` keys even where they do not."""
    usual = in_full(_usual_settings(settings.game))
    usual["system"] = Settings().system
    keys: dict[str, Any] = {}
    for key, value in in_full(settings).items():
        beneath = usual.get(key)
        if key in SWITCHED and value is False:
            if beneath or key in given:
                keys[key] = False
        elif isinstance(value, dict):
            members = _own_members(key, value, beneath or _defaults(key), given)
            is_turned_on = key in SWITCHED and (not beneath or key in given)
            if members or is_turned_on:
                keys[key] = members
        elif value != beneath:
            keys[key] = value
    return keys


def _usual_settings(game: str) -> Settings:
    return read_settings({"system": game}, {}, Problems()) if game else Settings()


def _defaults(heading: str) -> dict[str, Any]:
    return _members(SECTIONS[heading].record()) if heading in SECTIONS else {}


def _own_members(
    heading: str, members: dict[str, Any], usual: dict[str, Any], given: Collection[str]
) -> dict[str, Any]:
    own = {}
    for key, value in members.items():
        if value == usual.get(key) and f"{heading}.{key}" not in given:
            continue
        own[key] = NOT_SET if value is None else value
    return own


def in_full(settings: Settings) -> dict[str, Any]:
    """Every key, with its default. A rule that is off is False, and a key that is not set is None."""
    keys = _members(settings)
    del keys["game"]
    keys["system"] = settings.system_name
    for heading in SWITCHED:
        keys[heading] = keys[heading] or False
    if sets := keys.pop("wandering_sets"):
        # Under their heading, `main` alone can say whether there is an unnamed set.
        unnamed = keys["wandering"] or {}
        keys["wandering"] = unnamed | {MAIN: bool(unnamed)} | sets
    return keys


def _members(record: Struct) -> dict[str, Any]:
    keys = {}
    for name, value in structs.asdict(record).items():
        keys[name] = _members(value) if isinstance(value, Struct) else json.decode(json.encode(value))
    return keys


def given_keys(top: dict[str, Any]) -> tuple[str, ...]:
    """The sections and keys that a party file spells out, as in `rest` and `clock.round`."""
    given = []
    for heading in SECTIONS:
        if heading not in top:
            continue
        given.append(heading)
        if isinstance(top[heading], dict):
            given += [f"{heading}.{setting_key(key)}" for key in top[heading]]
    return tuple(sorted(given))


def write_settings(settings: Settings) -> dict[str, Any]:
    return {key.replace("_", "-"): value for key, value in own_keys(settings).items()}
