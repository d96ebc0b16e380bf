"""One attack as a book prints it: `2 × claw +3 (1d4 + poison)`, `bite 1d6` or `1d6 bite`."""

import re

from tablesession.dice.notation import parse_formula
from tablesession.model.attack import MAGIC, Attack, names_a_weapon
from tablesession.parsing.sheets.printed_dice import ranges_as_dice, rising_range, without_averages
from tablesession.refusal import Refusal
from tablesession.words.damage_kinds import ANY_KIND
from tablesession.words.equipment import is_an_arm
from tablesession.words.numbers import WHOLE, number_of
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITIES, ABILITY_WORDS

MOST_ATTACKS = 100
CRITICAL = r"(?: 1[5-9]-20 | [x×][2-4] ) \b"  # after a slash, as in 1d8/19-20

_FLAGS = re.VERBOSE | re.IGNORECASE
_ABILITY = "|".join(ABILITY_WORDS)
_POOL = r"[0-9]* d (?: [0-9]+ | % ) (?: (?:kh|kl|dh|dl) [0-9]* | ! )?"  # 4d6kh3
_MEASURE = r"""[ ]? (?: ['’"%] | (?:ft|feet|foot|rounds?|turns?|days?|hours?|minutes?|hd|levels?)\b )"""
_TERM = rf"""
    (?: [ ]?[-+][ ]? (?: {_POOL} | [0-9]+ ) (?! \w | /(?!x[0-9])[a-z] | (?:-[0-9]+)? {_MEASURE} )
      | [ ]?[-+][ ]? (?: {_ABILITY} ) \b (?: [ ] (?:mod|modifier|bonus) \b )? (?! [ ](?:drain|damage|loss) )
      | [ ]?[*x×][ ]? [0-9]+ (?! \w )
    )"""
_DICE = re.compile(
    rf"""(?<! [\w+-] ) (?<! range[ ] )
         (?: {_POOL} | (?P<low> [1-9][0-9]{{0,2}} ) - (?P<high> [0-9]{{1,3}} ) )
         (?! [0-9] | [a-wyz] | {_MEASURE} ) (?P<terms> {_TERM}* )""",
    _FLAGS,
)
_POINTS = re.compile(
    r"""  (?<= \( ) [0-9]+ (?= \) | [ ]?\+[ ]?[a-z] | [ ]plus\b )                # bite (1)
        | (?<! [\w+-] ) [0-9]+ (?= [ ]? (?:hp|points?|pts?|damage|dmg)\b )     # bite 1 point""",
    _FLAGS,
)
_FLAT = re.compile(r"^[0-9]+ (?= $ | [ ] (?![x×*]) | \+ )", _FLAGS)
_UNIT = re.compile(r"^[ ]? (?: (?:hp|points?|pts?|damage|dmg|each|of)\b [ ]? )+", _FLAGS)
_NUMBER = rf"(?P<count> {WHOLE} )"
_TIMES = re.compile(rf"^ {_NUMBER} [ ]? (?: [×*] | x (?= [ (0-9] | $ ) ) [ ]?", _FLAGS)
_COUNT = re.compile(rf"^ {_NUMBER} (?! {_MEASURE} | [ ](?:handed|to)\b ) (?: [ ] | $ | (?=\() )", _FLAGS)
_TIMES_AFTER = re.compile(r"(?: [ ]\(?x | [ ]?\(?× ) [ ]? (?P<count> [0-9]{1,9} ) \b \)?", _FLAGS)
_BONUS = re.compile(
    r"""\(? (?<! [0-9] ) (?P<bonus> \+[ ]?[0-9]{1,3} | (?<!\w) -[0-9]{1,3} ) (?! [\w'’%] )
        (?: [ ] (?: to[ ]hit | melee | ranged | missile (?:[ ]fire)? ) \b )* \)?""",
    _FLAGS,
)
_PLURAL = re.compile(r"[ ] [a-z ]* [a-rt-z] s", _FLAGS)  # tentacles, but not mass
_CLOSING = re.compile(r"\) (?= [^()]* (?: $ | \( ) )", _FLAGS)  # not that of an aside within the brackets
_GLUED_TERM = re.compile(r"[-+] [0-9]+ (?! d[0-9] | hp ) [a-z]", _FLAGS)  # the +1x of 2d6+1x
# The count in `claw (2) 1d4`.
_COUNT_ASIDE = re.compile(r"(?<=[a-z]) [ ]? \( ([0-9]+) \) (?= [ :(]+ [0-9]* [d-] [0-9] )", _FLAGS)
_ASIDE = re.compile(r"\( [^()]* \)", _FLAGS)
_WEAPON_ASIDE = re.compile(
    r"""[ ]? \( (?P<name> (?: (?! or\b | by\b | if\b | with\b | poison ) [a-z-]+ [ ] ){0,2} [a-z]*
        (?: sword | axe | bow | spear | dagger | mace | club | hammer | staff | flail | sling | javelin
          | lance | scimitar | halberd | pike | polearm | trident | whip | knife | dart | star
          | bite | claw | fist | horn | tail | beak | talon | tusk | hoof ) s? ) \)""",
    _FLAGS,
)
# What follows dice, and is no name: `1d6/round`, `1d6 if it charges`.
_NO_NAME = re.compile(
    r"/ | [ ]? (?: due | if | when | unless | per | against | vs | bludgeoning | piercing | slashing ) \b",
    _FLAGS,
)
_FEW_THEN_DICE = re.compile(r"[1-5] [ ]? \(", _FLAGS)  # `#AT 3 (1d6)` counts blows, though 3 is the average
_MORE_BY_RANGE = re.compile(rf"\b [0-9]+ - [0-9]+ (?= [ ] {ANY_KIND} \b )", _FLAGS)  # plus 1-6 fire
_RIDER = re.compile(r"\+ (?! [ ]?[0-9]+\b ) | \b plus \b | [(,;]", _FLAGS)  # where it starts
_LEADING_JOINT = re.compile(r"^(?: [ +,;:&] | plus\b | and\b )+", _FLAGS)
_BY_WEAPON = re.compile(
    r"\b or [ ] (?:by[ ]|as[ ])? weapons? \b (?: [ ]type )? (?: [ ]?[-+][ ]?[0-9]+ )?", _FLAGS
)
_TRAILING_LABEL = re.compile(r"(?: [ ,;]|^ ) (?: damage | dmg | for ) :? [ ]? $", _FLAGS)


