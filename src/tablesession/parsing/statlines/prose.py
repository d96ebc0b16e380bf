"""The sentences under a long stat block, and the attacks that they describe."""

import re
from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from tablesession.model.attack import Attack
from tablesession.parsing.statlines.multiattack import MULTIATTACK, in_routines, said_routines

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
    r"""(?P<reach> Melee (?:[ ]or[ ]Ranged)? | Ranged ) [ ] (?: (?:Weapon|Spell) [ ] )?
        Attack (?:[ ]Roll)? :? [ ]?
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
_SAVE_AFTER_A_HIT = re.compile(
    r"""\.[ ] (?: If[ ]the[ ]target | The[ ]target | If[ ]it ) [^.]{0,120}?
        (?P<save> DC[ ]\d\d? [ ] \w+ [ ] sav [^.]* )""",
    re.VERBOSE,
)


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
        several = MULTIATTACK.search(text, 0, attack.start())
        end = several.start() if several else max(text.rfind(" ", 0, max(attack.start() - 1, 0)), 0)
    elif several := MULTIATTACK.search(text):
        return f"{text[: several.start()]}; {text[several.end() :].lstrip('. ')}", several[0]
    else:
        return text, ""
    return text[:end], text[end:].strip(" .")


def described_attacks(prose: str) -> list[Attack]:
    """In the order printed. The first routine is the multiattack, where it names its attacks."""
    found = list(_ATTACK.finditer(prose))[:_MOST_ATTACKS]
    ends = [each.start() for each in found[1:]] + [len(prose)]
    attacks = [_attack(prose, each, end) for each, end in zip(found, ends, strict=False)]
    return in_routines(attacks, said_routines(prose, attacks, [each["reach"].lower() for each in found]))


def as_the_prose_says(attacks: Sequence[Attack], prose: str) -> list[Attack]:
    """Attacks that were printed among the numbers, with what the sentences add to them."""
    attacks = [_with_its_talent(attack, prose) for attack in attacks]
    routines = said_routines(prose, attacks, [""] * len(attacks))
    return in_routines(attacks, routines) if routines else attacks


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
    if save := _SAVE_AFTER_A_HIT.match(prose, hit.end(), end):
        rider = f"{rider}; {save['save']}".removeprefix("; ")
    return replace(attack, damage=damage and damage.replace(" ", ""), rider=_shortened(rider))


def _with_its_talent(attack: Attack, prose: str) -> Attack:
    """A rider may only name a talent, whose save is printed below: `Poison. DC 12 CON or paralysed`."""
    if not attack.rider:
        return attack
    for name, sentence in pairwise(prose.split(". ")):
        if name.lower() == attack.rider.lower() and "DC " in sentence:
            return replace(attack, rider=_shortened(f"{attack.rider}: {sentence}"))
    return attack


def _shortened(rider: str) -> str:
    if len(rider) <= _LONGEST_RIDER:
        return rider
    return rider[:_LONGEST_RIDER].rpartition(" ")[0] + "…"
