"""Writing a name so that it reads back as that name."""

import re

from tablesession.words.text import fold
from tablesession.words.vocabulary import KEYWORDS

_PLAIN_WORDS = re.compile(
    r"""
    [^\W\d] [\w'-]*             # a word that starts with a letter
    (?: [ ] [^\W\d] [\w'-]* )*  # and more of them
    """,
    re.VERBOSE,
)


def quote(name: str) -> str:
    """The name as it must be typed to be read as a name."""
    if _reads_as_a_name(name):
        return name
    return in_quotes(name)


def in_quotes(text: str) -> str:
    if '"' in text:
        return f"“{text}”"
    return f'"{text}"'


def _reads_as_a_name(name: str) -> bool:
    if not _PLAIN_WORDS.fullmatch(name):
        return False
    return KEYWORDS.isdisjoint(fold(name).split())
