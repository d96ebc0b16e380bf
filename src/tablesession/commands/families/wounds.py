"""`damage` and `heal`."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from tablesession.commands.amounts import roll_amount, show_working, who_before_an_amount
from tablesession.commands.command import Call, Family
from tablesession.commands.saving_throws import roll_saves
from tablesession.dice.roller import Roll
from tablesession.model.creature import Creature
from tablesession.moves import health
from tablesession.moves.amounts import amount_for, with_cause
from tablesession.names.labels import label
from tablesession.parsing.amounts import starts_an_amount
from tablesession.parsing.creatures import nobody
from tablesession.parsing.damage_save import DamageSave, lift_save
from tablesession.parsing.wounds import (
    BETWEEN_PAIRS,
    FULL,
    Scale,
    Wound,
    read_cause,
    read_wound,
    starts_a_pair,
)
from tablesession.refusal import Unfinished

family = Family("Creatures")


@family.command(
    "damage WHO DICE [each] [half|double] [WHO DICE]... [save NAME [dc N] [none]] [LABEL]",
    "Take hit points away",
    "damage g2 5",
    "damage g1,g3 2d6",
    "damage hild 1d6 pit trap",
    "damage hild 1d3+1d6 wren 1d8",
    "damage hild,wren 5d6 save vs spells",
    short="d",
    verbs=(
        "takes",
        "took",
        "suffers",
        "dmg",
        "hits TARGET for N",
        "hurts TARGET for N",
        "wounds TARGET for N",
        "deals N to TARGET",
    ),
    idioms={
        "WHO falls|fell [DEED] for DICE": "WHO DICE DEED",
        "WHO DEED [and] takes|take DICE": "WHO DICE DEED",
        "DICE [points] [of] damage|dmg to|on WHO": "WHO DICE",
    },
)
def damage(call: Call) -> None:
    """Several creatures share one roll, unless it is for `each`. With `save` the damage is rolled, then each
    save, and those who pass take half, or nothing with `none`. Halves round down, to at least 1. The label
    goes in the log. At 0 or less a foe is down and skipped; a character is down and keeps their go."""
    wounds, each = _read_pairs(call, healing=False)
    save = lift_save(call.words, call.table)
    cause = read_cause(call.words, call.table, wounds[-1], healing=False)
    amounts, rolls = _roll(call, wounds, "takes", cause, each=each)
    who = call.table.among(amounts)
    if save:
        _roll_saves(call, who, amounts, save)
    health.damage(call.play, who, amounts, cause)
    _show_working(call, wounds, rolls)


@family.command(
    "heal WHO DICE [each] [LABEL], or heal WHO full",
    "Give hit points back, up to the maximum",
    "heal hild 1d6+1",
    "heal party 1d3 each",
    "heal hild full",
    short="h",
    verbs=("regains", "recovers", "cures TARGET for N"),
    idioms={
        "WHO [is] [back] [to|at] full [hp|health]": "WHO full",
        "WHO DEED and heals|regains DICE": "WHO DICE DEED",
    },
)
def heal(call: Call) -> None:
    wounds, each = _read_pairs(call, healing=True)
    cause = read_cause(call.words, call.table, wounds[-1], healing=True)
    amounts, rolls = _roll(call, wounds, "heals", cause, each=each)
    if amounts:
        health.heal(call.play, call.table.among(amounts), amounts, cause)
    for wound in wounds:
        if wound.dice is None:
            health.heal_fully(call.play, wound.who, cause)
    _show_working(call, wounds, rolls)


def _read_pairs(call: Call, *, healing: bool) -> tuple[list[Wound], bool]:
    """Each WHO with its amount, and whether the dice are rolled for each creature."""
    words = call.words
    who = _read_who(call)
    each = words.lift("each", "apiece") is not None
    wounds = [read_wound(words, call.table, who, healing=healing)]
    while starts_a_pair(words, call.table):
        words.pass_small(*BETWEEN_PAIRS)
        wounds.append(read_wound(words, call.table, who_before_an_amount(call), healing=healing))
    return wounds, each


def _read_who(call: Call) -> list[Creature]:
    words = call.words
    length = words.left
    who = who_before_an_amount(call, avoid=(*FULL, "to", "for"))
    is_unnamed = words.left == length
    is_like_a_name = words.peek().isalpha() and words.peek() not in (*FULL, "to", "for", "by", "a")
    if is_unnamed and is_like_a_name and not starts_an_amount(words):
        raise nobody(words, call.table)
    return who


def _roll(
    call: Call, wounds: Sequence[Wound], verb: str, cause: str, *, each: bool
) -> tuple[Counter[int], list[Roll]]:
    """The points for each creature by its id, and the dice that gave them."""
    deeds = [f"{label(wound.who)} {verb} {wound.dice} {wound.scale or ''}".strip() for wound in wounds]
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
            amounts[creature.id] += _scaled(amount_for(creature, amount), wound.scale)
    if len(wounds) > 1:
        call.value = None
        call.odds = None
    elif scale := wounds[0].scale:
        _scale_the_result(call, scale)
    return amounts, rolls


def _show_working(call: Call, wounds: Sequence[Wound], rolls: Sequence[Roll]) -> None:
    show_working(call, rolls)
    for wound in wounds:
        if wound.scale:
            call.play.detail(f"{wound.scale} of {wound.dice} for {label(wound.who)}", "quiet")


def _scaled(points: int, scale: Scale | None) -> int:
    if scale == "double":
        return points * 2
    if scale == "half" and points > 0:
        return max(points // 2, 1)
    return points


def _scale_the_result(call: Call, scale: Scale) -> None:
    if call.value is not None:
        call.value = _scaled(call.value, scale)
    if call.odds:
        chances: dict[str, Fraction] = {}
        for total, chance in call.odds.items():
            points = str(_scaled(max(int(total), 0), scale))
            chances[points] = chances.get(points, 0) + chance
        call.odds = chances


def _roll_saves(call: Call, who: Sequence[Creature], amounts: Counter[int], save: DamageSave) -> None:
    """Lessen the amounts of those who pass. One who lacks the save takes it all."""
    roller = call.play.roller
    rolled = call.value
    harm = call.reading or f"{label(who)} takes {max(amounts.values())}"
    if roller.rolls:
        roller.follow_up()
    call.odds = None
    results = roll_saves(call, who, save.words)
    were_typed = {roll.typed for result in results.values() for roll in result.rolls}
    if len(were_typed) > 1:
        raise Unfinished(f"Too few faces: after the damage, type all {len(results)} saves or none of them.")
    for saver, result in results.items():
        if result.check.outcomes[result.outcome] not in ("bad", "alert"):
            amounts[saver] = 0 if save.spares else _scaled(amounts[saver], "half")
    call.reading = f"{harm}, or {'none' if save.spares else 'half'} on a save · {call.reading}"
    call.value = rolled
