"""Reading some like dice: `4d6kh3`, `4d6 drop lowest`, `3d6!`, `4dF`, `d66`, `d%`."""

import re

from msgspec.structs import replace

from tablesession.dice.terms import Term
from tablesession.refusal import Refusal

MOST_SIDES = 1000

_POOL = r"""
    (?P<count> [0-9]* ) d (?P<sides> [0-9]+ | % | f )
    (?P<explodes> [ ]?! | [ ]explod(?:ing|es?) )?
    (?P<choice>
        [ ] (?:keep|drop) (?:[ ]the)? (?:[ ][0-9]+)?
            (?: [ ](?:high(?:est)?|low(?:est)?|best|worst) (?:[ ][0-9]+(?![ ]times))? | (?<=[0-9]) )
      | [ ]? (?: k[hl]? | d[hl] ) [0-9]* (?![a-wyz])
      | d [0-9]* (?![a-wyz])
    )?
"""
POOL = re.compile(_POOL, re.VERBOSE)
POOL_SHAPE = re.sub(r"\?P<\w+>", "?:", _POOL)  # to be used several times in one pattern

_HIGH = re.compile(r"^.h|high|best")
_LOW = re.compile(r"^.l|low|worst")


def read_pool(found: re.Match[str]) -> Term:
    count = int(found["count"] or 1)
    term = _like_dice(count, found["sides"])
    if count < 1:
        raise Refusal("Roll at least one die.")
    if found["explodes"]:
        term = _exploding(term)
    if found["choice"]:
        term = _chosen(term, found["choice"].strip())
    return term


def _like_dice(count: int, shape: str) -> Term:
    if shape == "f":
        return Term(count, 3, kind="fate")
    if shape == "66":
        return Term(count, 6, kind="digits")
    sides = 100 if shape == "%" else int(shape)
    if not 1 <= sides <= MOST_SIDES:
        raise Refusal(f"A die has 1 to {MOST_SIDES:,} sides, not {sides:,}.")
    return Term(count, sides)


def _exploding(term: Term) -> Term:
    if term.kind != "plain":
        raise Refusal(f"Only ordinary dice explode, not {term.thrown}.")
    if term.sides == 1:
        raise Refusal("A d1 would explode for ever. Use a die of 2 sides or more.")
    return replace(term, kind="exploding")


def _chosen(term: Term, choice: str) -> Term:
    """Unless an end is named, the highest are kept and the lowest dropped."""
    if term.kind != "plain":
        raise Refusal(f"Only ordinary dice can be kept or dropped, not {term.thrown}.")
    numbers = re.findall("[0-9]+", choice)
    if len(numbers) > 1:
        raise Refusal(f'"{choice}" has two numbers. Give one, as in 4d6 keep highest 3.')
    number = int(numbers[0]) if numbers else 1
    if choice.startswith("k"):
        return _keeping(term, number, highest=not _LOW.search(choice))
    if not 1 <= number < term.count:
        raise Refusal(f"Drop at least one die, and fewer than the {term.count} that are rolled.")
    return _keeping(term, term.count - number, highest=not _HIGH.search(choice))


def _keeping(term: Term, keep: int, *, highest: bool) -> Term:
    if not 1 <= keep <= term.count:
        raise Refusal(f"Of {term.count} dice you can keep 1 to {term.count}, not {keep}.")
    if keep == term.count:
        return term
    return replace(term, keep=keep, highest=highest)
