"""Commands that take a creature or a timer alike: `remove`, `hide` and `reveal`."""

from msgspec.structs import replace

from tablesession.commands.command import Call, Family
from tablesession.model.creature import Creature
from tablesession.model.timer import Timer
from tablesession.moves import roster, timers
from tablesession.names.creatures import label
from tablesession.parsing.creatures import nobody
from tablesession.refusal import Refusal
from tablesession.words.english import listing
from tablesession.words.matching import ambiguous, fitting
from tablesession.words.quoting import quote
from tablesession.words.spelling import did_you_mean
from tablesession.words.text import fold

family = Family("Creatures")


def _things(call: Call) -> list[Creature] | Timer:
    """The rest of the line as creatures or as a timer. `timer` or `creature` before it settles a clash."""
    words, on_track = call.words, {timer.name: timer for timer in call.table.timers}
    every_name = {fold(name) for name in (*on_track, *(creature.name for creature in call.table.creatures))}
    hinted = words.left > 1 and fold(words.phrase()) not in every_name
    kind = words.take("timer", "creature") if hinted else None
    words.expect(lambda: map(quote, on_track))
    typed = words.phrase()
    names = fitting(typed, on_track) if kind != "creature" else []
    whole_timer = bool(names) and fold(names[0]) == fold(typed)
    whole_creature = any(fold(creature.name) == fold(typed) for creature in call.table.creatures)
    found: list[Creature] = []
    if kind != "timer" and (whole_creature or not whole_timer):
        found = call.named(among=list) if typed else call.who()
    if found and words.left and names:
        found = []
    if found and (not names or (not whole_timer and (whole_creature or found[1:]))):
        call.finish()
        return found
    if found:
        name = call.command.name
        advice = f"Type `{name} timer {quote(typed)}` or `{name} creature {quote(typed)}`."
        raise ambiguous(typed, [label(found), *(f"the timer {each}" for each in names)], advice)
    if len(names) > 1:
        raise ambiguous(typed, names)
    if names:
        return on_track[names[0]]
    if slip := did_you_mean(typed, on_track):
        raise Refusal(f'Nothing is called "{typed}".{slip}')
    raise Refusal(f"{nobody(words, call.table)} On the track: {listing(on_track) or 'nothing'}.")


@family.command("remove NAME", "Take creatures or a timer off the table", "remove g3", "remove guard")
def remove(call: Call) -> None:
    """Where a creature and a timer share a name, put `creature` or `timer` before it. `remove ruling
    NAME` forgets a ruling."""
    words, rulings = call.words.fork(), call.table.rulings
    if words.left and words.take("ruling") and (name := words.name(rulings)) and not words.left:
        call.play.change(rulings={other: text for other, text in rulings.items() if other != name})
        call.play.log(f"Ruling forgotten: {name}")
        return
    found = _things(call)
    call.play.log(f"{found.name if isinstance(found, Timer) else label(found)}: removed")
    if isinstance(found, Timer):
        timers.put(call.play, found, None)
    else:
        roster.remove(call.play, found)


@family.command("hide NAME", "Keep a creature or a timer off the players' screen", "hide g3")
def hide(call: Call) -> None:
    _set_shown(call, shown=False)


@family.command("reveal NAME", "Put a creature or a timer on the players' screen", "reveal guard")
def reveal(call: Call) -> None:
    """Unless revealed, the players see only the party, its lights, and the foes in a fight."""
    _set_shown(call, shown=True)


def _set_shown(call: Call, *, shown: bool) -> None:
    found = _things(call)
    if isinstance(found, Timer):
        timers.put(call.play, found, replace(found, shown=shown))
    else:
        call.play.put(*(replace(creature, shown=shown) for creature in found))
    name = found.name if isinstance(found, Timer) else label(found)
    call.play.log(f"{name}: {'shown to' if shown else 'hidden from'} the players", "quiet")
