"""A check as it was asked for: who, what, and with which options."""

from msgspec import Struct

from tablesession.dice.notation import Term, modifier
from tablesession.model.creature import Creature
from tablesession.model.sheet import Sheet, Skill
from tablesession.model.table import Table
from tablesession.refusal import Lacking, Unfinished
from tablesession.words.quoting import quote


class Option(Struct, frozen=True):
    """A word after WHAT. Every bonus and penalty is the word `bonus`, with a signed number."""

    word: str
    number: int = 0
    creature: Creature | None = None
    only: str | None = None  # the ability that it is tied to


class Ask(Struct, frozen=True):
    """A check as it was asked for."""

    table: Table
    who: Creature
    abilities: tuple[str, ...] = ()
    skill_name: str | None = None
    options: tuple[Option, ...] = ()
    ruling: str | None = None

    @property
    def sheet(self) -> Sheet:
        return self.who.sheet

    @property
    def skill(self) -> Skill:
        return self.sheet.skills.get(self.skill_name or "", Skill())

    @property
    def ability(self) -> str:
        """The ability that was named, or that of the skill."""
        if self.abilities:
            return self.abilities[0]
        if self.skill_name is None:
            raise Unfinished(f"Check what? Name an ability, such as str, or one of {self.who.name}'s skills.")
        if self.skill.ability is None:
            raise Lacking(
                f"{self.who.name}'s {self.skill_name} has no ability on the sheet. "
                f"Give one, as in `set {quote(self.who.name).lower()} {quote(self.skill_name)} str`."
            )
        return self.skill.ability

    def last(self, *words: str, only: str | None = None) -> Option | None:
        """The last of these words that was given, so that one typed after a ruling wins over it."""
        return next((o for o in reversed(self.options) if o.word in words and o.only == only), None)

    def modifiers(self, ability: str | None = None) -> list[Term]:
        """The typed bonuses and penalties, and the numbers of the roller's effects."""
        typed = [o.number for o in self.options if o.word == "bonus" and o.only in (None, ability)]
        return [
            *(modifier(number, "bonus" if number > 0 else "penalty") for number in typed if number),
            *(modifier(effect.bonus, effect.name) for effect in self.who.effects if effect.bonus),
        ]

    def title(self, *notes: str) -> str:
        what = self.skill_name or "+".join(ability.capitalize() for ability in self.abilities)
        if self.ruling and self.ruling != what:
            what = f"{self.ruling} ({what})" if what else self.ruling
        return f"{self.who.name}: {', '.join(filter(None, [what, *notes]))}"


def net(terms: list[Term]) -> int:
    return sum(term.count * term.times for term in terms)


def sum_in_words(start: str, terms: list[Term]) -> str:
    """`Str 13, -2 penalty`: where a number came from."""
    return ", ".join([start, *(f"{term.count * term.times:+} {term.label}" for term in terms if term.count)])
