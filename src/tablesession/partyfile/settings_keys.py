"""The settings of a party file, to and from their keys."""

from collections.abc import Callable
from typing import Any

from msgspec import to_builtins

from tablesession.model.prep import Encounter, Prep, Threat
from tablesession.model.settings import (
    LIGHTS,
    Alternity,
    Clock,
    Combat,
    Grade,
    HouseSystem,
    Initiative,
    Resting,
    Settings,
    SkillScore,
    Wandering,
)
from tablesession.parsing.sheet_keys import write_sheet
from tablesession.parsing.values import (
    Problems,
    Reader,
    a_chance,
    a_choice,
    a_list,
    a_name,
    a_number,
    a_switch,
    a_text,
    key_of,
    some_dice,
)
from tablesession.refusal import Refusal
from tablesession.rules.registry import BUILT_IN
from tablesession.rules.systems.house import FORMULA_WORDS, blank_formula
from tablesession.words.durations import Lengths, parse_duration, parse_time_of_day
from tablesession.words.english import listing
from tablesession.words.spelling import did_you_mean
from tablesession.words.text import fold


def _a_duration(*, dice: bool, not_in: tuple[str, ...] = ()) -> Reader[str]:
    def read(value: Any) -> str:
        duration = parse_duration(written := a_text(value))
        duration.most(Lengths())
        if duration.dice.count and not dice:
            raise Refusal('It needs a fixed time with no dice, such as "2 turns".')
        if not {duration.unit, *(unit for _, unit in duration.more)}.isdisjoint(not_in):
            raise Refusal(f"It cannot be given in {listing(not_in, 'or')}; use seconds or minutes.")
        return written

    return read


def _checked(parse: Callable[[str], object]) -> Reader[str]:
    """Reads text that must parse, and keeps it as text."""

    def read(value: Any) -> str:
        parse(written := a_text(value.isoformat("seconds") if hasattr(value, "microsecond") else value))
        return written

    return read


_fixed, _rolled = _a_duration(dice=False), _a_duration(dice=True)
_MODES = {"individual": "individual", "side": "side", "sides": "side"}
_REROLL = {"true": True, "false": False, "ask": "ask", "yes": True, "no": False}

SECTIONS: dict[str, tuple[Callable[..., Any], dict[str, Reader[Any]]]] = {
    "clock": (
        Clock,
        {
            "start": _checked(parse_time_of_day),
            "round": _a_duration(dice=False, not_in=("rounds", "turns")),
            "turn": _a_duration(dice=False, not_in=("turns",)),
        },
    ),
    "initiative": (Initiative, {"mode": a_choice(_MODES), "roll": some_dice, "reroll": a_choice(_REROLL)}),
    "combat": (Combat, {"armour_class": a_choice({"descending": "descending", "ascending": "ascending"})}),
    "wandering": (
        Wandering,
        {"every": _fixed, "resting": _fixed, "chance": _checked(a_chance), "table": a_list(a_text)},
    ),
    "rest": (Resting, {"every": _fixed}),
    "alternity": (Alternity, {"natural_20_fails": a_switch}),
    "skill_score": (SkillScore, {"base": a_number(-999, 999)}),
}


def read_section(key: str, place: str, value: Any, problems: Problems) -> Any:
    make, readers = SECTIONS[key]
    return make(**problems.fields(place, value, readers))


def read_lights(place: str, value: Any, problems: Problems) -> dict[str, str]:
    lights = problems.named(place, value, _rolled)
    return {fold(name) if fold(name) in LIGHTS else name: burns for name, burns in lights.items()}


def read_threat(raw: dict[str, Any], place: str, problems: Problems) -> Threat:
    fields = problems.fields(
        place, raw, {"name": a_name, "in": _rolled, "every": _rolled, "running": a_switch}
    )
    if "in" in fields and "every" in fields:
        problems.add(place, "found both in and every. Keep in for once, or every to repeat.")
    return Threat(fields.get("in"), fields.get("every"), fields.get("running", False))


