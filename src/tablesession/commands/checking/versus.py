"""`check WHO SKILL vs TARGET`, which is one attack each in the games that attack with skills."""

from collections.abc import Sequence

from tablesession.commands.attacking import telling
from tablesession.commands.attacking.blows import Blow, blow
from tablesession.commands.attacking.striking import strike
from tablesession.commands.command import Call
from tablesession.parsing.checks.reader import Asked
from tablesession.refusal import Refusal
from tablesession.rules.attack_skill import attack_with


def roll_versus(call: Call, each_asked: Sequence[Asked], label: str) -> None:
    blows = [_blow(asked, label) for asked in each_asked]
    telling.foresee_blows(call, blows, blows[0].target.name, len(blows))
    strike(call, blows)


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
