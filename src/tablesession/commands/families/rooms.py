"""`room`: moving the party through the prepared rooms."""

from tablesession.commands.bookkeeping.spoils import has_monsters_among, offer_treasure
from tablesession.commands.command import Call, Family
from tablesession.commands.context import Page
from tablesession.commands.families.tables import roll_treasure
from tablesession.model.log import Line
from tablesession.model.table import Table
from tablesession.moves import rooms
from tablesession.names.rooms import find_room, without_numbers
from tablesession.parsing.typed.amounts import starts_an_amount
from tablesession.refusal import Refusal
from tablesession.words.english import listing
from tablesession.words.quoting import quote
from tablesession.words.spelling import did_you_mean, slip_swaps

family = Family("Fights")

_AFTER_A_NAME = ("treasure", "loot", "cleared", "clear")
_HOW_TO_ADD = "A room is written in the party file, under [[room]], with a name and notes."
_NOWHERE = ("none", "off")


@family.command(
    "room [ROOM] [treasure/cleared]",
    "Enter a prepared room, or list them",
    "room guardroom",
    "room",
    idioms={
        "rooms": "",
        "[the] [we|they|party] enter|enters TEXT": "TEXT",
        "[we|they|party] go|goes to|into room TEXT": "TEXT",
        "[we|they|party] go|goes|move|moves to|into THING": "THING",
        "[we|they|party] leave|leaves [the] room|dungeon": "none",
        "PARTY leave|leaves [the|this] [room|dungeon]": "none",
    },
)
def room(call: Call) -> None:
    """ROOM is its number or its name. Its text stays in view, for you alone, and its fight is offered.
    Its treasure is offered once: by `end`, or on entering if nothing guards it. `treasure` offers it
    again, `cleared` is for monsters who were dealt with in some other way, and `room none` leaves."""
    words = call.words
    table = call.table
    if not table.prep.encounters:
        raise Refusal(f"No rooms are prepared. {_HOW_TO_ADD}", offers=["edit"])
    if not words.left:
        words.expect(lambda: map(quote, table.prep.encounters))
        call.page = Page("Rooms", [_listed(table, name) for name in table.prep.encounters])
        return
    words.pass_small("the")
    if name := find_room(words.phrase(), table.prep.encounters):
        words.read()
        _enter(call, name)
    elif words.keys() in _NOWHERE:
        words.read()
        call.play.log(f"The party leaves {_present(table)}")
        call.play.change(room=None)
    elif words.last in _AFTER_A_NAME:
        _settle(call)
    else:
        raise _no_such_room(table, words.phrase())


def _enter(call: Call, name: str) -> None:
    play = call.play
    rooms.enter(play, name)
    if rooms.is_guarded(call.table, name):
        play.detail(f"monsters: {'; '.join(call.table.prep.encounters[name].monsters)}")
        play.offer(*_lines_to_fight(call.table, name))
    elif name not in call.table.looted:
        offer_treasure(play, name)


def _lines_to_fight(table: Table, name: str) -> list[str]:
    """Its monsters may be at the table already, from a fight that is on or was broken off."""
    if table.fight and name in table.fight.rooms:
        return []
    standing = [foe.sheet for foe in table.standing_foes]
    if standing and not table.fight and has_monsters_among(table, name, standing):
        return ["fight"]
    return [f"fight {quote(name)}"]


def _settle(call: Call) -> None:
    """`room 5 treasure` and `room 5 cleared`, which leave the party where it is."""
    table = call.table
    typed = call.words.read(call.words.left - 1)
    name = find_room(typed, table.prep.encounters) if typed else _present(table)
    if name is None:
        raise _no_such_room(table, typed)
    if call.words.take("treasure", "loot"):
        _search(call, name)
        return
    call.words.read()
    if name in table.cleared:
        raise Refusal(f"{name} is cleared already.")
    rooms.clear(call.play, name)
    if name not in table.looted:
        offer_treasure(call.play, name)


def _search(call: Call, name: str) -> None:
    if not call.table.prep.encounters[name].treasure:
        raise Refusal(f"{name} has no treasure in the party file.")
    call.play.log(f"{name}: searched")
    offer_treasure(call.play, name)


@family.command(
    "treasure [TYPE]",
    "Offer this room's treasure, or roll a type of your own",
    "treasure",
    in_full=True,
    idioms={"loot [the] [room|bodies|dead|place]": ""},
)
def treasure(call: Call) -> None:
    """`treasure type C` rolls on your table of that name. No book's tables come with the app."""
    if not call.words.left:
        _search(call, _present(call.table))
    elif starts_an_amount(call.words):
        raise Refusal("`split` hands treasure out.", offers=[f"split {call.text}"])
    else:
        roll_treasure(call)


def _present(table: Table) -> str:
    name = rooms.present_room(table)
    if name is None:
        raise Refusal("The party is in no room. `room` lists them.", offers=["room"])
    return name


def _no_such_room(table: Table, typed: str) -> Refusal:
    names = table.prep.encounters
    known = without_numbers(names)
    reason = f'No room is called "{typed}".{did_you_mean(typed, known)} Prepared: {listing(names)}.'
    if swaps := slip_swaps(typed, known):
        return Refusal(reason, swaps=swaps)
    return Refusal(f"{reason} {_HOW_TO_ADD}")


def _listed(table: Table, name: str) -> Line:
    marks = [rooms.mark(table, name), "here" if name == table.room else ""]
    marked = ", ".join(filter(None, marks))
    text = f"{name} ({marked})" if marked else name
    if rooms.is_guarded(table, name):
        text += f": {'; '.join(table.prep.encounters[name].monsters)}"
    return Line(text, "quiet" if name in table.cleared else "plain")
