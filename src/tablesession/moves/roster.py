"""Who is at the table: creatures arriving, and leaving for good."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from tablesession.dice.notation import Dice, parse_dice
from tablesession.model.creature import Creature, Role
from tablesession.model.sheet import Sheet
from tablesession.model.table import MOST_CREATURES, Table
from tablesession.moves import initiative, timers
from tablesession.moves.play import Play
from tablesession.names.creatures import label
from tablesession.refusal import Refusal
from tablesession.words.rolls import working
from tablesession.words.text import fold


class Recruits(Struct, frozen=True):
    count: Dice
    sheet: Sheet
    role: Role
    known: bool  # prepared in the party file, or like some already on the table


def unhurt(sheet: Sheet) -> Sheet:
    """At full hit points, unless the sheet gives current ones."""
    return sheet if sheet.hp is not None else replace(sheet, hp=sheet.max_hp)


def seat(play: Play, sheets: Sequence[Sheet], role: Role) -> list[Creature]:
    """Make creatures of the sheets. Foes come as one group."""
    _make_room(play.table, len(sheets))
    first = play.table.last_id + 1
    group = first if role == "foe" and len(sheets) > 1 else None
    creatures = [
        Creature(number, unhurt(sheet), role, group=group) for number, sheet in enumerate(sheets, first)
    ]
    play.change(creatures=(*play.table.creatures, *creatures), last_id=play.table.last_id + len(creatures))
    return creatures


def _make_room(table: Table, count: int) -> None:
    if len(table.creatures) + count > MOST_CREATURES:
        raise Refusal(f"The table holds at most {MOST_CREATURES:,} creatures. Add fewer, or `remove` some.")


def muster(play: Play, recruits: Recruits) -> list[Creature]:
    """Roll how many come and the hit points of each."""
    sheet = recruits.sheet
    counted = play.roller.roll(recruits.count, "the count's")
    _make_room(play.table, max(counted.total, 1))
    told = [f"how many: {working(counted)}"] if recruits.count.count else []
    if told:
        play.roller.follow_up()
    sheets = [replace(sheet, name=name) for name in _names(play.table, sheet.name, max(counted.total, 1))]
    if sheet.max_hp is None and sheet.hd:
        rolls = [play.roller.roll(parse_dice(sheet.hd), f"{each.name}'s hit points") for each in sheets]
        sheets = [replace(each, max_hp=max(roll.total, 1)) for each, roll in zip(sheets, rolls, strict=True)]
        typed = " (typed)" if rolls[0].typed else ""
        told.append(f"hp {sheet.hd}: {' '.join(str(each.max_hp) for each in sheets)}{typed}")
    told += [
        f"{key}: {value} (not read as a number)"
        for key, value in sheet.extra.items()
        if key.endswith(" note")
    ]
    creatures = seat(play, sheets, recruits.role)
    verb = "joins" if len(creatures) == 1 else "join"
    play.log(f"{label(creatures)} {verb} the {creatures[0].side}")
    for text in told:
        play.detail(text, "quiet")
    return creatures


def _names(table: Table, kind: str, count: int) -> list[str]:
    """A number is never used twice in one fight, even after its bearer has left."""
    highest = table.fight.numbers.get(fold(kind), 0) if table.fight else 0
    for creature in table.creatures:
        other, number = creature.kind_and_number
        if fold(kind) in (fold(other), fold(creature.name)):
            highest = max(highest, (number or 1) if fold(other) == fold(kind) else 1)
    if count == 1 and not highest:
        return [kind]
    return [f"{kind} {number}" for number in range(highest + 1, highest + count + 1)]


def remove(play: Play, who: Sequence[Creature]) -> None:
    ids = {creature.id for creature in who}
    timers.disown(play, ids)
    play.change(creatures=tuple(creature for creature in play.table.creatures if creature.id not in ids))
    initiative.leave(play, who)
