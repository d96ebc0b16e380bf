"""Putting a newcomer's typed stats on a sheet, of which some are given and some are rolled."""

from typing import Any

from tablesession.dice.notation import parse_dice
from tablesession.dice.terms import Dice
from tablesession.model.creature import Role
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.parsing.adding.typed_stats import ROLLED, Stats
from tablesession.parsing.sheets.field_names import group_named
from tablesession.parsing.sheets.hit_points import HIT_POINTS
from tablesession.parsing.sheets.key_table import SHEET_KEYS, is_readable, sheet_key
from tablesession.parsing.sheets.sheet_keys import is_sheet_key, put_keys
from tablesession.parsing.sheets.typed_changes import Quoted, set_key, set_member, take_off
from tablesession.parsing.values import Problems
from tablesession.refusal import Refusal
from tablesession.words.vocabulary import ABILITIES
from tablesession.words.whole_numbers import whole_number

Rolls = list[tuple[str, Dice]]

ABILITY_DICE = "3d6"

_WORST_DESCENDING_ARMOUR = 10


def with_stats(
    sheet: Sheet, stats: Stats, table: Table, problems: Problems, role: Role, *, typed: bool
) -> tuple[Sheet, Rolls]:
    """The sheet with the stats that are given, and the dice for those that are still to be rolled."""
    stats = _spell_out_rolled(stats)
    named = {sheet_key(written) for written, _ in stats}
    if len(named) < len(stats):
        raise Refusal("One stat is given twice. Keep one of the two.")
    rolls = _rolls_among(stats, role) if typed else []
    sheet = _with_given(_cleared_for(named, sheet), stats, rolls, problems, role, typed=typed)
    for key, dice in rolls:
        # Dice that could fall out of bounds are refused now, and not by luck.
        with_total(sheet, key, dice.least)
        with_total(sheet, key, dice.most)
    direction = table.settings.combat.armour_class
    sheet = sheet.facing(direction)
    if typed and "ac" in named and direction == "descending":
        _refuse_ascending_armour(sheet)
    return sheet, rolls


def _cleared_for(named: set[str], sheet: Sheet) -> Sheet:
    """The kind's sheet, less whatever these keys replace."""
    replaced = named - {"name"}
    if "attacks" in named:
        replaced.add("damage")
    if not named.isdisjoint(("hd", *HIT_POINTS)):
        replaced.update(HIT_POINTS)
    for name in named & SHEET_KEYS.keys():
        replaced.update(SHEET_KEYS[name].rivals)
    return take_off(sheet, replaced)


def _refuse_ascending_armour(sheet: Sheet) -> None:
    if (sheet.ac or 0) > _WORST_DESCENDING_ARMOUR:
        line = "option armour_class ascending"
        raise Refusal(
            f"Armour class is descending here, where {_WORST_DESCENDING_ARMOUR} is the worst, and this is "
            f"AC {sheet.ac}. If higher is better in your game, type `{line}` first.",
            offers=[line],
        )


def _spell_out_rolled(stats: Stats) -> Stats:
    """`rolled` stands for each ability that is not typed, in the order of the panes."""
    typed = {sheet_key(key) for key, _ in stats}
    spelt_out = []
    for stat in stats:
        if stat == ROLLED:
            spelt_out += [(ability, ABILITY_DICE) for ability in ABILITIES if ability not in typed]
        else:
            spelt_out.append(stat)
    return spelt_out


def _rolls_among(stats: Stats, role: Role) -> Rolls:
    """In the order typed, which is the order of the faces after `=`."""
    rolls = []
    for key, value in stats:
        dice = _dice_in(value)
        if dice and _is_rolled(key, value, role):
            rolls.append((key, dice))
    has_only_hit_dice = all(sheet_key(key) in HIT_POINTS for key, _ in rolls)
    if has_only_hit_dice and role != "character":
        return []
    return rolls


def _dice_in(value: Any) -> Dice | None:
    if not isinstance(value, str):
        return None
    try:
        dice = parse_dice(value)
    except Refusal:
        return None
    return dice if dice.count else None


def _is_rolled(key: str, value: str, role: Role) -> bool:
    """Dice are kept where they are the value, as in `damage 1d6`, and in a note that is text."""
    if sheet_key(key) in SHEET_KEYS:
        return not is_readable(sheet_key(key), value)
    is_text = isinstance(value, Quoted) or role == "foe"
    return bool(_member_of(key)) or not is_text


def _member_of(key: str) -> tuple[str, str] | None:
    """The group and the name in `saves.poison`."""
    head, _, name = key.partition(".")
    group = group_named(head)
    return (group, name) if group and name else None


def _as_stored(value: str) -> Any:
    """A whole number that was typed plainly is a number, as it would be in a file."""
    number = whole_number(value)
    if isinstance(value, Quoted) or str(number) != value:
        return value
    return number


def with_total(sheet: Sheet, key: str, total: int) -> Sheet:
    """The sheet with a rolled stat on it. Nobody starts with less than one hit point."""
    if member := _member_of(key):
        return set_member(sheet, *member, str(total))
    name = sheet_key(key)
    if name in HIT_POINTS:
        return set_key(sheet, name, str(max(total, 1)))
    return set_key(sheet, name if name in SHEET_KEYS else key, total)


def _with_given(
    sheet: Sheet, stats: Stats, rolls: Rolls, problems: Problems, role: Role, *, typed: bool
) -> Sheet:
    """A monster keeps dice for hit points as its hit dice."""
    monster = role != "character"
    waiting = {key for key, _ in rolls if not monster or sheet_key(key) not in HIT_POINTS}
    keys: dict[str, object] = {"name": sheet.name}
    members = []
    for key, value in stats:
        if key in waiting:
            continue
        if typed and (member := _member_of(key)):
            members.append((*member, value))
        else:
            keys[key] = value if is_sheet_key(key) or role == "foe" else _as_stored(value)
    sheet = put_keys(sheet, keys, sheet.name, problems, monster=monster, typed=typed)
    problems.refuse_if_any()
    for group, name, value in members:
        sheet = set_member(sheet, group, name, value)
    return sheet
