"""Reading a bonus or a penalty."""

import re

from tablesession.parsing.typed.line import NUMBER, Words
from tablesession.parsing.typed.splitting import Word
from tablesession.refusal import Refusal
from tablesession.words.numbers import NUMBER_WORDS, number_of

_SAID = re.compile(
    r"""
    (?: (?P<before> bonus | penalty ) [ ] of [ ] (?P<amount> [+-]? \d+ )          # a bonus of 2
      | (?P<number> [+-]? \d+ ) [ ] (?P<after> bonus | penalty ) (?! [ ] [+-]?\d | [ ] of )  # a +2 bonus
      | (?P<sign> plus | minus | [+-] ) [ ] (?P<size> \d+ )                       # minus 2
    ) (?= [ ] | $ )
    """,
    re.VERBOSE,
)


def read_bonus(words: Words, *, signs_unclear_in: str | None = None) -> int | None:
    """`bonus N`, `penalty N`, `+N` or `-N`, if one comes next. Some systems take no bare sign."""
    typed = words.as_typed(2)
    if word := words.take("bonus", "penalty"):
        number = words.number(f"A {word} of how much? Give a number, as in `{word} 2`.")
        if number < 0:
            raise Refusal(
                f"Give the {word} without a sign: `bonus {-number}` helps, `penalty {-number}` hurts.",
                swaps=[(typed, f"penalty {-number}"), (typed, f"bonus {-number}")],
            )
        return number if word == "bonus" else -number
    if not _is_signed(words.peek()):
        return None
    if signs_unclear_in:
        choices = [f"bonus {words.peek()[1:]}", f"penalty {words.peek()[1:]}"]
        raise Refusal(
            f"In {signs_unclear_in} a sign reads both ways. Type `{choices[0]}` or `{choices[1]}`.",
            swaps=[(words.phrase(1), choice) for choice in choices],
        )
    return words.number("")


def bonus_words(words: Words, skip: int = 0) -> int:
    """How many words make a bonus or a penalty, however it is said; 0 if none does."""
    if said := _said(words, skip):
        return len(said[0].split())
    if words.peek(skip) in ("bonus", "penalty"):
        return 2 if NUMBER.fullmatch(words.peek(skip + 1)) else 1
    return 1 if _is_signed(words.peek(skip)) else 0


def make_bonus_plain(words: Words) -> None:
    """Turn `+2 bonus`, `penalty of 2` or `minus 2`, if one comes next, into what `read_bonus` takes."""
    said = _said(words, 0)
    if not said:
        return
    count = len(said[0].split())
    if said["sign"]:
        sign = "+" if said["sign"] in ("plus", "+") else "-"
        start = words.unread[0].start
        end = words.unread[count - 1].end
        words.splice(count, [Word(sign + said["size"], start=start, end=end)])
        make_bonus_plain(words)  # `plus 2 bonus`
        return
    word = said["before"] or said["after"]
    number = said["amount"] or said["number"]
    size = number.lstrip("+-")
    if number.startswith("-" if word == "bonus" else "+"):
        typed = words.as_typed(count)
        raise Refusal(
            f'"{typed}" reads both ways. Type `bonus {size}` or `penalty {size}`.',
            swaps=[(typed, f"bonus {size}"), (typed, f"penalty {size}")],
        )
    words.splice(count, [Word(word), Word(size)])


def _said(words: Words, skip: int) -> re.Match[str] | None:
    return _SAID.match(" ".join(_in_digits(words.peek(skip + ahead)) for ahead in range(3)))


def _in_digits(word: str) -> str:
    return str(number_of(word)) if word in NUMBER_WORDS else word


def _is_signed(word: str) -> bool:
    return word.startswith(("+", "-")) and NUMBER.fullmatch(word) is not None
