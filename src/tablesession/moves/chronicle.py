"""What the players' recap tells of fights, falls and deaths: only what their view showed."""

from collections import Counter
from collections.abc import Sequence

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.moves.play import Play
from tablesession.words.english import counted, listing


def tell_players(play: Play, before: Table) -> None:
    table = play.table
    if table.fight and not before.fight:
        _open_a_fight(play)
    elif table.fight and table.creatures is not before.creatures:
        _tell_of_joiners(play, before)
        removed = [foe for foe in before.on_side("foes") if foe.id not in table.by_id]
        if fates := _fates(removed):
            play.chronicle(fates)
    if before.fight and not table.fight:
        fates = _fates(before.creatures)
        play.chronicle(f"The fight ended: {fates}" if fates else "The fight ended")
    if table.creatures is not before.creatures:
        for creature in table.on_side("party"):
            _tell_of_friend(play, before.by_id.get(creature.id), creature)


def _is_an_open_foe(creature: Creature) -> bool:
    return creature.side == "foes" and creature.shown is not False


def _seen_fighting(table: Table) -> list[Creature]:
    return [foe for foe in table.creatures if foe.can_go and _is_an_open_foe(foe)]


def _by_kind(foes: Sequence[Creature]) -> str:
    counts = Counter(foe.kind for foe in foes)
    return listing(kind if count == 1 else counted(count, kind) for kind, count in counts.items())


def _open_a_fight(play: Play) -> None:
    foes = _seen_fighting(play.table)
    play.chronicle(f"A fight with {_by_kind(foes)}" if foes else "A fight began")


def _tell_of_joiners(play: Play, before: Table) -> None:
    known = {foe.id for foe in before.creatures if _is_an_open_foe(foe)}
    if joiners := [foe for foe in _seen_fighting(play.table) if foe.id not in known]:
        play.chronicle(f"{_by_kind(joiners)} joined the fight")


def _fates(creatures: Sequence[Creature]) -> str:
    foes = [foe for foe in creatures if _is_an_open_foe(foe)]
    fates = {
        "fell": [foe for foe in foes if foe.down],
        "fled": [foe for foe in foes if foe.fled and not foe.down],
    }
    return "; ".join(f"{_by_kind(those)} {fate}" for fate, those in fates.items() if those)


def _tell_of_friend(play: Play, was: Creature | None, now: Creature) -> None:
    if was is now or not now.is_open_friend:
        return
    if was is None:
        play.chronicle(f"{now.name} joined the party")
        return
    if now.sheet.level > was.sheet.level:
        play.chronicle(f"{now.name} reached level {now.sheet.level}")
    is_dead = now.status == "dead"
    was_dead = was.status == "dead"
    if is_dead and not was_dead:
        play.chronicle(f"{now.name} died")
    elif was_dead and not is_dead:
        play.chronicle(f"{now.name} came back to life")
    elif now.down and not was.down:
        play.chronicle(f"{now.name} fell")
