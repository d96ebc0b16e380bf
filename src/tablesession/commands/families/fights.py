"""Commands that run a fight: who is in it, and in what order."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.commands.command import Call, Family
from tablesession.commands.initiatives import read_initiatives
from tablesession.commands.spoils import offer_experience, offer_treasure
from tablesession.model.creature import ids_of
from tablesession.model.fight import Beaten
from tablesession.model.table import Table
from tablesession.moves import fight, initiative, rooms, roster
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.names.rooms import find_room, has_rooms
from tablesession.parsing.counts import put_count_in_figures
from tablesession.parsing.creatures import nobody, read_creatures
from tablesession.parsing.hiding import take_hidden
from tablesession.parsing.line import Words
from tablesession.parsing.recruits import read_recruits
from tablesession.parsing.stat_words import recruit_words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.durations import is_amount
from tablesession.words.english import listing
from tablesession.words.matching import same_noun
from tablesession.words.name_index import maybe_among
from tablesession.words.numbers import NUMBER_WORDS
from tablesession.words.quoting import quote
from tablesession.words.spelling import did_you_mean, slip_swaps
from tablesession.words.text import fold

family = Family("Fights")

_PLACES = {
    "ahead of": "before",
    "in front of": "before",
    "above": "before",
    "behind": "after",
    "below": "after",
}


@family.command(
    "fight [ENCOUNTER or MONSTERS] [hidden]",
    "Start a fight",
    "fight",
    "fight guardroom",
    "fight 4 goblins",
    short="f",
    idioms={
        "start|begin [a|the] fight|combat|battle [TEXT]": "TEXT",
        "combat": "",
    },
)
def fight_(call: Call) -> None:
    """Initiative is rolled for those who have none typed. Until the first go ends, players can call
    their own numbers with `init`. MONSTERS are prepared ones, as they would follow `add`. During a
    fight, they or an encounter's monsters join it. With `hidden`, they stay off the players' screen
    until you `reveal` them. ENCOUNTER may also be a room's number, which puts the party there, or a
    threat that has monsters."""
    play = call.play
    prep = call.table.prep
    kinds = maybe_among((word.key for word in call.words.unread), prep.monsters)
    hidden = take_hidden(call.words, [*prep.encounters, *kinds])
    room = _read_room(call)
    entries = prep.encounters[room].monsters if room else _read_foes(call)
    call.finish()
    if call.table.fight and not entries:
        raise Refusal("A fight is on already. `next` moves it along, and `end` ends it.")
    if hidden and not entries:
        raise Refusal(
            "`hidden` is for those whom `fight` brings in. For foes who are here, type `hide foes` first.",
            offers=["hide foes"],
        )
    unseen = roster.UNSEEN if hidden else ""
    against = f" against {listing(entries)}" if entries else ""
    dice = call.table.settings.initiative.roll
    call.reading = f"Fight{against}{unseen}; initiative is {dice} where none was typed"
    is_a_place = room is not None and (has_rooms(prep) or call.table.room is not None)
    if room and is_a_place and room != call.table.room and not call.table.fight:
        rooms.enter(play, room)
    for entry in entries:
        recruits = read_recruits(recruit_words(entry), call.table)
        roster.muster(play, recruits, hidden=hidden)
    if play.roller.rolls:
        play.roller.follow_up()
    if not call.table.fight:
        fight.start(play)
    if room and is_a_place and room not in play.fight.rooms:
        play.change_fight(rooms=(*play.fight.rooms, room))


def _read_room(call: Call) -> str | None:
    """The encounter or the room that the line names."""
    words = call.words
    encounters = call.table.prep.encounters
    if words.keys() not in map(fold, encounters):
        words.pass_small("the", "a", "an", "with", "against", "vs", "in")
        is_counted = words.left > 1 and is_amount(words.peek())
        if _threat_named(call) or (is_counted and _are_prepared_monsters(call)):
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


def _read_foes(call: Call) -> tuple[str, ...]:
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
    slip = did_you_mean(typed, encounters)
    known = f"Prepared: {listing(encounters)}." if encounters else "The party file has none."
    raise Refusal(
        f'No encounter is called "{typed}".{slip} {known} For others, `add` them first.',
        offers=[f"add {words.as_typed()}"] if is_amount(words.peek()) else [],
        swaps=slip_swaps(typed, encounters),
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


@family.command(
    "init WHO N [WHO N ...]", "Set initiative", "init hild 4 wren 6 foes 3", short="i", verbs=("initiative",)
)
def init(call: Call) -> None:
    """N is the final number, with any bonus already in it. It can be typed before a fight. With side
    initiative, any one creature stands for its side."""
    numbers = read_initiatives(call)
    told = ", ".join(f"{label(who)} {number}" for who, number in numbers)
    call.play.log(f"Initiative: {told}")
    initiative.set_numbers(call.play, numbers)


@family.command("move WHO before/after WHO", "Change someone's place in the order", "move mab before hild")
def move(call: Call) -> None:
    """The marker stays where it is, and nobody gains or loses a go."""
    who = call.who(avoid=("to", "in", "ahead", "behind"))
    call.words.pass_small("to", "just", "right", "up", "down")
    where = call.words.take("before", "after") or _read_other_place(call.words)
    if where is None:
        raise Unfinished(f"Move {label(who)} where? Add `before WHO` or `after WHO`.")
    beside = call.named()
    if not beside:
        raise nobody(call.words, call.table)
    call.finish()
    call.play.log(f"{label(who)}: now {where} {label(beside)}")
    initiative.move(call.play, who, beside, after=where == "after")


def _read_other_place(words: Words) -> str | None:
    if not words.left:
        return None  # so that completion offers only the two that are taught
    said = words.take(*_PLACES)
    return _PLACES[said] if said else None


@family.command("delay", "Send the active go to the end of this round", "delay")
def delay(call: Call) -> None:
    named = call.named() if call.words.left else []
    call.finish()
    if named and set(ids_of(named)) != set(call.play.fight.active):
        raise Refusal(f"`delay` moves the whole active go, and {label(named)} is not that. Use `move`.")
    if not call.play.fight.active:
        raise Refusal("It is nobody's go. Type `end`, or `add` someone.")
    fight.delay(call.play)


@family.command(
    "round",
    "Skip to the next round",
    "round",
    idioms={
        "next|new round": "",
        "end [the|of] round": "",
    },
)
def round_(call: Call) -> None:
    call.finish()
    fight.must_have_a_go(call.play)
    fight.next_round(call.play)


@family.command(
    "end",
    "End the fight",
    "end",
    idioms={
        "[the] fight|combat|battle [is] over|ends": "",
    },
)
def end(call: Call) -> None:
    """The clock moves one last round. Initiative is cleared, and so are the foes who fell or fled.
    Their XP is offered, and so is the treasure of a room whose monsters are all beaten."""
    call.words.pass_small("the", "of")
    call.words.pass_over("fight", "combat", "battle", "encounter")
    call.finish()
    beaten = fight.beaten(call.play)
    won = _rooms_won(call, beaten)
    fight.end(call.play)
    _clear_the_beaten(call)
    if call.table.standing_foes:
        call.play.detail(f"still standing: {label(call.table.standing_foes)}", "quiet")
        call.play.offer("remove foes")
    offer_experience(call.play, beaten)
    fallen = [foe for foe in beaten if not foe.fled]
    for room in won:
        rooms.clear(call.play, room)
        if room not in call.table.looted:
            offer_treasure(call.play, room, bodies=len(fallen))


def _rooms_won(call: Call, beaten: Sequence[Beaten]) -> list[str]:
    """Those that `fight` named. The party's own room also counts if its monsters came some other way."""
    table = call.table
    if table.standing_foes or not beaten:
        return []
    won = [name for name in call.play.fight.rooms if name in table.prep.encounters]
    here = rooms.present_room(table)
    if here and not won and rooms.is_guarded(table, here) and _are_among(table, here, beaten):
        return [here]
    return won


def _are_among(table: Table, room: str, beaten: Sequence[Beaten]) -> bool:
    kinds = {foe.sheet.name.rstrip("0123456789 ") for foe in beaten}
    for entry in table.prep.encounters[room].monsters:
        try:
            recruits = read_recruits(recruit_words(entry), table)
        except Refusal:
            return False  # a slip in an included file must not keep a fight from ending
        if not same_noun(recruits.sheet.name, kinds):
            return False
    return True


def _clear_the_beaten(call: Call) -> None:
    """Those of the party who fled are merely away from now on."""
    play = call.play
    foes = [foe for foe in call.table.on_side("foes") if foe.lost]
    if fallen := [foe for foe in foes if not foe.fled]:
        play.detail(f"fallen: {label(fallen)}", "quiet")
    if fled := [creature for creature in call.table.creatures if creature.fled]:
        play.detail(f"fled: {label(fled)}", "quiet")
    if foes:
        roster.remove(play, foes)
    if friends := [creature for creature in fled if creature.side == "party"]:
        play.put(*(replace(friend, fled=False) for friend in friends))
        play.offer(f"back {handles(call.table, friends)}")
