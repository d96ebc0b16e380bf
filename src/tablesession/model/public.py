"""What the players may see. It is built up from nothing, so a new kind of secret is kept by default."""

from msgspec import Struct

from tablesession.model import order
from tablesession.model.calendar import calendar_of
from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.model.timer import Timer


class Figure(Struct, frozen=True):
    name: str
    health: str  # in numbers for the party, and a word for foes
    share: float | None = None  # of its hit points, for the party alone
    effects: tuple[str, ...] = ()
    friend: bool = False
    out: bool = False
    kind: str = ""  # of a foe: its name less its number


class PublicGo(Struct, frozen=True):
    figures: tuple[Figure, ...]
    active: bool


class PublicTimer(Struct, frozen=True):
    name: str
    left: str
    share: float
    light: bool
    running: bool


class PublicTable(Struct, frozen=True):
    title: str
    moment: int
    turn: int
    round: int | None
    party: tuple[Figure, ...]
    goes: tuple[PublicGo, ...]  # the order of a fight; outside one, whoever was revealed
    timers: tuple[PublicTimer, ...]
    day: str
    moon: str


def _health_word(creature: Creature) -> str:
    sheet = creature.sheet
    if creature.down:
        return "down"
    if sheet.hp is None or sheet.max_hp is None:
        return ""
    if sheet.hp == sheet.max_hp:
        return "unhurt"
    if 2 * sheet.hp > sheet.max_hp:
        return "hurt"
    return "badly hurt"


def _health_in_numbers(creature: Creature) -> str:
    if not creature.here:
        return creature.whereabouts
    if creature.down:
        return f"{creature.sheet.health} down"
    return creature.sheet.health


def _figure(creature: Creature) -> Figure:
    sheet = creature.sheet
    out = creature.down or not creature.here
    if creature.side == "foes":
        kind, _ = creature.kind_and_number
        return Figure(creature.name, _health_word(creature), out=out, kind=kind)
    share = None
    if sheet.hp is not None and sheet.max_hp:
        share = sheet.hp / sheet.max_hp
    # Names only: when an effect ends can name a hidden creature.
    effects = dict.fromkeys(effect.name for effect in creature.effects if not effect.secret)
    return Figure(creature.name, _health_in_numbers(creature), share, tuple(effects), friend=True, out=out)


def _goes(table: Table) -> list[PublicGo]:
    if table.fight is None:
        revealed = [foe for foe in table.on_side("foes") if foe.shown and foe.here]
        return [PublicGo((_figure(foe),), active=False) for foe in revealed]
    active = set(table.fight.active)
    goes = []
    for place in order.places(table, table.fight):
        seen = [creature for creature in place.members if creature.shown is not False]
        if seen:
            is_active = any(creature.id in active for creature in seen)
            goes.append(PublicGo(tuple(map(_figure, seen)), is_active))
    return goes


def _is_seen(table: Table, timer: Timer) -> bool:
    if timer.shown is not None:
        return timer.shown
    if timer.kind != "light":
        return False
    bearer = table.owner_of(timer)
    return bearer is None or bearer.is_open_friend


def _public_timer(table: Table, timer: Timer) -> PublicTimer:
    left = timer.left(table.elapsed)
    is_a_light = timer.kind == "light"
    told = table.lengths.spell(left)
    if not timer.running:
        told += ", put out" if is_a_light else ", paused"
    return PublicTimer(timer.name, told, left / timer.span, is_a_light, timer.running)


def public_table(table: Table) -> PublicTable:
    party = [creature for creature in table.creatures if creature.is_open_friend]
    timers = [timer for timer in table.soonest_first if _is_seen(table, timer)]
    calendar = calendar_of(table.settings.clock)
    return PublicTable(
        day=calendar.day(table.moment),
        moon=calendar.moon_phase(table.moment),
        title=table.settings.name,
        moment=table.moment,
        turn=table.turn,
        round=table.fight.round if table.fight else None,
        party=tuple(map(_figure, party)),
        goes=tuple(_goes(table)),
        timers=tuple(_public_timer(table, timer) for timer in timers),
    )
