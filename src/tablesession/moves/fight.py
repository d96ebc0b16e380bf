"""A fight from start to end: goes, rounds, and the clock that moves once a round."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.model import order
from tablesession.model.creature import Creature, Effect, ids_of
from tablesession.model.fight import Fight, Go
from tablesession.moves import clock, effects
from tablesession.moves.initiative_roll import Rolled, band_name, roll_initiative
from tablesession.moves.play import Play
from tablesession.refusal import Refusal


def _any_can_go(creatures: Sequence[Creature]) -> bool:
    return any(creature.can_go for creature in creatures)


def start(play: Play) -> None:
    sides = play.table.settings.initiative.by_side
    able = [creature for creature in play.table.creatures if creature.can_go]
    bands = order.banded(able, sides=sides)
    if not bands:
        raise Refusal("Nobody is here to fight. Bring someone in with `add` or `back`.")
    play.change(fight=Fight(round=1, sides=sides))
    play.log("Fight! Round 1", "heading")
    goes = []
    rolled_for: list[int] = []
    rolls = []
    for band in bands:
        typed = [creature.init for creature in band if creature.init is not None]
        if typed:
            goes.append(Go(ids_of(band), typed[0]))
        else:
            rolled = roll_initiative(play, band)
            rolls.append(rolled)
            goes.append(rolled.go)
            rolled_for += rolled.go.members
    _tell_rolls(play, rolls)
    called = [creature for creature in play.table.creatures if creature.init is not None]
    play.put(*(replace(creature, init=None) for creature in called))
    play.change_fight(order=order.with_goes(play.table, (), goes), rolled=tuple(rolled_for))
    start_go(play)


def _tell_rolls(play: Play, rolls: Sequence[Rolled]) -> None:
    if rolls:
        play.detail(" · ".join(rolled.working for rolled in rolls), "quiet")


def note_acted(play: Play, who: Sequence[Creature]) -> None:
    """A side shares one go, so the GM needs telling who has had their part of it."""
    fight = play.table.fight
    if fight is None or not fight.sides:
        return
    acted = {*fight.acted, *ids_of(who)}
    play.change_fight(acted=tuple(each for each in fight.active if each in acted))


def start_go(play: Play) -> None:
    band = order.up_next(play.table, play.fight)
    members = ids_of(band)
    play.change_fight(active=members, gone=play.fight.gone + members, newcomers=(), acted=())
    if band:
        play.log(f"{band_name(band, sides=play.fight.sides)} to go", "go")
    before = play.table.creatures
    effects.go_starts(play, members)
    # The first go of a rolled order may yet be withdrawn, so what it ended is remembered.
    lapsed = _lost_since(play, before) if play.fight.rolled else ()
    play.change_fight(lapsed=lapsed)


def _lost_since(play: Play, before: Sequence[Creature]) -> tuple[tuple[int, Effect], ...]:
    lost = []
    for creature in before:
        for effect in creature.effects:
            if effect not in play.table.by_id[creature.id].effects:
                lost.append((creature.id, effect))
    return tuple(lost)


def marker_to_top(play: Play) -> None:
    """Called numbers withdraw the first go of a rolled order, and with it the ending of any effect."""
    play.change_fight(active=(), gone=())
    top = set(ids_of(order.up_next(play.table, play.fight)))
    still_lapsed = []
    for bearer_id, effect in play.fight.lapsed:
        bearer = play.table.by_id.get(bearer_id)
        if bearer is None:
            continue
        if top.isdisjoint(effect.anchor):
            effects.give(play, [bearer], effect)
            play.log(f"{bearer.name}: {effect.name} holds after all")
        else:
            still_lapsed.append((bearer_id, effect))
    start_go(play)
    play.change_fight(lapsed=(*play.fight.lapsed, *still_lapsed))


def anyone_can_go(play: Play) -> bool:
    return _any_can_go(play.table.creatures)


def must_have_a_go(play: Play) -> None:
    if play.fight and not anyone_can_go(play):
        raise Refusal("Nobody is left to go. Type `end`, or `add` someone.")


def next_go(play: Play) -> None:
    """End the active go and start the next, in a new round if need be."""
    effects.go_ends(play, play.fight.active)
    play.change_fight(active=(), rolled=())
    wraps = anyone_can_go(play) and not order.up_next(play.table, play.fight)
    if wraps:
        _wrap(play)
    start_go(play)


def next_round(play: Play) -> None:
    """The goes that are left pass as one, so that a long order costs no more than its length."""
    if skipped := ids_of(order.yet_to_go(play.table, play.fight)):
        effects.go_ends(play, play.fight.active)
        play.change_fight(active=skipped, gone=play.fight.gone + skipped, newcomers=(), acted=(), lapsed=())
        effects.go_starts(play, skipped)
    next_go(play)


def _wrap(play: Play) -> None:
    effects.round_ends(play)
    # The new order stands before the clock moves: typed faces go to initiative, not to the clock's own
    # dice, and whoever the clock brings into the fight finds a place in the round to come.
    goes = tuple(replace(go, delayed=0) for go in play.fight.order)
    play.change_fight(order=goes, gone=())
    rerolled = _reroll(play) if play.table.settings.initiative.reroll else []
    clock.advance(play, play.table.lengths.round, through=True)
    play.change_fight(round=play.fight.round + 1)
    play.log(f"Round {play.fight.round}", "heading")
    _tell_rolls(play, rerolled)


def _reroll(play: Play) -> list[Rolled]:
    """Roll again for each band that can go. The others keep their numbers."""
    bands = [play.table.among(go.members) for go in play.fight.order]
    bands.sort(key=lambda band: order.party_first(band[0]))
    rerolled = [roll_initiative(play, band) for band in bands if _any_can_go(band)]
    new_goes = [rolled.go for rolled in rerolled]
    rolled_for = order.members_of(new_goes)
    kept = order.without(play.fight.order, rolled_for)
    play.change_fight(
        order=order.with_goes(play.table, (), [*kept, *new_goes]), rolled=tuple(sorted(rolled_for))
    )
    return rerolled


def delay(play: Play) -> None:
    fight = play.fight
    active = set(fight.active)
    last_place = 1 + max(go.delayed for go in fight.order)
    goes = [go if active.isdisjoint(go.members) else replace(go, delayed=last_place) for go in fight.order]
    play.log(f"{band_name(order.acting(play.table), sides=fight.sides)}: delayed to the end of the round")
    play.change_fight(order=tuple(goes), gone=order.excluding(fight.gone, active), active=())
    next_go(play)


def end(play: Play) -> None:
    rounds = play.fight.round
    effects.fight_ends(play)
    play.change(fight=None)
    clock.advance(play, play.table.lengths.round, through=True)
    play.log(f"The fight ends in round {rounds}", "heading")
