"""A game in which a character who goes down has some rounds left, kept as the effect `dying`."""

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.moves import effects
from tablesession.moves.play import Play
from tablesession.names.handles import handle
from tablesession.words.text import fold

_DYING = "dying"
_SAFE = ("stable", "stabilized", "stabilised")
_MOST_OFFERS = 12


def settle(play: Play, before: Table) -> None:
    if play.table.creatures is before.creatures:
        return
    dice = play.table.settings.customs.death_timer
    if dice is None:
        return
    ended: dict[int, tuple[str, ...]] = {}
    for now in play.table.on_side("party"):
        was = before.by_id.get(now.id, now)
        if was is now or now.status == "dead":
            continue
        if was.down and not now.down:
            ended[now.id] = (_DYING, *_SAFE)
        elif _bears(now, *_SAFE):
            ended[now.id] = (_DYING,)
        elif now.down and len(play.offers) < _MOST_OFFERS:
            _offer_what_is_due(play, before, was, now, dice)
    if ended:
        effects.take(play, lambda bearer, effect: fold(effect.name) in ended.get(bearer.id, ()))


def _offer_what_is_due(play: Play, before: Table, was: Creature, now: Creature, dice: str) -> None:
    if _bears(now, _DYING):
        return
    if not was.down:
        bonus = now.sheet.modern_or_0("con")
        rounds = f"{dice}{bonus:+}" if bonus else dice
        play.offer(f"effect {handle(play.table, now)} {_DYING} {rounds} rounds")
    elif _bears(was, _DYING) and play.table.elapsed > before.elapsed:
        play.announce(f"{now.name}'s death timer RUNS OUT", "alert")
        play.offer(f"dead {handle(play.table, now)}")


def _bears(creature: Creature, *names: str) -> bool:
    return any(fold(effect.name) in names for effect in creature.effects)
