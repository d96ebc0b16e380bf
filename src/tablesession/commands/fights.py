"""Commands that run a fight: who is in it, and in what order."""

from tablesession.commands.command import Call, Family
from tablesession.commands.rolling import foresee
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules.check import Throw, by_value
from tablesession.table import fight, initiative, roster
from tablesession.table.lookup import label, nobody
from tablesession.table.recruits import Recruits, read_recruits
from tablesession.table.state import Creature
from tablesession.words.line import Words
from tablesession.words.text import did_you_mean, fold, listing

family = Family("Fights")


@family.command("fight [ENCOUNTER]", "Start a fight", "fight", "fight guardroom", short="f")
def fight_(call: Call) -> None:
    """Initiative is rolled for those who have none typed. Until the first go ends, players can call
    their own numbers with `init`. During a fight, an encounter's monsters join it."""
    words, play, encounters = call.words, call.play, call.table.settings.encounter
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


@family.command(
    "add [ally] [COUNT] NAME [STATS]",
    "Bring in monsters or an ally",
    "add 1d4 goblin",
    "add ally Porter hp 4 str 12",
    "add 2 Giant Rat: AC 7, HD 1/2, ML 8",
    short="a",
)
def add(call: Call) -> None:
    """NAME is a monster from the party file, or a new one. STATS are `KEY VALUE` pairs, or a book's stat
    line after a colon. Monsters added together share a go. An ally is part of `party`. A character of
    the party file who was removed comes back by name."""
    present = {fold(creature.name) for creature in call.table.creatures}
    for sheet in call.context.party.characters:
        if fold(sheet.name) == fold(call.words.phrase()) and fold(sheet.name) not in present:
            roster.seat(call.play, [sheet], "character")
            call.play.log(f"{sheet.name} joins the party, as in the party file")
            return
    recruits = read_recruits(call.words, call.table)
    call.reading = _recruits_in_words(recruits)
    if recruits.count.count:
        foresee(call, [by_value("", Throw(recruits.count))], call.reading)
    first_foes = not call.table.standing_foes
    call.value = len(roster.muster(call.play, recruits))
    if recruits.role == "foe" and not call.table.fight:
        call.play.offer(*(("surprise", "reaction") if first_foes else ()), "fight")


def _recruits_in_words(recruits: Recruits) -> str:
    sheet = recruits.sheet
    stats = {"hp": sheet.max_hp or sheet.hd, "AC": sheet.ac, "DV": sheet.dv, "morale": sheet.morale}
    told = ", ".join(f"{key} {value}" for key, value in stats.items() if value is not None)
    kind = ("" if recruits.known else "new ") + recruits.role
    return f"Add {recruits.count} × {sheet.name} ({kind}): {told or 'no hp given'}"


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
        words.at += words.peek() == ","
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
