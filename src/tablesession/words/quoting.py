"""Writing a name so that it reads back as that name."""

import re

from tablesession.words.text import fold
from tablesession.words.vocabulary import KEYWORDS


def quote(name: str) -> str:
    """The name as it must be typed to be read as a name."""
    plain = re.fullmatch(r"[^\W\d][\w'-]*( [^\W\d][\w'-]*)*", name)
    if plain and KEYWORDS.isdisjoint(fold(name).split()):
        return name
    return f"“{name}”" if '"' in name else f'"{name}"'
