"""What `time` and `lasts` share: who works, by which ability, and a pool rolled as a length of time."""

from msgspec import Struct

from tablesession.commands.command import Call
from tablesession.commands.rolling import roll_for_value
from tablesession.dice.notation import Dice
from tablesession.model.creature import Creature
from tablesession.moves import timers
from tablesession.parsing.checks import read_abilities
from tablesession.parsing.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import counted, listing
from tablesession.words.rolls import working
from tablesession.words.spelling import did_you_mean
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITIES, ABILITY_WORDS


class Worker(Struct, frozen=True):
    creature: Creature
    ability: str
    score: int

    def title(self, deed: str) -> str:
        """`Wren: untie, Dex 16`."""
        return f"{self.creature.name}: {deed}, {self.ability.capitalize()} {self.score}"


def read_worker(call: Call) -> Worker:
    """WHO and ABILITY."""
    creature = call.one(call.who())
    ability = _read_one_ability(call.words)
    score = creature.sheet.score(ability)
    timers.must_be_up(creature)
    return Worker(creature, ability, score)


def _read_one_ability(words: Words) -> str:
    abilities = read_abilities(words)
    if len(abilities) == 1:
        return abilities[0]
    question = f"By which ability? Name one of {listing(ABILITIES, 'or')}."
    if not abilities and _ends_in_part_of_an_ability(words):
        raise Unfinished(question)
    slip = did_you_mean(words.phrase(1), ABILITY_WORDS)
    raise Refusal(question + slip)


def _ends_in_part_of_an_ability(words: Words) -> bool:
    if words.left > 1:
        return False
    typed = fold(words.phrase())
    return any(word.startswith(typed) for word in ABILITY_WORDS)


def pool_in_words(pool: Dice) -> str:
    term = pool.terms[0]
    if term.count <= 1:
        return "d6"
    if not term.keep:
        return f"sum of {term.count}d6"
    which = "highest" if term.highest else "lowest"
    return f"{which} of {term.count}d6"


def amount_in_words(count: int, unit: str) -> str:
    return counted(count, unit.removesuffix("s"))


def roll_length(call: Call, title: str, pool: Dice, unit: str, verb: str) -> int:
    """Roll the pool as so many of the unit, and log it. Returns the seconds."""
    roll = roll_for_value(call, pool, f"{title} · {pool_in_words(pool)} {unit}")
    length = amount_in_words(roll.total, unit)
    call.play.log(title)
    call.play.detail(f"{working(roll)}: {verb} {length}")
    return roll.total * call.table.lengths.of(unit)
