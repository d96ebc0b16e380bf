"""Rolling what `damage` and `heal` deal to each creature, with its halves, doubles and saves."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from tablesession.commands.amounts import roll_amount, show_working
from tablesession.commands.checking.rolling import has_passed
from tablesession.commands.checking.saving_throws import roll_saves
from tablesession.commands.command import Call
from tablesession.dice.roller import Roll
from tablesession.model.creature import Creature
from tablesession.moves.amounts import amount_for, with_cause
from tablesession.names.labels import label
from tablesession.parsing.checks.saves import SAVE_WORDS
from tablesession.parsing.checks.totals import lift_totals
from tablesession.parsing.combat.damage_save import DamageSave
from tablesession.parsing.combat.wounds import Wound
from tablesession.refusal import Unfinished
from tablesession.rules.resistances import Scale
from tablesession.rules.saves import saves_of
from tablesession.words.save_names import dangers_in, save_for


def roll_wounds(
    call: Call, wounds: Sequence[Wound], verb: str, cause: str, *, each: bool
) -> tuple[Counter[int], list[Roll]]:
    """The points for each creature by its id, and the dice that gave them."""
    deeds = [f"{_who_does(wound.who, verb)} {wound.dice} {wound.scale or ''}".strip() for wound in wounds]
    reading = with_cause(", ".join(deeds), cause)
    amounts: Counter[int] = Counter()
    rolls = []
    for wound in wounds:
        if wound.dice is None:
            continue
        whose = label(wound.who) if len(wounds) > 1 else ""
        amount, rolled = roll_amount(call, wound.who, wound.dice, reading, each=each, whose=whose)
        rolls += rolled
        for creature in wound.who:
            scale = wound.resisters.get(creature.id, wound.scale)
            amounts[creature.id] += scaled(amount_for(creature, amount), scale)
    if len(wounds) > 1 or wounds[0].resisters:
        call.value = None
        call.odds = None
    elif scale := wounds[0].scale:
        _scale_the_result(call, scale)
    return amounts, rolls


def _who_does(who: Sequence[Creature], verb: str) -> str:
    said = verb if len(who) == 1 else verb.removesuffix("s")
    return f"{label(who)} {said}"


def show_wounds_working(call: Call, wounds: Sequence[Wound], rolls: Sequence[Roll]) -> None:
    show_working(call, rolls)
    for wound in wounds:
        if wound.scale:
            call.play.detail(f"{wound.scale} of {wound.dice} for {label(wound.who)}", "quiet")


def scaled(points: int, scale: Scale | None) -> int:
    if scale == "none":
        return 0
    if scale == "double":
        return points * 2
    if scale == "half" and points > 0:
        return max(points // 2, 1)
    return points


def _scale_the_result(call: Call, scale: Scale) -> None:
    if call.value is not None:
        call.value = scaled(call.value, scale)
    if call.odds:
        chances: dict[str, Fraction] = {}
        for total, chance in call.odds.items():
            points = str(scaled(max(int(total), 0), scale))
            chances[points] = chances.get(points, 0) + chance
        call.odds = chances


def save_against_damage(call: Call, who: Sequence[Creature], amounts: Counter[int], save: DamageSave) -> None:
    """Lessen the amounts of those who pass. One who lacks the save takes it all."""
    roller = call.play.roller
    rolled = call.value
    harm = call.reading or f"{_who_does(who, 'takes')} {max(amounts.values())}"
    if roller.rolls:
        roller.follow_up()
    call.odds = None
    if not save.words.left and (name := likely_save(who[0], call.text)):
        swaps = [(word, f"{word} {name}") for word in SAVE_WORDS]
        raise Unfinished(f"A save against what? Name it, as in `save {name}`.", swaps=swaps)
    totals = lift_totals(save.words, call.table, (), who, {})
    results = roll_saves(call, who, save.words, totals=totals)
    were_typed = {roll.typed for result in results.values() for roll in result.rolls}
    if len(were_typed) > 1:
        raise Unfinished(f"Too few faces: after the damage, type all {len(results)} saves or none of them.")
    for saver, result in results.items():
        if has_passed(result):
            amounts[saver] = scaled(amounts[saver], save.on_a_pass)
    call.reading = f"{harm}, or {save.on_a_pass} on a save · {call.reading}"
    call.value = rolled


def likely_save(saver: Creature, said: str) -> str | None:
    """That against a danger which the line names, or else against spells."""
    saves = saves_of(saver.sheet)
    return next((name for name in [*sorted(dangers_in(said)), "spells"] if save_for(name, saves)), None)
