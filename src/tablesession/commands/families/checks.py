"""Commands that roll to find out: checks, attacks, plain dice and the referee's rolls."""

from tablesession.commands.command import Call, Family
from tablesession.commands.rolling import roll_checks
from tablesession.parsing.checks import read_check, subjects

family = Family("Checks and dice")


@family.command(
    "check WHO WHAT [OPTIONS] [using SYSTEM]",
    "Roll a check or a saving throw",
    "check hild str+dex difficult",
    "check wren dex -1 using under = 12",
    short="c",
)
def check(call: Call) -> None:
    """WHAT is an ability, a skill, a saving throw or a ruling. In every system `bonus N` helps and
    `penalty N` hurts; `+N` and `-N` are short for them. Several creatures roll one each."""
    who = call.who(avoid=subjects(call.table))
    roll_checks(call, [read_check(call.words.fork(), call.table, creature) for creature in who])
