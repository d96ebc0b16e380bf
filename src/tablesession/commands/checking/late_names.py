"""Refusing a label that names someone who lends a hand, and who would else roll nothing."""

from collections.abc import Sequence

from tablesession.commands.command import Call
from tablesession.model.creature import Creature
from tablesession.names.handles import handles
from tablesession.names.index import index_of
from tablesession.names.labels import label
from tablesession.parsing.clock.tasks import RACE_WORDS
from tablesession.parsing.typed.amounts import names_ahead
from tablesession.refusal import Refusal
from tablesession.words.quoting import in_quotes

_BEFORE_A_HELPER = ("with", "and", ",", "alongside")
_HELPS = ("too", "also", "helps", "helping", "assists", "assisting")
_AFTER_A_HELPER = ("", ",", "in", *RACE_WORDS)


def refuse_a_late_helper(call: Call, who: Sequence[Creature]) -> None:
    """`lift the gate with osric` takes two, though `plead with osric` does not."""
    words = call.words
    names = index_of(call.table).words
    for at in range(1, words.left - 1):
        if words.peek(at) not in _BEFORE_A_HELPER or words.peek(at + 1) not in names:
            continue
        named, rest = names_ahead(words, call.table, at + 1)
        helpers = [each for each in named if each.side == who[0].side and each not in who]
        typed = words.as_typed(words.left - rest.left - at - 1, at + 1)
        if helpers and (rest.pass_over(*_HELPS) or rest.peek() in _AFTER_A_HELPER):
            together = f"{handles(call.table, [*who, *helpers])} {words.as_typed(at)} {rest.as_typed()}"
            raise Refusal(
                f"Name {label(helpers)} at the start to take part. In quotes, a name is part of the label.",
                offers=[f"{call.command.name} {together}"],
                swaps=[(typed, in_quotes(typed))],
            )
