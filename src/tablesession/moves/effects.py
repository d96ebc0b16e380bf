"""Effects on creatures, and the moments at which they end."""

from collections.abc import Callable, Collection, Sequence

from msgspec.structs import replace

from tablesession.model.creature import Creature, Effect
from tablesession.model.table import Table
from tablesession.moves.play import Play
from tablesession.names.creatures import label


def lasting(table: Table, effect: Effect, seconds: int) -> Effect:
    """In a fight, whole rounds are counted from the active go."""
    effect = replace(effect, due=table.elapsed + seconds)
    if table.fight and table.fight.active and seconds % table.lengths.round == 0:
        return replace(effect, ends="rounds", anchor=table.fight.active)
    return effect


def until_go(play: Play, effect: Effect, who: Sequence[Creature], *, after: bool) -> Effect:
    """The next go of someone whose go it is now comes in the next round, even if they delay."""
    anchor = tuple(creature.id for creature in who)
    wait = play.table.lengths.round if set(anchor) <= set(play.fight.active) else 0
    return replace(effect, due=play.table.elapsed + wait, ends="after" if after else "until", anchor=anchor)


def give(play: Play, bearers: Sequence[Creature], effect: Effect) -> None:
    play.put(*(replace(bearer, effects=(*bearer.effects, effect)) for bearer in bearers))


def take(play: Play, ended: Callable[[Creature, Effect], bool], verb: str = "ends") -> None:
    """End some effects, with a line for each name."""
    losers: dict[str, dict[int, Creature]] = {}
    changed = []
    for creature in play.table.creatures:
        if lost := [effect for effect in creature.effects if ended(creature, effect)]:
            changed.append(replace(creature, effects=tuple(e for e in creature.effects if e not in lost)))
            for effect in lost:
                losers.setdefault(effect.name, {})[creature.id] = creature
    play.put(*changed)
    for name, creatures in losers.items():
        play.log(f"{label(list(creatures.values()))}: {name} {verb}")


def _end_due(play: Play, ended: Callable[[Effect], bool]) -> None:
    now = play.table.elapsed
    take(play, lambda _, effect: effect.due is not None and effect.due <= now and ended(effect))


def next_due(creatures: Sequence[Creature]) -> int | None:
    """When the clock next ends an effect."""
    effects = (effect for creature in creatures for effect in creature.effects)
    return min((e.due for e in effects if e.ends == "clock" and e.due is not None), default=None)


def clock_strikes(play: Play) -> None:
    _end_due(play, lambda effect: effect.ends == "clock")


def go_starts(play: Play, members: Collection[int]) -> None:
    _end_due(play, lambda e: e.ends in ("rounds", "until") and not set(members).isdisjoint(e.anchor))


def go_ends(play: Play, members: Collection[int]) -> None:
    _end_due(play, lambda effect: effect.ends == "after" and not set(members).isdisjoint(effect.anchor))


def round_ends(play: Play) -> None:
    """Effects whose go never came end with the round."""
    gone = set(play.fight.gone)
    _end_due(play, lambda effect: effect.ends == "rounds" or gone.isdisjoint(effect.anchor))


def fight_ends(play: Play) -> None:
    """Effects that wait for a go end now; those counted in rounds pass to the clock."""
    take(play, lambda _, effect: effect.ends in ("until", "after"))
    play.put(
        *(
            replace(creature, effects=tuple(replace(e, ends="clock", anchor=()) for e in creature.effects))
            for creature in play.table.creatures
            if creature.effects
        )
    )
    clock_strikes(play)


def time_left(table: Table, effect: Effect, *, short: bool = False) -> str:
    if effect.ends in ("until", "after"):
        who = label(table.among(effect.anchor)) or "the round's end"
        return f"until {'after ' if effect.ends == 'after' else ''}{who}"
    if effect.due is None:
        return ""
    if effect.due <= table.elapsed:
        return "<1r" if short else "ends this round"
    return table.lengths.spell(effect.due - table.elapsed, short=short)


def describe(table: Table, creature: Creature, *, short: bool = False) -> list[str]:
    """`stunned 2r`, `wounded -1 ×2`."""
    texts = []
    for effect in creature.effects:
        left = time_left(table, effect, short=short)
        left = f"for {left}" if not short and left[:1].isdigit() else left
        parts = [effect.name, f"{effect.bonus:+}" if effect.bonus else "", left, "(secret)" * effect.secret]
        texts.append(" ".join(filter(None, parts)))
    return [
        text if texts.count(text) == 1 else f"{text} ×{texts.count(text)}" for text in dict.fromkeys(texts)
    ]
