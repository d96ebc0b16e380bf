"""A creature's sheet, and the bonuses that its scores give."""

import re
from bisect import bisect_left
from collections.abc import Collection
from typing import Any, Literal

from msgspec.structs import replace

from tablesession.dice.notation import LARGEST
from tablesession.model.attack import NO_ABILITY, Attack, all_routines
from tablesession.model.noted_numbers import numbers_among, plain_numbers, with_number
from tablesession.model.record import Record
from tablesession.refusal import Lacking
from tablesession.words.quoting import quote

LONGEST_NAME = 200
SLOTS = tuple(f"slot{level}" for level in range(1, 10))  # the counters that are spell slots

Listed = Literal["gear", "charges", "spell"]  # a wand is gear whose count is its charges
WeaponRule = Literal["plain", "finesse", "strength"]  # under the last, Strength adds to damage too

_CLASSIC_BANDS = (3, 5, 8, 12, 15, 17)  # the highest score of each bonus from -3 to +2

_MISSILES = ("bow", "sling", "dart", "gun", "pistol", "musket")
_LIGHT_BLADES = ("dagger", "rapier", "scimitar", "shortsword", "short sword", "whip")


class Skill(Record, frozen=True):
    ability: str | None = None
    ranks: int = 0
    percent: int | None = None
    in_six: int | None = None


class Sheet(Record, frozen=True):
    name: str
    class_: str | None = None
    level: int = 1
    next_level: int | None = None  # in experience
    hit_die: str | None = None  # rolled for each new level
    xp_bonus: int | None = None  # per cent
    share: int | float | None = None  # of what is split; None leaves it to the creature's role
    hp: int | None = None  # in a party file, None where one number stands for both
    max_hp: int | None = None
    temp_hp: int = 0
    hd: str | None = None  # the dice that give a monster's hit points
    ac: int | None = None
    ac_both_ways: tuple[int, int] | None = None  # descending and ascending, where a book gave both
    dv: int | None = None
    to_hit: int | None = None
    thac0: int | None = None
    attack_ability: str | None = None
    weapon_rule: WeaponRule | None = None  # the game's, for a weapon that names no ability
    damage: str | None = None
    damage_parts: tuple[Attack, ...] = ()  # what `damage` says, where it is more than plain dice
    attacks: tuple[Attack, ...] = ()
    weapons: tuple[Attack, ...] = ()
    save_as: str | None = None  # a class and a level, such as F2
    initiative: int | None = None
    morale: int | None = None
    training: int | None = None
    aspect: str | None = None
    normal: tuple[str, ...] = ()
    abilities: dict[str, int] = {}
    bonuses: dict[str, int] = {}
    saves: dict[str, int | str] = {}  # text keeps the sign of a bonus
    skills: dict[str, Skill] = {}
    counters: dict[str, int] = {}
    refills: dict[str, int] = {}  # the counters that a night fills, and to what
    listed: dict[str, Listed] = {}  # the counters that stand under `gear` or `spells`
    extra: dict[str, Any] = {}

    def lacks(self, key: str, example: object) -> Lacking:
        who = quote(self.name).lower()
        line = f"set {who} {key} {example}"
        return Lacking(f"{self.name} has no {key} on the sheet. Give one, as in `{line}`.", offers=[line])

    def facing(self, direction: str | None) -> "Sheet":
        """The sheet with the armour class for this direction, if it has one for each."""
        if self.ac_both_ways is None:
            return self
        descending, ascending = self.ac_both_ways
        return replace(self, ac=ascending if direction == "ascending" else descending)

    def score(self, ability: str) -> int:
        if ability not in self.abilities:
            raise self.lacks(ability, 10 + 2 * self.bonuses.get(ability, 0))
        return self.abilities[ability]

    def has_bonus(self, ability: str) -> bool:
        return ability in self.bonuses or ability in self.abilities

    def classic(self, ability: str) -> int:
        if ability in self.bonuses:
            return self.bonuses[ability]
        return bisect_left(_CLASSIC_BANDS, self.score(ability)) - 3

    def modern(self, ability: str) -> int:
        if ability in self.bonuses:
            return self.bonuses[ability]
        return (self.score(ability) - 10) // 2

    def modern_or_0(self, ability: str) -> int:
        return self.modern(ability) if self.has_bonus(ability) else 0

    @property
    def all_attacks(self) -> list[Attack]:
        """Each weapon is a routine of its own. With neither key, `damage` gives the attacks."""
        parts = list(self.damage_parts)
        if self.damage and not parts:
            parts = [Attack(damage=self.damage)]
        attacks = all_routines(self.attacks, self.weapons, parts)
        if self.weapon_rule is None or self.attack_ability:
            return attacks
        return [self._under_the_rule(attack) for attack in attacks]

    def _under_the_rule(self, attack: Attack) -> Attack:
        ability = attack.ability or self._ability_for(attack)
        has_bare_dice = re.fullmatch(r"\d*d\d+", attack.damage or "")
        if self.weapon_rule == "strength" and ability == "str" and has_bare_dice:
            return replace(attack, ability=ability, damage=f"{attack.damage}+str")
        return replace(attack, ability=ability)

    def _ability_for(self, attack: Attack) -> str:
        name = attack.name.lower()
        usable = ["dex"] if attack.uses or any(word in name for word in _MISSILES) else ["str"]
        if self.weapon_rule == "finesse" and any(word in name for word in _LIGHT_BLADES):
            usable.append("dex")
        return max(filter(self.has_bonus, usable), key=self.modern, default=NO_ABILITY)

    @property
    def tallies(self) -> dict[str, int]:
        """The counters, and numbers such as `xp = 2100` that were written on the sheet outside them."""
        return self.counters | plain_numbers(self.extra) | self.counters  # the counters come first, and win

    def with_tally(self, name: str, count: int) -> "Sheet":
        if name not in self.counters and (noted := numbers_among(self.extra).get(name)):
            return replace(self, extra=with_number(self.extra, noted.path, count))
        return replace(self, counters=self.counters | {name: count})

    def names_listed(self, *kinds: Listed) -> list[str]:
        return [name for name, kind in self.listed.items() if kind in kinds]

    def without_counters(self, names: Collection[str]) -> "Sheet":
        gone = set(names)
        return replace(
            self,
            counters={name: count for name, count in self.counters.items() if name not in gone},
            refills={name: most for name, most in self.refills.items() if name not in gone},
            listed={name: kind for name, kind in self.listed.items() if name not in gone},
        )

    def without_stale_marks(self) -> "Sheet":
        """A count that has been taken off is no longer listed, and no longer refills."""
        return self.without_counters((self.refills.keys() | self.listed.keys()) - self.tallies.keys())

    def with_hit_points(self, hp: int | None, most: int | None) -> "Sheet":
        """Hit points are capped at the maximum here, and nowhere else. With none given, they are full."""
        if most is None or hp is None:
            return replace(self, hp=most, max_hp=most)
        capped = min(hp, most)
        return replace(self, hp=max(capped, -LARGEST), max_hp=most)

    @property
    def health(self) -> str:
        return "" if self.hp is None else f"{self.hp}/{self.max_hp}"

    @property
    def health_and_temp(self) -> str:
        return f"{self.health} +{self.temp_hp} temp" if self.temp_hp else self.health
