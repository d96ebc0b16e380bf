"""Who is at the table: creatures arriving, and leaving for good."""

from collections.abc import Callable, Sequence
from itertools import cycle

from msgspec import Struct
from msgspec.structs import replace

from tablesession.dice.notation import parse_dice
from tablesession.dice.terms import Dice
from tablesession.model.creature import Creature, Role, ids_of
from tablesession.model.sheet import LONGEST_NAME, Sheet
from tablesession.model.table import MOST_CREATURES, Table
from tablesession.moves import fight, joining, timers
from tablesession.moves.play import Play
from tablesession.names.labels import label
from tablesession.refusal import Refusal
from tablesession.rules.combat import is_a_veteran_with_no_bonus
from tablesession.words.rolls import working
from tablesession.words.text import fold

UNSEEN = ", hidden from the players"
_LONGEST_NOTE_TOLD = 60  # `show` has the whole of it

PutTotal = Callable[[Sheet, str, int], Sheet]


class Recruits(Struct, frozen=True):
    count: Dice
    sheet: Sheet
    role: Role
    known: bool  # prepared in the party file, or like some already on the table
    rolls: Sequence[tuple[str, Dice]] = ()  # the stats that are rolled for each, by key
    hit_points: Sequence[int] = ()  # to be dealt out, one to each
    remarks: Sequence[str] = ()  # on how a stat line was read
    kept: Sequence[str] = ()  # the notes that hold what was not read


def unhurt(sheet: Sheet) -> Sheet:
    """At full hit points, unless the sheet gives current ones."""
    if sheet.hp is not None:
        return sheet
    return sheet.with_hit_points(None, sheet.max_hp)


def seat(play: Play, sheets: Sequence[Sheet], role: Role, *, hidden: bool = False) -> list[Creature]:
    """Make creatures of the sheets. Foes come as one group."""
    _make_room(play.table, len(sheets))
    first = play.table.last_id + 1
    is_group = role == "foe" and len(sheets) > 1
    group = first if is_group else None
    shown = False if hidden else None
    creatures = []
    for number, sheet in enumerate(sheets, first):
        creatures.append(Creature(number, unhurt(sheet), role, group=group, shown=shown))
    play.change(creatures=(*play.table.creatures, *creatures), last_id=play.table.last_id + len(creatures))
    return creatures


def _make_room(table: Table, count: int) -> None:
    if len(table.creatures) + count > MOST_CREATURES:
        raise Refusal(f"The table holds at most {MOST_CREATURES:,} creatures. Add fewer, or `remove` some.")


def muster(
    play: Play, recruits: Recruits, put: PutTotal | None = None, *, hidden: bool = False
) -> list[Creature]:
    """Roll how many come, and the stats and hit points of each. `put` writes a rolled stat on a sheet."""
    sheet = recruits.sheet
    counted = play.roller.roll(recruits.count, "the count's")
    count = max(counted.total, 1)
    _make_room(play.table, count)
    told = []
    if recruits.count.count:
        told.append(f"how many: {working(counted)}")
        play.roller.follow_up()
    _refuse_a_namesake(play.table, recruits)
    names = [sheet.name] if recruits.role == "character" else _names(play.table, recruits, count)
    _check_numbered(play.table, names)
    sheets = [replace(sheet, name=name) for name in names]
    if put and recruits.rolls:
        sheets = [_roll_stats(play, each, recruits.rolls, put, told) for each in sheets]
    if recruits.hit_points:
        sheets = _deal_hit_points(play, sheets, recruits.hit_points, told)
    elif sheets[0].max_hp is None and sheet.hd:
        sheets, rolled = roll_hit_points(play, sheets, sheet.hd)
        told.append(rolled)
    told += recruits.remarks
    if recruits.role != "character" and is_a_veteran_with_no_bonus(sheet):
        told.append("attacks at +0, as a level gives no bonus: set its thac0, to_hit or hd")
    if recruits.kept:
        told.append(kept_in_words(recruits))
    creatures = seat(play, sheets, recruits.role, hidden=hidden)
    verb = "joins" if len(creatures) == 1 else "join"
    unseen = UNSEEN if hidden else ""
    play.log(f"{label(creatures)} {verb} the {creatures[0].side}{unseen}")
    for text in told:
        play.detail(text, "quiet")
    return creatures


