"""Plain text: making it safe to show, comparing it loosely, and small English."""

import re
import unicodedata
from functools import lru_cache

# Control and bidi-override characters would act on the terminal; surrogates cannot be stored.
_UNSAFE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_LOOSE = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
    | {"’": "'", "‘": "'", "−": "-", "–": "-", "_": " ", '"': "", "“": "", "”": ""}
)


def clean(text: str) -> str:
    """One line that is safe to draw and to store."""
    return " ".join(_UNSAFE.sub("\ufffd", text).split())


def clean_lines(text: str) -> str:
    return "\n".join(clean(line) for line in text.strip().splitlines())


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """The text without letter case, accents or quotation marks, for comparing."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    bare = letters if letters.isascii() else re.sub("[\u0300-\u036f]", "", letters)
    return " ".join(bare.translate(_LOOSE).split())
