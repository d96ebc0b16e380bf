"""A check as it was asked for: who, what, and with which options."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from tablesession.dice.notation import parse_dice
from tablesession.dice.terms import Dice, Term, die, modifier
from tablesession.dice.variants import with_advantage
from tablesession.model.attack import Attack
from tablesession.model.creature import Creature
from tablesession.model.sheet import Sheet, Skill
from tablesession.model.table import Table
from tablesession.refusal import Lacking, Refusal, Unfinished
from tablesession.rules.proficiency import proficiency
from tablesession.rules.usual_skills import usual_ability, usual_chance
from tablesession.words.quoting import quote
from tablesession.words.usual_deeds import deed_of_skill

EDGES = ("adv", "dis")


class Option(Struct, frozen=True):
    """A word after WHAT. Every bonus and penalty is the word `bonus`, with a signed number."""

    word: str
    number: int = 0
    creature: Creature | None = None
    only: str | None = None  # the ability that it is tied to

    def __str__(self) -> str:
        """As it is typed, where it names no creature."""
        if self.word == "bonus" and self.number < 0:
            return f"penalty {-self.number}"
        if self.number or self.word == "bonus":
            return f"{self.word} {self.number}"
        return self.word

    def applies_to(self, ability: str | None) -> bool:
        return self.only is None or self.only == ability


class Ask(Struct, frozen=True):
    """A check as it was asked for."""

    table: Table
    who: Creature
    abilities: tuple[str, ...] = ()
    skill_name: str | None = None
    options: tuple[Option, ...] = ()
    ruling: str | None = None
    target: Creature | None = None  # of an attack
    attack: Attack | None = None

    @property
    def sheet(self) -> Sheet:
        return self.who.sheet

    @property
    def skill(self) -> Skill:
        """One that only other sheets have is its ability, with no ranks."""
        if self.skill_name is None:
            return Skill()
        if not self.is_untrained:
            return self.sheet.skills[self.skill_name]
        if ability := _ability_elsewhere(self.table, self.skill_name):
            return Skill(ability)
        return Skill(in_six=usual_chance(self.table, self.sheet, self.skill_name))

    @property
    def is_untrained(self) -> bool:
        return self.skill_name is not None and self.skill_name not in self.sheet.skills

    @property
    def ability(self) -> str:
        """The ability that was named, or that of the skill."""
        if self.abilities:
            return self.abilities[0]
        if self.skill_name is None:
            raise Unfinished(f"Check what? Name an ability, such as str, or one of {self.who.name}'s skills.")
        if ability := self.skill.ability or usual_ability(self.table, self.skill_name):
            return ability
        who = quote(self.who.name).lower()
        skill = quote(self.skill_name)
        if self.is_untrained:
            adding = f"set {who} skills.{self.skill_name.replace(' ', '_')} 1"
            deed = deed_of_skill(self.skill_name)
            checks = [f"check {who} {deed.ability}: {skill}"] if deed else []
            raise Lacking(
                f'{self.who.name} has no skill called "{self.skill_name}", and no sheet gives it an ability. '
                f"Name an ability such as str, or give the skill with `{adding}`.",
                offers=[*checks, adding],
            )
        raise Lacking(
            f"{self.who.name}'s {self.skill_name} has no ability on the sheet. "
            f"Give one, as in `set {who} {skill} str`.",
            offers=[f"set {who} {skill} {ability}" for ability in self.sheet.abilities],
        )

    def last(self, *words: str, only: str | None = None) -> Option | None:
        """The last of these words that was given, so that one typed after a ruling wins over it."""
        for option in reversed(self.options):
            if option.word in words and option.only == only:
                return option
        return None

    def modifiers(self, ability: str | None = None) -> list[Term]:
        """The typed bonuses and penalties, and the numbers of the roller's effects."""
        terms = []
        for option in self.options:
            is_modifier = option.word == "bonus" and option.number != 0
            if is_modifier and option.applies_to(ability):
                label = "bonus" if option.number > 0 else "penalty"
                terms.append(modifier(option.number, label))
        if self.attack and self.attack.bonus:
            terms.append(modifier(self.attack.bonus, self.attack.name or "to hit"))
        for effect in self.who.effects:
            if effect.bonus:
                terms.append(modifier(effect.bonus, effect.name))
        return terms

    def effect_dice(self, *, rolls_low: bool = False) -> list[Term]:
        """The dice of the roller's effects. Where low is good, those that help are taken off."""
        terms: list[Term] = []
        for effect in self.who.effects:
            if effect.dice:
                terms += parse_dice(effect.dice).terms
        if rolls_low:
            return [replace(term, times=-term.times) for term in terms]
        return terms

    @property
    def edges(self) -> list[str]:
        """Which of `adv` and `dis` were typed, or come from an effect."""
        said = {option.word for option in self.options} | {effect.edge for effect in self.who.effects}
        return [edge for edge in EDGES if edge in said]

    def with_edge(self, dice: Dice, *, rolls_low: bool = False) -> Dice:
        """The dice with the advantage or disadvantage that was typed, or that an effect gives."""
        edges = self.edges
        higher, lower = reversed(EDGES) if rolls_low else EDGES
        return with_advantage(dice, advantage=higher in edges, disadvantage=lower in edges)

    def d20(self, *terms: Term, rolls_low: bool = False) -> Dice:
        """The roller's d20, then these terms, then the dice of their effects."""
        dice = self.with_edge(die(20), rolls_low=rolls_low)
        return dice.plus(*terms, *self.effect_dice(rolls_low=rolls_low))

    def without_d20(self, rolled: str, *, adds_dice: bool = False) -> list[str]:
        """Refuse a typed `adv` or `dis`. The notes name the effects that such a roll cannot use."""
        if typed := self.last(*EDGES):
            instead = "bonus 1" if typed.word == "adv" else "penalty 1"
            raise Refusal(
                f"`{typed.word}` needs a d20, and this is a roll of {rolled}. Give a bonus or a penalty.",
                swaps=[(typed.word, instead)],
            )
        notes = []
        for effect in self.who.effects:
            if effect.edge:
                notes.append(f"no {effect.edge} for {effect.name} on {rolled}")
            if effect.dice and not adds_dice:
                notes.append(f"no {effect.dice} for {effect.name} on {rolled}")
        return notes

    def title(self, *notes: str, ability_names: Mapping[str, str] = {}) -> str:
        parts = [part for part in (self._subject(ability_names), *notes) if part]
        deed = f" attacks {self.target.name}" if self.target else ""
        return f"{self.who.name}{deed}: {', '.join(parts)}"

    def _subject(self, ability_names: Mapping[str, str]) -> str:
        abilities = "+".join(ability_names.get(each, each).capitalize() for each in self.abilities)
        what = self.skill_name or abilities
        is_trained = self.sheet.training or proficiency(self.table, self.sheet, what).count
        if self.is_untrained and self.skill.ability and not is_trained:
            what += " untrained"
        if not self.ruling or self.ruling == what:
            return what
        if not what:
            return self.ruling
        return f"{self.ruling} ({what})"


def _ability_elsewhere(table: Table, skill_name: str) -> str | None:
    for creature in table.creatures:
        skill = creature.sheet.skills.get(skill_name)
        if skill and skill.ability:
            return skill.ability
    return None


def net(terms: list[Term]) -> int:
    return sum(term.amount for term in terms)


def in_words(term: Term) -> str:
    """`-2 penalty`"""
    return f"{term.amount:+} {term.label}"


def sum_in_words(start: str, terms: list[Term]) -> str:
    """`Str 13, -2 penalty`: where a number came from."""
    added = [in_words(term) for term in terms if term.count]
    return ", ".join([start, *added])
