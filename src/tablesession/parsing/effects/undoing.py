"""Words that undo an effect, as `free` and `unchained` undo `chained`."""

import re
from collections.abc import Sequence

from tablesession.model.creature import Creature
from tablesession.parsing.effects.reader import effect_names
from tablesession.words.text import fold

_BONDS = r"""
    chain | bound | tied | lock | cage | captive | captured | prison | manacle | shackle | fetter | net
    | grab | grappl | restrain | held | web | entangl | stuck | pinned | trapped | swallow
"""
_ILLS = "poison | disease | sick | curse | blind | deaf | paraly"
# For each word, how a word starts in the name of an effect that it undoes.
_UNDOES = {
    **dict.fromkeys(("free", "freed", "loose", "released", "rescued", "untied", "unbound"), _BONDS),
    **dict.fromkeys(("cured", "healthy", "well", "fine", "ok", "okay", "better"), _ILLS),
    **dict.fromkeys(("awake", "awakened", "woken"), "asleep | sleep | unconscious"),
    **dict.fromkeys(("standing", "upright", "back", "on his feet", "on her feet", "on its feet"), "prone"),
    "conscious": "unconscious",
    "visible": "invisible",
}


def undone_by(said: str, bearers: Sequence[Creature]) -> list[str]:
    """The names of their effects that the folded word undoes."""
    word = said.replace("back on", "on").removesuffix(" again").removesuffix(" now").removesuffix(" up")
    starts = [_UNDOES[word]] if word in _UNDOES else []
    if word.startswith("un") and word[2:].isalpha():
        starts.append(rf"{word[2:]} \b")
    if not starts:
        return []
    pattern = rf"\b (?: {'|'.join(starts)} )"
    return [name for name in effect_names(bearers) if re.search(pattern, fold(name), re.VERBOSE)]
