"""The attack with a d20: what is added to it, and what it has to reach."""

import re

from msgspec import Struct
from msgspec.structs import replace

from tablesession.dice.terms import Dice, Term, modifier
from tablesession.model.attack import NO_ABILITY, Attack, names_a_weapon
from tablesession.model.creature import Creature
from tablesession.model.hit_dice import HitDice, hit_dice_of
from tablesession.model.log import Tone
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.refusal import Lacking
from tablesession.rules import registry
from tablesession.rules.ask import Ask, net
from tablesession.rules.check import Check, Throw, Values
from tablesession.rules.check_system import System

_OUTCOMES: dict[str, Tone] = {"hit": "good", "miss": "bad"}
_TO_REACH = 20  # where the defence is added to the roll
_WORST_DESCENDING = 10
_NATURALS = {20: "hit", 1: "miss"}
_MAGIC_PLUSES = range(1, 6)
_NO_FACE = 0  # of the d20, where only a total was called


class ToHit(Struct, frozen=True):
    d20: Term
    own: tuple[Term, ...]  # what a player adds before calling a number
    unknown: tuple[Term, ...]  # what the app adds to a called number
    needs: int
    naturals: bool

    @property
    def dice(self) -> Dice:
        return Dice((self.d20,)).plus(*self.own, *self.unknown)

    def check(self, title: str) -> Check:
        """The d20 is a throw of its own, as its face alone may decide."""
        added = self.dice.terms[1:] or (modifier(0),)
        throws = (Throw(Dice((self.d20,))), Throw(Dice(added), f"needs {self.needs}"))
        return Check(title, throws, self._judge, _OUTCOMES, sum, self._remark, from_total=self._called)

    def _called(self, total: int) -> Values:
        return _NO_FACE, total + net(list(self.unknown))

    def _judge(self, values: Values) -> str:
        if self._remark(values):
            return _NATURALS[values[0]]
        return "hit" if sum(values) >= self.needs else "miss"

    def _remark(self, values: Values) -> str:
        face = values[0]
        return f"natural {face}" if self.naturals and face in _NATURALS else ""


def keeps_the_d20(sheet: Sheet, target: Creature) -> bool:
    """Whether the attack is the classic one, whatever the system."""
    return sheet.thac0 is not None or target.sheet.dv is not None


def to_hit(ask: Ask, target: Creature, attack: Attack, system: System) -> ToHit:
    """Bonuses typed on the line are the GM's, so a called number does not hold them yet."""
    table = ask.table
    typed: list[Term] = []
    if system.attack_terms and not keeps_the_d20(ask.sheet, target):
        terms = [
            *own_terms(table, ask.sheet, attack, None),
            *system.attack_terms(replace(ask, target=target), attack),
        ]
    else:
        ability = ask.abilities[0] if ask.abilities else ability_of(ask.sheet, attack)
        of_effects = replace(ask, options=()).modifiers()
        typed = ask.modifiers()[: len(ask.modifiers()) - len(of_effects)]
        terms = [*own_terms(table, ask.sheet, attack, ability), *of_effects]
    d20, *own = ask.d20(*terms).terms
    added, needs = _defence(target, table.settings.combat.armour_class)
    unknown = [term for term in (*typed, thac0_term(table, ask.sheet, attack), *added) if term.count]
    return ToHit(d20, tuple(own), tuple(unknown), needs, table.settings.combat.naturals)


def _defence(target: Creature, direction: str | None) -> tuple[list[Term], int]:
    """What the defender adds to the attack roll, and the total that hits."""
    sheet = target.sheet
    shields = [modifier(-effect.armour, effect.name) for effect in target.effects]
    if sheet.dv is not None:
        return [modifier(sheet.dv, "DV"), *shields], _TO_REACH
    if sheet.ac is None:
        example = 12 if direction == "ascending" else 7
        raise sheet.lacks("ac", example)
    if direction is None:
        raise Lacking(
            "Which way does armour class run? Type `option armour_class descending` if lower is better, "
            "or `option armour_class ascending`.",
            offers=["option armour_class descending", "option armour_class ascending"],
        )
    if direction == "ascending":
        return [], sheet.ac - net(shields)
    if sheet.ac > _WORST_DESCENDING:
        raise Lacking(
            f"{target.name} has armour class {sheet.ac}, but descending armour ends at {_WORST_DESCENDING}. "
            "If higher is better, type `option armour_class ascending`.",
            offers=["option armour_class ascending"],
        )
    return [modifier(sheet.ac, "AC"), *shields], _TO_REACH


def attack_bonus(table: Table, sheet: Sheet, attack: Attack) -> int:
    """For showing, so an ability that the sheet lacks counts for nothing."""
    ability = ability_of(sheet, attack)
    if ability and not sheet.has_bonus(ability):
        ability = None
    return net([thac0_term(table, sheet, attack), *own_terms(table, sheet, attack, ability)])


def ability_of(sheet: Sheet, attack: Attack) -> str | None:
    if attack.ability == NO_ABILITY:
        return None
    return attack.ability or sheet.attack_ability


def own_terms(table: Table, sheet: Sheet, attack: Attack, ability: str | None) -> list[Term]:
    """The bonuses that a player adds before calling a number."""
    terms = []
    if sheet.thac0 is None:
        terms.append(modifier(sheet.to_hit or 0, "to hit"))
    terms.append(modifier(attack.plus, attack.name or "attack"))
    if ability:
        terms.append(modifier(registry.ability_bonus(table.settings, sheet, ability), ability.capitalize()))
    return terms


def thac0_term(table: Table, sheet: Sheet, attack: Attack) -> Term:
    """The bonus that THAC0 stands for: the sheet's, or that of its hit dice."""
    thac0 = sheet.thac0
    label = "THAC0"
    hit_dice = hit_dice_of(sheet) if thac0 is None and sheet.to_hit is None else None
    if hit_dice and (attack.bonus is None or _is_only_magic(table, sheet, attack, hit_dice)):
        thac0 = hit_dice.thac0
        label = "HD"
    if thac0 is None:
        return modifier(0)
    # Armour class 0 is 19 when it ascends, and is hit with a total of 20 when it descends.
    hits_ac_0 = 19 if table.settings.combat.armour_class == "ascending" else 20
    return modifier(hits_ac_0 - thac0, label)


def _is_only_magic(table: Table, sheet: Sheet, attack: Attack, hit_dice: HitDice) -> bool:
    """The old games print no whole bonus, so there `sword +1 (1d8+1)` adds to what hit dice give."""
    is_an_old_game = table.settings.combat.armour_class == "descending" or sheet.ac_both_ways or sheet.save_as
    if not is_an_old_game or attack.bonus not in _MAGIC_PLUSES or not names_a_weapon(attack.name):
        return False
    is_in_the_damage = (attack.damage or "").endswith(f"+{attack.bonus}")
    is_too_low_to_be_all = attack.plus < 19 - hit_dice.thac0
    return is_in_the_damage or is_too_low_to_be_all


def is_a_veteran_with_no_bonus(sheet: Sheet) -> bool:
    """A level alone gives no bonus to hit, though a book that prints `F8` expects one."""
    saves_at = re.sub(r"\D", "", sheet.save_as or "")
    level = max(sheet.level, int(saves_at or 0))
    has_a_bonus = sheet.hd or sheet.thac0 is not None or sheet.to_hit is not None
    is_bare = all(attack.bonus is None and not ability_of(sheet, attack) for attack in sheet.all_attacks)
    return level > 1 and sheet.ac is not None and is_bare and not has_a_bonus
