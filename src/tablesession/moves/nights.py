"""The end of a night, as an event on the clock: spells, temporary hit points, the meal and healing."""

from collections.abc import Sequence
from operator import attrgetter

from msgspec.structs import replace

from tablesession.model.creature import Creature, ids_of
from tablesession.model.nights import FULL, NOTHING
from tablesession.model.table import Table
from tablesession.model.timer import Timer
from tablesession.moves import effects, health, meals, packs, timers, weariness
from tablesession.moves.play import Play
from tablesession.moves.source import Expected, Pace, Source
from tablesession.names.labels import label
from tablesession.words.durations import DAY, HOUR
from tablesession.words.quoting import quote

SHORTEST = 6 * HOUR
NIGHT = "night"

_SLEEPERS_TO_AN_EVENT = 10


def weight(table: Table) -> int:
    """How many events a night counts as, since an army's takes longer to work out."""
    return 1 + len(table.party) // _SLEEPERS_TO_AN_EVENT


def first_end(table: Table, span: int, soonest: int = 1) -> int:
    """When the first night of a span ends. They are a day apart, and the last one ends the span."""
    return table.elapsed + soonest + (span - soonest) % DAY


def _lights_at_hand(table: Table) -> list[Timer]:
    return [timer for timer in table.timers if timers.is_a_light_at_hand(table, timer)]


def put_out_lights(play: Play) -> None:
    """What is left of them is kept."""
    for light in _lights_at_hand(play.table):
        if light.running:
            timers.pause(play, light)


def offer_lights(play: Play) -> None:
    play.offer(*(f"resume {quote(light.name)}" for light in _lights_at_hand(play.table) if not light.running))


def end(play: Play, *, in_town: bool = False) -> None:
    table = play.table
    play.change(woke_at=table.elapsed, days=replace(table.days, slept=0))
    weariness.refresh(play)
    packs.refill(play)
    _lose_temporary(play)
    hurt = ids_of(filter(is_hurt, _feed(play, in_town=in_town)))
    is_past_noon = table.moment % DAY > DAY // 2
    _heal(play, hurt, table.settings.night.heal, "rest" if is_past_noon else NIGHT)
    if in_town:
        _heal(play, hurt, table.settings.downtime.heal, "downtime")


def _lose_temporary(play: Play) -> None:
    losers = [member for member in play.table.party if member.sheet.temp_hp]
    if losers:
        play.put(*(replace(member, sheet=replace(member.sheet, temp_hp=0)) for member in losers))
        play.log(f"{label(losers)}: temporary hit points go")


def _feed(play: Play, *, in_town: bool) -> list[Creature]:
    """Returns those who are fed."""
    party = play.table.party
    if in_town:
        effects.relieve(play, party, meals.HUNGRY)
        return party
    if meal := meals.food(play.table):
        return meals.eat(play, meal)
    return [member for member in party if not meals.is_hungry(member)]


def is_hurt(creature: Creature) -> bool:
    sheet = creature.sheet
    return sheet.hp is not None and sheet.max_hp is not None and sheet.hp < sheet.max_hp


def _heal(play: Play, fed: Sequence[int], healing: str | None, cause: str) -> None:
    hurt = [member for member in play.table.among(fed) if is_hurt(member)]
    if not hurt or healing is None or healing == NOTHING:
        return
    if healing == FULL:
        health.heal_fully(play, hurt, cause)
    else:
        health.heal(play, hurt, *health.roll_for_each(play, hurt, healing, cause))


def _next_due(table: Table, pace: Pace) -> int | None:
    first = pace.first_night
    if first is None or first > table.elapsed:
        return first
    return table.elapsed + DAY - (table.elapsed - first) % DAY


def _expected(table: Table, pace: Pace) -> list[Expected]:
    due = _next_due(table, pace)
    if due is None:
        return []
    return [Expected(NIGHT, due - table.elapsed, longest_gap=DAY, on_track=False, weight=weight(table))]


def _happen(play: Play, pace: Pace) -> None:
    end(play, in_town=pace.in_town)
    play.ticks += weight(play.table)


SOURCE = Source(_next_due, _happen, attrgetter("woke_at"), _expected)
