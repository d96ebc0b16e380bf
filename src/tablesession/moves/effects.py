"""Effects on creatures, and the moments at which they end."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from operator import attrgetter

from msgspec.structs import replace

from tablesession.model.creature import HELPLESS_BY_DEFAULT, SURPRISED, Creature, Effect, Tick, ids_of
from tablesession.model.table import Table
from tablesession.moves.play import Play
from tablesession.moves.source import Pace, Source
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.words.text import fold

EDGE_NAMES = {"adv": "advantage", "dis": "disadvantage"}
DYING = "dying"


def lasting(table: Table, effect: Effect, seconds: int) -> Effect:
    """In a fight, whole rounds are counted from the active go."""
    effect = replace(effect, due=table.elapsed + seconds)
    if table.fight and table.fight.active and seconds % table.lengths.round == 0:
        return replace(effect, ends="rounds", anchor=table.fight.active)
    return effect


def until_go(play: Play, effect: Effect, who: Sequence[Creature], *, after: bool) -> Effect:
    """The next go of someone whose go it is now comes in the next round, even if they delay."""
    anchor = ids_of(who)
    due = play.table.elapsed
    if set(anchor) <= set(play.fight.active):
        due += play.table.lengths.round
    return replace(effect, due=due, ends="after" if after else "until", anchor=anchor)


def give(play: Play, bearers: Sequence[Creature], effect: Effect) -> None:
    play.put(*(replace(bearer, effects=(*bearer.effects, effect)) for bearer in bearers))


def take(
    play: Play, ended: Callable[[Creature, Effect], bool], verb: str = "ends", *, by_time: bool = False
) -> None:
    """End some effects, with a line for each name."""
    losers: dict[str, dict[int, Creature]] = {}
    changed = []
    for creature in play.table.creatures:
        lost = [effect for effect in creature.effects if ended(creature, effect)]
        if not lost:
            continue
        kept = tuple(effect for effect in creature.effects if effect not in lost)
        changed.append(replace(creature, effects=kept))
        is_past_caring = creature.status == "dead" or (creature.role == "foe" and creature.down)
        if is_past_caring and verb == "ends":
            continue
        for effect in lost:
            losers.setdefault(effect.name, {})[creature.id] = creature
    play.put(*changed)
    for name, creatures in losers.items():
        who = list(creatures.values())
        if by_time and fold(name) == DYING:
            play.announce(f"{label(who)}: {name}, and the time is up", "bad")
            play.offer(f"dead {handles(play.table, who)}")
        else:
            play.log(f"{label(who)}: {name} {verb}")


def relieve(play: Play, who: Sequence[Creature], name: str) -> None:
    """End the effect of this name on these creatures."""
    bearers = {creature.id for creature in who if creature.effects}
    if bearers:
        take(play, lambda creature, effect: creature.id in bearers and effect.name == name)


def _end_due(play: Play, ends_now: Callable[[Effect], bool]) -> None:
    now = play.table.elapsed

    def ended(bearer: Creature, effect: Effect) -> bool:
        is_due = effect.due is not None and effect.due <= now
        return is_due and ends_now(effect)

    take(play, ended, by_time=True)


def _end_by_the_clock(play: Play) -> None:
    _end_due(play, lambda effect: effect.ends == "clock")


def _end_with_go(play: Play, members: Collection[int], *endings: str) -> None:
    going = set(members)
    _end_due(play, lambda effect: effect.ends in endings and not going.isdisjoint(effect.anchor))


def go_starts(play: Play, members: Collection[int]) -> None:
    _end_with_go(play, members, "rounds", "until")


def go_ends(play: Play, members: Collection[int]) -> None:
    _end_with_go(play, members, "after")


def _is_for_one_round(effect: Effect) -> bool:
    return effect.due is None and effect.name.lower() == SURPRISED


def round_ends(play: Play) -> None:
    """Effects whose go never came end with the round."""
    gone = set(play.fight.gone)
    take(play, lambda _, effect: _is_for_one_round(effect))
    _end_due(play, lambda effect: effect.ends == "rounds" or gone.isdisjoint(effect.anchor))


def fight_ends(play: Play) -> None:
    """Effects that wait for a go end now; those counted in rounds pass to the clock."""
    take(play, lambda _, effect: effect.waits_for_a_go or _is_for_one_round(effect))
    play.put(*(_on_the_clock(creature) for creature in play.table.creatures if creature.effects))
    _end_by_the_clock(play)


def _on_the_clock(creature: Creature) -> Creature:
    unanchored = tuple(replace(effect, ends="clock", anchor=()) for effect in creature.effects)
    return replace(creature, effects=unanchored)


def _next_ending(table: Table, pace: Pace) -> int | None:
    endings = []
    for creature in table.creatures:
        for effect in creature.effects:
            if effect.ends == "clock" and effect.due is not None:
                endings.append(effect.due)
    return min(endings, default=None)


SOURCE = Source(
    next_due=_next_ending,
    happen=lambda play, _: _end_by_the_clock(play),
    reads=attrgetter("lineup"),
)


def _time_left(table: Table, effect: Effect, *, short: bool) -> str:
    if effect.waits_for_a_go:
        who = label(table.among(effect.anchor)) or "the round's end"
        return f"until after {who}" if effect.ends == "after" else f"until {who}"
    if effect.due is None:
        return ""
    if effect.due <= table.elapsed:
        return "<1r" if short else "ends this round"
    left = table.lengths.spell(effect.due - table.elapsed, short=short)
    return left if short else f"for {left}"


def _tick_in_words(tick: Tick, *, short: bool) -> str:
    every = tick.every.removeprefix("1 ")
    if short:
        sign = "+" if tick.heals else "-"
        return f"{sign}{tick.dice}hp/{every}"
    if tick.heals:
        return f"heal {tick.dice} every {every}"
    damage = f"{tick.kind} damage".strip()
    return f"{tick.dice} {damage} every {every}"


def _what_it_does(effect: Effect, *, short: bool) -> list[str]:
    """What its name says already is not said again."""
    name = fold(effect.name)
    parts = []
    if effect.armour:
        parts.append(f"{effect.armour:+} ac")
    if effect.bonus:
        parts.append(f"{effect.bonus:+}")
    if effect.dice:
        parts.append(effect.dice)
    if effect.edge and name != EDGE_NAMES[effect.edge]:
        parts.append(effect.edge)
    if effect.helpless and name not in HELPLESS_BY_DEFAULT:
        parts.append("helpless")
    if effect.tick:
        parts.append(_tick_in_words(effect.tick, short=short))
    return parts


def _in_words(table: Table, effect: Effect, *, short: bool) -> str:
    parts = [effect.name]
    if deeds := _what_it_does(effect, short=short):
        gap = " " if short else ", "
        parts.append(gap.join(deeds))
    if left := _time_left(table, effect, short=short):
        parts.append(left)
    if effect.secret:
        parts.append("(secret)")
    return " ".join(parts)


def describe(table: Table, creature: Creature, *, short: bool = False) -> list[str]:
    """`stunned 2r`, `wounded -1 ×2`."""
    if not creature.effects:
        return []
    texts = Counter(_in_words(table, effect, short=short) for effect in creature.effects)
    return [text if count == 1 else f"{text} ×{count}" for text, count in texts.items()]