def read_encounter(raw: dict[str, Any], place: str, problems: Problems) -> Encounter:
    before = len(problems.errors)
    monsters = problems.fields(place, raw, {"name": a_name, "monsters": a_list(a_text)}).get("monsters", ())
    if not monsters and len(problems.errors) == before:
        problems.add(place, 'found no monsters. It needs some, as in monsters = ["1d4 goblin"].')
    return Encounter(monsters)


def _a_formula(value: Any) -> str:
    try:
        blank_formula(written := a_text(value))
    except Refusal as refusal:
        raise Refusal(f"{refusal} It may also use {listing(FORMULA_WORDS)}.") from None
    return written


def read_house_system(raw: dict[str, Any], place: str, problems: Problems) -> HouseSystem:
    before = len(problems.errors)
    fields = problems.fields(
        place, raw, {"name": a_name, "roll": _a_formula, "outcomes": a_list(lambda x: x)}
    )
    grades = []
    for number, item in enumerate(fields.get("outcomes", ()), 1):
        grade = problems.fields(f"{place}, outcome {number}", item, {"name": a_name, "from": a_number()})
        grades.append(Grade(grade.get("name", ""), grade.get("from")))
    floors, names = [grade.least for grade in grades], {grade.name for grade in grades if grade.name}
    if len(problems.errors) > before:
        return HouseSystem("", ())
    if "roll" not in fields:
        problems.add(place, 'found no roll. It needs one, as in roll = "2d6 + classic".')
    if None not in floors or not len(set(floors)) == len(names) == len(grades):
        problems.add(
            f"{place}, outcomes",
            "each needs its own name and its own from, and just one has no from, "
            'as in [{ name = "hit", from = 7 }, { name = "miss" }].',
        )
    grades.sort(key=lambda grade: (grade.least is None, -(grade.least or 0)))
    return HouseSystem(fields.get("roll", ""), tuple(grades))


def read_system(value: Any, houses: dict[str, HouseSystem], problems: Problems) -> str:
    for name in houses:
        if key_of(name) in map(key_of, BUILT_IN):
            problems.add(f"[systems.{name}]", "that system is built in. Give yours another name.")
    known = {key_of(name): name for name in (*BUILT_IN, *houses)}

    def a_system(value: Any) -> str:
        if (name := key_of(a_text(value))) not in known:
            raise Refusal(
                f"It needs {listing(known.values(), 'or', 12)}.{did_you_mean(name, known.values())}"
            )
        return known[name]

    return problems.read("system", value, a_system) or "under"


def check_times(settings: Settings, prep: Prep, problems: Problems) -> None:
    """What can be judged only once the lengths of a round and a turn are known."""
    lengths = problems.read("[clock], turn", settings.clock.turn, lambda _: settings.lengths)
    if lengths is None:
        return
    if lengths.turn < lengths.round:
        problems.add("[clock]", "found a turn shorter than a round. It needs to be at least as long.")
    wandering = settings.wandering or Wandering()
    times = [
        *settings.lights.values(),
        wandering.every,
        wandering.resting,
        settings.rest and settings.rest.every,
    ]
    for written in [*times, *(threat.every or threat.once for threat in prep.threats.values())]:
        if isinstance(written, str):
            problems.read("[clock]", written, lambda text: parse_duration(text).most(lengths))
    if settings.rest and not problems.errors and settings.seconds(settings.rest.every) <= lengths.turn:
        problems.add("[rest], every", f'found "{settings.rest.every}". It needs more than one turn.')


def write_settings(settings: Settings) -> dict[str, Any]:
    return {
        key.replace("_", "-"): value
        for key, value in to_builtins(settings).items()
        if value or key in ("wandering", "rest")
    }


def write_prep(prep: Prep) -> dict[str, Any]:
    lists = {
        "monster": [write_sheet(sheet) for sheet in prep.monsters.values()],
        "encounter": [{"name": name} | to_builtins(each) for name, each in prep.encounters.items()],
        "threat": [{"name": name} | to_builtins(each) for name, each in prep.threats.items()],
    }
    return {key: entries for key, entries in lists.items() if entries}
