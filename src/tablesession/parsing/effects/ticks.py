"""Reading what an effect does every so often: `2 damage every round`, `1d4/round`, `heal 1 per turn`."""

import re

from tablesession.dice.notation import parse_dice
from tablesession.model.creature import Tick
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.words.damage_kinds import DAMAGE_KINDS
from tablesession.words.durations import Lengths, parse_duration

_MOST_WORDS = 12
_HEALING = r"heals? | healing | regains? | regenerates? | regen"
_HARMING = r"damage | dmg | takes? | loses?"
_KINDS = "|".join([*DAMAGE_KINDS, "bleed", "bleeding", "burn", "burning", "magic"])
_START = re.compile(rf"[+-]?d?[0-9] | (?: {_HEALING} | {_HARMING} ) $", re.VERBOSE)
_TICK = re.compile(
    rf"""
    (?: (?P<verb> {_HEALING} | {_HARMING} ) [ ] )?
    (?P<sign> [+-] )?
    (?P<dice> d?[0-9][0-9d]* (?: [ ]?[+-][ ]?d?[0-9][0-9d]* )* )
    (?: [ ]? (?P<points> hp | hit[ ]points? | points? (?:[ ]of)? ) )?
    (?: [ ] (?: (?P<kind> {_KINDS} ) [ ] (?=damage|dmg) )? (?P<noun> damage | dmg | healing | heal ) )?
    (?: [ ]?/[ ]? | [ ] (?: every | each | per | an? ) [ ] )
    (?P<count> [0-9][0-9d]* )? [ ]?
    (?P<unit> (?: round | rd | turn | second | sec | minute | min | hour | hr | day ) s? | [rtsmh] )
    (?= [ ] | $ )
    """,
    re.VERBOSE,
)
_UNITS = {"r": "round", "t": "turn", "s": "second", "m": "minute", "h": "hour", "d": "day"}


def _tick_at(words: Words, at: int) -> re.Match[str] | None:
    if not _START.match(words.peek(at)):
        return None
    said = _TICK.match(" ".join(words.peek(at + ahead) for ahead in range(_MOST_WORDS)))
    if said and said["verb"] == "healing":  # in front, that is the effect's name
        return None
    return said


def tick_words(words: Words, at: int = 0) -> int:
    """How many words make a tick, starting so many ahead; 0 if none does."""
    said = _tick_at(words, at)
    return len(said[0].split()) if said else 0


def read_tick(words: Words) -> Tick:
    said = _tick_at(words, 0)
    assert said
    count = len(said[0].split())
    typed = words.as_typed(count)
    words.skip(count)
    dice = said["dice"].replace(" ", "")
    if parse_dice(dice).most < 1:
        raise Refusal(f'"{typed}" would do nothing. Give an amount of 1 or more.')
    every = _period(said)
    ways = _ways(said)
    if len(ways) > 1:
        raise two_ways(typed, Tick(dice, every))
    return Tick(dice, every, heals="heal" in ways, kind=said["kind"] or "")


def two_ways(typed: str, tick: Tick) -> Refusal:
    every = tick.every.removeprefix("1 ")
    meanings = [f"{tick.dice} damage every {every}", f"heal {tick.dice} every {every}"]
    return Refusal(
        f'"{typed}" may harm or heal. Say which, as in `{meanings[0]}` or `{meanings[1]}`.',
        swaps=[(typed, meaning) for meaning in meanings],
    )


def unsaid_tick(words: Words) -> str | None:
    """The line's tick as it was typed, if it leaves unsaid whether it harms or heals."""
    for at in range(words.left):
        if said := _tick_at(words, at):
            return None if _ways(said) else words.as_typed(len(said[0].split()), at)
    return None


def _ways(said: re.Match[str]) -> set[str]:
    """Which of `harm` and `heal` its words could mean. A sign is plain only on hit points."""
    ways = set()
    for word in filter(None, (said["verb"], said["noun"])):
        ways.add("heal" if re.fullmatch(_HEALING, word, re.VERBOSE) else "harm")
    if not said["sign"]:
        return ways
    if not said["points"] and not ways:
        return {"harm", "heal"}
    return ways | {"heal" if said["sign"] == "+" else "harm"}


def _period(said: re.Match[str]) -> str:
    count = said["count"] or "1"
    unit = _UNITS[said["unit"][0]]
    duration = parse_duration(f"{count} {unit}s")
    if duration.dice.count or duration.least(Lengths()) < 1:
        raise Refusal(f"An effect repeats at a fixed time, such as `every 2 {unit}s`.")
    return f"1 {unit}" if int(count) == 1 else f"{int(count)} {unit}s"
