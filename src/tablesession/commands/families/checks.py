"""`check`: a check or a saving throw, in any system."""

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
    verbs=("tries", "tests", "makes", "saves"),
)
def check(call: Call) -> None:
    """WHAT is an ability, a skill, a saving throw or a ruling. In every system `bonus N` helps and
    `penalty N` hurts; `+N` and `-N` are short for them. Several creatures roll one each."""
    who = call.who(avoid=subjects(call.table))
    checks = []
    for creature in who:
        words = call.words.fork()  # each reads the same words against their own sheet
        checks.append(read_check(words, call.table, creature))
    roll_checks(call, checks, [[creature] for creature in who])
