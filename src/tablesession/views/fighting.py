"""A sheet's armour, attacks and saving throws in words, as they will be rolled."""

from tablesession.model.attack import Attack, by_routine
from tablesession.model.creature import Creature
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.rules.combat import attack_bonus
from tablesession.rules.registry import ability_bonus
from tablesession.rules.saves import is_a_bonus, saves_in_play
from tablesession.words.vocabulary import ABILITIES


def armour_words(table: Table, creature: Creature) -> str:
    """`AC 4`, or `AC 2*` where effects have changed it. `AC 4 (+2)` if its direction is unknown."""
    sheet = creature.sheet
    better_by = sum(effect.armour for effect in creature.effects)
    mark = "*" if better_by else ""
    if sheet.dv is not None:
        return f"DV {sheet.dv - better_by}{mark}"
    if sheet.ac is None:
        return ""
    direction = table.settings.combat.armour_class
    if better_by and direction is None:
        return f"AC {sheet.ac} ({better_by:+})"
    change = better_by if direction == "ascending" else -better_by
    return f"AC {sheet.ac + change}{mark}"


def attack_words(table: Table, sheet: Sheet) -> list[str]:
    """One text for each routine: `2 × claw +2 (1d3 + paralysis) and bite +2 (1d6)`, then `or rock +2`."""
    attacks = sheet.all_attacks
    if attacks == [Attack()]:
        return []
    routines: list[str] = []
    for members in by_routine(attacks):
        words = " and ".join(_one_attack(table, sheet, attack) for attack in members)
        routines.append(f"or {words}" if routines else words)
    return routines


def _one_attack(table: Table, sheet: Sheet, attack: Attack) -> str:
    words = [attack.name or "attack"]
    if attack.count > 1:
        words.insert(0, f"{attack.count} ×")
    if attack.skill:
        words.append(f"with {attack.skill}")
    if bonus := attack_bonus(table, sheet, attack):
        words.append(f"{bonus:+}")
    hit = attack.hit_in_words(_damage(table, sheet, attack))
    cost = f"uses {attack.uses}" if attack.uses else ""
    if aside := "; ".join(filter(None, [hit, cost])):
        words.append(f"({aside})")
    return " ".join(words)


def _damage(table: Table, sheet: Sheet, attack: Attack) -> str:
    """An ability in the dice is shown as its bonus, where the sheet has one."""
    dice = attack.damage or ""
    for ability in ABILITIES:
        if ability in dice and sheet.has_bonus(ability):
            bonus = ability_bonus(table.settings, sheet, ability)
            dice = dice.replace(f"+{ability}", f"{bonus:+}" if bonus else "")
    return dice


def save_figures(table: Table, sheet: Sheet) -> list[tuple[str, str]]:
    """Those that come from a class or from hit dice too. A bonus has its sign."""
    figures = []
    for name, number in saves_in_play(table, sheet).items():
        figures.append((name, f"{number:+}" if is_a_bonus(sheet, name, number) else str(number)))
    return figures