def kept_in_words(recruits: Recruits) -> str:
    notes = []
    for key in recruits.kept:
        note = f"{key.removesuffix(' note')} {recruits.sheet.extra.get(key, '')}".removeprefix("notes ")
        notes.append(note if len(note) <= _LONGEST_NOTE_TOLD else note[:_LONGEST_NOTE_TOLD] + "…")
    return f"kept as text: {'; '.join(notes)}"


def _deal_hit_points(play: Play, sheets: list[Sheet], listed: Sequence[int], told: list[str]) -> list[Sheet]:
    """Those for whom none are listed roll their hit dice, or else the list starts again."""
    if len(listed) != len(sheets):
        told.append(f"hit points are listed for {len(listed)}, not {len(sheets)}")
    dealt = [replace(sheet, max_hp=points) for sheet, points in zip(sheets, cycle(listed))]
    others = sheets[len(listed) :]
    if not others or not others[0].hd:
        return dealt
    rolled, in_words = roll_hit_points(play, others, others[0].hd)
    told.append(in_words)
    return dealt[: len(listed)] + rolled


def _refuse_a_namesake(table: Table, recruits: Recruits) -> None:
    """Monsters and allies of one kind are numbered, but a character is nobody's kind."""
    if recruits.role == "foe":
        return
    name = fold(recruits.sheet.name)
    for other in table.creatures:
        if fold(other.name) == name and "character" in (recruits.role, other.role):
            raise Refusal(f"{other.name} is at the table already. Choose another name, or use `set`.")


def _check_numbered(table: Table, names: Sequence[str]) -> None:
    if len(names[-1]) > LONGEST_NAME:
        raise Refusal(f"With its number, a name has at most {LONGEST_NAME} characters. Use a shorter one.")
    taken = {fold(creature.name) for creature in table.creatures}
    for name in names:
        if fold(name) in taken:
            raise Refusal(f"{name} is at the table already. Choose another name.")


def _roll_stats(
    play: Play, sheet: Sheet, rolls: Sequence[tuple[str, Dice]], put: PutTotal, told: list[str]
) -> Sheet:
    for key, dice in rolls:
        roll = play.roller.roll(dice, f"{sheet.name}'s {key}")
        sheet = put(sheet, key, roll.total)
        told.append(f"{sheet.name}'s {key}: {working(roll)}")
    return sheet


def roll_hit_points(play: Play, sheets: Sequence[Sheet], hit_dice: str) -> tuple[list[Sheet], str]:
    """The sheets with their hit points, and the rolls in words."""
    dice = parse_dice(hit_dice)
    rolls = [play.roller.roll(dice, f"{sheet.name}'s hit points") for sheet in sheets]
    totals = [max(roll.total, 1) for roll in rolls]
    told = f"hp {hit_dice}: {' '.join(map(str, totals))}"
    if rolls[0].typed:
        told += " (typed)"
    return [replace(sheet, max_hp=total) for sheet, total in zip(sheets, totals, strict=True)], told


def _names(table: Table, recruits: Recruits, count: int) -> list[str]:
    """A foe's number is never used twice in one fight, even after its bearer has left."""
    kind = recruits.sheet.name
    wanted = fold(kind)
    highest = table.fight.numbers.get(wanted, 0) if table.fight and recruits.role == "foe" else 0
    for creature in table.creatures:
        other, number = creature.kind_and_number
        if fold(other) == wanted:
            highest = max(highest, number or 1)
        elif fold(creature.name) == wanted:
            highest = max(highest, 1)
    if count == 1 and not highest:
        return [kind]
    return [f"{kind} {number}" for number in range(highest + 1, highest + count + 1)]


def remove(play: Play, who: Sequence[Creature]) -> None:
    ids = set(ids_of(who))
    timers.disown(play, ids)
    play.change(creatures=tuple(creature for creature in play.table.creatures if creature.id not in ids))
    go_is_over = joining.leave(play, who)
    if go_is_over:
        fight.next_go(play)
