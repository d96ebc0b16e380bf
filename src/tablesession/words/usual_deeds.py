"""What adventurers often do, as in `forces the door`, and the skills by which games roll it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tablesession.words.english import singular
from tablesession.words.text import fold

LIKELIEST_ABILITIES = ("dex", "str", "int")  # for a task that is none of these


class Deed(NamedTuple):
    """Each field but the last is words with spaces between."""

    verbs: str
    objects: str  # one of which must follow the verb, if there are any
    skills: str  # a word of the name of each that would do, the fittest first
    ability: str  # which is offered where no skill fits

    def skill_among(self, names: Iterable[str]) -> str | None:
        """The names are folded."""
        known = sorted(names)
        for wanted in self.skills.split():
            for name in known:
                if wanted in name.split():
                    return name
        return None


_DEEDS = (
    Deed("listen hear", "", "listen listening hear perception", "wis"),
    Deed("spot notice", "", "spot notice perception", "wis"),
    Deed("force kick bash shoulder", "door gate", "doors door athletics", "str"),
    Deed("bend lift", "bar gate portcullis", "bars athletics", "str"),
    Deed("pick open", "lock", "locks lock lockpicking lockpick thievery", "dex"),
    Deed("pick", "pocket", "pockets pocket pickpocket sleight thievery", "dex"),
    Deed("disarm remove find", "trap", "disarm traps thievery", "dex"),
    Deed("search look", "trap", "traps search investigation", "int"),
    Deed("search investigate", "", "search searching investigation", "int"),
    Deed("sneak creep", "", "sneak silently stealth", "dex"),
    Deed("move", "silently quietly", "sneak silently stealth", "dex"),
    Deed("hide", "", "hide shadows stealth", "dex"),
    Deed("climb scale", "", "climb climbing athletics", "str"),
    Deed("swim", "", "swim swimming athletics", "str"),
    Deed("jump leap", "", "jump jumping athletics", "str"),
    Deed("balance tumble", "", "balance tumble acrobatics", "dex"),
    Deed("track forage", "", "track tracking survival", "wis"),
    Deed("persuade convince", "", "persuade persuasion diplomacy", "cha"),
    Deed("intimidate threaten", "", "intimidate intimidation", "cha"),
    Deed("bluff deceive", "", "bluff deception", "cha"),
)


def deed_of_skill(skill: str) -> Deed | None:
    return next((deed for deed in _DEEDS if skill in deed.skills.split()), None)


def is_skill_among(skill: str, names: Iterable[str]) -> bool:
    """Whether one of the names does for the same deed, as `move silently` does for `sneak`."""
    deed = deed_of_skill(skill)
    return deed is not None and deed.skill_among(map(fold, names)) is not None


def deed_said(keys: Sequence[str]) -> Deed | None:
    """The deed whose verb these folded words start with."""
    if not keys:
        return None
    first = keys[0]
    verbs = {first, first.removesuffix("s"), first.removesuffix("es")}
    nouns = {singular(key.rstrip(",:")) for key in keys[1:]}
    for deed in _DEEDS:
        has_its_object = not deed.objects or not nouns.isdisjoint(deed.objects.split())
        if has_its_object and not verbs.isdisjoint(deed.verbs.split()):
            return deed
    return None
