"""Finding the roll that a player calls, as in `rolled 11` or `16 to hit, 3 damage`."""

import re

from msgspec import Struct

from tablesession.words.damage_kinds import ANY_KIND

_OF_DAMAGE = rf"(?: [ ]points[ ]of )? (?: (?: [ ]\w+ )? [ ] (?: damage | dmg ) | [ ] {ANY_KIND} \b )"
_NUMBERS = rf"\d+ (?: (?: ,?[ ]and[ ] | ,[ ]? | [ ] ) \d+ \b (?! {_OF_DAMAGE} ) )*"
_BREAK = r"(?: ,?[ ]and[ ] | [,:;][ ]? | [ ] )"
_AMOUNT = r"(?: \d*d )? \d+ (?: [-+] \d+ )?"
_SAID = rf"""
      "[^"]*" | “[^”]*”                                   # quotations, which are passed over
    | {_BREAK} (?P<bracket> \( )? (?: (?: he | she | they | it ) [ ] )?
      (?P<verb> (?: roll(?:s|ed|ing) | got | gets | call(?:s|ed)
                  | (?: (?:with|for) [ ]a[ ] )? totals? (?: [ ]of )?
                ) [ ]
      )?
      (?: (?: with[ ] )? an?[ ] )?
      (?P<face> nat(?:ural)? [ ]? | = [ ]? (?! [\d, ]* $ ) )?  # faces at the end are in their place
      (?(verb) | (?(face) | (?= \d+ [ ]to[ ]hit ) ) )      # a verb, a face or `to hit` must mark it
      (?P<numbers> (?: (?<= rolled[ ] ) - )? {_NUMBERS} )  # `gets -2` may be a penalty
      (?: (?P<to_hit> [ ]to[ ]hit ) | [ ]hp | [ ]hit[ ]points )? (?(bracket) \) )
      (?= $ | [,:;] | [ ]= | [ ] (?: and|to|for|on|vs|against|with|dc|dealing|damage|dmg ) \b )
"""
_DAMAGE = rf"""
    {_BREAK}
    (?: (?: for | damage | dmg | deal(?:s|ing) | does | doing ) [ ] (?P<led> {_AMOUNT} )
      | (?P<plain> {_AMOUNT} ) (?= {_OF_DAMAGE} )
    )
    (?: [ ]points[ ]of )? (?P<kind> [ ]{ANY_KIND} | [ ][a-z]+ (?= [ ]d ) )? (?: [ ] (?: damage | dmg ) )?
    (?= $ | , | [ ]= )
"""
_CLOSING = {"set off": rf"(?: ,[ ] | :[ ] ) ({_NUMBERS}) $", "bare": rf"(?<![ ]\d) [ ] ({_NUMBERS}) $"}
_HINTS = ("roll", "got", "gets", "call", "total", "nat", "to hit", "=")
_FLAGS = re.VERBOSE | re.IGNORECASE


class Called(Struct, frozen=True):
    rest: str  # of the line
    numbers: list[str]
    how: str  # "face", "said" with a word such as `rolled`, "set off" by a comma or a colon, or "bare"

    def ending(self, mark: str) -> str:
        """The line that ends in the numbers, after `total` or `=`."""
        rest, equals, faces = self.rest.partition(" =")
        if mark == "=":
            return f"{rest} = {' '.join(self.numbers)}{faces}"
        return f"{rest} {mark} {' '.join(self.numbers)}{equals}{faces}"


def called_in(line: str) -> Called | None:
    """The numbers that may have been called. Only playing the line can tell whether they were."""
    may_be_marked = any(sign in line.lower() for sign in _HINTS)  # most lines are spared the pattern
    said = [each for each in re.finditer(_SAID, line, _FLAGS) if each["numbers"]] if may_be_marked else []
    if len(said) == 1:
        [call] = said
        before = line[: call.start()]
        if call["to_hit"]:  # otherwise, in `hits g1 for 1d8, rolled 5`, it is the damage that was rolled
            before = _with_plain_damage(before)
        rest = before + _with_plain_damage(line[call.end() :])
        return Called(rest, re.findall(r"-?\d+", call["numbers"]), "face" if call["face"] else "said")
    if said or "=" in line or not line[-1:].isdigit():
        return None
    start = max(len(line.rstrip("0123456789, and")) - 1, 0)  # searching from each earlier number is quadratic
    for how, pattern in _CLOSING.items():
        if closing := re.compile(pattern, _FLAGS).search(line, start):
            return Called(line[: closing.start()], re.findall(r"\d+", closing[1]), how)
    return None


def _with_plain_damage(text: str) -> str:
    """`for 6 fire damage` as an attack takes it: `damage 6: fire`."""
    damage = re.search(_DAMAGE, text, _FLAGS)
    if damage is None:
        return text
    label = f":{damage['kind']}" if damage["kind"] else ""
    return text.replace(damage[0], f" damage {damage['led'] or damage['plain']}{label}", 1)
