"""Rewordings that change too much to be played unasked, and so are only offered."""

import re
from itertools import islice

from tablesession.commands.catalogue import COMMANDS
from tablesession.commands.grammar.clauses import joints
from tablesession.commands.grammar.line_ends import first_word
from tablesession.commands.grammar.sentence import named_among, names_in_a_row
from tablesession.commands.grammar.verbs import takes_a_name
from tablesession.model.table import Table
from tablesession.parsing.typed.line import Words
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITY_WORDS, SECRET_WORDS

_MOST_ASIDES = 12
_TIME_OF_DAY = r"(?i)(?:it'?s|it is|(?:the )?(?:time|clock)(?: is)?)(?: now)? (\S+(?: ?[ap]m)?)"  # it is 9 pm
_NO_ASIDES = (*SECRET_WORDS, "gm", "tell", "know", "rolled", "saved", "immune", "except", "unless")
_ASIDE = re.compile(
    r"""
      ,[ ]
    | [ ] [-–—]+ [ ]
    | [ ] [(\#]
    | [ ] (?: because | while | since | so | as | but ) [ ]
    """,
    re.VERBOSE | re.IGNORECASE,
)


def narration_readings(line: str) -> list[str]:
    """`it is noon` may move the clock, and `it rains` may be a note."""
    if told := re.fullmatch(_TIME_OF_DAY, line):
        return [f"wait until {told[1]}"]
    return [f"note {line}"] if line.lower().startswith(("it ", "it's ")) else []


def as_a_score(line: str) -> list[str]:
    """`hild int 17` may be a check that was rolled, or her score."""
    *before, number = line.lower().split() or [""]
    return [f"set {line}"] if number.isdigit() and before[1:] and before[-1] in ABILITY_WORDS else []


def with_commas_between_names(line: str, table: Table) -> list[str]:
    """`kill g1 g2` as `kill g1,g2`, if the first name has others straight after it."""
    first = named_among(Words(line), table)
    names = [each.who for each in names_in_a_row(first)] if first else []
    return [line.replace(" ".join(names), ",".join(names), 1)] if len(names) > 1 else []


def without_an_aside(line: str) -> list[str]:
    """The line up to each mark that may start an aside. Numbers, abilities and secrecy are never one."""
    heads = []
    for mark in islice(_ASIDE.finditer(line), _MOST_ASIDES):
        aside = fold(line[mark.end() :])
        matters = any(letter.isdigit() for letter in aside) or any(word in aside for word in _NO_ASIDES)
        if not matters and ABILITY_WORDS.keys().isdisjoint(re.findall(r"\w+", aside)):
            heads.append(line[: mark.start()])
    return heads[::-1]


def without_a_preamble(line: str) -> list[str]:
    """The command that follows some narration, as in `we flee the city, travel 3 days`."""
    tails = []
    for joint in joints(line):
        tail = line[joint.end() :]
        has_no_numbers = not any(letter.isdigit() for letter in line[: joint.start()])
        word, text = first_word(tail)
        if has_no_numbers and text and fold(word) in COMMANDS and not takes_a_name(COMMANDS[fold(word)]):
            tails.append(tail)
    return tails
