"""The sentence of a long stat block that says which attacks are made together, and how many of each."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.model.attack import Attack, each_way
from tablesession.words.english import singular
from tablesession.words.whole_numbers import is_a_said_count, said_count

Counts = dict[str, int]  # one routine, by the names of its attacks

MULTIATTACK = re.compile(
    r"""Multiattack [^.,;]{0,80} \.[ ]
        (?: (?! [^.]* \b(?:makes?|attacks?)\b ) [^.]{0,200} \.[ ] )?   # something that it does first
        (?P<sentence> [^.]{0,400} (?: \.[ ]Or[ ] [^.]{0,200} )? )""",
    re.VERBOSE,
)
_ANOTHER_ROUTINE = re.compile(
    r"\bor[ ] (?= (?:\w+[ ]){0,4} makes?[ ] | (?:one|two|three|four|five|six)[ ] )", re.VERBOSE
)
_ENDS_A_CHOICE = ("and", "attack", "attacks", "use", "uses")


def said_routines(prose: str, attacks: Sequence[Attack], reaches: Sequence[str]) -> list[Counts]:
    found = MULTIATTACK.search(prose)
    if not found or not attacks:
        return []
    routines = []
    for clause in _ANOTHER_ROUTINE.split(found["sentence"].lower()):
        words = re.findall(r"[a-z]+", clause)
        routines += _by_name(words, attacks) or _by_reach(words, attacks, reaches)
    return routines


def in_routines(attacks: Sequence[Attack], routines: Sequence[Counts]) -> list[Attack]:
    """In the order printed. An attack that no routine names is one of its own."""
    placed = []
    last = len(routines)
    seen = set()
    for attack in attacks:
        counts = {number: each[attack.name] for number, each in enumerate(routines, 1) if attack.name in each}
        if not counts or attack.name in seen:
            last += 1
            counts = {last: attack.count}
        seen.add(attack.name)
        placed += [replace(attack, count=count, routine=number) for number, count in counts.items()]
    return placed


def _by_name(words: Sequence[str], attacks: Sequence[Attack]) -> list[Counts]:
    """`one with its bite and two with its claws or spear`, where the spear shares the count of the claws."""
    by_last_word = {singular(each.name.lower().rpartition(" ")[2]): each.name for each in reversed(attacks)}
    places: list[list[tuple[str, int]]] = []
    choices: list[tuple[str, int]] = []
    count = None
    for word in words:
        name = by_last_word.get(singular(word))
        if _is_a_count(word):
            count = said_count(word)
            choices = []
        elif choices and word in _ENDS_A_CHOICE:
            count = None
        elif count and name:
            if not choices:
                places.append(choices)
            choices.append((name, count))
    return [dict(way) for way in each_way(places)]


def _by_reach(words: Sequence[str], attacks: Sequence[Attack], reaches: Sequence[str]) -> list[Counts]:
    """`two melee attacks` are made with the first that fits."""
    count = next((said_count(word) for word in words if _is_a_count(word)), None)
    if not count:
        return []
    said = next((word for word in words if word in ("melee", "ranged")), "")
    fitting = [attack for attack, reach in zip(attacks, reaches, strict=True) if said in reach]
    return [{(fitting or attacks)[0].name: count}]


def _is_a_count(word: str) -> bool:
    return is_a_said_count(word) and word not in ("a", "an")
