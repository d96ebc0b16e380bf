"""The whole `fix` to offer for a correction as it is spoken, such as `hild took 7 not 17`."""

import re
from collections.abc import Sequence

from tablesession.refusal import Refusal
from tablesession.words.text import fold
from tablesession.words.vocabulary import ARTICLES

_MOST_OFFERED = 2
_NO_NUMBER = "Fix which command? Give its number, counted back from 1; `fix` alone lists them."
_NO_COUNT = "`undo` takes back the last command, or the last N. `fix N none` takes out an older one."
_FOR_NONE = ("delete", "remove", "cancel", "undo", "drop", "nothing", "out", "off")
_NUMBER = re.compile(r"\b[0-9]+\b")
_WORD = re.compile(r"\w+")
_CORRECTION = re.compile(
    r"""
    (?: .*? [ ] )? (?P<right> [^\s,]+ ) ,?
    [ ] (?: not | instead [ ] of ) [ ]
    (?P<wrong> .+? ) [.!]?
    """,
    re.VERBOSE | re.IGNORECASE,
)


def which_command(said: str, latest_first: Sequence[str]) -> Refusal:
    """For words with no number. They are never acted on, as two commands may fit them."""
    verb, _, described = said.partition(" ")
    if verb == "undo":
        taken_out = [f"fix {number} none" for number in _most_alike(described, latest_first)]
        return Refusal(_NO_COUNT, offers=[*taken_out[:_MOST_OFFERED], "undo"])
    fixes = []
    for number in _most_alike(said, latest_first):
        old = latest_first[number - 1]
        new = _corrected(old, said) or said
        if new != old:
            fixes.append(f"fix {number} {new}")
    return Refusal(_NO_NUMBER, offers=[*fixes[:_MOST_OFFERED], "fix"])


def line_meant(said: str, old: str) -> str | None:
    """For words that are only a part of the new line, as in `fix 4 5 not 7` or `fix 4 = 6`."""
    if fold(said) in _FOR_NONE:
        return "none"
    if said.startswith("="):
        return f"{old.partition('=')[0].strip()} {said}"
    numbers = _NUMBER.findall(old)
    if said.isdigit() and numbers:
        return _corrected(old, f"{said} not {numbers[-1]}")
    return _corrected(old, said)


def _most_alike(said: str, latest_first: Sequence[str]) -> list[int]:
    """The numbers of the commands that share most words with what was said, and of those the latest first."""
    words = _words(said)
    shared = {number: len(words & _words(line)) for number, line in enumerate(latest_first, 1)}
    return sorted(filter(shared.get, shared), key=shared.__getitem__, reverse=True)


def _words(line: str) -> set[str]:
    return set(_WORD.findall(fold(line))).difference(ARTICLES)


def _corrected(line: str, said: str) -> str | None:
    """None if what was said is no correction."""
    correction = _CORRECTION.fullmatch(said)
    if not correction:
        return None
    wrong = re.compile(rf"(?<!\w){re.escape(correction['wrong'])}(?!\w)", re.IGNORECASE)
    return wrong.sub(lambda _: correction["right"], line, count=1)
