"""Dice as a book prints them: hit dice such as `3+1*`, and damage such as `2-8`."""

import re

from tablesession.dice.notation import parse_dice
from tablesession.dice.ranges import dice_for_range
from tablesession.refusal import Refusal

_ASIDE = re.compile(
    r"""  (?! (?<=[*x×]) \(\d*d\d )                  # not the brackets of 2*(1d8+4),
          (?! \(\d*d\d[^()]*\) \s*[*x×/]\s*\d )      # nor those of (1d8+4)*2
          \([^()]*\)
        | \[[^\[\]]*\]
        | \*+ (?! \s*\d | \(\d*d\d )  # stars for special abilities, but not one that multiplies""",
    re.VERBOSE,
)
_BARE_HIT_DICE = re.compile(r"(?P<count> [0-9]+ ) (?P<bonus> [-+][0-9]+ )?", re.VERBOSE)
_RANGE = re.compile(r"(?P<low> [1-9][0-9]{0,2} ) [ ]?-[ ]? (?P<high> [0-9]{1,3} )", re.VERBOSE)
_RANGE_IN_A_SUM = re.compile(r"(?<! [\w-] ) ([1-9][0-9]{0,2}) - ([0-9]{1,3}) \b", re.VERBOSE)
_MOST_AVERAGES = 10  # in one attack
_AVERAGE = re.compile(
    r"""(?<! [\w+×-] ) (?<! \b x[ ] ) (?<! ×[ ] ) (?P<average> [0-9]{1,3} ) [ ]?
        \( (?P<dice> [0-9]{0,2} d [1-9][0-9]{0,2} (?: [ ]?[-+][ ]? [0-9]{1,3} )? ) \)""",
    re.VERBOSE,
)
_SEVERAL_ATTACKS = re.compile(
    r"""  / (?! [ ]?[2-9]$ )          # 1-3/1-3/1-6, though 1d6/2 is a half
        | /.*/ | ^[^d]*/
        | ^ [0-9]+ [ ]? [x×*] [ ]? \d*d    # 2 x 1d6""",
    re.VERBOSE | re.IGNORECASE,
)


def without_asides(value: str) -> str:
    """`7 [12]`, `15 (leather)` and `3+1**` as the number or dice alone."""
    return _ASIDE.sub("", value).strip()


def without_averages(text: str) -> str:
    """`13 (2d8+4)` as its dice. A number that is far from their average means something else."""

    def dice_alone(found: re.Match[str]) -> str:
        average = sum(parse_dice(found["dice"]).bounds) / 2
        before = text[: found.start()].removesuffix("(")
        is_in_a_rider = before.count("(") > before.count(")")
        return found[0] if is_in_a_rider or abs(int(found["average"]) - average) > 1 else found["dice"]

    return _AVERAGE.sub(dice_alone, text, count=_MOST_AVERAGES)


def ranges_as_dice(text: str) -> str:
    """`1-6 + 1-6` is two dice. In `1d6+2-1` nothing rises, so nothing is a range."""

    def as_dice(found: re.Match[str]) -> str:
        low, high = map(int, found.groups())
        return dice_for_range(low, high) if low < high else found[0]

    return _RANGE_IN_A_SUM.sub(as_dice, text)


def hit_dice(text: str) -> str:
    """Hit dice as plain dice: `3+1` is 3d8+1, and half a hit die is a d4."""
    bare = without_asides(text).replace(" ", "").replace("–", "-")
    if bare in ("1/2", "½", "0.5", ".5"):
        return "1d4"
    if found := _BARE_HIT_DICE.fullmatch(bare):
        bonus = found["bonus"] or ""
        bare = f"{found['count']}d8{bonus}"
    if not parse_dice(bare).count and "/" in bare:
        raise Refusal(f"Of fractions, only 1/2 is read as hit dice. For {bare}, give dice such as 1d2.")
    return bare


def damage_dice(text: str) -> str:
    """Damage as plain dice. Old books print the range: `2-8` is 2d4, and `2-7` is 1d6+1."""
    bare = without_asides(without_averages(re.sub("[–−]", "-", text)))
    if _SEVERAL_ATTACKS.search(bare):
        raise Refusal(f'"{bare}" reads as several attacks. Give the dice of one, such as 1d6.')
    if found := _RANGE.fullmatch(bare):
        bare = rising_range(int(found["low"]), int(found["high"]))
    bare = ranges_as_dice(bare)
    parse_dice(bare)
    return bare


def rising_range(low: int, high: int) -> str:
    if low > high:
        raise Refusal(f"A range starts with its lower number, as in {high}-{low}.")
    return dice_for_range(low, high)