def checked_damage(dice: str) -> str:
    """Dice in which an ability may stand for its bonus."""
    parse_formula(dice, dict.fromkeys(ABILITIES, 0))
    return dice


def read_attack(text: str, *, is_damage: bool = False, is_weapon: bool = False) -> Attack:
    """A number at the start is a count, but points in damage, and part of a weapon's name (`20 darts`)."""
    if is_damage or not _FEW_THEN_DICE.match(text):
        text = without_averages(text)
    count, text = _counted(text, bare=not (is_damage or is_weapon))
    text = _COUNT_ASIDE.sub(r" x\1", _BY_WEAPON.sub("", text)).strip()
    found = _damage_in(text, is_damage)
    if found is None:
        head, rider = _head_and_rider(text)
        return _attack(head, count, None, rider)
    if _GLUED_TERM.match(text, found.end()):
        raise Refusal(f'Cannot read "{text[found.start() :]}" as dice. They look like 2d6+1.')
    head = text[: found.start()]
    tail = _UNIT.sub("", text[found.end() :])
    if head.count("(") > head.count(")"):
        head, _, inside = head.rpartition("(")
        aside, after = _cut_at(_CLOSING.search(tail), tail)
        after = after.removeprefix(")")
        head, after = _with_late_bonus(head, after)
        if bonus := _BONUS.match(inside):
            head = f"{head} {bonus[0]}"
            inside = inside[bonus.end() :]
        tail = f"{_TRAILING_LABEL.sub('', inside)} {aside} {after}"
    elif not head:
        head, tail = _name_after_dice(tail)
    head, early_rider = _head_and_rider(_TRAILING_LABEL.sub("", head))
    return _attack(head, count, _dice_of(found), f"{early_rider} {tail}")


def _counted(text: str, *, bare: bool) -> tuple[int, str]:
    found = _TIMES.match(text)
    if not found and bare and not _POINTS.match(text):
        found = _COUNT.match(text)
    if not found:
        return 1, text
    return _count_of(found), text[found.end() :]


