"""`ladder`: the difficulty picks the dice, and failure always costs something."""

import re
from functools import partial

from msgspec.structs import replace

from tablesession.dice.notation import parse_dice
from tablesession.dice.terms import modifier
from tablesession.model.attack import Attack
from tablesession.model.creature import Creature
from tablesession.model.log import Tone
from tablesession.names.handles import handle
from tablesession.rules.ask import Ask
from tablesession.rules.attack_skill import which_skill, with_skill
from tablesession.rules.check import Check, Throw, reaching
from tablesession.rules.check_system import HARD, Strike, System, Takes
from tablesession.rules.systems.ladder_rungs import HANDICAPS, RUNGS, rival_of, rung_of
from tablesession.words.text import fold

_OUTCOMES: dict[str, Tone] = {"success": "good", "success with a cost": "mixed", "failure with a cost": "bad"}
_LEAST = {"success": 10, "success with a cost": 7}
_WOUND = "wounded -1"
_MAGIC = re.compile(
    "magic|spell|sorcer|wizard|witch|arcan|cast|conjur|enchant|necroman|miracle|prayer|ritual"
)
_OPTIONS: dict[str, Takes] = {
    **dict.fromkeys([*RUNGS, "unready", *HANDICAPS], "nothing"),
    "vs": "a creature",
    "harder": "a number",
    "easier": "a number",
}


def _costs(ask: Ask) -> list[str]:
    """Those that fit the deed, as far as its name tells."""
    weapon = ask.attack.name if ask.attack else ""
    deed = fold(f"{ask.skill_name or ''} {ask.ruling or ''} {weapon}")
    if _MAGIC.search(deed):
        return [_WOUND, "bad position", "spell lost"]
    costs = [_WOUND, "weapon dropped", "bad position"]
    if not deed and not rival_of(ask):
        costs.append("spell lost")
    return costs


def _offers(ask: Ask, outcome: str) -> list[str]:
    offers = []
    rival = rival_of(ask)
    if rival and outcome in _LEAST:
        offers.append(f"effect {handle(ask.table, rival)} {_WOUND}")
    if outcome != "success":
        who = handle(ask.table, ask.who)
        offers += [f"effect {who} {cost}" for cost in _costs(ask)]
    return offers


def _require_a_skill(ask: Ask) -> None:
    """Against someone, a roller who has skills and no `training` must say which."""
    rival = rival_of(ask)
    is_settled = ask.skill_name or ask.last(*RUNGS) or ask.sheet.training is not None
    if rival and ask.sheet.skills and not is_settled:
        raise which_skill(ask)


def build(ask: Ask) -> Check:
    _require_a_skill(ask)
    rung = rung_of(ask)
    title = ask.title(rung.name + rung.why, *ask.without_d20("d6s", adds_dice=True))
    offers = partial(_offers, ask)
    notation = RUNGS[rung.name]
    if notation is None:
        outcome = "success" if rung.name == "effortless" else "failure with a cost"
        return Check(title, (), lambda _: outcome, _OUTCOMES, offers=offers)
    outmatched = modifier(-rung.outmatched, "outmatched")
    dice = parse_dice(notation).plus(outmatched, *ask.modifiers(), *ask.effect_dice())
    throw = Throw(dice, "needs 10, or 7 with a cost", any_total=True)
    check = reaching(title, throw, _LEAST, _OUTCOMES)
    return replace(check, offers=offers)


def _attack(ask: Ask, target: Creature, attack: Attack) -> Strike:
    ask = replace(with_skill(ask, attack), target=target, attack=attack)
    return Strike(build(ask), tuple(_LEAST), deals_damage=False)


LADDER = System(
    "ladder",
    "two d6 from a pool that the difficulty picks",
    build,
    "average",
    options=_OPTIONS,
    spellings=HARD,
    own_attack=_attack,
    needs_no_subject=True,
    skills_first=True,
)
