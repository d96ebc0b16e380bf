"""Saying where a stat line or a room's key belongs, when one is pasted with no command before it."""

import re

from tablesession.parsing.adding.class_words import known_classes
from tablesession.refusal import Refusal

_A_STAT = r"(?i)\b(?:ac|hd|hp|armou?r class|hit dice|hit points)\b[ :*=]*[-−\d½]"
_A_ROOMS_NUMBER = r"\d{1,3}[a-z]?[.)] +\w"


def misplaced_prep(text: str) -> Refusal | None:
    if re.match(_A_ROOMS_NUMBER, text):
        return Refusal("A room's key goes in the party file, as an [[encounter]].", offers=["edit"])
    if len(re.findall(_A_STAT, text)) < (1 if ":" in text else 2):
        return None
    line = re.sub(r"(?i)^(?:new )?(?:monster|foe|npc):? ", "", text)
    heading = re.split(_A_STAT, line)[0]
    has_a_class = not known_classes(()).isdisjoint(re.findall(r"[\w-]+", heading.lower())[1:])
    return Refusal(
        "A stat line goes after `add`, to bring it in now. As prep, it is the `stats` of a [[monster]] "
        "in the party file, which `edit` opens.",
        offers=[f"add pc {line}", f"add {line}"] if has_a_class else [f"add {line}"],
    )
