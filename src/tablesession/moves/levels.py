"""Keeping sheets in step with their classes, and offering a level to whoever has earned one."""

from collections.abc import Iterable

from msgspec.structs import replace

from tablesession.model.character_class import (
    CharacterClass,
    by_class,
    class_key,
    classes_and_levels,
    lacking,
    with_lent,
)
from tablesession.model.creature import Creature
from tablesession.model.hit_dice import HIT_DICE
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.moves.play import Play
from tablesession.moves.roster import unhurt
from tablesession.names.handles import handle
from tablesession.rules.game_classes import given_by_the_game
from tablesession.words.text import fold

_MOST_OFFERS = 24


def class_of(table: Table, sheet: Sheet) -> CharacterClass | None:
    return by_class(sheet.class_, {class_key(name): found for name, found in table.prep.classes.items()})


def as_its_class_has_it(table: Table, creature: Creature) -> Creature:
    own = creature.own_sheet
    lent = None
    if found := class_of(table, own):
        lent = lacking(own, unhurt(found.at(own.level)).facing(table.settings.combat.armour_class))
    sheet = with_lent(own, lent) if lent else own
    first_class = next(iter(classes_and_levels(own.class_ or "")), own.class_ or "")
    given = given_by_the_game(table.settings.game, first_class, sheet)
    if given and found and found.levels[0].next_level is not None:
        given = replace(given, next_level=None)  # the party file's class may have a last level
    if given and (more := lacking(sheet, given)):
        sheet = with_lent(sheet, more)
        lent = with_lent(lent, more) if lent else more
    return replace(creature, sheet=sheet, lent=lent)


def followers_of_classes(table: Table) -> list[Creature]:
    """The party, and whoever took a class's figures with them to the foes."""
    return [creature for creature in table.creatures if creature.role != "foe" or creature.lent]


def follow_classes(play: Play, creatures: Iterable[Creature]) -> None:
    has_classes = play.table.prep.classes or play.table.settings.game
    concerned = [each for each in creatures if each.lent or (has_classes and each.sheet.class_)]
    play.put(*[as_its_class_has_it(play.table, each) for each in concerned])


def settle(play: Play, before: Table) -> None:
    """After a command or an edit. A new level or class changes what is lent, and XP may earn a level."""
    is_another_game = play.table.settings.game != before.settings.game
    is_a_class_edited = is_another_game or play.table.prep.classes != before.prep.classes
    if play.table.creatures is before.creatures and not is_a_class_edited:
        return
    former = before.by_id
    changed = unsettled = followers_of_classes(play.table)
    if not is_a_class_edited:
        changed = [now for now in changed if former.get(now.id) is not now]
        unsettled = [now for now in changed if not _only_counts_changed(former.get(now.id), now)]
    unsettled = [_at_its_level(play.table, former.get(now.id), now) for now in unsettled]
    unsettled = [_past_its_goal(play, former.get(now.id), now) for now in unsettled]
    play.put(*unsettled)
    follow_classes(play, unsettled)
    friends = play.table.among(now.id for now in changed)
    earners = [now for now in friends if now.id in former and _has_earned(play.table, former[now.id], now)]
    for earner in earners[:_MOST_OFFERS]:
        play.detail(f"{earner.name} has the XP for level {earner.sheet.level + 1}", "good")
        play.offer(f"level {handle(play.table, earner)}")


def _only_counts_changed(was: Creature | None, now: Creature) -> bool:
    """Wounds and shares may come to a crowd at once, and seldom touch what a class gives."""
    if was is None or was.lent != now.lent or was.role != now.role:
        return False
    sheet = now.sheet
    if now.lent and not _keeps_its_counts(sheet, now.lent):
        return False
    keeps_its_names = (
        was.sheet.counters.keys() <= sheet.counters.keys() and was.sheet.extra.keys() <= sheet.extra.keys()
    )
    return (
        keeps_its_names
        and replace(was.sheet, hp=sheet.hp, counters=sheet.counters, extra=sheet.extra) == sheet
    )


def _keeps_its_counts(sheet: Sheet, lent: Sheet) -> bool:
    if lent.hp not in (None, sheet.hp):
        return False
    return lent.counters.items() <= sheet.counters.items() and lent.extra.items() <= sheet.extra.items()


def experience(sheet: Sheet) -> int:
    return next((count for name, count in sheet.tallies.items() if fold(name) == "xp"), 0)


def is_due(sheet: Sheet) -> bool:
    return sheet.next_level is not None and experience(sheet) >= sheet.next_level


def _at_its_level(table: Table, was: Creature | None, now: Creature) -> Creature:
    """Several classes give a level, their sum where that sets a proficiency bonus. Hit dice follow it."""
    old = was.sheet if was else Sheet("")
    sheet = now.sheet
    levels = classes_and_levels(sheet.class_ or "").values()
    if levels and sheet.class_ != old.class_ and sheet.level == old.level:
        sheet = replace(sheet, level=sum(levels) if table.settings.customs.proficiency else max(levels))
    if was and sheet.level != old.level and sheet.refills.get(HIT_DICE) == old.level:
        left = max(sheet.tallies[HIT_DICE] + sheet.level - old.level, 0)
        sheet = replace(sheet.with_tally(HIT_DICE, left), refills=sheet.refills | {HIT_DICE: sheet.level})
    return now if sheet is now.sheet else replace(now, sheet=sheet)


def _past_its_goal(play: Play, was: Creature | None, now: Creature) -> Creature:
    """A sheet's own `next_level` is for one level, and goes when that is taken."""
    if was is None or now.sheet.level <= was.sheet.level:
        return now
    goal = now.own_sheet.next_level
    if goal is None or goal != was.sheet.next_level or not is_due(now.sheet):
        return now
    play.detail(f"{now.name} has passed next_level {goal}, so it is taken off the sheet", "quiet")
    return replace(now, sheet=replace(now.sheet, next_level=None))


def _has_earned(table: Table, was: Creature, now: Creature) -> bool:
    if now.status == "dead" or not is_due(now.sheet):
        return False
    if not is_due(was.sheet) or now.sheet.next_level != was.sheet.next_level:
        return True
    has_gained = experience(now.sheet) > experience(was.sheet)
    return has_gained and not _may_be_taken(table, now.sheet)


def _may_be_taken(table: Table, sheet: Sheet) -> bool:
    """A class with one `next_level` for every level cannot say whether that has had its level."""
    found = class_of(table, sheet)
    if found is None or sheet.level <= 1:
        return False
    return found.at(sheet.level - 1).next_level == sheet.next_level
