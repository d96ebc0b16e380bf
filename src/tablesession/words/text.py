"""Plain text: making it safe to show, and comparing it loosely."""

import re
import unicodedata
from functools import lru_cache

# Control and bidi-override characters would act on the terminal; surrogates cannot be stored.
_UNSAFE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# The marks of й, ў, ї, ѓ and ќ make other letters. Those of ё and of a stressed vowel are often left off.
_ACCENTS = re.compile(
    """
    (?! (?<=[иу])\u0306 | (?<=і)\u0308 | (?<=[гк])\u0301 )
    [\u0300-\u036f]
    """,
    re.VERBOSE,
)
_LOOSE_LETTERS = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
_LOOSE_MARKS = {"’": "'", "‘": "'", "_": " ", '"': "", "“": "", "”": ""}
_TYPESET_SIGNS = dict.fromkeys("−‐‒–—", "-") | dict.fromkeys("×✕", "*") | {"÷": "/"}
_LOOSE = str.maketrans(_LOOSE_LETTERS | _LOOSE_MARKS | _TYPESET_SIGNS)


def clean(text: str) -> str:
    """One line that is safe to draw and to store."""
    safe = _UNSAFE.sub("\ufffd", text)
    return " ".join(safe.split())


def clean_lines(text: str) -> str:
    lines = text.strip().splitlines()
    return "\n".join(map(clean, lines))


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """The text without letter case, accents or quotation marks, for comparing."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    if not letters.isascii():
        letters = unicodedata.normalize("NFC", _ACCENTS.sub("", letters))
    return " ".join(letters.translate(_LOOSE).split())
