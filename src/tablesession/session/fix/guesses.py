"""The whole `fix` to offer for a correction as it is spoken, such as `hild took 7 not 17`."""

import re
from collections.abc import Callable, Sequence

from tablesession.commands.catalogue import is_a_command
from tablesession.refusal import Refusal
from tablesession.words.text import fold
from tablesession.words.vocabulary import ARTICLES

_MOST_OFFERED = 2
_FEW_WORDS = 2  # of which one is enough to name a command
_NO_NUMBER = "Fix which command? Give its number, counted back from 1; `fix` alone lists them."
_BY_NUMBER = "`fix` goes by a command's number, counted back from 1."
_NO_COUNT = "`undo` takes back the last command, or the last N. `fix N none` takes out an older one."
_QUOTES = '"`'
_JOINERS = ("to", "with", "was", "that", "is", "not", "should", "have", "been")
_FOR_NONE = ("delete", "remove", "cancel", "undo", "drop", "nothing", "out", "off")
_NUMBER = re.compile(r"\b[0-9]+\b")
_WORD = re.compile(r"\w+")
_OLD_FROM_NEW = re.compile(
    r"""
    (?: :[ ] | [ ] (?: to | into | with | was | -> | should (?: [ ] have [ ] been | [ ] be ) ) [ ] )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_WHO_IT_WAS = re.compile(
    r"^it was (\S+) (?:who|that) (.*) not ", re.IGNORECASE
)  # it was Mab who fell, not Hild
_CORRECTION = re.compile(
    r"""
    (?: .*? [ ] )? (?P<right> [^\s,]+ ) ,?
    [ ] (?: not | instead [ ] of ) [ ]
    (?P<wrong> .+? ) [.!]?
    """,
    re.VERBOSE | re.IGNORECASE,
)


def which_command(said: str, latest_first: Sequence[str], fits: Callable[[int, str], bool]) -> Refusal:
    """For words with no number. They are never acted on, as two commands may fit them.

    `fits` says whether a line can be played in the place of a command.
    """
    verb, _, described = said.partition(" ")
    if verb == "undo":
        taken_out = [f"fix {number} none" for number in _most_alike(described, latest_first)]
        return Refusal(_NO_COUNT, offers=[*taken_out[:_MOST_OFFERED], "undo"])
    said = _WHO_IT_WAS.sub(r"\2 \1 not ", _without_articles(said))
    olds = {number: latest_first[number - 1] for number in _most_alike(said, latest_first)[:_MOST_OFFERED]}
    if not olds:
        return Refusal(_NO_NUMBER, offers=[f"fix 1 {said}", "fix"])
    news = {}
    for number, old in olds.items():
        fitting = (line for line in _new_lines(said, old) if line != old and fits(number, line))
        if new := next(fitting, None):
            news[number] = new
    meant = news or olds  # an old line is offered to be edited
    named = " ".join(f"Command {number} is `{olds[number]}`." for number in meant)
    return Refusal(f"{_BY_NUMBER} {named}", offers=[f"fix {number} {line}" for number, line in meant.items()])


def quotes_a_command(said: str, lines: Sequence[str]) -> bool:
    """Whether it starts with a number as one of them has it: `900 gp`, or the `900` of `900 to 90`."""
    old, *_ = _OLD_FROM_NEW.split(fold(said))
    start = " ".join(old.split()[:2])
    return start[:1].isdigit() and any(f" {start} " in f" {fold(line)} " for line in lines)


def _without_articles(said: str) -> str:
    first, _, rest = said.partition(" ")
    return _without_articles(rest) if rest and fold(first) in (*ARTICLES, "that") else said


def _new_lines(said: str, old: str) -> list[str]:
    """What may be meant to take the old line's place, likeliest first. Words that only name it give none."""
    if corrected := _corrected(old, said):
        return [corrected]
    old_words = _words(old)
    if _words(said) <= old_words:
        return []
    for parting in reversed(list(_OLD_FROM_NEW.finditer(said))):
        wrong = said[: parting.start()].strip(_QUOTES)
        right = said[parting.end() :].strip(_QUOTES)
        if not _words(wrong) <= old_words | {"damage"}:
            continue
        if right.isdigit() and (numbers := _NUMBER.findall(wrong)):
            wrong = numbers[-1]
        swapped = _swapped(old, wrong, right)
        if right.isalpha() and is_a_command(fold(right)):  # as in `900 gp should be split`
            return [line_meant(right, old) or f"{right} {wrong}", swapped]
        if right.isalpha():
            one_word_swapped = [_swapped(old, word, right) for word in wrong.split() if word.isalpha()]
            return [line_meant(right, old) or swapped, *one_word_swapped]
        whole = line_meant(right, old) or right
        is_a_whole_line = len(right.split()) > len(wrong.split())
        return [whole, swapped, said] if is_a_whole_line else [swapped, whole, said]
    return [said]


def line_meant(said: str, old: str) -> str | None:
    """For words that are only a part of the new line, as in `fix 4 5 not 7` or `fix 4 = 6`."""
    if fold(said) in _FOR_NONE:
        return "none"
    if said.startswith("="):
        return f"{old.partition('=')[0].strip()} {said}"
    numbers = _NUMBER.findall(old)
    if said.isdigit() and numbers:
        return _corrected(old, f"{said} not {numbers[-1]}")
    if said.isdigit():
        return f"{old} total {said}"
    return _corrected(old, said)


def _most_alike(said: str, latest_first: Sequence[str]) -> list[int]:
    """The numbers of the commands that share most with what was said, latest first."""
    words = _words(said)
    correction = _CORRECTION.fullmatch(said)
    numbers = _NUMBER.findall(said[: correction.start("right")]) if correction else []
    likeness = {}
    for number, line in enumerate(latest_first, 1):
        shared = words & _words(line)
        if correction:
            is_named = _corrected(line, said) != line
        else:
            is_named = len(shared) > 1 or (len(shared) == 1 and len(words) <= _FEW_WORDS)
        if is_named:
            # A number beside the correction says which command is meant. Otherwise a name says more.
            has_the_number = bool(correction) and not shared.isdisjoint(numbers)
            likeness[number] = (has_the_number, len(shared), sum(map(str.isalpha, shared)))
    most = max(likeness.values(), default=None)
    return [number for number in likeness if likeness[number] == most]


def _words(line: str) -> set[str]:
    return set(_WORD.findall(fold(line))).difference(ARTICLES, _JOINERS)


def _corrected(line: str, said: str) -> str | None:
    """None if what was said is no correction."""
    correction = _CORRECTION.fullmatch(said)
    return _swapped(line, correction["wrong"], correction["right"]) if correction else None


def _swapped(line: str, wrong: str, right: str) -> str:
    whole = re.compile(rf"(?<!\w){re.escape(wrong)}(?!\w)", re.IGNORECASE)
    return whole.sub(lambda _: right, line, count=1)
