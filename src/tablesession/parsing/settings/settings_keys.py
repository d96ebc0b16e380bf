"""The settings of a game, to and from their keys."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct, structs

from tablesession.model.calendar import Clock
from tablesession.model.nights import Downtime, Night
from tablesession.model.settings import (
    LIGHTS,
    Alternity,
    Combat,
    HouseSystem,
    Initiative,
    Resting,
    Settings,
    SkillScore,
)
from tablesession.model.wandering import Wandering
from tablesession.parsing.effects.conditions import a_condition
from tablesession.parsing.settings.clock_keys import CLOCK_KEYS, check_calendar, with_month_lengths
from tablesession.parsing.settings.games import bare_name, game_called, game_keys, game_names, laid_over
from tablesession.parsing.settings.night_keys import DOWNTIME_KEYS, NIGHT_KEYS
from tablesession.parsing.settings.spellings import setting_key
from tablesession.parsing.settings.time_values import (
    a_fixed_time,
    a_rolled_time,
)
from tablesession.parsing.settings.wandering_keys import WANDERING_KEYS, a_set_name, check_rows, split_sets
from tablesession.parsing.values import (
    Problems,
    Reader,
    a_choice,
    a_number,
    a_switch,
    a_text,
    key_of,
    shown,
    some_dice,
)
from tablesession.refusal import Refusal
from tablesession.rules.registry import BUILT_IN
from tablesession.words.durations import parse_duration
from tablesession.words.english import listing
from tablesession.words.spelling import did_you_mean
from tablesession.words.text import fold

_USUAL_SYSTEM = "under"
_NEWER_SYSTEMS = ("modern",)  # in format 1 these were free to be the name of a house system
_MODES = {"individual": "individual", "side": "side", "sides": "side", "group": "side"}
_REROLLS = {"true": True, "false": False, "ask": "ask", "yes": True, "no": False}
_CRITICALS = {"none": "none", "double_dice": "double dice", "max": "max"}
_ARMOUR_CLASSES = {"descending": "descending", "ascending": "ascending"}

# A bare heading turns these on, so they are written even when they hold no keys.
# `rest = false` turns off one that a packaged game has.
SWITCHED = ("wandering", "rest")
NOT_SET = "none"


class Section(Struct, frozen=True):
    """The record that one heading fills, and a reader for each of its keys."""

    record: Callable[..., Any]
    readers: dict[str, Reader[Any]]


SECTIONS = {
    "clock": Section(Clock, CLOCK_KEYS),
    "initiative": Section(
        Initiative,
        {
            "mode": a_choice(_MODES),
            "roll": some_dice,
            "reroll": a_choice(_REROLLS),
        },
    ),
    "combat": Section(
        Combat,
        {
            "armour_class": a_choice(_ARMOUR_CLASSES),
            "naturals": a_switch,
            "critical": a_choice(_CRITICALS),
            "lowest_hp": a_number(most=0),
        },
    ),
    "wandering": Section(Wandering, WANDERING_KEYS),
    "rest": Section(Resting, {"every": a_fixed_time}),
    "night": Section(Night, NIGHT_KEYS),
    "downtime": Section(Downtime, DOWNTIME_KEYS),
    "alternity": Section(Alternity, {"natural_20_fails": a_switch}),
    "skill_score": Section(SkillScore, {"base": a_number(-999, 999)}),
}


def read_settings(keys: dict[str, Any], houses: dict[str, HouseSystem], problems: Problems) -> Settings:
    """`keys` are the top of a party file, in their usual spellings."""
    system = _read_system(keys.get("system", _USUAL_SYSTEM), houses, problems)
    game = ""
    keys = dict(keys)
    unnamed, named = split_sets(keys.pop("wandering", None), problems)
    if unnamed is not None:
        keys["wandering"] = unnamed
    if system not in houses and system not in BUILT_IN:
        game = system
        packaged = game_keys(game)
        system = packaged["system"]
        keys = laid_over(packaged, keys)
    name = problems.read("name", keys.get("name", ""), a_text)
    sections = {}
    for heading in SECTIONS:
        is_off = heading in SWITCHED and keys.get(heading) is False
        if heading in keys and not is_off:
            sections[heading] = _read_section(heading, keys[heading], problems)
    return Settings(
        name=name or "",
        system=system,
        game=game,
        lights=_read_lights(keys.get("lights", {}), problems),
        conditions=problems.named("[conditions]", keys.get("conditions", {}), a_condition),
        systems=houses,
        wandering_sets=_read_wandering_sets(named, problems),
        **sections,
    )


def _read_wandering_sets(named: dict[str, Any], problems: Problems) -> dict[str, Wandering]:
    sets = {}
    for _, name, keys in problems.items("[wandering]", named):
        if problems.read("[wandering]", name, a_set_name):
            sets[name] = _read_section("wandering", keys, problems, f"[wandering.{name}]")
    return sets


def _read_section(heading: str, value: Any, problems: Problems, place: str = "") -> Any:
    place = place or f"[{heading}]"
    section = SECTIONS[heading]
    if not isinstance(value, dict):
        keys = listing(section.readers, "or")
        problems.add(place, f"found {shown(value)}. It needs a table: {place}, and below it {keys}.")
        return section.record()
    if heading == "clock":
        value = with_month_lengths(value, problems)
    readers = dict(section.readers)
    for field in structs.fields(section.record()):
        is_a_meal = field.name == "eat"  # no meal is a rule of its own, which overrides `eat_if_counted`
        if field.default is None and field.name in readers and not is_a_meal:
            readers[field.name] = _or_not_set(readers[field.name])
    errors_before = len(problems.errors)
    record = section.record(**problems.fields(place, value, readers, setting_key))
    if isinstance(record, Wandering) and len(problems.errors) == errors_before:
        check_rows(place, record, problems)
    return record


def _or_not_set(reader: Reader[Any]) -> Reader[Any]:
    """TOML has no null, so this is how a file takes out what its game has set."""

    def read(value: Any) -> Any:
        is_not_set = isinstance(value, str) and fold(value) == NOT_SET
        return None if is_not_set else reader(value)

    return read


def system_names(houses: Iterable[str]) -> list[str]:
    return list(dict.fromkeys([*BUILT_IN, *game_names(), *houses]))


def _read_system(value: Any, houses: dict[str, HouseSystem], problems: Problems) -> str:
    """The name of a house system, a built-in one or a packaged game, looked for in that order."""
    reserved = {key_of(name) for name in BUILT_IN if name not in _NEWER_SYSTEMS}
    for name in houses:
        if key_of(name) in reserved:
            problems.add(f"[systems.{name}]", "that system is built in. Give yours another name.")
    known = {bare_name(name): name for name in BUILT_IN} | {key_of(name): name for name in houses}

    def a_system(value: Any) -> str:
        written = a_text(value)
        if name := known.get(key_of(written)) or known.get(bare_name(written)) or game_called(written):
            return name
        names = system_names(houses)
        raise Refusal(f"It needs {listing(names, 'or', 16)}.{did_you_mean(key_of(written), names)}")

    return problems.read("system", value, a_system) or _USUAL_SYSTEM


def _read_lights(value: Any, problems: Problems) -> dict[str, str]:
    lights = {}
    for name, burns in problems.named("[lights]", value, a_rolled_time).items():
        is_built_in = fold(name) in LIGHTS
        kind = fold(name) if is_built_in else name
        lights[kind] = burns
    return lights


def check_times(settings: Settings, problems: Problems, others: Iterable[str] = ()) -> None:
    """Judge the settings' durations, and any others, now that a round and a turn have their lengths."""
    check_calendar(settings.clock, problems)
    lengths = problems.read("[clock], turn", settings.clock.turn, lambda _: settings.lengths)
    if lengths is None:
        return
    if lengths.turn < lengths.round:
        problems.add("[clock]", "found a turn shorter than a round. It needs to be at least as long.")

    def longest(written: str) -> int:
        return parse_duration(written).most(lengths)

    for written in (*_durations(settings), *others):
        problems.read("[clock]", written, longest)
    if problems.errors or settings.rest is None:
        return
    every = settings.rest.every
    if settings.seconds(every) <= lengths.turn:
        problems.add("[rest], every", f'found "{every}". It needs more than one turn.')


def _durations(settings: Settings) -> list[str]:
    durations = list(settings.lights.values())
    for wandering in (settings.wandering or Wandering(), *settings.wandering_sets.values()):
        durations.append(wandering.every)
        if wandering.resting:
            durations.append(wandering.resting)
    if settings.rest:
        durations.append(settings.rest.every)
    return durations
