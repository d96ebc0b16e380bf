"""`check WHO SKILL vs TARGET`, which is one attack each in the games that attack with skills."""

from tablesession.commands.attacking import aiming, telling
from tablesession.commands.attacking.blows import Blow, blow
from tablesession.commands.attacking.plan import Plan
from tablesession.commands.attacking.striking import strike
from tablesession.commands.command import Call
from tablesession.model.creature import Creature
from tablesession.parsing.checks.reader import Asked, SharedReading
from tablesession.refusal import Lacking, Refusal
from tablesession.rules.attack_skill import attack_with


def is_an_attack(reading: SharedReading, first: Creature) -> bool:
    try:
        asked = reading.of(first)
    except Lacking:
        return False  # a save that the first lacks, which the rest may roll
    return isinstance(asked, Asked) and asked.target is not None


def roll_versus(call: Call, reading: SharedReading, who: list[Creature], label: str) -> None:
    each_asked = map(reading.of, aiming.able(call, who))
    blows = [_blow(asked, label) for asked in each_asked if isinstance(asked, Asked)]
    telling.foresee_blows(call, blows, blows[0].target.name, len(blows))
    strike(call, Plan(blows))


def _blow(asked: Asked, label: str) -> Blow:
    ask = asked.ask
    target = asked.target
    if target is None or target.id == ask.who.id:
        raise Refusal(f"Against whom does {ask.who.name} roll? Name someone else after `vs`.")
    if dc := ask.last("dc"):
        raise Refusal(
            f"A roll is against {target.name} or against a dc, and not both. Leave one out.",
            swaps=[(f"dc {dc.number}", "")],
        )
    return blow(ask, target, attack_with(ask), asked.system, label)
