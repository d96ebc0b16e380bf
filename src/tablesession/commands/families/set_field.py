"""`set`: correcting a sheet or a timer."""

from typing import Any

from msgspec.structs import replace

from tablesession.commands.command import Call, Family
from tablesession.commands.rolling import roll_for_value
from tablesession.model.sheet import Sheet
from tablesession.model.timer import Timer
from tablesession.moves import timers
from tablesession.names.creatures import find, label
from tablesession.parsing.durations import closing_duration, read_duration
from tablesession.parsing.line import Words
from tablesession.parsing.sheet_keys import (
    GROUPS,
    KEYS,
    own_key,
    read_sheet,
    sheet_key,
    slip_for,
    write_sheet,
)
from tablesession.parsing.values import Problems, a_number
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.durations import is_amount
from tablesession.words.matching import pick
from tablesession.words.quoting import quote
from tablesession.words.spelling import nearest
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITY_WORDS

family = Family("Creatures")

_GROUP_WORDS = {word: group for group in GROUPS for word in (group, group[:-1])} | {"bonus": "bonuses"}


@family.command(
    "set WHO FIELD VALUE, or set TIMER DURATION",
    "Change a sheet, or the time left on a timer",
    "set hild level 4",
    "set wren skills.climb 2",
    "set torch 55m",
)
def set_(call: Call) -> None:
    """FIELD is any key of a sheet, or the name of one of its skills, saves or counters. A new one of
    those is `skills.NAME`, `saves.NAME` or `counters.NAME`. A skill takes ranks, a percentage or its
    ability. `hp 5/12` sets both numbers, and `none` takes a key away."""
    if timer := _timer_meant(call):
        duration = read_duration(call.words)
        call.finish()
        roll = roll_for_value(call, duration.dice, f"{timer.name}: {duration} left")
        seconds = duration.seconds(roll.total, call.table.lengths)
        timers.set_left(call.play, timer, seconds)
        call.play.log(f"{timer.name}: {call.play.spell(seconds)} left")
        return
    who = call.who("a word", avoid=KEYS)
    group, key = _read_field(call.words, who[0].sheet)
    if not call.words.left:
        raise Unfinished(f"Set {key} of {label(who)} to what?")
    value = call.words.read()
    if (
        value.startswith("+")
        and (group == "counters" or key in ("hp", "max_hp", "level", *ABILITY_WORDS))
        and group != "bonuses"
    ):
        raise Refusal("`set` takes the new value, not a change. `heal` and `gain` add to what is there.")
    if key == "name" and not group and (who[1:] or _is_taken(call, value, who[0].id)):
        raise Refusal(f"Two creatures cannot both be called {value}. Choose another name.")
    for creature in who:
        sheet = _changed(creature.sheet, group, key, value)
        call.play.put(replace(creature, sheet=sheet))
        told = sheet.health if key in ("hp", "max_hp", "cur_hp") and not group else value
        call.play.log(f"{creature.name}: {key} is now {told or 'none'}")


def _is_taken(call: Call, name: str, by_other_than: int) -> bool:
    return any(fold(c.name) == fold(name) and c.id != by_other_than for c in call.table.creatures)


def _timer_meant(call: Call) -> Timer | None:
    """The timer that the line starts with, unless it reads as a creature and a field."""
    words, on_track = call.words, {timer.name: timer for timer in call.table.timers}
    words.expect(lambda: map(quote, on_track))
    length = closing_duration(words)
    if length is None:
        length = next((at for at in range(words.left) if is_amount(words.peek(at))), words.left)
        if not length or words.peek(length - 1) in KEYS or find(call.table, words.phrase(length)):
            return None
    name = pick(words.phrase(length), on_track) if length else None
    words.skip(length if name else 0)
    return on_track.get(name or "")


def _read_field(words: Words, sheet: Sheet) -> tuple[str | None, str]:
    """The group that the field is in, if any, and its key."""
    own = {name: group for group in ("saves", "counters", "skills") for name in getattr(sheet, group)}
    notes = dict.fromkeys(sheet.extra)
    words.expect(lambda: [*(key for key in KEYS if key not in GROUPS), *map(quote, [*own, *notes])])
    if not words.left:
        raise Unfinished("Set what? Name a key of the sheet, such as level, hp or str.")
    head, _, rest = words.phrase(1).partition(".")
    if group := _GROUP_WORDS.get(fold(head)):
        words.skip()
        if not rest and not words.left:
            raise Unfinished(f"Which of the {group}? Name it, as in {group}.NAME.")
        name = rest or words.read(max(words.left - 1, 1))
        return group, sheet_key(name) if group == "bonuses" else own_key(getattr(sheet, group), name) or name
    for count in range(min(max(words.left - 1, 1), 5), 0, -1):
        typed = words.phrase(count)
        known = sheet_key(typed) if sheet_key(typed) in KEYS else None
        if key := known or own_key(notes | own, typed):
            words.skip(count)
            return None if known else own.get(key), key
    literal, typed = words.next_is_quoted, words.read(1)
    if not literal and (meant := slip_for(typed) or nearest(typed, own)):
        raise Refusal(f'A sheet has no "{typed}". Did you mean {meant}? In quotes, it is kept as a note.')
    return None, typed


def _changed(sheet: Sheet, group: str | None, key: str, value: str) -> Sheet:
    keys = write_sheet(sheet)
    within: dict[str, Any] = keys.setdefault(group, {}) if group else keys
    if not group and key in ("hp", "cur_hp", "max_hp"):
        keys = {k: v for k, v in keys.items() if k not in ("hp", "max_hp")} | _hit_points(sheet, key, value)
    elif fold(value) == "none":
        within.pop(key, None)
    elif group == "skills":
        skill = within.setdefault(key, {})
        is_percent = "%" in value or ("percent" in skill and "ranks" not in skill)
        skill["ability" if fold(value) in ABILITY_WORDS else "percent" if is_percent else "ranks"] = value
    else:
        within.pop({"thac0": "to_hit", "to_hit": "thac0"}.get(key, key) if not group else key, None)
        within[key] = value
    problems = Problems()
    changed = read_sheet(keys, sheet.name, problems)
    if problems.errors:
        raise Refusal(" ".join(problems.errors))
    return changed


def _hit_points(sheet: Sheet, key: str, value: str) -> dict[str, Any]:
    """Setting hit points above the maximum raises it, and a lower maximum caps them."""
    if fold(value) == "none":
        return {}
    if "/" in value:
        return {"hp": value}
    number = a_number()(value)
    if key == "max_hp":
        return {"hp": number if sheet.hp is None else min(sheet.hp, number), "max_hp": number}
    return {"hp": number, "max_hp": max(number, sheet.max_hp or 0)}
