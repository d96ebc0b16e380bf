"""Bringing in an edit to one sheet."""

from typing import Any

from msgspec import convert
from msgspec.structs import replace

from tablesession.model.creature import Creature
from tablesession.model.sheet import Sheet
from tablesession.moves import roster
from tablesession.moves.play import Play
from tablesession.moves.sheet_edits import revise_sheet
from tablesession.parsing.sheets.key_fighting import ATTACKS, DAMAGE, WEAPONS
from tablesession.parsing.sheets.key_numbers import ARMOUR_CLASS
from tablesession.parsing.sheets.key_table import put_key
from tablesession.parsing.values import Problems
from tablesession.partyfile.merging.differences import Difference, Merge, plain, tell
from tablesession.partyfile.merging.displaced import Displaced
from tablesession.partyfile.merging.merge_weapons import merged_weapons
from tablesession.partyfile.merging.moved_counts import move_count, moved_counts

# Each is more than one plain field, so it is compared and told whole, as the file would have it.
_AS_WRITTEN = (ARMOUR_CLASS, DAMAGE, ATTACKS)


def merge_sheet(play: Play, creature: Creature, old: Sheet, new: Sheet, displaced: Displaced) -> None:
    if old == new:
        play.put(creature)
        return
    creature = replace(creature, sheet=creature.own_sheet, lent=None)  # its class is laid under it later
    merge = Merge(str(creature.id), displaced)
    old_keys, new_keys, played = _keys(old), _keys(new), _keys(creature.sheet)
    for was, now in moved_counts(old, new).items():
        move_count(old_keys, old, was, new, now)
        if (count := move_count(played, creature.sheet, was, new, now)) is not None:
            play.announce(f"{creature.name}: {now} is written another way, and is still {count}", "plain")
    for ability in _bonuses_read_anew(old, new, creature.sheet):
        del old_keys["bonuses"][ability]
    keys = merge.of(old_keys, new_keys, played)
    if weapons := merged_weapons(merge, old, new, creature.sheet):
        keys = keys | {"weapons": weapons}
    sheet = _with_fighting_keys(keys, new.name).facing(play.table.settings.combat.armour_class)
    hp = _hit_points(creature, old, new, sheet.max_hp, merge, displaced)
    counters = {name: max(count, 0) for name, count in sheet.counters.items()}
    sheet = replace(sheet, hp=hp, counters=counters).without_stale_marks()
    if _may_contradict_itself(sheet):
        sheet = replace(
            sheet,
            aspect=new.aspect,
            normal=new.normal,
            thac0=new.thac0,
            to_hit=new.to_hit,
        )
    tell(play, creature.name, _worth_telling(merge.differences))
    revise_sheet(play, creature, sheet)


def _bonuses_read_anew(old: Sheet, new: Sheet, played: Sheet) -> list[str]:
    """Of those that play changed. A bare `dex = 0` turns into a score when the last sign beside it goes."""
    gone = {name: bonus for name, bonus in old.bonuses.items() if name not in new.bonuses}
    now_scores = [name for name, bonus in gone.items() if new.abilities.get(name) == bonus]
    return [name for name in now_scores if played.bonuses.get(name) != gone[name]]


def _worth_telling(differences: list[Difference]) -> list[Difference]:
    """An item that joins a list changes its count too, which says enough."""
    counted = {difference.path[-1] for difference in differences if difference.path[0] == "counters"}
    told = []
    for difference in differences:
        key, *name = difference.path
        says_it_again = key == "refills" and counted.issuperset(name)
        if key != "listed" and not says_it_again:
            told.append(difference)
    return told


def _hit_points(
    creature: Creature, old: Sheet, new: Sheet, most: int | None, merge: Merge, displaced: Displaced
) -> int | None:
    """Where one number stands for both, editing it changes only the maximum, which may cut the rest."""
    played = creature.sheet.hp
    if (old.hp, old.max_hp) == (new.hp, new.max_hp):
        return played
    was = roster.unhurt(old).hp
    is_set = new.hp not in (None, was)
    wanted = new.hp if is_set else played
    hp: int | None = displaced.settle(
        (str(creature.id), "hp"),
        [old.hp, old.max_hp],
        [new.hp, new.max_hp],
        played,
        otherwise=new.with_hit_points(wanted, most).hp,
        is_count=True,
    )
    if is_set:
        merge.differences.append(Difference(("hp",), was, new.hp, played, hp))
    return hp


def _keys(sheet: Sheet) -> dict[str, Any]:
    bare = replace(sheet, hp=None, weapons=())
    written: dict[str, Any] = {}
    for key in _AS_WRITTEN:
        written |= key.write(sheet)
        bare = key.take_off(bare)
    keys: dict[str, Any] = plain(bare) | written
    keys["level"] = sheet.level  # left out when it is 1, which would be told as "none"
    keys["bonuses"] = dict(sheet.bonuses)  # even if empty, so that each is told by its ability
    return keys


def _with_fighting_keys(keys: dict[str, Any], name: str) -> Sheet:
    fields = {"name": name, **keys}
    written = [(key, fields.pop(key.name)) for key in (*_AS_WRITTEN, WEAPONS) if key.name in fields]
    sheet = convert(fields, Sheet)
    for key, value in written:
        sheet = put_key(sheet, key, value, name, Problems())
    return sheet


def _may_contradict_itself(sheet: Sheet) -> bool:
    """Play and the edit may each have set one of two keys that exclude each other."""
    if sheet.aspect in sheet.normal:
        return True
    return sheet.thac0 is not None and sheet.to_hit is not None
