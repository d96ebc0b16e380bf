"""Commands that run a fight: who is in it, and in what order."""

from msgspec.structs import replace

from tablesession.commands.bookkeeping.spoils import offer_experience, offer_treasure, rooms_won
from tablesession.commands.command import FIX_THE_LAST, Call, Family
from tablesession.commands.fighting.foes import read_foes, read_room
from tablesession.commands.fighting.initiatives import offer_to_reroll, read_initiatives
from tablesession.model.creature import ids_of
from tablesession.model.fight import beaten_among
from tablesession.moves import fight, initiative, rooms, roster
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.names.rooms import has_rooms
from tablesession.parsing.adding.hiding import take_hidden
from tablesession.parsing.adding.recruits import read_entry
from tablesession.parsing.typed.line import Words
from tablesession.parsing.who.nobody import nobody
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import listing
from tablesession.words.name_index import maybe_among
from tablesession.words.quoting import quote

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
    idioms={"start|begin [a|the] fight|combat|battle [TEXT]": "TEXT", "combat": ""},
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
    room = read_room(call)
    entries = prep.encounters[room].monsters if room else read_foes(call)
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
    place = room if has_rooms(prep) or call.table.room is not None else None  # else a mere encounter
    if place and place != call.table.room and not call.table.fight:
        rooms.enter(play, place)
    for entry in entries:
        for recruits in read_entry(entry, call.table):
            roster.muster(play, recruits, hidden=hidden)
    if play.roller.rolls:
        play.roller.follow_up()
    if not call.table.fight:
        fight.start(play)
        if not call.table.standing_foes:
            _tell_of_no_foes(call)
    if place and place not in play.fight.rooms:
        play.change_fight(rooms=(*play.fight.rooms, place))


def _tell_of_no_foes(call: Call) -> None:
    room = rooms.present_room(call.table)
    if room and rooms.is_guarded(call.table, room):
        monsters = listing(call.table.prep.encounters[room].monsters)
        call.play.detail(f"there are no foes yet: this room has {monsters}", "mixed")
        call.play.offer(f"{FIX_THE_LAST}fight {quote(room)}")
    else:
        call.play.detail("there are no foes yet: `add` brings them in", "mixed")


@family.command(
    "init WHO N [WHO N ...]",
    "Set initiative",
    "init hild 4 wren 6 foes 3",
    short="i",
    verbs=("initiative",),
    idioms={
        "WHO [rolls|rolled|got|has] [a|an] NUMBER [for|on] init|initiative": "WHO NUMBER",
        "WHO wins|win|won|gets|get|has|have [the] init|initiative": "WHO first",
        "WHO goes|go|acts|act first": "WHO first",
    },
)
def init(call: Call) -> None:
    """N is the final number, with any bonus already in it. It can be typed before a fight. With side
    initiative, any one creature stands for its side. In a fight, `first` is a number above all others."""
    if not call.words.left and not call.table.fight and call.table.standing_foes:
        call.named()  # for completion
        raise Unfinished("Whose initiative? `fight` rolls it for everyone.", offers=["fight"])
    numbers = read_initiatives(call)
    told = ", ".join(f"{label(who)} {number}" for who, number in numbers)
    call.play.log(f"Initiative: {told}")
    initiative.set_numbers(call.play, numbers)


@family.command(
    "move WHO before/after WHO",
    "Change someone's place in the order",
    "move mab before hild",
    idioms={
        "WHO goes|go|acts|act before TARGET": "WHO before TARGET",
        "WHO goes|go|acts|act after TARGET": "WHO after TARGET",
    },
)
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


@family.command("delay [WHO]", "Send the active go to the end of this round", "delay")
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
    idioms={"next|new round": "", "end [the|of] round": ""},
)
def round_(call: Call) -> None:
    call.finish()
    fight.must_have_a_go(call.play)
    fight.next_round(call.play)
    offer_to_reroll(call)


@family.command(
    "end",
    "End the fight",
    "end",
    idioms={"[the] fight|combat|battle [is] over|ends": ""},
)
def end(call: Call) -> None:
    """The clock moves one last round. Initiative is cleared, and so are the foes who fell, fled or
    surrendered. Their XP is offered, with that of the helpless, and so is the treasure of a room whose
    monsters are all beaten."""
    call.words.pass_small("the", "of")
    call.words.pass_over("fight", "combat", "battle", "encounter")
    call.finish()
    play = call.play
    beaten = [*play.fight.beaten, *beaten_among(call.table.creatures)]
    won = rooms_won(play, beaten)
    play.put(*(replace(foe, xp_offered=True) for foe in call.table.standing_foes if foe.helpless))
    fight.end(play)
    _clear_the_beaten(call)
    offer_experience(play, beaten)
    for room in won:
        rooms.clear(play, room)
        if room not in call.table.looted:
            offer_treasure(play, room, bodies=sum(1 for foe in beaten if not foe.fled))


def _clear_the_beaten(call: Call) -> None:
    """Those of the party who fled are merely away from now on. The helpless stay, as they may yet wake."""
    play = call.play
    concerned = [each for each in call.table.creatures if each.fled or (each.role == "foe" and each.fate)]
    for fate in ("fallen", "fled", "surrendered", "helpless"):
        if those := [creature for creature in concerned if creature.fate == fate]:
            play.detail(f"{fate}: {label(those)}", "quiet")
    if foes := [foe for foe in call.table.on_side("foes") if foe.lost]:
        roster.remove(play, foes)
    if friends := [creature for creature in concerned if creature.side == "party"]:
        play.put(*(replace(friend, fled=False, surrendered=False) for friend in friends))
        play.offer(f"back {handles(call.table, friends)}")
    if upright := [foe for foe in call.table.standing_foes if not foe.helpless]:
        play.detail(f"still standing: {label(upright)}", "quiet")
    if call.table.standing_foes:
        play.offer("remove foes")
