"""Plain text: making it safe to show, and comparing it loosely."""

import re
import unicodedata
from functools import lru_cache

# Control and bidi-override characters would act on the terminal; surrogates cannot be stored.
_UNSAFE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_ACCENTS = re.compile("[\u0300-\u036f]")
# These look accented, but are letters of their own. The dots of ё are often left off, so it is not here.
_OWN_LETTERS = {unicodedata.normalize("NFD", letter): letter for letter in "йўїѓќ"}
_LOOSE_LETTERS = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
_LOOSE_MARKS = {"’": "'", "‘": "'", "_": " ", '"': "", "“": "", "”": ""}
_TYPESET_SIGNS = dict.fromkeys("−‐‒–—", "-") | dict.fromkeys("×✕", "*") | {"÷": "/"}
_LOOSE = str.maketrans(_LOOSE_LETTERS | _LOOSE_MARKS | _TYPESET_SIGNS)


def clean(text: str) -> str:
    """One line that is safe to draw and to store."""
    safe = text if text.isprintable() else _UNSAFE.sub("\ufffd", text)
    return " ".join(safe.split())


def clean_lines(text: str) -> str:
    lines = text.strip().splitlines()
    return "\n".join(map(clean, lines))


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """The text without letter case, accents or quotation marks, for comparing."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    if not letters.isascii():
        for parts, letter in _OWN_LETTERS.items():
            letters = letters.replace(parts, letter)
        letters = _ACCENTS.sub("", letters)
    return " ".join(letters.translate(_LOOSE).split())
