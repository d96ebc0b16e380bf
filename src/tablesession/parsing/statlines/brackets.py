"""Looking past what stands in brackets or quotation marks, where nothing ends a part."""

import re

_ASIDE = re.compile(
    r"""  \( (?: [^()] | \([^()]*\) )* \)
        | \[ [^\[\]]* \]
        | (?<![\w'’]) "[^"]*"      # a quotation, which the inches of 6" do not open
        | “[^“”]*”""",
    re.VERBOSE,
)


def masked(text: str) -> str:
    """The text at the same length, with its asides blanked."""
    return _ASIDE.sub(lambda aside: "(" + "~" * (len(aside[0]) - 2) + ")", text)


def split_outside(separator: re.Pattern[str], text: str) -> list[str]:
    pieces = []
    start = 0
    for found in separator.finditer(masked(text)):
        pieces.append(text[start : found.start()].strip())
        start = found.end()
    return [piece for piece in (*pieces, text[start:].strip()) if piece]


def outside(text: str) -> str:
    return " ".join(_ASIDE.sub(" ", text).split())
