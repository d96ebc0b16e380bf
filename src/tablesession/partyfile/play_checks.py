"""What the moves rely on in a table, which an edit to `[play]` by hand could have broken."""

from tablesession.dice.notation import parse_dice
from tablesession.model.table import MOST_CREATURES, Table
from tablesession.model.timer import Timer
from tablesession.refusal import Refusal
from tablesession.words.durations import parse_duration
from tablesession.words.text import fold


def check_play(table: Table) -> None:
    needs = {
        "creatures need names and ids of their own": _creatures_are_sound(table),
        "timers need names of their own, and time left": _timers_are_sound(table),
        "the fight needs one go for each of its creatures": _fight_is_sound(table),
        "an effect's tick needs a time to repeat in": _effects_are_sound(table),
        "what is due needs to be later than elapsed": _times_are_sound(table),
    }
    broken = [need for need, is_met in needs.items() if not is_met]
    if broken:
        raise Refusal("; ".join(broken))


def _are_distinct(names: list[str]) -> bool:
    distinct = {fold(name) for name in names if name}
    return len(distinct) == len(names)


def _creatures_are_sound(table: Table) -> bool:
    names = [creature.name for creature in table.creatures]
    if not _are_distinct(names) or len(names) > MOST_CREATURES:
        return False
    if len(table.by_id) < len(names) or table.last_id < 0:
        return False
    return all(0 < each <= table.last_id for each in table.by_id)


def _timers_are_sound(table: Table) -> bool:
    names = [timer.name for timer in table.timers]
    if not _are_distinct(names):
        return False
    return all(_timer_is_sound(table, timer) for timer in table.timers)


def _timer_is_sound(table: Table, timer: Timer) -> bool:
    if timer.left(table.elapsed) <= 0 or timer.span <= 0:
        return False
    if any(each not in table.by_id for each in timer.involved):
        return False
    if timer.every:
        return parse_duration(timer.every).most(table.lengths) > 0
    return True


def _effects_are_sound(table: Table) -> bool:
    """Dice that cannot be read are refused in their own words."""
    for creature in table.creatures:
        for effect in creature.effects:
            if effect.dice:
                parse_dice(effect.dice)
            if effect.tick:
                parse_dice(effect.tick.dice)
                if table.settings.seconds(effect.tick.every) < 1:
                    return False
    return True


def _fight_is_sound(table: Table) -> bool:
    fight = table.fight
    if fight is None:
        return True
    members: list[int] = []
    for go in fight.order:
        if not go.members:
            return False
        members += go.members
    placed = set(members)
    if len(placed) < len(members):
        return False
    needed = {creature.id for creature in table.creatures if creature.can_go}
    needed.update(fight.active)
    return needed <= placed <= set(table.by_id)


def _times_are_sound(table: Table) -> bool:
    now = table.elapsed
    if not 0 <= table.rested_at <= now:
        return False
    days = table.days
    if not 0 <= table.woke_at <= now or days.slept < 0 or (days.journey and days.journey.left <= 0):
        return False
    rest = table.rest
    if rest and (rest.left <= 0 or rest.done < 0):
        return False
    return all(due > now for due in _due_times(table))


def _due_times(table: Table) -> list[int]:
    times = [table.wandering_due]
    for creature in table.creatures:
        for effect in creature.effects:
            if effect.ends == "clock":
                times.append(effect.due)
    return [due for due in times if due is not None]
