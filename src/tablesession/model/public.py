"""What the players may see. It is built up from nothing, so a new kind of secret is kept by default."""

from msgspec import Struct

from tablesession.model import order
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


class PublicGo(Struct, frozen=True):
    figures: tuple[Figure, ...]
    active: bool


class PublicTimer(Struct, frozen=True):
    name: str
    left: str
    share: float
    light: bool


class PublicTable(Struct, frozen=True):
    title: str
    moment: int
    turn: int
    round: int | None
    party: tuple[Figure, ...]
    goes: tuple[PublicGo, ...]  # the order of a fight; outside one, whoever was revealed
    timers: tuple[PublicTimer, ...]


def _health_word(creature: Creature) -> str:
    hp, most = creature.sheet.hp, creature.sheet.max_hp
    if creature.down or hp is None or most is None:
        return "down" if creature.down else ""
    return "unhurt" if hp == most else "hurt" if 2 * hp > most else "badly hurt"


def _figure(creature: Creature) -> Figure:
    sheet, out = creature.sheet, creature.down or not creature.here
    if creature.side == "foes":
        return Figure(creature.name, _health_word(creature), out=out)
    health = creature.status if not creature.here else sheet.health + (" down" if creature.down else "")
    share = sheet.hp / sheet.max_hp if sheet.hp is not None and sheet.max_hp else None
    # Names only: when an effect ends can name a hidden creature.
    return Figure(
        creature.name,
        health,
        share,
        tuple(dict.fromkeys(e.name for e in creature.effects if not e.secret)),
        True,
        out,
    )


def _is_seen(table: Table, timer: Timer) -> bool:
    if timer.shown is not None:
        return timer.shown
    bearer = table.by_id.get(timer.owner or 0)
    return timer.kind == "light" and (
        bearer is None or (bearer.side == "party" and bearer.shown is not False)
    )


def public_table(table: Table) -> PublicTable:
    fight, now = table.fight, table.elapsed
    if fight:
        bands = [[c for c in place.members if c.shown is not False] for place in order.places(table, fight)]
    else:
        bands = [[creature] for creature in table.on_side("foes") if creature.shown and creature.here]
    active = fight.active if fight else ()
    return PublicTable(
        table.settings.name,
        table.moment,
        table.turn,
        fight.round if fight else None,
        tuple(_figure(creature) for creature in table.on_side("party") if creature.shown is not False),
        tuple(
            PublicGo(tuple(map(_figure, band)), any(c.id in active for c in band)) for band in bands if band
        ),
        tuple(
            PublicTimer(
                timer.name,
                table.lengths.spell(timer.left(now)) + ("" if timer.running else ", paused"),
                timer.left(now) / timer.span,
                timer.kind == "light",
            )
            for timer in table.soonest_first
            if _is_seen(table, timer)
        ),
    )