def _count_of(found: re.Match[str]) -> int:
    count = int(number_of(fold(found["count"])))
    if count > MOST_ATTACKS:
        raise Refusal(f"A routine has at most {MOST_ATTACKS} attacks.")
    return count


def _damage_in(text: str, is_damage: bool) -> re.Match[str] | None:
    found = _DICE.search(text)
    if found and found.start() == 0 and not is_damage:
        # In `1-4 tentacles (1d6)` the first dice say how many.
        later = _DICE.search(text, found.end())
        if later and text[later.start() - 1] == "(":
            return later
        if _PLURAL.fullmatch(text, found.end()):
            return None
    points = (_FLAT.match(text) if is_damage else None) or _POINTS.search(text)
    if points and (not found or points.start() < found.start()):
        return points
    return found


def _dice_of(found: re.Match[str]) -> str:
    if found.re is not _DICE:
        return checked_damage(found[0])
    terms = re.sub(r" (mod\w*|bonus)", "", found["terms"].lower())
    terms = re.sub(r"[a-z]{3,}", lambda word: ABILITY_WORDS.get(word[0], word[0]), terms).replace(" ", "")
    terms = ranges_as_dice(terms)
    if not found["low"]:
        return checked_damage(found[0].removesuffix(found["terms"]).lower() + terms)
    return checked_damage(rising_range(int(found["low"]), int(found["high"])) + terms)


def _with_late_bonus(head: str, after: str) -> tuple[str, str]:
    """`bite (1d6) +2` and `claw (1d4) x2`."""
    if _BONUS.fullmatch(after.strip()) or _TIMES_AFTER.fullmatch(after):
        return head + after, ""
    return head, after


def _name_after_dice(tail: str) -> tuple[str, str]:
    """`1d6 bite + poison` or `1d8 (long sword)`. After `1d6 +` all is the rider."""
    if _NO_NAME.match(tail):
        return "", tail
    if weapon := _WEAPON_ASIDE.match(tail):
        return weapon["name"], tail[weapon.end() :]
    return _cut_at(_RIDER.search(tail), tail)


def _head_and_rider(text: str) -> tuple[str, str]:
    """`bite + poison`, or `gaze (petrification)` where no bonus follows the brackets."""
    last_bonus = max((found.end() for found in _BONUS.finditer(text)), default=0)
    last_count = max((found.end() for found in _TIMES_AFTER.finditer(text)), default=0)
    return _cut_at(_RIDER.search(text, max(last_bonus, last_count)), text)


def _cut_at(found: re.Match[str] | None, text: str) -> tuple[str, str]:
    if not found:
        return text, ""
    return text[: found.start()], text[found.start() :]


def _attack(head: str, count: int, damage: str | None, rider: str) -> Attack:
    if count == 1 and (times := _TIMES_AFTER.search(head)):
        count = _count_of(times)
        head = head.replace(times[0], " ", 1)
    bonus = None
    magic = re.match(MAGIC, head)
    is_magic = magic and names_a_weapon(head) and (damage or "").endswith(magic[0].strip())
    if bonuses := list(_BONUS.finditer(head, 1 if is_magic else 0)):
        # In `sword +1 +5` the first is part of the name.
        last = bonuses[-1]
        bonus = int(last["bonus"].replace(" ", ""))
        head = f"{head[: last.start()]} {head[last.end() :]}"
    head = re.sub(r"^an? ", "", head, flags=re.IGNORECASE)
    name = " ".join(_ASIDE.sub(" ", head).split()).strip(" :,;-")
    rider = _tidied(rider)
    before, _, last_words = rider.rpartition(", ")
    if bonus is not None and not name and is_an_arm(last_words.lower()):  # +6 melee (1d8, longsword)
        name, rider = last_words, before
    return Attack(name, count, bonus, damage, rider)


def _tidied(rider: str) -> str:
    rider = _LEADING_JOINT.sub("", " ".join(rider.split())).rstrip(" ,;.")
    rider = _MORE_BY_RANGE.sub(lambda more: ranges_as_dice(more[0]), rider)
    if _ASIDE.fullmatch(rider):
        return rider[1:-1].strip()
    if rider.startswith("/"):
        rest = rider[1:].strip()
        if re.match(CRITICAL, rest, _FLAGS):
            return f"critical {rest}"
        return f"per {rest}" if rest[:1].isalpha() else f"or {rest}"
    return rider
