"""`attack`."""

from tablesession.commands.attacking import hits, riders, telling
from tablesession.commands.attacking.ammunition import use_up
from tablesession.commands.attacking.blows import Struck
from tablesession.commands.attacking.plan import only_odds_are_wanted, plan_attack
from tablesession.commands.command import Call, Family
from tablesession.commands.rolling import remember_verdicts
from tablesession.dice.terms import Dice
from tablesession.model.creature import ids_of
from tablesession.moves import fight, health, timers
from tablesession.rules.check import resolve
from tablesession.words.rolls import working

family = Family("Checks and dice")


@family.command(
    "attack WHO TARGETS [ATTACK] [OPTIONS]",
    "Roll to hit",
    "attack hild g2",
    "attack g1-3 hild,wren +1",
    "attack hild g2 17 6",
    short="x",
    verbs=("shoots", "strikes", "stabs", "bites", "swings", "atk", "fires", "claws", "charges"),
    idioms={
        "WHO crits [on] TARGET": "WHO TARGET = 20",
        "WHO attacks|hits TARGET [with] [a] nat|natural NUMBER": "WHO TARGET = NUMBER",
        "WHO attacks TARGET [with] [a|an] NUMBER [to] [hit] [for] [DICE]": "WHO TARGET NUMBER DICE",
        "WHO [rolls|rolled|got] [a|an] NUMBER to hit TARGET [for] [DICE]": "WHO TARGET NUMBER DICE",
        "WHO [rolls|rolled|got] [a|an] NUMBER to hit TARGET for DICE DEED": "WHO TARGET NUMBER DICE: DEED",
    },
)
def attack(call: Call) -> None:
    """Each attacker makes their first routine, or the ATTACK named. They are dealt to the targets in turn,
    or by lot with `random`. OPTIONS are an ability, bonuses, penalties, `adv` and `dis`. A bare number is
    what a player calls, with all their own bonuses, and a second is their damage. Otherwise the damage is
    offered. WHO may be left to the selection, which takes in a group that has the go; `attack` alone
    repeats their last attack. A label follows `to` or a colon. Attacking pauses the attacker's task."""
    plan = plan_attack(call)
    if only_odds_are_wanted(call, len(plan.blows)):
        use_up(call, plan.blows)
        return
    struck = [Struck(blow, resolve(blow.check, call.play.roller)) for blow in plan.blows]
    telling.tell(call, struck)
    landed = [each for each in struck if each.hits]
    if plan.damage is None:
        hits.offer_damage(call, landed)
    else:
        _deal(call, struck[0], plan.damage)
    riders.offer_saves(call, landed)
    use_up(call, plan.blows)
    attackers = list({blow.attacker.id: blow.attacker for blow in plan.blows}.values())
    hitters = {each.blow.attacker.id for each in landed}
    remember_verdicts(call, [[each] for each in attackers], [each.id in hitters for each in attackers])
    fight.note_acted(call.play, attackers)
    timers.interrupt(call.play, ids_of(attackers))


def _deal(call: Call, struck: Struck, damage: Dice) -> None:
    target = struck.blow.target
    call.reading += f" · {damage} damage on a hit"
    if target.sheet.hp is None:
        raise target.sheet.lacks("hp", 8)
    if not struck.hits:
        return
    call.play.roller.follow_up()
    roll = call.play.roller.roll(damage, "damage")
    health.damage(call.play, [target], max(roll.total, 0))
    if damage.count:
        call.play.detail(working(roll))
