"""Finding the number in a part of a stat line, among its asides and alternatives."""

import re

from msgspec import Struct

from tablesession.dice.ranges import dice_for_range
from tablesession.parsing.statlines.brackets import outside

_NUMBER = r"(?P<number> [-+]? [ ]? \d{1,9} ) (?! \d | d\d | % )"  # and no dice or percentage
_FIRST_NUMBER = re.compile(_NUMBER, re.VERBOSE)
_BOTH_ARMOURS = re.compile(
    _NUMBER + r"[ *]* (?P<mark> [\[(/] ) [ ]? (?P<other> [-+]?\d{1,3} ) (?: [ ]?[\])] | $ )", re.VERBOSE
)
_SUM_OF_ARMOURS = 19
_ALTERNATIVE = re.compile(r"(?![ ]-\d) [ *]* (?: or\b | to\b | [-/,] ) [ ]? [-+]? \d", re.VERBOSE)
_HIT_DICE = re.compile(
    r"""  (?P<fraction> 1/[248](?!\d) | [½¼] | 0?\.5 | <[ ]?1(?!\d) )
        | \d{0,3} d \d{1,3} (?: [ ]? [-+] [ ]? \d{1,4} (?![\dd]) )?
        | (?P<count> \d{1,3} ) (?!\d) \** (?P<bonus> [ ]? [-+] [ ]? \d{1,3} (?![\dd]) )?""",
    re.VERBOSE,
)
_MORE_BY_RANGE = re.compile(r"[ ]?\+[ ]? (?P<low> [1-9] ) - (?P<high> \d\d? ) \b", re.VERBOSE)  # 8 + 1-4
_FRACTIONS = {"1/4": "1d2", "¼": "1d2", "1/8": "1", "<1": "1/2", "< 1": "1/2"}
_POINTS_FOR_DICE = re.compile(
    r"(?P<amount> \d+ (?: [-d]\d+ )? ) \** [ ]? (?: hp | hit[ ]points? ) \b", re.VERBOSE | re.IGNORECASE
)
_POINTS_ASIDE = re.compile(
    r"""  \( (?: hp:?[ ]? (?P<after> \d [^()]* )
              | (?P<before> \d [\d ,/]{0,200} ) (?: hp | hit[ ]points? ) (?! [ ]per | / ) [^()]* ) \)""",
    re.VERBOSE | re.IGNORECASE,
)
_DICE_ASIDE = re.compile(r"\( (?P<dice> \d+d\d+ (?: [ ]?[-+][ ]?\d+ )? ) \)", re.VERBOSE)
_LISTED_POINTS = re.compile(
    r"""(?: (?P<count> \d\d? ) [ ]?@[ ]? )?
        (?P<points> \d,\d{3} | \d{1,6} ) (?! \d | d\d )
        (?: [ ]? (?: \([x×] | [x×] ) [ ]? (?P<times> \d{1,2} ) \)? )?
        (?P<more> ,?[ ]and[ ] | ,[ ]? | [ ](?=\d) )?""",
    re.VERBOSE,
)


class Found(Struct, frozen=True):
    value: str
    rest: str  # what the part says after it

    @property
    def has_alternatives(self) -> bool:
        return _ALTERNATIVE.match(outside(self.rest)) is not None


class Armours(Struct, frozen=True):
    descending: int
    ascending: int
    rest: str


def first_number(text: str) -> Found | None:
    found = _FIRST_NUMBER.match(text)
    if not found:
        return None
    return Found(found["number"].replace(" ", ""), text[found.end() :])


def both_armours(text: str) -> Armours | None:
    """`6 [13]` gives both ways of counting, and so do `13 [6]` and `6 (13)`."""
    both = _BOTH_ARMOURS.match(text)
    if not both:
        return None
    down = int(both["number"].replace(" ", ""))
    up = int(both["other"])
    is_an_alternative = down > up or down + up != _SUM_OF_ARMOURS  # as `15 (13)` is, without a shield
    if down == up or (both["mark"] != "[" and is_an_alternative):
        return None
    if down > max(up, 10):
        down, up = up, down
    return Armours(down, up, text[both.end() :])


def hit_dice(text: str) -> Found | None:
    """As the `hd` key takes them. `1-1` is a subtraction, but `1-3` rises, and so is a range."""
    found = _HIT_DICE.match(text)
    if not found:
        return None
    if fraction := found["fraction"]:
        return Found(_FRACTIONS.get(fraction, fraction), text[found.end() :])
    more = _MORE_BY_RANGE.match(text, found.end("count")) if found["count"] else None
    if more and int(more["low"]) < int(more["high"]):
        dice = dice_for_range(int(more["low"]), int(more["high"]))
        return Found(f"{found['count']}d8+{dice}", text[more.end() :])
    bonus = int((found["bonus"] or "0").replace(" ", ""))
    if found["count"] and -bonus > int(found["count"]):
        return Found(found["count"], text[found.end("count") :])
    return Found(re.sub(r"[ *]", "", found[0]), text[found.end() :])


def points_for_dice(text: str) -> Found | None:
    """The smallest creatures have `HD 1hp` or `HD 1-4 hp`."""
    found = _POINTS_FOR_DICE.match(text)
    return Found(found["amount"], text[found.end() :]) if found else None


def take_points_aside(text: str) -> tuple[str, str]:
    """The hit points in `2* (9hp)` or `2d8 (hp 9)`, and the text without them."""
    found = _POINTS_ASIDE.search(text)
    if not found:
        return "", text
    points = found["after"] or found["before"].split("/")[0]
    return points.strip(), text[: found.start()] + text[found.end() :]


def dice_aside(text: str) -> Found | None:
    found = _DICE_ASIDE.match(text.strip())
    return Found(found["dice"].replace(" ", ""), text.strip()[found.end() :]) if found else None


def listed_points(text: str) -> tuple[list[int], str]:
    """The hit points in `9, 11, 7`, `5 (x3), 4` or `3 @ 5`, and what follows them."""
    points: list[int] = []
    at = 0
    while found := _LISTED_POINTS.match(text, at):
        count = int(found["count"] or found["times"] or 1)
        points += [int(found["points"].replace(",", ""))] * count
        at = found.end()
        if not found["more"]:
            break
    return points, text[at:]
