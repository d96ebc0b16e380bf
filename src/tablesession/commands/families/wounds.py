"""`damage` and `heal`."""

import re

from msgspec.structs import replace

from tablesession.commands.amounts import who_before_an_amount
from tablesession.commands.command import Call, Family
from tablesession.commands.fighting.resisting import (
    lift_ruling,
    offer_regeneration,
    resisted,
    tell_of_resistances,
)
from tablesession.commands.fighting.wound_rolls import roll_wounds, save_against_damage, show_wounds_working
from tablesession.model.creature import Creature
from tablesession.moves import health
from tablesession.parsing.combat.damage_save import lift_save
from tablesession.parsing.combat.wound_labels import read_cause
from tablesession.parsing.combat.wounds import FULL, Wound, read_wound, starts_a_pair
from tablesession.parsing.typed.amounts import starts_an_amount
from tablesession.parsing.typed.asides import aside_at, without_brackets
from tablesession.parsing.who.creatures import living
from tablesession.parsing.who.nobody import nobody
from tablesession.refusal import Refusal
from tablesession.words.damage_kinds import is_only_a_kind, kinds_in
from tablesession.words.vocabulary import SEPARATORS

family = Family("Creatures")

_OR_TAKE = "or take|takes DICE [DEED]"


@family.command(
    "damage WHO DICE [each] [half|double|resisted] [WHO DICE]... [save NAME [dc N] [none]] [LABEL]",
    "Take hit points away",
    "damage g2 5",
    "damage g1,g3 2d6",
    "damage hild 1d6 pit trap",
    "damage hild 1d3+1d6 wren 1d8",
    "damage hild,wren 5d6 save vs spells none",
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
        "WHO attacks TARGET and hits [him|her|it|them] for DICE": "TARGET DICE",
        "WHO hits ONE [twice] for NUMBER and COUNT": "ONE NUMBER + COUNT",
        "WHO crits [on] TARGET for NUMBER": "TARGET NUMBER critical",
        "WHO crits [on] TARGET NUMBER damage|dmg": "TARGET NUMBER critical",
        "WHO does|do DICE [damage|dmg] to TARGET": "TARGET DICE",
        "WHO hits TARGET with [his|her|their|its] THING for DICE [TEXT]": "TARGET DICE TEXT THING",
        f"WHO [must] save|saves TEXT {_OR_TAKE}": "WHO DICE DEED save TEXT none",
        f"WHO [must] [make|makes] [a|an] TEXT save {_OR_TAKE}": "WHO DICE DEED TEXT save none",
        "WHO [save] ABILITY [save] dc NUMBER DICE [DEED] [for] half": "WHO DICE DEED save ABILITY dc NUMBER",
        "THING [on|at] WHO [for] DICE save TEXT": "WHO DICE THING save TEXT",
        "THING DICE [on|at|to] WHO save TEXT": "WHO DICE THING save TEXT",
        "WHO falls|fell [DEED] for DICE": "WHO DICE DEED",
        "WHO DEED [and] takes|take DICE": "WHO DICE DEED",
        "DICE [points] [of] damage|dmg to|on WHO": "WHO DICE",
    },
)
def damage(call: Call) -> None:
    """Several creatures share one roll, unless it is for `each`. With `save` the damage is rolled, then each
    save, and those who pass take half, or nothing with `none`. Halves round down, to at least 1. `totals`
    are the saves as players call them. The label goes in the log. If it is a kind such as fire, a sheet's
    plain resistance, immunity or vulnerability counts, unless the line says `unresisted`; `resisted` also
    counts one with a condition. At 0 or less a foe is down and skipped; a character is down and keeps their
    go."""
    _open_an_aside(call)
    ruling = lift_ruling(call.words)
    wounds, each = _read_pairs(call, healing=False)
    save = lift_save(call.words, call.table)
    cause = read_cause(call.words, call.table, wounds[-1], healing=False)
    cause_of_all = ", ".join(filter(None, [*(wound.kind for wound in wounds), cause]))
    wounds = _with_kinds(wounds, cause)
    if ruling or is_only_a_kind(cause):
        wounds = resisted(wounds, ruling)
    amounts, rolls = roll_wounds(call, wounds, "takes", cause_of_all, each=each)
    who = call.table.among(amounts)
    if save:
        save_against_damage(call, who, amounts, save)
    health.damage(call.play, who, amounts, cause_of_all)
    if any(last.target in amounts for last in call.table.hit_just_now):
        call.play.change(last_attacks=call.table.with_no_damage_awaited())
    show_wounds_working(call, wounds, rolls)
    tell_of_resistances(call, wounds, ruling)
    offer_regeneration(call, who)


def _with_kinds(wounds: list[Wound], cause: str) -> list[Wound]:
    """The label gives the kind of each wound that has none of its own."""
    kinds = kinds_in(cause)
    if len(kinds) != 1:
        return wounds
    [kind] = kinds
    return [replace(wound, kind=wound.kind or kind) for wound in wounds]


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
    _open_an_aside(call)
    wounds, each = _read_pairs(call, healing=True)
    living([creature for wound in wounds for creature in wound.who])
    cause = read_cause(call.words, call.table, wounds[-1], healing=True)
    amounts, rolls = roll_wounds(call, wounds, "heals", cause, each=each)
    if amounts:
        health.heal(call.play, call.table.among(amounts), amounts, cause)
    for wound in wounds:
        if wound.dice is None:
            health.heal_fully(call.play, wound.who, cause)
    show_wounds_working(call, wounds, rolls)


def _open_an_aside(call: Call) -> None:
    """`8 (half)` is `8 half`. Dice in brackets only say how the amount came about."""
    at = aside_at(call.words)
    if at is not None and not re.search(r"\dd\d", call.words.keys(skip=at)):
        call.words = without_brackets(call.words, at)


def _read_pairs(call: Call, *, healing: bool) -> tuple[list[Wound], bool]:
    """Each WHO with its amount, and whether the dice are rolled for each creature."""
    words = call.words
    who = _read_who(call)
    each = words.lift("each", "apiece") is not None
    wounds = _read_wounds(call, who, healing=healing)
    while starts_a_pair(words, call.table):
        words.pass_small(*SEPARATORS)
        wounds += _read_wounds(call, who_before_an_amount(call), healing=healing)
    return wounds, each


def _read_wounds(call: Call, who: list[Creature], *, healing: bool) -> list[Wound]:
    """There are two in `7 slashing and 4 fire`."""
    wounds = [read_wound(call.words, call.table, who, healing=healing)]
    while wounds[-1].kind:
        wounds.append(read_wound(call.words, call.table, who, healing=healing))
    if len(wounds) > 1 and wounds[-1].scale:
        raise Refusal(f"Is `{wounds[-1].scale}` for all of it, or the last kind? Give each its own line.")
    return wounds


def _read_who(call: Call) -> list[Creature]:
    words = call.words
    length = words.left
    who = who_before_an_amount(call, avoid=(*FULL, "to", "for"))
    is_unnamed = words.left == length
    is_like_a_name = words.peek().isalpha() and words.peek() not in (*FULL, "to", "for", "by", "a")
    if is_unnamed and is_like_a_name and not starts_an_amount(words):
        raise nobody(words, call.table)
    return who
