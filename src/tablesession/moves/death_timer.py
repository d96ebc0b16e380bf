"""A game in which a character who goes down has some rounds left, kept as the effect `dying`."""

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.moves import effects
from tablesession.moves.effects import DYING
from tablesession.moves.play import Play
from tablesession.names.handles import handle
from tablesession.words.text import fold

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
            ended[now.id] = (DYING, *_SAFE)
        elif _bears(now, *_SAFE):
            ended[now.id] = (DYING,)
        elif now.down and not was.down and not _bears(now, DYING):
            _offer_the_timer(play, now, dice)
    if ended:
        effects.take(play, lambda bearer, effect: fold(effect.name) in ended.get(bearer.id, ()))


def _offer_the_timer(play: Play, fallen: Creature, dice: str) -> None:
    if len(play.offers) >= _MOST_OFFERS:
        return
    bonus = fallen.sheet.modern_or_0("con")
    rounds = f"{dice}{bonus:+}" if bonus else dice
    play.offer(f"effect {handle(play.table, fallen)} {DYING} {rounds} rounds")


def _bears(creature: Creature, *names: str) -> bool:
    return any(fold(effect.name) in names for effect in creature.effects)
