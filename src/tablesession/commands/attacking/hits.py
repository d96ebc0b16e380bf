"""The damage of hits, as one offer."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.commands.attacking.blows import Struck
from tablesession.commands.command import Call
from tablesession.dice.notation import parse_formula
from tablesession.dice.terms import Dice, Term, modifier
from tablesession.dice.variants import doubled, maximum
from tablesession.model.table import Table
from tablesession.names.handles import handle
from tablesession.rules.registry import ability_bonus
from tablesession.words.damage_kinds import ANY_KIND
from tablesession.words.vocabulary import ABILITY_WORDS

_MOST_HITS_LISTED = 6  # on one target; more are gathered, as in 9d6
_MOST_PAIRS = 60  # in one offer, so that it stays a line that can be typed
_MORE_DICE = rf"""
    ,? [ ]? (?: (?: plus | and | \+ ) [ ]? )?
    (?: [0-9]{{1,3}} [ ] (?= \( ) )?                            # the average, as in 7 (2d6)
    \(? (?P<dice> [0-9]{{1,3}} (?: d [1-9][0-9]{{0,2}} (?: [ ]?[-+][ ]?[0-9]{{1,3}} )? )? ) \)?
    (?: [ ] {ANY_KIND} (?: [ ]damage )? | (?: [ ]\w+ )? [ ]damage )
    (?= $ | ; | , (?! [ ] (?: half | dc | if | save ) ) | [ ] (?: plus | and | \+ ) )   # and no `if`
"""


def offer_damage(call: Call, hits: Sequence[Struck]) -> None:
    """A target for whom some dice are not known has an offer of their own, for the GM to finish."""
    by_target: dict[int, list[Dice | None]] = {}
    for hit in hits:
        if _deals_damage(hit):
            by_target.setdefault(hit.blow.target.id, []).append(_damage(call.table, hit))
    pairs = []
    apart = []
    for target in call.table.among(by_target):
        known = [dice for dice in by_target[target.id] if dice]
        name = handle(call.table, target)
        if len(known) < len(by_target[target.id]):
            apart.append(f"damage {name} ")
        elif target.sheet.hp is None:
            apart.append(f"damage {name} {_added_up(known)}")
        else:
            pairs.append(f"{name} {_added_up(known)}")
    for start in range(0, len(pairs), _MOST_PAIRS):
        call.play.offer(f"damage {' '.join(pairs[start : start + _MOST_PAIRS])}")
    call.play.offer(*apart[:_MOST_PAIRS])


def _deals_damage(hit: Struck) -> bool:
    attack = hit.blow.attack
    is_only_a_rider = attack.rider and not attack.damage
    return hit.blow.strike.deals_damage and not is_only_a_rider


def _damage(table: Table, hit: Struck) -> Dice | None:
    sheet = hit.blow.attacker.sheet
    written = hit.blow.attack.damage or sheet.damage
    if not written:
        return None
    rider = re.sub(rf"^{ANY_KIND} (?: [ ]damage )?", "", hit.blow.attack.rider.lower(), flags=re.VERBOSE)
    while more := re.match(_MORE_DICE, rider, re.VERBOSE):
        written += f"+{more['dice']}"
        rider = rider[more.end() :]
    bonuses = dict.fromkeys(ABILITY_WORDS, 0)
    for word, ability in ABILITY_WORDS.items():
        if word in written and sheet.has_bonus(ability):
            bonuses[word] = ability_bonus(table.settings, sheet, ability)
    dice = _unlabelled(parse_formula(written, bonuses))
    critical = table.settings.combat.critical if hit.is_critical else "none"
    if critical == "double dice":
        return doubled(dice)
    if critical == "max":
        return Dice((modifier(maximum(dice)),))
    return dice


def _unlabelled(dice: Dice) -> Dice:
    terms = []
    for term in dice.terms:
        operands = tuple(map(_unlabelled, term.operands))
        terms.append(replace(term, label="", operands=operands))
    return Dice(tuple(term for term in terms if term.count) or (modifier(0),))


def _added_up(each: Sequence[Dice]) -> str:
    terms = [term for dice in each for term in dice.terms]
    if len(each) > _MOST_HITS_LISTED:
        terms = _gathered(terms)
    # Sheets and books write the 1 of 1d6.
    return re.sub(r"(?<![0-9])d", "1d", str(Dice(tuple(terms))))


def _gathered(terms: Sequence[Term]) -> list[Term]:
    counts: Counter[Term] = Counter()
    others = []
    for term in terms:
        if term.keep or term.operands or term.kind == "digits":
            others.append(term)
        else:
            counts[replace(term, count=1)] += term.count
    return [replace(term, count=count) for term, count in counts.items()] + others
