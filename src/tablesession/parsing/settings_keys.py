"""The settings of a game, to and from their keys."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct, to_builtins

from tablesession.model.settings import (
    LIGHTS,
    Alternity,
    Clock,
    Combat,
    HouseSystem,
    Initiative,
    Resting,
    Settings,
    SkillScore,
    Wandering,
)
from tablesession.parsing.time_values import (
    a_fixed_time,
    a_fixed_time_without,
    a_rolled_time,
    a_time_of_day,
    a_written_chance,
)
from tablesession.parsing.values import (
    Problems,
    Reader,
    a_choice,
    a_list,
    a_number,
    a_switch,
    a_text,
    key_of,
    some_dice,
)
from tablesession.refusal import Refusal
from tablesession.rules.registry import BUILT_IN
from tablesession.words.durations import parse_duration
from tablesession.words.english import listing
from tablesession.words.spelling import did_you_mean
from tablesession.words.text import fold

_USUAL_SYSTEM = "under"
_MODES = {"individual": "individual", "side": "side", "sides": "side"}
_REROLLS = {"true": True, "false": False, "ask": "ask", "yes": True, "no": False}
_CRITICALS = {"none": "none", "double_dice": "double dice", "max": "max"}
_ARMOUR_CLASSES = {"descending": "descending", "ascending": "ascending"}

# A bare heading turns these on, so they are written even when they hold no keys.
SWITCHED = ("wandering", "rest")


class Section(Struct, frozen=True):
    """The record that one heading fills, and a reader for each of its keys."""

    record: Callable[..., Any]
    readers: dict[str, Reader[Any]]


SECTIONS = {
    "clock": Section(
        Clock,
        {
            "start": a_time_of_day,
            "round": a_fixed_time_without("rounds", "turns"),
            "turn": a_fixed_time_without("turns"),
        },
    ),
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
    "wandering": Section(
        Wandering,
        {
            "every": a_fixed_time,
            "resting": a_fixed_time,
            "chance": a_written_chance,
            "table": a_list(a_text),
        },
    ),
    "rest": Section(Resting, {"every": a_fixed_time}),
    "alternity": Section(Alternity, {"natural_20_fails": a_switch}),
    "skill_score": Section(SkillScore, {"base": a_number(-999, 999)}),
}


def read_settings(keys: dict[str, Any], houses: dict[str, HouseSystem], problems: Problems) -> Settings:
    """`keys` are the top of a party file, in their usual spellings."""
    name = problems.read("name", keys.get("name", ""), a_text)
    system = _read_system(keys.get("system", _USUAL_SYSTEM), houses, problems)
    lights = _read_lights(keys.get("lights", {}), problems)
    sections = {}
    for heading, section in SECTIONS.items():
        if heading in keys:
            fields = problems.fields(f"[{heading}]", keys[heading], section.readers)
            sections[heading] = section.record(**fields)
    return Settings(
        name=name or "",
        system=system,
        lights=lights,
        systems=houses,
        **sections,
    )


def _read_system(value: Any, houses: dict[str, HouseSystem], problems: Problems) -> str:
    built_in = {key_of(name) for name in BUILT_IN}
    for name in houses:
        if key_of(name) in built_in:
            problems.add(f"[systems.{name}]", "that system is built in. Give yours another name.")
    known = {key_of(name): name for name in (*BUILT_IN, *houses)}

    def a_system(value: Any) -> str:
        key = key_of(a_text(value))
        if key in known:
            return known[key]
        choices = listing(known.values(), "or", 12)
        slip = did_you_mean(key, known.values())
        raise Refusal(f"It needs {choices}.{slip}")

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
    wandering = settings.wandering or Wandering()
    durations.append(wandering.every)
    if wandering.resting:
        durations.append(wandering.resting)
    if settings.rest:
        durations.append(settings.rest.every)
    return durations


def hold_together(settings: Settings) -> bool:
    """Whether settings that are each sound are sound as a whole."""
    problems = Problems()
    check_times(settings, problems)
    if problems.errors:
        return False
    return settings.system in BUILT_IN or settings.system in settings.systems


def write_settings(settings: Settings) -> dict[str, Any]:
    keys = {}
    for key, value in to_builtins(settings).items():
        if value or key in SWITCHED:
            keys[key.replace("_", "-")] = value
    return keys
