"""`wandering`: switching the checks for wandering monsters, or making an extra one."""

from tablesession.commands.checking.rolling import foresee
from tablesession.commands.command import Call, Family
from tablesession.model.wandering import MAIN
from tablesession.moves import wandering
from tablesession.parsing.settings.wandering_keys import SWITCHES
from tablesession.parsing.values import a_chance
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules import referee
from tablesession.words.english import listing
from tablesession.words.matching import same_noun
from tablesession.words.spelling import did_you_mean, slip_swaps

family = Family("The clock")


@family.command(
    "wandering on/off/now/SET",
    "Switch wandering checks, or roll one",
    "wandering off",
    "wandering now",
    idioms={
        "check|roll [for] [a] wandering [monster|monsters] [check|roll]": "now",
        "wandering [monster|monsters] check|roll [TEXT]": "TEXT now",
        "wandering monster": "now",
        "[check|roll] [for] [a] random encounter|encounters [check|roll]": "now",
        "check|roll for [an] encounter|encounters": "now",
        "encounter check|roll": "now",
        "stop|no [more] wandering [monsters|checks]": "off",
        "wandering monsters|checks off": "off",
        "wandering monsters|checks on": "on",
    },
)
def wandering_(call: Call) -> None:
    """`option wandering on` brings them in. `now` is an extra check, and leaves the interval alone.
    `wandering forest` puts the checks of `[wandering.forest]` in force, and `wandering main` the unnamed
    ones. `wandering forest now` makes one check of that set."""
    names = wandering.set_names(call.table)
    if not names:
        wandering.rules(call.table)  # which refuses, and says how to bring them in
    word = call.words.take(*SWITCHES)
    name = _read_set(call, names)
    word = word or call.words.take(*SWITCHES)
    call.finish()
    if word == "now" and name:
        with wandering.only_checking(call.play, name):
            _check_now(call)
    elif word == "now":
        _check_now(call)
    elif word == "off":
        _switch_off(call, name)
    elif word or name:
        _switch_on(call, name)
    else:
        sets = f" Or name a set: {listing(names, 'or')}." if wandering.named_sets(call.table) else ""
        raise Unfinished(f"Type `wandering on`, `wandering off` or `wandering now`.{sets}")


def _read_set(call: Call, names: list[str]) -> str | None:
    words = call.words
    words.pass_small("to", "in", "the", "on", "for", "use")
    if not wandering.named_sets(call.table):
        return MAIN if words.pass_over(MAIN) else None
    if name := same_noun(words.phrase(2).replace(" ", ""), names):  # `level 2` is level2
        words.skip(2)
        return name
    name = words.name(names)
    if name is None and words.left:
        typed = words.phrase()
        known = [*names, *SWITCHES]
        advice = did_you_mean(typed, known) or f" There is {listing(names, 'or')}."
        raise Refusal(f'No set of checks is called "{typed}".{advice}', swaps=slip_swaps(typed, known))
    words.pass_over("table", "checks")
    return name


def _switch_off(call: Call, name: str | None) -> None:
    if name and name != (call.table.wandering_set or MAIN):
        raise Refusal(f"The {name} checks are not in force.", offers=["wandering off"])
    wandering.switch(call.play, on=False)
    call.play.log("Wandering checks are off")


def _switch_on(call: Call, name: str | None) -> None:
    """Checks that are on already keep their time."""
    if name and name != (call.table.wandering_set or MAIN):
        wandering.put_in_force(call.play, name)
    elif call.table.wandering_due is None:
        wandering.switch(call.play, on=True)
    rules = wandering.rules(call.table)
    told = f"Wandering checks are on, every {rules.every}"
    if wandering.named_sets(call.table):
        told += f": {call.table.wandering_set or MAIN}, {rules.chance}"
    call.play.log(told)


def _check_now(call: Call) -> None:
    chance = wandering.rules(call.table).chance
    check = referee.chance(*a_chance(chance))
    foresee(call, [check], f"Wandering check, {chance}")
    found_something = wandering.check(call.play)
    call.outcome = "yes" if found_something else "no"
    call.value = call.play.roller.rolls[0].total
