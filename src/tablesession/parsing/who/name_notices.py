"""Pointing out a creature's name that a line could take for something else."""

from tablesession.names.several import SEVERAL
from tablesession.words.text import fold
from tablesession.words.vocabulary import KEYWORDS, SMALL_WORDS


def name_notice(name: str) -> str | None:
    key = fold(name)
    if key in SEVERAL:
        return f'"{name}" is also a word for several, and cannot mean both. Another name is safer.'
    if key in KEYWORDS or key in (*SMALL_WORDS, "and", "except"):
        return f'"{name}" is also a word of the language, and cannot mean both. Another name is safer.'
    return None
