"""Commands that take a creature or a timer alike: `remove`, `hide` and `reveal`."""

from msgspec.structs import replace

from tablesession.commands.command import Call, Family
from tablesession.model.creature import Creature
from tablesession.model.timer import Timer
from tablesession.moves import roster, timers
from tablesession.names.labels import label
from tablesession.names.lookups import by_whole_name
from tablesession.names.timers import find_timer, timer_called, timer_names, timers_fitting
from tablesession.parsing.clock.timers import expect_timer, pass_the
from tablesession.parsing.sheets.key_kinds import without
from tablesession.parsing.who.nobody import nobody
from tablesession.refusal import Refusal
from tablesession.words.english import listing
from tablesession.words.matching import ambiguous
from tablesession.words.quoting import quote
from tablesession.words.spelling import did_you_mean, slip_swaps
from tablesession.words.text import fold

family = Family("Creatures")


@family.command(
    "remove NAME",
    "Take creatures or a timer off the table",
    "remove g3",
    "remove guard",
    idioms={"cancel|delete|scrap [the] THING": "timer THING", "dismiss WHO": "creature WHO"},
)
def remove(call: Call) -> None:
    """Where a creature and a timer share a name, put `creature` or `timer` before it. `remove ruling
    NAME` forgets a ruling."""
    if ruling := _ruling_named(call):
        call.play.change(rulings=without(call.table.rulings, ruling))
        call.play.log(f"Ruling forgotten: {ruling}")
        return
    found = _read_creatures_or_timer(call)
    if isinstance(found, Timer):
        call.play.log(f"{found.name}: removed")
        timers.put(call.play, found, None)
        timers.tell_of_darkness(call.play, found)
    else:
        call.play.log(f"{label(found)}: removed")
        roster.remove(call.play, found)


def _ruling_named(call: Call) -> str | None:
    """The ruling, if the whole line is `ruling NAME`. Nothing is read."""
    words = call.words.fork()
    words.pass_small("the")
    if not words.pass_over("ruling"):
        return None
    name = words.name(call.table.rulings)
    return None if words.left else name


@family.command("hide NAME", "Keep a creature or a timer off the players' screen", "hide g3")
def hide(call: Call) -> None:
    _set_shown(call, shown=False)


@family.command("reveal NAME", "Put a creature or a timer on the players' screen", "reveal guard")
def reveal(call: Call) -> None:
    """Unless revealed, the players see only the party, its lights, and the foes in a fight."""
    _set_shown(call, shown=True)


def _set_shown(call: Call, *, shown: bool) -> None:
    found = _read_creatures_or_timer(call)
    if isinstance(found, Timer):
        name = found.name
        timers.put(call.play, found, replace(found, shown=shown))
    else:
        name = label(found)
        changed = [replace(creature, shown=shown) for creature in found]
        call.play.put(*changed)
    told = "shown to" if shown else "hidden from"
    call.play.log(f"{name}: {told} the players", "quiet")


def _read_creatures_or_timer(call: Call) -> list[Creature] | Timer:
    """The rest of the line. `timer` or `creature` before it settles a clash."""
    pass_the(call.words, call.table)
    kind = _read_kind(call)
    pass_the(call.words, call.table)
    expect_timer(call.words, call.table)
    typed = call.words.phrase()
    if kind != "timer":
        rivals = [] if kind == "creature" else timers_fitting(call.table, typed)
        if creatures := _read_creatures(call, rivals):
            return creatures
    if kind != "creature" and (timer := find_timer(call.table, typed)):
        return timer
    raise _nothing_called(call, typed)


def _read_kind(call: Call) -> str | None:
    """`timer` or `creature`, unless it is the start of something's whole name."""
    typed = call.words.phrase()
    is_a_name = timer_called(call.table, typed) or by_whole_name(call.table, fold(typed))
    if is_a_name or call.words.left <= 1:
        return None
    return call.words.take("timer", "creature")


def _read_creatures(call: Call, rivals: list[Timer]) -> list[Creature]:
    """The creatures meant, or none if one of the rival timers has the better claim. A tie is refused."""
    typed = call.words.phrase()
    is_whole_creature = bool(by_whole_name(call.table, fold(typed)))
    is_whole_timer = timer_called(call.table, typed) in rivals
    if is_whole_timer and not is_whole_creature:
        return []
    found = call.named(among=list) if typed else call.who()
    if not found:
        return []
    if not rivals:
        call.finish()
        return found
    if call.words.left:  # the timers fit more of the line
        return []
    is_clearly_creatures = is_whole_creature or len(found) > 1
    if is_clearly_creatures and not is_whole_timer:
        return found
    raise _clash(call, typed, found, rivals)


def _clash(call: Call, typed: str, creatures: list[Creature], rivals: list[Timer]) -> Refusal:
    choices = [label(creatures)]
    choices += [f"the timer {timer.name}" for timer in rivals]
    verb = call.command.name
    name = quote(typed)
    refusal = ambiguous(typed, choices, f"Type `{verb} timer {name}` or `{verb} creature {name}`.")
    refusal.offers = (f"{verb} timer {name}", f"{verb} creature {name}")
    return refusal


def _nothing_called(call: Call, typed: str) -> Refusal:
    names = timer_names(call.table)
    if slip := did_you_mean(typed, names):
        return Refusal(f'Nothing is called "{typed}".{slip}', swaps=slip_swaps(typed, names))
    on_track = listing(names) or "nothing"
    unnamed = nobody(call.words, call.table)
    return Refusal(f"{unnamed} On the track: {on_track}.", offers=unnamed.offers, swaps=unnamed.swaps)
