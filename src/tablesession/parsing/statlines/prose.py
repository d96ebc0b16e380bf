"""The sentences under a long stat block, and the attacks that they describe."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.model.attack import Attack
from tablesession.words.english import singular
from tablesession.words.whole_numbers import is_a_said_count, said_count

_MOST_ATTACKS = 20
_LONGEST_RIDER = 160
_LONGEST_NAME = 120  # with its aside, such as (Wolf or Hybrid Form Only)
_CHALLENGE = re.compile(
    r"""\b (?: Challenge (?:[ ]Rating)? | CR ) :? [ ] [\d/½¼⅛-]+ [ ]? \( [^()]{0,80} XP [^()]{0,80} \)
        (?: [ ] Proficiency[ ]Bonus :? [ ] \+\d+ )?""",
    re.VERBOSE | re.IGNORECASE,
)
_LEVEL_THEN_TALENTS = re.compile(r"\bLV [\d*]+(?=\.? [A-Z][a-z]{2})")
_HEADING = re.compile(r"\b(?:Traits|Actions|TRAITS|ACTIONS)\b")
_ATTACK = re.compile(
    r"""(?: Melee (?:[ ]or[ ]Ranged)? | Ranged ) [ ] (?: (?:Weapon|Spell) [ ] )? Attack (?:[ ]Roll)? :? [ ]?
        (?P<bonus> [-+] [ ]? \d{1,2} )""",
    re.VERBOSE | re.IGNORECASE,
)
_DICE = r"\d{1,3} d \d{1,3} (?: [ ]?[-+][ ]?\d{1,3} )?"
_HIT = re.compile(
    rf"""\b (?: Hit: | (?<!to[ ]) Hit [ ] (?=\d) ) [ ]?
         (?: (?: [A-Za-z ]{{0,30}} takes [ ] )?
             (?: \d* [ ]? \( (?P<dice> {_DICE} ) \) | (?P<flat> {_DICE} | \d{{1,3}} ) )
             [a-z, ]{{0,50}}? damage )?
         (?P<rider> (?: [^.] | (?<=ft)\. )* )""",
    re.VERBOSE | re.IGNORECASE,
)
_MORE_DICE = re.compile(rf",?[ ]plus[ ]\d+[ ]\( (?P<dice> {_DICE} ) \)[ ]\w+[ ]damage(?![ ]if)", re.VERBOSE)
_MULTIATTACK = re.compile(r"Multiattack[^.]{0,80}\. (?P<sentence>[^.]{0,400})")


def split_off_prose(text: str) -> tuple[str, str]:
    """The labelled numbers, and the sentences after them, in which a label is just a word."""
    challenge = _CHALLENGE.search(text)
    if challenge and re.match(r"\.? [A-Z][a-z]", text[challenge.end() :]):
        end = challenge.end()
    elif level := _LEVEL_THEN_TALENTS.search(text):
        end = level.end()
    elif heading := _HEADING.search(text):
        end = heading.start()
    elif attack := _ATTACK.search(text):
        end = max(text.rfind(" ", 0, max(attack.start() - 1, 0)), 0)
    else:
        return text, ""
    return text[:end], text[end:].strip(" .")


def described_attacks(prose: str) -> list[Attack]:
    """In the order printed. The first routine is the multiattack, where it names its attacks."""
    found = list(_ATTACK.finditer(prose))[:_MOST_ATTACKS]
    ends = [each.start() for each in found[1:]] + [len(prose)]
    attacks = [_attack(prose, each, end) for each, end in zip(found, ends, strict=False)]
    counts = _multiattack(prose, attacks)
    routines = []
    last = 1 if counts else 0
    for attack in attacks:
        if attack.name in counts:
            routines.append(replace(attack, count=counts.pop(attack.name)))
        else:
            last += 1
            routines.append(replace(attack, routine=last))
    return routines


def _attack(prose: str, found: re.Match[str], end: int) -> Attack:
    before = prose[max(found.start() - _LONGEST_NAME, 0) : found.start()]
    sentence = re.split(r"[.:)] ", re.sub(r" \([^()]*\)(?=\. $)", "", before).rstrip(". "))[-1]
    name = _HEADING.split(sentence)[-1].strip().lower()
    attack = Attack(name, bonus=int(found["bonus"].replace(" ", "")))
    hit = _HIT.search(prose, found.end(), end)
    if not hit:
        return attack
    damage = hit["dice"] or hit["flat"]
    # More dice of another kind stay apart from the weapon's, as the target may resist them.
    rider = _MORE_DICE.sub(lambda more: re.sub(r"\d+ \((.*)\)", r"\1", more[0]), hit["rider"])
    rider = rider.strip(" ,").removeprefix("and ")
    if len(rider) > _LONGEST_RIDER:
        rider = rider[:_LONGEST_RIDER].rpartition(" ")[0] + "…"
    return replace(attack, damage=damage and damage.replace(" ", ""), rider=rider)


def _multiattack(prose: str, attacks: Sequence[Attack]) -> dict[str, int]:
    """`one with its bite and two with its claws`, or `two Rend attacks`, as counts by name."""
    found = _MULTIATTACK.search(prose)
    if not found or not attacks:
        return {}
    by_last_word = {singular(each.name.rpartition(" ")[2]): each.name for each in reversed(attacks)}
    counts: dict[str, int] = {}
    count = None
    for word in re.findall(r"[a-z]+", found["sentence"].lower()):
        if word == "or" and counts:
            break
        if is_a_said_count(word) and word not in ("a", "an"):
            count = said_count(word)
        elif count and singular(word) in by_last_word:
            counts[by_last_word[singular(word)]] = count
            count = None
    if count and not counts:
        return {attacks[0].name: count}
    return counts
