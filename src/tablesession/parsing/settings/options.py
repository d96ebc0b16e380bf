"""The settings as `option` knows them: their keys, their values and their spellings.

All of it is drawn from the settings' records and key tables, so a new key needs nothing here.
"""

from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from typing import Any

from msgspec import Struct, inspect, structs

from tablesession.model.settings import Settings
from tablesession.model.wandering import MAIN
from tablesession.parsing.settings.own_settings import own_keys
from tablesession.parsing.settings.settings_keys import SECTIONS, SWITCHED, read_settings, system_names
from tablesession.parsing.values import Problems, by_spelling, key_of

LIGHTS = "lights"
CONDITIONS = "conditions"
WANDERING = "wandering"
NAMED = (LIGHTS, CONDITIONS)  # the keys of these are the GM's own names

_SPELLINGS = by_spelling(
    armour_class="ac",
    initiative="init",
    lights="light",
    conditions="condition",
    name="title",
    system="game rules ruleset",
    critical="crit crits criticals",
    round="rounds",
    turn="turns",
    torch="torches",
    lantern="lanterns",
    candle="candles",
    dawn="sunrise",
    dusk="sunset",
)


class Option(Struct, frozen=True):
    """One key of the settings, or a whole section that is on or off."""

    key: str
    section: str | None = None
    choices: tuple[str, ...] = ()
    is_list: bool = False
    may_be_unset: bool = False

    @property
    def name(self) -> str:
        return f"{self.section}.{self.key}" if self.section else self.key

    @property
    def is_switch(self) -> bool:
        return self.section is None and self.key in SWITCHED

    @property
    def wandering_set(self) -> str:
        """The name in a section such as `wandering.forest`."""
        return (self.section or "").partition(".")[2]

    def value(self, settings: Settings) -> Any:
        if self.section == LIGHTS:
            return settings.light_kinds.get(self.key)
        if self.section == CONDITIONS:
            return settings.conditions.get(self.key)
        if self.name == "system":
            return settings.system_name
        if self.is_switch:
            return "on" if getattr(settings, self.key) else "off"
        if self.wandering_set:
            return getattr(settings.wandering_sets.get(self.wandering_set), self.key, None)
        holder = getattr(settings, self.section) if self.section else settings
        return getattr(holder, self.key) if holder else None

    def told(self, settings: Settings) -> str:
        value = self.value(settings)
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, tuple):
            value = ", ".join(map(str, value))
        if isinstance(value, str):
            value = ", ".join(value.splitlines())
        return "not set" if value in (None, "") else str(value)

    def values(self, settings: Settings) -> tuple[str, ...]:
        """Those that it can have, where they are few."""
        if self.name == "system":
            return tuple(system_names(settings.systems))
        return self.choices


@lru_cache(maxsize=1024)
def usual(written: str) -> str:
    """A key whatever its spelling, with a section joined to it as its own words are."""
    parts = key_of(written).rstrip(":").replace(".", "_").split("_")
    return "_".join(_SPELLINGS.get(part, part) for part in parts)


def options(settings: Settings) -> list[Option]:
    lights = [Option(kind, LIGHTS) for kind in settings.light_kinds]
    conditions = [Option(name, CONDITIONS) for name in settings.conditions]
    return [*_fixed_options(), *_options_of_sets(settings), *lights, *conditions]


def _options_of_sets(settings: Settings) -> list[Option]:
    unnamed = [option for option in _fixed_options() if option.section == WANDERING]
    found = []
    for name in settings.wandering_sets:
        found += [structs.replace(option, section=f"{WANDERING}.{name}") for option in unnamed]
    return found


def options_called(written: str, known: Iterable[Option]) -> list[Option]:
    """A whole name wins. A bare key may be in several sections."""
    wanted = usual(written)
    fitting = [option for option in known if wanted in (usual(option.name), usual(option.key))]
    whole = [option for option in fitting if usual(option.name) == wanted]
    return whole or [option for option in fitting if not _needs_its_section(option)]


def _needs_its_section(option: Option) -> bool:
    """A bare `roll` is initiative's, and a bare `chance` the unnamed set's."""
    return bool(option.wandering_set) or option.name == f"{WANDERING}.roll"


@cache
def _fixed_options() -> list[Option]:
    found = [Option("name"), Option("system")]
    for heading, section in SECTIONS.items():
        if heading in SWITCHED:
            found.append(Option(heading, choices=("on", "off")))
        types = _types(section.record)
        for key in section.readers:
            kinds = types.get(key, ())
            is_list = any(isinstance(kind, inspect.VarTupleType) for kind in kinds)
            may_be_unset = inspect.NoneType() in kinds
            found.append(Option(key, heading, _choices(kinds), is_list, may_be_unset))
    return found


def _types(record: Any) -> dict[str, tuple[inspect.Type, ...]]:
    """The types that each field of a record may have."""
    described = inspect.type_info(record)
    assert isinstance(described, inspect.StructType)
    types = {}
    for field in described.fields:
        kind = field.type
        types[field.encode_name] = kind.types if isinstance(kind, inspect.UnionType) else (kind,)
    return types


def _choices(kinds: Iterable[inspect.Type]) -> tuple[str, ...]:
    choices: list[str] = []
    for kind in kinds:
        if isinstance(kind, inspect.BoolType):
            choices += ["yes", "no"]
        elif isinstance(kind, inspect.LiteralType):
            choices += map(str, kind.values)
    return tuple(choices)


def with_option(
    settings: Settings, option: Option, value: Any, problems: Problems, given: Collection[str] = ()
) -> Settings:
    """The settings as a file would give them with this one value changed. None takes the key out."""
    keys = own_keys(settings, given)
    holder = keys
    if option.wandering_set:
        holder = keys[WANDERING][option.wandering_set]
    elif option.section:
        holder = keys[option.section] = keys.get(option.section) or {}
    if settings.wandering_sets and WANDERING in (option.name, option.section):
        _switch_unnamed_set(keys[WANDERING], value if option.is_switch else True)
        if option.is_switch:
            return read_settings(keys, settings.systems, problems)
    if option.key == "table":
        holder.pop("roll", None)  # those were the old table's dice
    if value is None:
        holder.pop(option.key, None)
    elif option.is_switch and value:
        holder[option.key] = holder.get(option.key) or {}
    else:
        holder[option.key] = value
    return read_settings(keys, settings.systems, problems)


def _switch_unnamed_set(keys: dict[str, Any], on: bool | None) -> None:
    """The named sets stay as they are. None leaves the unnamed one to the game."""
    if not on:
        for key in (MAIN, *SECTIONS[WANDERING].readers):
            keys.pop(key, None)
    if on is not None:
        keys[MAIN] = on
