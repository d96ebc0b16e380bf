"""TOML's syntax errors, explained to someone who has never met TOML."""

import re

import tomli
from msgspec import Struct

from tablesession.words.text import clean

_MOST_TOLD = 12
_LARGEST_READ_ON = 52_428  # characters; each further error costs another parse of the whole text

# The usual slips of one line, as verbose patterns. The first that fits gives the advice.
_SLIPS = {
    r"^ \s* ```": "Delete the ``` lines; they are no part of the file.",
    r"""^ [^"'\#]* [“”‘’«»]""": 'Text needs a straight quote (") at each end, not curly ones.',
    r"= \s* \d+ , \d{3}  # xp = 2,100": "Write the number without its comma.",
    r"= \s* (?i: yes | no | true | false ) \s* ( \# | $ )": "Write true or false, in small letters.",
    r"^ \s* [\w ]+ :  # class: Fighter": "Write key = value, with = for the colon.",
    r"""
    = \s* (?! true | false )
    (?: [^\W\d]              # class = Fighter
      | \d+ \s* [a-zA-Z/:%]  # 1d6, 2 turns, 3/8, 21:30, 15%
    )
    """: 'Text, dice and times go in "quotes".',
    r"""
    ^ \s* \[* [\w.]* \w  # the first word of a key or a heading
    [ ]+ \w [\w ]*       # more words
    [=\]]
    """: 'A key with a space in it goes in quotes: "pick locks" = 2.',
}
_REPEAT_CAUSES = ("Cannot overwrite", "Cannot declare", "Duplicate")
_REPEAT_ADVICE = "This is given twice. Each character needs its own [[character]], in double brackets."
_GENERAL_ADVICE = "Check its quotes, commas and brackets, and those of the line above."


class _Fault(Struct, frozen=True):
    number: int
    line: str
    cause: str  # in tomli's words

    @property
    def is_a_repeat(self) -> bool:
        return self.cause.startswith(_REPEAT_CAUSES)

    @property
    def slip(self) -> str | None:
        for pattern, advice in _SLIPS.items():
            if re.search(pattern, self.line, re.VERBOSE):
                return advice
        return None

    @property
    def advice(self) -> str:
        if self.is_a_repeat:
            return _REPEAT_ADVICE
        return self.slip or _GENERAL_ADVICE

    @property
    def stands_alone(self) -> bool:
        """Whether the rest of the file means the same without this line."""
        if self.is_a_repeat or not self.slip:
            return False
        if self.line.startswith("["):
            return False
        return self.line.count("[") == self.line.count("]")


def explain(text: str, file: str, first: tomli.TOMLDecodeError) -> str:
    """TOML stops at its first error. Where that is a known slip of one line, read on without the line."""
    lines = text.rstrip().split("\n")
    most = _MOST_TOLD if len(text) < _LARGEST_READ_ON else 1
    told: list[str] = []
    error: tomli.TOMLDecodeError | None = first
    while error:
        fault = _locate(error, lines)
        told.append(_message(fault, file))
        if len(told) == most or not fault.stands_alone:
            break
        lines[fault.number - 1] = ""
        error = _next_error(lines)
    return "\n".join(told)


def _locate(error: tomli.TOMLDecodeError, lines: list[str]) -> _Fault:
    number = min(error.lineno, len(lines))  # it may be at the end of the text, after blank lines
    line = clean(lines[number - 1])
    return _Fault(number, line[:200], error.msg)


def _message(fault: _Fault, file: str) -> str:
    cause = clean(fault.cause)[:100]
    return f"{file}, line {fault.number}: not valid TOML ({cause}). {fault.advice}\n    {fault.line}"


def _next_error(lines: list[str]) -> tomli.TOMLDecodeError | None:
    try:
        tomli.loads("\n".join(lines))
    except tomli.TOMLDecodeError as error:
        return error
    except (RecursionError, ValueError):
        pass  # these are told once the syntax is mended
    return None
