"""How much a move does to each of several creatures."""

from collections.abc import Mapping

from tablesession.model.creature import Creature

Amount = int | Mapping[int, int]  # the same for all, or each one's own by its id


def amount_for(creature: Creature, amount: Amount) -> int:
    return amount if isinstance(amount, int) else amount[creature.id]


def with_cause(deed: str, cause: str) -> str:
    return f"{deed} ({cause})" if cause else deed
