"""Plain words that change a roll, as in `take the higher` or `with proficiency`. They are never a label."""

import re

from tablesession.dice.notation import parse_dice
from tablesession.dice.pools import POOL
from tablesession.dice.terms import Dice
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.words.numbers import NUMBER_WORDS, number_of
from tablesession.words.vocabulary import ABILITY_WORDS

_NUMBER = "|".join(["[0-9]+", *NUMBER_WORDS])
_CHOICE = re.compile(
    rf"""
    (?: (?: , | and ) [ ] )?
    (?: (?: take | taking | use | using | pick | choose | keep | keeping
          | (?P<drops> drop | dropping | discard | ignore | remove | without )
        ) [ ] )?
    (?: the [ ] )? (?: (?P<before> {_NUMBER} ) [ ] )?
    (?: (?P<high> higher | highest | high | best | better ) | lower | lowest | low | worst | worse )
    (?: [ ] (?P<after> {_NUMBER} ) )? (?: [ ] (?: die | dice | roll | result ) )?
    (?= $ | [ ] (?: for | to | [,:] ) (?: [ ] | $ ) )
    """,
    re.VERBOSE,
)
_SCALES = {"doubled": "*2", "tripled": "*3", "halved": "/2"}
_ANY_ROLL = rf"""
      (?: plus | minus | less | times | (?: bonus | penalty ) [ ] of ) [ ] (?: his [ ] | her [ ] )?
      (?: {_NUMBER} | {"|".join(ABILITY_WORDS)} | level )
    | (?: with | plus | using | at ) [ ] (?: his [ ] | her [ ] )?
      (?: (?:dis)?advantage | proficiency | expertise | inspiration | guidance | bless )
"""
_PLAIN_DICE = r"""
      doubled | tripled | halved | separately | reroll (?:ing)? | highest | lowest
    | hundred | thousand | in [ ] order $ | down [ ] the [ ] line $
    | (?: double | triple | half | crit | max | maximum ) (?= $ | [ ] (?: damage | it ) )
    | count (?:ing)? (?: [ ] the )? [ ] (?: ones | fives | sixes | tens | [0-9]+s | successes | hits )
    | (?: per | each ) [ ] (?! round | turn | hour | day ) [a-z]+   # of which there may be several
    | (?: under | over | above | below | min | minimum | max | maximum ) (?= $ | [ ] [0-9] )
"""
_IN_A_DEED = re.compile(rf"(?: {_ANY_ROLL} ) (?= [ ] | $ )", re.VERBOSE)
_LATE_CHOICE = rf"{_CHOICE.pattern} (?<! high ) (?<! low )"  # `search high and low` is a label
_AFTER_DICE = re.compile(rf"(?: {_ANY_ROLL} | {_PLAIN_DICE} | {_LATE_CHOICE} ) (?= [ ] | $ )", re.VERBOSE)
_LONGEST = 8  # in words


def read_change(words: Words, dice: Dice) -> Dice:
    """The dice as the next words leave them: `doubled`, `best three`, `discard the lowest`."""
    if scale := _SCALES.get(words.peek()):
        words.skip()
        return parse_dice(f"({dice}){scale}")
    count = words.matching(_CHOICE, 0, _LONGEST)
    pools = [term for term in dice.terms if term.sides]
    is_one_whole_pool = len(pools) == 1 and pools[0].count > 1 and not pools[0].keep
    said = _CHOICE.match(" ".join(map(words.peek, range(count))))
    if not said or not is_one_whole_pool:
        return dice
    words.skip(count)
    number = number_of(said["before"] or said["after"] or "1")
    choice = f"{'d' if said['drops'] else 'k'}{'h' if said['high'] else 'l'}{number}"
    return parse_dice(POOL.sub(lambda pool: pool[0] + choice, str(dice), count=1))


def refuse_a_change(words: Words, advice: str, *, after_dice: bool = False) -> None:
    """No offer leaves these words out, since that is another roll."""
    for at in range(words.left):
        if count := words.matching(_AFTER_DICE if after_dice else _IN_A_DEED, at, _LONGEST):
            said = words.phrase(count, at)
            reason = f'"{said}" would change the roll. {advice} In quotes, it is part of the label.'
            raise Refusal(reason, swaps=[("half", "halved")])
