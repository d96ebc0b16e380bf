"""One attack by one creature on another, ready to be rolled."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from tablesession.commands.checking.rolling import labelled
from tablesession.model.attack import Attack
from tablesession.model.creature import Creature
from tablesession.model.log import Tone
from tablesession.rules import combat
from tablesession.rules.alike import unmarked
from tablesession.rules.ask import Ask
from tablesession.rules.check import Check, Result
from tablesession.rules.check_system import Strike, System

_FOR_THE_TARGET: dict[Tone, Tone] = {"good": "bad", "bad": "good"}


class Blow(Struct, frozen=True):
    attacker: Creature
    target: Creature
    attack: Attack
    strike: Strike
    to_hit: combat.ToHit | None = None  # None where the game rolls its own way

    @property
    def check(self) -> Check:
        return self.strike.check

    @property
    def likeness(self) -> object:
        """Equal for blows that have the same odds."""
        if self.to_hit:
            return self.to_hit
        return repr((unmarked(self.attacker.sheet), self.attacker.effects, self.attack, self.target.id))


class Struck(Struct, frozen=True):
    """A blow, and how it fell."""

    blow: Blow
    result: Result

    @property
    def hits(self) -> bool:
        return self.result.outcome in self.blow.strike.hits

    @property
    def is_critical(self) -> bool:
        return self.hits and self.blow.to_hit is not None and self.result.rolls[0].natural == 20


def attackers_of(blows: Iterable[Blow]) -> list[Creature]:
    return list({blow.attacker.id: blow.attacker for blow in blows}.values())


def blow(ask: Ask, target: Creature, attack: Attack, system: System, label: str) -> Blow:
    if system.own_attack and not combat.keeps_the_d20(ask.sheet, target):
        strike = system.own_attack(ask, target, attack)
        return Blow(
            ask.who, target, attack, replace(strike, check=_as_news(strike.check, ask.who, target, label))
        )
    to_hit = combat.to_hit(ask, target, attack, system)
    title = f"{ask.who.name} attacks {target.name}"
    if means := attack.name or ask.skill_name:
        title += f": {means}"
    check = _as_news(to_hit.check(title), ask.who, target, label)
    return Blow(ask.who, target, attack, Strike(check, ("hit",)), to_hit)


def _as_news(check: Check, attacker: Creature, target: Creature, label: str) -> Check:
    """A foe's hit on one of the party is bad news."""
    if attacker.side == "foes" and target.side == "party":
        tones = {outcome: _FOR_THE_TARGET.get(tone, tone) for outcome, tone in check.outcomes.items()}
        check = replace(check, outcomes=tones)
    return labelled(check, label)
