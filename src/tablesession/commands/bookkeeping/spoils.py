"""What is won in a fight or found in a room, offered as the lines that hand it out."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.model.creature import Creature
from tablesession.model.customs import Customs
from tablesession.model.fight import Beaten
from tablesession.model.prep import Encounter
from tablesession.model.sheet import LONGEST_NAME, Sheet
from tablesession.model.table import Table
from tablesession.moves import rooms, unclaimed
from tablesession.moves.play import Play
from tablesession.moves.standing import has_able_foes
from tablesession.names.handles import handle
from tablesession.parsing.adding.recruits import read_entry
from tablesession.parsing.packs.treasure import Find, no_such_treasure, read_treasure, table_for, times
from tablesession.refusal import Refusal
from tablesession.rules.experience import experience_for
from tablesession.words.english import counted, listing
from tablesession.words.matching import same_noun
from tablesession.words.quoting import in_quotes, quote

_ONE_OF_THE_PARTY = ("character", "pc", "player", "adventurer", "hero", "person")


def rooms_won(play: Play, beaten: Sequence[Beaten]) -> list[str]:
    """Those that `fight` named. The party's own room also counts if its monsters came some other way."""
    table = play.table
    if has_able_foes(table) or not beaten:
        return []
    won = [name for name in play.fight.rooms if name in table.prep.encounters]
    here = rooms.present_room(table)
    if won or here is None or not rooms.is_guarded(table, here):
        return won
    return [here] if has_monsters_among(table, here, [foe.sheet for foe in beaten]) else []


def has_monsters_among(table: Table, room: str, foes: Sequence[Sheet]) -> bool:
    """Whether there is one of each kind that the room holds."""
    kinds = set(map(_kind, foes))
    for entry in table.prep.encounters[room].monsters:
        try:
            groups = read_entry(entry, table)
        except Refusal:
            return False  # a slip in an included file must not keep a fight from ending
        if not all(same_noun(recruits.sheet.name, kinds) for recruits in groups):
            return False
    return True


def offer_experience(play: Play, beaten: Sequence[Beaten]) -> None:
    points = [experience_for(foe.sheet, play.table.settings.customs) for foe in beaten]
    if sum(points) <= 0 or not play.table.party:
        return
    if unrated := points.count(0):
        play.detail(f"the XP offered leaves out {counted(unrated, 'foe')} with no xp on the sheet", "mixed")
    kinds = Counter((_kind(foe.sheet), worth) for foe, worth in zip(beaten, points, strict=True) if worth)
    terms = [f"{counted(count, kind)} at {worth:,}" for (kind, worth), count in kinds.items()]
    play.detail(f"{sum(points):,} XP: {listing(terms)}", "good")
    stated = sum(experience_for(foe.sheet, Customs()) for foe in beaten)
    if sum(points) > stated and play.table.settings.customs.xp_by_hit_dice:
        play.detail("with no xp on the sheet it goes by hit dice, and special abilities add nothing", "quiet")
    play.offer(f"split {sum(points)} xp")


def _kind(foe: Sheet) -> str:
    return foe.name.rstrip("0123456789 ") or foe.name


def offer_treasure(play: Play, room: str, *, bodies: int | None = None) -> None:
    """`bodies` counts the fallen, if there was a fight: those who fled took their purses along."""
    table = play.table
    treasure = table.prep.encounters[room].treasure
    if not treasure or not table.party:
        return
    play.detail(f"treasure: {'; '.join(treasure.splitlines())}", "good")
    for find in _added_up(read_treasure(treasure)):
        if bodies is None and _is_on_the_monsters(find, table.prep.encounters[room]):
            said = f"{find.amount} {find.name} is on each {find.per or 'monster'}"
            play.detail(f"{said}: `split {find.amount} {find.name}` for each that is searched", "mixed")
        elif find.chance:
            play.offer(f"chance {find.chance} {in_quotes(_told(find, bodies))}")
        elif find.kind == "table" and not table_for(find.name, table.prep.tables):
            play.detail(no_such_treasure(find.name), "mixed")
        else:
            play.offer(*_lines_for(table, find, bodies))
            if find.kind == "thing" and find.amount.isdecimal() and room not in table.looted:
                unclaimed.change(play, find.name[:LONGEST_NAME], int(find.amount))
    if room not in table.looted:
        play.change(looted=(*table.looted, room))


def _is_on_the_monsters(find: Find, room: Encounter) -> bool:
    if find.per:
        return find.per not in _ONE_OF_THE_PARTY
    return find.each and bool(room.monsters)


def offer_lucky_find(play: Play, label: str) -> None:
    """The chance that was offered for a part of some room's treasure has come up."""
    table = play.table
    prepared = table.prep.encounters
    treasures = [prepared[room].treasure for room in table.looted if room in prepared]
    finds = read_treasure(label)
    if len(finds) != 1 or not table.party:
        return
    chanced = {find.name for text in treasures for find in read_treasure(text) if find.chance}
    if finds[0].name in chanced:
        play.offer(*_lines_for(table, finds[0], None))


def _told(find: Find, bodies: int | None) -> str:
    """In words that `read_treasure` reads as the same find."""
    if find.kind == "table":
        return f"[{find.name}]"
    if _is_for_each_character(find, bodies):
        return f"{find.amount} {find.name} each"
    count = bodies if find.each and bodies is not None else 1
    return f"{times(find.amount, count)} {find.name}"


def _is_for_each_character(find: Find, bodies: int | None) -> bool:
    return find.each and (bodies is None or find.per in _ONE_OF_THE_PARTY)


def _added_up(finds: Sequence[Find]) -> list[Find]:
    """Two purses of 50 gp would be the same line, which is offered only once."""
    added = []
    for find in dict.fromkeys(finds):
        if find.kind == "table" or find.chance:
            added.append(find)
        else:
            added.append(replace(find, amount=times(find.amount, finds.count(find))))
    return added


def hand_out(table: Table, who: Sequence[Creature], amount: str, thing: str) -> str:
    """The line that gives it to the first who is standing, whose name the GM may change."""
    bearer = next((creature for creature in who if not creature.down), who[0])
    name = thing[:LONGEST_NAME]
    return f"gain {handle(table, bearer)} {amount} {in_quotes(name) if ' ' in name else quote(name)}"


def _lines_for(table: Table, find: Find, bodies: int | None) -> list[str]:
    if find.amount == "0":
        return []
    if find.kind == "table":
        name = table_for(find.name, table.prep.tables)
        return [f"roll {quote(name)}"] if name else []
    if find.kind == "thing":
        return [hand_out(table, table.party, find.amount, find.name)]
    if not find.each:
        return [f"split {find.amount} {find.name}"]
    if _is_for_each_character(find, bodies):
        return [f"gain pcs {find.amount} {find.name} each"]
    return [f"split {times(find.amount, bodies)} {find.name}"] if bodies else []
