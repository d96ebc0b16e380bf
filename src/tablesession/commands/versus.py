"""`check WHO SKILL vs TARGET`, which is one attack each in the games that attack with skills."""

from collections.abc import Sequence

from tablesession.commands.attacking import hits, riders, telling
from tablesession.commands.attacking.ammunition import use_up
from tablesession.commands.attacking.blows import Blow, Struck, blow
from tablesession.commands.command import Call
from tablesession.commands.rolling import remember_verdicts
from tablesession.moves import timers
from tablesession.moves.fight import note_acted
from tablesession.parsing.checks.reader import Asked
from tablesession.refusal import Refusal
from tablesession.rules.attack_skill import attack_with
from tablesession.rules.check import resolve


def roll_versus(call: Call, each_asked: Sequence[Asked], label: str) -> None:
    blows = [_blow(asked, label) for asked in each_asked]
    telling.foresee_blows(call, blows, blows[0].target.name, len(blows))
    struck = [Struck(each, resolve(each.check, call.play.roller)) for each in blows]
    telling.tell(call, struck)
    landed = [each for each in struck if each.hits]
    hits.offer_damage(call, landed)
    riders.offer_saves(call, landed)
    note_acted(call.play, [each.attacker for each in blows])
    use_up(call, blows)
    remember_verdicts(call, [[each.attacker] for each in blows], [each.hits for each in struck])
    timers.interrupt(call.play, [each.attacker.id for each in blows])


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
