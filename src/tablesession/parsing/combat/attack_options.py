"""Reading the skill, ability and bonuses that follow an attack's names."""

from collections.abc import Mapping

from msgspec.structs import replace

from tablesession.parsing.checks.options import EDGE_SPELLINGS, NOUNS, PREPOSITIONS, read_options, spread_out
from tablesession.parsing.checks.skills import read_skill
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.rules.ask import EDGES, Ask
from tablesession.rules.check_system import Takes
from tablesession.rules.registry import table_system
from tablesession.words.vocabulary import ABILITIES, ARTICLES

_NO_SKILLS = (*EDGES, *EDGE_SPELLINGS, *NOUNS, *PREPOSITIONS, *ARTICLES, "and", "of", "plus", "minus")


def read_attack_ask(words: Words, ask: Ask) -> Ask:
    """What follows an attack's names, in any order: a skill or an ability, bonuses, and the game's words."""
    system = table_system(ask.table.settings)
    known: dict[str, Takes] = dict.fromkeys(ABILITIES, "nothing")
    if system.own_attack:
        known |= {word: takes for word, takes in system.options.items() if word != "vs"}
    if system.own_attack or system.attack_terms:
        ask = replace(ask, skill_name=_lift_skill(words, ask, known))
    spread_out(words)
    options = read_options(words, ask, known, bare_signs=system.bare_signs or ask.sheet.thac0 is not None)
    abilities = tuple(option.word for option in options if option.word in ABILITIES)
    if len(abilities) > 1:
        raise Refusal("An attack takes the bonus of one ability. Name just one.")
    return replace(ask, abilities=abilities, options=options)


def _lift_skill(words: Words, ask: Ask, known: Mapping[str, Takes]) -> str | None:
    """Take the first skill that is named out of the words."""
    reserved = {*known, *_NO_SKILLS}
    for skip in range(words.left + 1):
        if words.peek(skip) in reserved:
            continue
        ahead = words.after(skip)
        if name := read_skill(ahead, ask):
            words.drop_until(ahead, skip)
            if skip and words.peek(skip - 1) == "with":
                words.splice(1, skip=skip - 1)
            return name
    return None
