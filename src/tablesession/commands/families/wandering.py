"""`wandering`: switching the checks for wandering monsters, or making an extra one."""

from tablesession.commands.command import Call, Family
from tablesession.commands.rolling import foresee
from tablesession.moves import wandering
from tablesession.parsing.values import a_chance
from tablesession.refusal import Unfinished
from tablesession.rules import referee

family = Family("The clock")


@family.command(
    "wandering on/off/now", "Switch wandering checks, or roll one", "wandering off", "wandering now"
)
def wandering_(call: Call) -> None:
    """`option wandering on` brings them in. `now` is an extra check, and leaves the interval alone."""
    rules = wandering.rules(call.table)
    word = call.words.take("now", "on", "off")
    if word is None:
        raise Unfinished("Type `wandering on`, `wandering off` or `wandering now`.")
    call.finish()
    if word == "now":
        _check_now(call, rules.chance)
    elif word == "off":
        wandering.switch(call.play, on=False)
        call.play.log("Wandering checks are off")
    else:
        if call.table.wandering_due is None:  # checks that are on already keep their time
            wandering.switch(call.play, on=True)
        call.play.log(f"Wandering checks are on, every {rules.every}")


def _check_now(call: Call, chance: str) -> None:
    check = referee.chance(*a_chance(chance))
    foresee(call, [check], f"Wandering check, {chance}")
    found_something = wandering.check(call.play)
    call.outcome = "yes" if found_something else "no"
    call.value = call.play.roller.rolls[0].total
