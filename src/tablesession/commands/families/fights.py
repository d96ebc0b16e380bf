"""Commands that run a fight: who is in it, and in what order."""

from tablesession.commands.command import Call, Family
from tablesession.model.creature import Creature
from tablesession.moves import fight, initiative, roster
from tablesession.names.creatures import label
from tablesession.parsing.creatures import nobody
from tablesession.parsing.line import Words
from tablesession.parsing.recruits import read_recruits
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import listing
from tablesession.words.spelling import did_you_mean

family = Family("Fights")


@family.command("fight [ENCOUNTER]", "Start a fight", "fight", "fight guardroom", short="f")
def fight_(call: Call) -> None:
    """Initiative is rolled for those who have none typed. Until the first go ends, players can call
    their own numbers with `init`. During a fight, an encounter's monsters join it."""
    words, play, encounters = call.words, call.play, call.table.prep.encounters
    name = words.name(encounters)
    if name is None and words.left:
        known = f"Prepared: {listing(encounters)}." if encounters else "The party file has none."
        slip = did_you_mean(words.phrase(), encounters)
        raise Refusal(
            f'No encounter is called "{words.phrase()}".{slip} {known} For others, `add` them first.'
        )
    call.finish()
    if call.table.fight and name is None:
        raise Refusal("A fight is on already. `next` moves it along, and `end` ends it.")
    entries = encounters[name].monsters if name else ()
    joining = f" against {listing(entries)}" if entries else ""
    call.reading = f"Fight{joining}; initiative is {call.table.settings.initiative.roll} where none was typed"
    for entry in entries:
        roster.muster(play, read_recruits(Words(entry), call.table))
    if play.roller.rolls:
        play.roller.follow_up()
    if not call.table.fight:
        fight.start(play)


@family.command("init WHO N [WHO N ...]", "Set initiative", "init hild 4 wren 6 foes 3", short="i")
def init(call: Call) -> None:
    """N is the final number, with any bonus already in it. It can be typed before a fight. With side
    initiative, any one creature stands for its side."""
    words, calls = call.words, list[tuple[list[Creature], int]]()
    while words.left or not calls:
        who = call.named("a number") if calls else call.who("a number")
        if not who:
            raise nobody(words, call.table)
        calls.append((who, words.number(f"Which initiative for {label(who)}? Give a number.")))
        words.pass_over(",")
    call.named()  # for completion: another name may follow
    call.play.log(f"Initiative: {', '.join(f'{label(who)} {number}' for who, number in calls)}")
    initiative.set_numbers(call.play, calls)


@family.command("move WHO before/after WHO", "Change someone's place in the order", "move mab before hild")
def move(call: Call) -> None:
    """The marker stays where it is, and nobody gains or loses a go."""
    who = call.who()
    where = call.words.take("before", "after")
    if where is None:
        raise Unfinished(f"Move {label(who)} where? Add `before WHO` or `after WHO`.")
    if not (beside := call.named()):
        raise nobody(call.words, call.table)
    call.finish()
    call.play.log(f"{label(who)}: now {where} {label(beside)}")
    initiative.move(call.play, who, beside, after=where == "after")


@family.command("delay", "Send the active go to the end of this round", "delay")
def delay(call: Call) -> None:
    call.finish()
    if not call.play.fight.active:
        raise Refusal("It is nobody's go. Type `end`, or `add` someone.")
    fight.delay(call.play)


@family.command("round", "Skip to the next round", "round")
def round_(call: Call) -> None:
    call.finish()
    fight.must_have_a_go(call.play)
    fight.next_round(call.play)


@family.command("end", "End the fight", "end")
def end(call: Call) -> None:
    """The clock moves one last round. Initiative and fallen foes are cleared."""
    if call.words.left:
        call.words.take("fight")
    call.finish()
    fight.end(call.play)
    if fallen := [foe for foe in call.table.on_side("foes") if foe.down]:
        call.play.detail(f"fallen: {label(fallen)}", "quiet")
        roster.remove(call.play, fallen)
    if call.table.standing_foes:
        call.play.detail(f"still standing: {label(call.table.standing_foes)}", "quiet")
        call.play.offer("remove foes")
