"""One check for like creatures, so that a horde is read and weighed once."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from tablesession.model.creature import Creature, Effect
from tablesession.model.sheet import Sheet
from tablesession.rules.check import Check


class SharedChecks:
    """Creatures are alike if only their numbers and hit points differ, on which no check depends."""

    def __init__(self, build: Callable[[Creature], Check]) -> None:
        self._build = build
        self._models: dict[tuple[str, str, tuple[Effect, ...]], tuple[Creature, Check]] = {}

    def of(self, creature: Creature) -> Check:
        key = creature.kind, creature.role, creature.effects
        if key in self._models:
            model, check = self._models[key]
            if unmarked(model.sheet) == unmarked(creature.sheet):
                return self._handed_on(check, model, creature)
        check = self._build(creature)
        if _is_named_only_at_the_start(creature, check):
            self._models[key] = creature, check
        return check

    def _handed_on(self, check: Check, model: Creature, creature: Creature) -> Check:
        def offers(outcome: str) -> Sequence[str]:
            """They name the roller, so where there are any the creature's own check gives them."""
            return check.offers(outcome) and self._build(creature).offers(outcome)

        title = creature.name + check.title.removeprefix(model.name)
        return replace(check, title=title, offers=offers)


def unmarked(sheet: Sheet) -> Sheet:
    """The sheet without what tells one of a kind from the next."""
    return replace(sheet, name="", hp=None, max_hp=None, temp_hp=0)


def _is_named_only_at_the_start(creature: Creature, check: Check) -> bool:
    name = creature.name
    texts = [check.title.removeprefix(name), *(throw.needs for throw in check.throws)]
    return check.title.startswith(name) and not any(name in text for text in texts)
