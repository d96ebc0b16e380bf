"""A fight from start to end: goes, rounds, and the clock that moves once a round."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.dice.notation import modifier, parse_dice
from tablesession.model import order
from tablesession.model.creature import Creature
from tablesession.model.fight import Fight, Go
from tablesession.moves import clock, effects
from tablesession.moves.play import Play
from tablesession.names.creatures import label
from tablesession.refusal import Refusal
from tablesession.words.rolls import working


def band_name(band: Sequence[Creature], *, sides: bool) -> str:
    if not sides:
        return label(band)
    return " and ".join(dict.fromkeys(creature.side for creature in band)).capitalize()


def roll_initiative(play: Play, band: Sequence[Creature]) -> tuple[Go, str]:
    """A go for the band, and its working."""
    sides = play.fight.sides
    dice = parse_dice(play.table.settings.initiative.roll)
    name = band_name(band, sides=sides)
    bonus = 0 if sides else band[0].sheet.initiative_bonus
    roll = play.roller.roll(dice.plus(modifier(bonus)), name, any_total=True)
    return Go(tuple(creature.id for creature in band), roll.total), f"{name} {working(roll)}"


def start(play: Play) -> None:
    sides = play.table.settings.initiative.mode == "side"
    present = [creature for creature in play.table.creatures if creature.here]
    bands = [band for band in order.banded(present, sides=sides) if any(c.can_go for c in band)]
    if not bands:
        raise Refusal("Nobody is here to fight. Bring someone in with `add` or `back`.")
    play.change(fight=Fight(round=1, sides=sides))
    play.log("Fight! Round 1", "heading")
    goes, rolled = [], list[int]()
    for band in bands:
        typed = next((creature.init for creature in band if creature.init is not None), None)
        if typed is None:
            go, told = roll_initiative(play, band)
            play.detail(told, "quiet")
            rolled += go.members
        else:
            go = Go(tuple(creature.id for creature in band), typed)
        goes.append(go)
    play.put(
        *(replace(creature, init=None) for creature in play.table.creatures if creature.init is not None)
    )
    play.change_fight(order=order.with_goes(play.table, (), goes), rolled=tuple(rolled))
    start_go(play)


def start_go(play: Play, *, quietly: bool = False) -> None:
    band = order.up_next(play.table, play.fight)
    members = tuple(creature.id for creature in band)
    play.change_fight(active=members, gone=play.fight.gone + members, newcomers=())
    if band and not quietly:
        play.log(f"{band_name(band, sides=play.fight.sides)} to go", "go")
    before = play.table.creatures
    effects.go_starts(play, members)
    provisional = before if play.fight.rolled else ()
    now = play.table.by_id
    play.change_fight(
        lapsed=tuple((c.id, e) for c in provisional for e in c.effects if e not in now[c.id].effects)
    )


def marker_to_top(play: Play) -> None:
    """Called numbers withdraw the first go of a rolled order, and with it the ending of any effect."""
    play.change_fight(active=(), gone=())
    top = {creature.id for creature in order.up_next(play.table, play.fight)}
    lapsed = [(bearer, effect) for bearer, effect in play.fight.lapsed if bearer in play.table.by_id]
    for bearer, effect in lapsed:
        if top.isdisjoint(effect.anchor):
            effects.give(play, [play.table.by_id[bearer]], effect)
            play.log(f"{play.table.by_id[bearer].name}: {effect.name} holds after all")
    start_go(play)
    play.change_fight(
        lapsed=play.fight.lapsed + tuple(pair for pair in lapsed if top.intersection(pair[1].anchor))
    )


def anyone_can_go(play: Play) -> bool:
    return any(creature.can_go for creature in play.table.creatures)


def must_have_a_go(play: Play) -> None:
    if play.fight and not anyone_can_go(play):
        raise Refusal("Nobody is left to go. Type `end`, or `add` someone.")


def next_go(play: Play, *, skipping: bool = False) -> None:
    """End the active go and start the next, in a new round if need be."""
    effects.go_ends(play, play.fight.active)
    play.change_fight(active=(), rolled=())
    wraps = anyone_can_go(play) and not order.up_next(play.table, play.fight)
    if wraps:
        _wrap(play)
    start_go(play, quietly=skipping and not wraps)


def next_round(play: Play) -> None:
    this_round = play.fight.round
    while play.fight.round == this_round:
        next_go(play, skipping=True)


def _wrap(play: Play) -> None:
    effects.round_ends(play)
    goes = [replace(go, delayed=0) if go.delayed else go for go in play.fight.order]
    # Initiative comes before the clock's own dice, so that typed faces go to it.
    rerolled = _reroll(play, goes) if play.table.settings.initiative.reroll else []
    if rerolled:
        again = {each for go, _ in rerolled for each in go.members}
        goes = [*order.with_goes(play.table, (), [*order.without(goes, again), *(go for go, _ in rerolled)])]
        play.change_fight(rolled=tuple(sorted(again)))
    clock.advance(play, play.table.lengths.round, through=True)
    play.change_fight(round=play.fight.round + 1, order=tuple(goes), gone=())
    play.log(f"Round {play.fight.round}", "heading")
    for _, told in rerolled:
        play.detail(told, "quiet")


def _reroll(play: Play, goes: Sequence[Go]) -> list[tuple[Go, str]]:
    bands = sorted((play.table.among(go.members) for go in goes), key=lambda b: (b[0].role == "foe", b[0].id))
    return [roll_initiative(play, band) for band in bands if any(creature.can_go for creature in band)]


def delay(play: Play) -> None:
    fight = play.fight
    last = 1 + max((go.delayed for go in fight.order), default=0)
    play.log(f"{band_name(order.acting(play.table), sides=fight.sides)}: delayed to the end of the round")
    play.change_fight(
        order=tuple(
            go if set(go.members).isdisjoint(fight.active) else replace(go, delayed=last)
            for go in fight.order
        ),
        gone=tuple(each for each in fight.gone if each not in fight.active),
        active=(),
        rolled=(),
    )
    next_go(play)


def end(play: Play) -> None:
    rounds = play.fight.round
    effects.fight_ends(play)
    play.change(fight=None)
    clock.advance(play, play.table.lengths.round, through=True)
    play.log(f"The fight ends in round {rounds}", "heading")
