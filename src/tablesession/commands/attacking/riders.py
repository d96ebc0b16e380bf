"""The saving throws that the riders of hits call for."""

import re
from collections.abc import Sequence

from tablesession.commands.attacking.blows import Struck
from tablesession.commands.command import Call
from tablesession.model.creature import Creature
from tablesession.names.handles import handles
from tablesession.rules.saves import EVERY_SAVE, saves_of
from tablesession.words.quoting import quote
from tablesession.words.save_names import dangers_in, save_for
from tablesession.words.vocabulary import ABILITY_WORDS

_DC = re.compile(r"\bdc ?([0-9]{1,3})\b")
_SAVE = re.compile(r"\b(?:saves?|saving|sv|dc)(?![a-z])")
_AT_A_BONUS = re.compile(
    r"""  \b saves? \b [^,;+-]* (?P<after> [+-] [0-9]{1,2} ) (?! [0-9d] )   # save at +2
        | (?P<before> [+-] [0-9]{1,2} ) [ ] (?: to [ ] | on [ ] )? sav      # +2 to save""",
    re.VERBOSE,
)


def offer_saves(call: Call, hits: Sequence[Struck]) -> None:
    victims: dict[str, dict[int, Creature]] = {}
    for hit in hits:
        target = hit.blow.target
        if hit.blow.attack.rider and (words := _save_words(hit.blow.attack.rider.lower(), target)):
            victims.setdefault(words, {})[target.id] = target
    for words, targets in victims.items():
        call.play.offer(f"save {handles(call.table, list(targets.values()))} {words}")


def _save_words(rider: str, target: Creature) -> str | None:
    """What follows `save WHO`, if the rider names a save that the target can roll."""
    name = _save_named(rider, target)
    if name is None:
        return None
    words = [name]
    if dc := _DC.search(rider):
        words.append(f"dc {dc[1]}")
    if bonus := _AT_A_BONUS.search(rider):
        words.append(bonus["after"] or bonus["before"])
    return " ".join(words)


def _save_named(rider: str, target: Creature) -> str | None:
    """Words that stand by `save` or `dc` come first, as in `poison, DC 12 Con`."""
    saves = saves_of(target.sheet)
    said = _SAVE.search(rider)
    start = said.start() if said else 0
    words = [*re.findall(r"[a-z]+", rider[start:]), *reversed(re.findall(r"[a-z]+", rider[:start]))]
    if said and _DC.search(rider):
        abilities = [ABILITY_WORDS[word] for word in words if word in ABILITY_WORDS]
        if abilities and target.sheet.has_bonus(abilities[0]):
            return abilities[0]
    for word in words:
        is_drained = word in ABILITY_WORDS and not said  # as in `1d4 str`
        if is_drained or word == "die":
            continue
        if save_for(word, saves) or (dangers_in(word) and EVERY_SAVE in saves):
            return word if dangers_in(word) else quote(word)
    if said and (save := save_for("death", saves) if "die" in words else None):
        return quote(save)
    return EVERY_SAVE if said and EVERY_SAVE in saves else None
