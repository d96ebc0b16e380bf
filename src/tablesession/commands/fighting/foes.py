"""Reading whom `fight` brings in: a room's monsters, a threat's, or some that are prepared."""

from tablesession.commands.command import Call
from tablesession.model.creature import ids_of
from tablesession.names.rooms import find_room, without_numbers
from tablesession.parsing.adding.counts import put_count_in_figures
from tablesession.parsing.who.creatures import read_creatures
from tablesession.refusal import Refusal
from tablesession.words.durations import is_amount
from tablesession.words.english import listing
from tablesession.words.matching import same_noun
from tablesession.words.name_index import maybe_among
from tablesession.words.numbers import NUMBER_WORDS
from tablesession.words.quoting import quote
from tablesession.words.spelling import did_you_mean, slip_swaps
from tablesession.words.text import fold
from tablesession.words.vocabulary import ARTICLES


def read_room(call: Call) -> str | None:
    """The encounter or the room that the line names."""
    words = call.words
    encounters = call.table.prep.encounters
    if words.keys() not in map(fold, encounters):
        words.pass_small(*ARTICLES, "with", "against", "vs", "in")
        is_counted = words.left > 1 and is_amount(words.peek())
        if _threat_named(call) or (is_counted and _are_prepared_monsters(call)):
            return None
        if words.left and not words.peek().isdecimal() and _names_the_foes(call):
            return None
    words.expect(lambda: [quote(name) for name in encounters if encounters[name].monsters])
    name = find_room(words.phrase(), encounters) if words.left else None
    if name is None:
        return None
    words.read()
    if not encounters[name].monsters:
        raise Refusal(f"{name} has no monsters. To go there, use `room`.", offers=[f"room {quote(name)}"])
    return name


def _threat_named(call: Call) -> str | None:
    """Only a threat with monsters of its own can be fought."""
    threats = call.table.prep.threats
    name = same_noun(call.words.phrase(), threats)
    return name if name and threats[name].monsters else None


def read_foes(call: Call) -> tuple[str, ...]:
    """The monsters that are to join, each as it would follow `add`."""
    words = call.words
    encounters = call.table.prep.encounters
    if not words.left or _names_the_foes(call):
        return ()
    if threat := _threat_named(call):
        words.read()
        return call.table.prep.threats[threat].monsters
    typed = words.phrase()
    if _are_prepared_monsters(call):
        put_count_in_figures(words, call.table.prep.monsters)
        return (words.read(),)
    slip = did_you_mean(typed, without_numbers(encounters))
    known = f"Prepared: {listing(encounters)}." if encounters else "The party file has none."
    raise Refusal(
        f'No encounter is called "{typed}".{slip} {known} For others, `add` them first.',
        offers=[f"add {words.as_typed()}"] if is_amount(words.peek()) else [],
        swaps=slip_swaps(typed, without_numbers(encounters)),
    )


def _are_prepared_monsters(call: Call) -> bool:
    """`4 goblins` or `ogre`. A plural needs its number."""
    words = call.words
    monsters = call.table.prep.monsters
    if is_amount(words.peek()) or words.peek() in NUMBER_WORDS:
        return same_noun(words.phrase(skip=1), monsters) is not None
    return words.keys() in map(fold, maybe_among([words.keys()], monsters))


def _names_the_foes(call: Call) -> bool:
    """Read the rest of the line if it names every standing foe, as `fight the goblins` may."""
    ahead = call.words.fork()
    named = read_creatures(ahead, call.table)
    upright = {creature.id for creature in named if creature.can_go}
    if ahead.left or not upright or upright != set(ids_of(call.table.standing_foes)):
        return False
    call.words.skip(call.words.left)
    return True
