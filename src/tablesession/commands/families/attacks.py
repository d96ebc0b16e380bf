"""`attack`."""

from tablesession.commands.attacking.ammunition import use_up
from tablesession.commands.attacking.plan import plan_attack
from tablesession.commands.attacking.striking import strike
from tablesession.commands.checking.rolling import only_odds_are_wanted
from tablesession.commands.command import Call, Family

family = Family("Checks and dice")

_WIELDS = "swings|swing|fires|fire|shoots|shoot|throws|throw|hurls|hurl"
_CALLS = "WHO [rolls|rolled|got] [a|an] NUMBER"


@family.command(
    "attack WHO TARGETS [ATTACK] [OPTIONS]",
    "Roll to hit",
    "attack hild g2",
    "attack g1-3 hild,wren +1",
    "attack hild g2 17 6",
    short="x",
    verbs=(
        "shoots",
        "strikes",
        "stabs",
        "bites",
        "swings",
        "atk",
        "fires",
        "claws",
        "charges",
        "multiattacks",
    ),
    idioms={
        f"WHO {_WIELDS} [his|her|their|its|a|an] THING at TARGET [TEXT]": "WHO TARGET THING TEXT",
        "WHO shoots|fires|looses [an] arrow at TARGET [TEXT]": "WHO TARGET bow TEXT",
        f"{_CALLS} vs|against TARGET [for] [DICE] [damage|dmg]": "WHO TARGET NUMBER DICE",
        "WHO [makes|takes] [an] opportunity attack on|at|against TARGET": "WHO TARGET once",
        "WHO hits TARGET NUMBER for DICE": "WHO TARGET NUMBER DICE",
        "WHO crits [on] TARGET": "WHO TARGET = 20",
        "WHO hits TARGET [with] [a] nat|natural NUMBER": "WHO TARGET = NUMBER",
        "WHO hits TARGET damage DICE [DEED]": "WHO TARGET damage DICE: DEED",
        "WHO attacks TARGET [with] [a|an] NUMBER [for|and] [DICE] [damage|dmg]": "WHO TARGET NUMBER DICE",
        f"{_CALLS} to hit TARGET [for] [DICE] [damage|dmg]": "WHO TARGET NUMBER DICE",
        f"{_CALLS} to hit TARGET with [his|her|their|its|a|an] THING": "WHO TARGET THING NUMBER",
        f"{_CALLS} to hit TARGET for DICE DEED": "WHO TARGET NUMBER DICE: DEED",
    },
)
def attack(call: Call) -> None:
    """Each attacker makes their first routine, or the ATTACK named, or fewer with `once` or `1 claw`. They
    are dealt to the targets in turn, or by lot with `random`. OPTIONS are an ability, bonuses, penalties,
    `adv` and `dis`. A bare number, `rolled 17` or `17 to hit` is what a player calls, with all their own
    bonuses, and a second is their damage. Otherwise the damage is offered. WHO may be left to the selection,
    which takes in a group that has the go; `attack` alone repeats their last attack. A label follows `to` or
    a colon. Attacking pauses the attacker's task."""
    plan = plan_attack(call)
    if only_odds_are_wanted(call, len(plan.blows)):
        use_up(call, plan.blows)
    else:
        strike(call, plan)
