"""Lighting a light, and pausing or resuming it like any other timer."""

from msgspec.structs import replace

from tablesession.commands.command import Call, Family
from tablesession.model.creature import Creature
from tablesession.moves import timers
from tablesession.names.creatures import handle, label
from tablesession.refusal import Refusal
from tablesession.words.durations import parse_duration
from tablesession.words.english import listing
from tablesession.words.matching import same_noun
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
    words, kinds = call.words, call.table.settings.light_kinds
    who = call.named(avoid=set(map(fold, kinds))) or [c for c in call.selected if c.side == "party"]
    kind = words.name(kinds) or (None if words.left else "torch")
    if kind is None:
        slip = did_you_mean(words.phrase(), [*kinds, *(creature.name for creature in call.table.creatures)])
        raise Refusal(
            f'"{words.phrase()}" is neither a creature nor a light.{slip} '
            f"The lights are {listing(kinds)}; more go under [lights] in the party file."
        )
    call.finish()
    bearer = call.one(who) if who else None
    left = _spend_light(call, bearer, kind) if bearer else ""
    duration = parse_duration(kinds[kind])
    roll = call.play.roller.roll(duration.dice)
    seconds = duration.seconds(roll.total, call.table.lengths)
    timer = timers.start(call.play, kind, "light", seconds, owner=bearer)
    told = f"{bearer.name} lights {timer.name}" if bearer else f"{timer.name} lit, from nobody's pack"
    carriers = [c for c in call.table.party if c.sheet.tallies.get(same_noun(kind, c.sheet.tallies) or "")]
    advice = f". To use one up, name its bearer: {label(carriers)}" if carriers and not bearer else ""
    call.reading = f"{told}: {duration}{left}{advice}"
    call.play.log(f"{told}: {call.play.spell(seconds)}{left}")


def _spend_light(call: Call, bearer: Creature, kind: str) -> str:
    counters = bearer.sheet.tallies
    if (name := same_noun(kind, counters)) is None:
        return ""
    if not counters[name]:
        remedy = f"gain {handle(call.table, bearer)} 1 {quote(name)}"
        raise Refusal(f"{bearer.name} has no {name} left. Name another bearer, or `{remedy}`.")
    call.play.put(replace(bearer, sheet=bearer.sheet.with_tally(name, counters[name] - 1)))
    return f" ({name} left: {counters[name] - 1})"
