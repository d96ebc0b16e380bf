"""What the players' recap tells of fights, falls, deaths and gains: only what their view showed."""

from collections import Counter
from collections.abc import Sequence

from tablesession.model.creature import Creature
from tablesession.model.fight import Fight
from tablesession.model.order import members_of
from tablesession.model.table import Table
from tablesession.moves.play import Play
from tablesession.names.labels import label
from tablesession.words.coins import short_name
from tablesession.words.english import counted, listing
from tablesession.words.matching import same_noun

_FATES = {"fallen": "fell", "fled": "fled", "surrendered": "surrendered", "helpless": "lay helpless"}
_SUPPLIES = (
    "rations, iron rations, standard rations, food, water, arrows, bolts, crossbow bolts, quarrels, "
    "sling stones, bullets, oil, oil flasks, flasks of oil, spikes, iron spikes"
)


def tell_of_gain(play: Play, who: Sequence[Creature], count: int, thing: str) -> None:
    """Each of them has gained so many."""
    friends = [creature for creature in who if creature.is_open_friend]
    if friends and _is_worth_telling(play.table, thing):
        each = " each" if len(friends) > 1 else ""
        play.chronicle(f"{label(friends)} gained {_so_many(count, thing)}{each}")


def tell_of_shares(play: Play, takers: Sequence[Creature], total: int, thing: str) -> None:
    if len(takers) == 1 and not short_name(thing):
        tell_of_gain(play, takers, total, thing)
    elif takers and _is_worth_telling(play.table, thing):
        play.chronicle(f"Shared {_so_many(total, thing)}")


def _so_many(count: int, thing: str) -> str:
    return f"{count:,} {'XP' if short_name(thing) == 'xp' else thing}"


def _is_worth_telling(table: Table, thing: str) -> bool:
    """Coins and experience always are. Starting kit is not, nor what is bought to be used up."""
    if short_name(thing):
        return True
    supplies = [*_SUPPLIES.split(", "), *table.settings.light_kinds]
    return _has_begun(table) and not same_noun(thing, supplies)


def _has_begun(table: Table) -> bool:
    """Until there is a room, a foe or a moment gone by, the party is still being written down."""
    return bool(table.elapsed or table.visited or table.fight or table.on_side("foes"))


def tell_of_turncoats(play: Play, crossing: Sequence[Creature]) -> None:
    """They are on their new side."""
    if seen := [creature for creature in crossing if creature.shown is not False and _has_begun(play.table)]:
        deed = "joined" if seen[0].side == "party" else "turned against"
        play.chronicle(f"{label(seen)} {deed} the party")


def tell_players(play: Play, before: Table) -> None:
    table = play.table
    if table.fight and not before.fight:
        _open_a_fight(play)
    elif before.fight and not table.fight:
        fates = _fates(_in_the_order(before, before.fight))
        play.chronicle(f"The fight ended: {fates}" if fates else "The fight ended")
    elif before.fight and table.creatures is not before.creatures:
        _tell_of_comings_and_goings(play, before, before.fight)
    if table.creatures is not before.creatures:
        for creature in table.on_side("party"):
            _tell_of_friend(play, before.by_id.get(creature.id), creature)


def _is_an_open_foe(creature: Creature) -> bool:
    return creature.side == "foes" and creature.shown is not False


def _seen_fighting(creatures: Sequence[Creature]) -> list[Creature]:
    return [foe for foe in creatures if foe.can_go and _is_an_open_foe(foe)]


def _in_the_order(table: Table, fight: Fight) -> list[Creature]:
    """Those who had fallen before it began are no part of a fight."""
    members = members_of(fight.order)
    return [creature for creature in table.creatures if creature.id in members]


def _by_kind(foes: Sequence[Creature]) -> str:
    """One of several Goblins is `1 Goblin`, and the only Ogre is `Ogre`."""
    counts = Counter(foe.kind for foe in foes)
    unnumbered = {foe.kind for foe in foes if foe.name == foe.kind}
    told = []
    for kind, count in counts.items():
        is_the_only_one = count == 1 and kind in unnumbered
        told.append(kind if is_the_only_one else counted(count, kind))
    return listing(told)


def _open_a_fight(play: Play) -> None:
    foes = _seen_fighting(play.table.creatures)
    play.chronicle(f"A fight with {_by_kind(foes)}" if foes else "A fight began")


def _tell_of_comings_and_goings(play: Play, before: Table, fight: Fight) -> None:
    was = before.by_id
    now = play.table.by_id
    changed = [creature for creature in play.table.creatures if creature is not was.get(creature.id)]
    newly_open = [each for each in changed if each.id not in was or not _is_an_open_foe(was[each.id])]
    if joiners := _seen_fighting(newly_open):
        play.chronicle(f"{_by_kind(joiners)} joined the fight")
    if was.keys() <= now.keys():
        return
    if fates := _fates([foe for foe in _in_the_order(before, fight) if foe.id not in now]):
        play.chronicle(fates)


def _fates(creatures: Sequence[Creature]) -> str:
    foes = [foe for foe in creatures if _is_an_open_foe(foe)]
    fates = {told: [foe for foe in foes if foe.fate == fate] for fate, told in _FATES.items()}
    return "; ".join(f"{_by_kind(those)} {fate}" for fate, those in fates.items() if those)


def _tell_of_friend(play: Play, was: Creature | None, now: Creature) -> None:
    if was is now or not now.is_open_friend:
        return
    if was is None:
        if _has_begun(play.table):
            play.chronicle(f"{now.name} joined the party")
        return
    is_dead = now.status == "dead"
    was_dead = was.status == "dead"
    if is_dead and not was_dead:
        play.chronicle(f"{now.name} died")
    elif was_dead and not is_dead:
        play.chronicle(f"{now.name} came back to life")
    elif now.down and not was.down:
        play.chronicle(f"{now.name} fell")
