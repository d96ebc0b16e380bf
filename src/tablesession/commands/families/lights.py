"""`light`: putting a torch or another light on the track."""

from tablesession.commands.command import Call, Family
from tablesession.model.creature import Creature
from tablesession.moves import packs, timers
from tablesession.names.handles import handle
from tablesession.names.labels import label
from tablesession.refusal import Refusal
from tablesession.words.durations import parse_duration
from tablesession.words.english import listing
from tablesession.words.quoting import quote
from tablesession.words.spelling import did_you_mean
from tablesession.words.text import fold

family = Family("The clock")


@family.command(
    "light [WHO] [KIND]", "Light a torch, or another light", "light", "light osric lantern", short="l"
)
def light(call: Call) -> None:
    """It comes out of the bearer's counter of that name, if the sheet has one. In the app the bearer is
    the selected character unless one is named. `pause` puts it out and `resume` lights it again."""
    play = call.play
    kinds = call.table.settings.light_kinds
    who = _read_bearers(call)
    kind = _read_kind(call)
    call.finish()
    bearer = call.one(who) if who else None
    left = _take_from_pack(call, bearer, kind) if bearer else ""
    duration = parse_duration(kinds[kind])
    roll = play.roller.roll(duration.dice)
    seconds = duration.seconds(roll.total, call.table.lengths)
    timer = timers.start(play, kind, "light", seconds, owner=bearer)
    if bearer:
        told = f"{bearer.name} lights {timer.name}"
        call.reading = f"{told}: {duration}{left}"
    else:
        told = f"{timer.name} lit, from nobody's pack"
        call.reading = f"{told}: {duration}{_who_carries(call, kind)}"
    play.log(f"{told}: {play.spell(seconds)}{left}")


def _read_bearers(call: Call) -> list[Creature]:
    """Whoever is named, or else the selected creature if it is of the party."""
    kinds = call.table.settings.light_kinds
    if named := call.named(avoid=set(map(fold, kinds))):
        return named
    return [creature for creature in call.selected if creature.side == "party"]


def _read_kind(call: Call) -> str:
    words = call.words
    kinds = call.table.settings.light_kinds
    if kind := words.name(kinds):
        return kind
    if not words.left:
        return "torch"
    typed = words.phrase()
    names = [creature.name for creature in call.table.creatures]
    slip = did_you_mean(typed, [*kinds, *names])
    raise Refusal(
        f'"{typed}" is neither a creature nor a light.{slip} '
        f"The lights are {listing(kinds)}; more go under [lights] in the party file."
    )


def _take_from_pack(call: Call, bearer: Creature, kind: str) -> str:
    """Use one up, if the sheet counts them. Returns what to say of those that are left."""
    name = packs.counter_name(bearer, kind)
    if name is None:
        return ""
    if not packs.held(bearer, name):
        remedy = f"gain {handle(call.table, bearer)} 1 {quote(name)}"
        raise Refusal(f"{bearer.name} has no {name} left. Name another bearer, or `{remedy}`.")
    left = packs.use_one(call.play, bearer, name)
    return f" ({name} left: {left})"


def _who_carries(call: Call, kind: str) -> str:
    carriers = [creature for creature in call.table.party if packs.held(creature, kind)]
    if not carriers:
        return ""
    return f". To use one up, name its bearer: {label(carriers)}"
