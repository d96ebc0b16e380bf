"""What is said of a newcomer after its name: `Thief 3, 9 hp, AC 6, sling 1d4, half share`.

Commas cut it into pieces, and each piece is a run of phrases. What is no phrase goes to the reader of books'
stat lines, which keeps as text whatever it cannot read either.
"""

import re
from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from tablesession.parsing.adding import phrases
from tablesession.parsing.adding.phrase_words import LISTED, UNREAD, Phrase, Subject, starts_a_stat
from tablesession.parsing.adding.typed_stats import StatLine, Stats, read_book_line
from tablesession.parsing.statlines.brackets import masked, split_outside
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.splitting import Word
from tablesession.words.vocabulary import ARTICLES

_BETWEEN_PIECES = r"""(?x)
      ; | (?<!\d) , | , (?! \d{3} \b )       # but not the comma of 1,000
    | (?<! \b[Nn]o ) (?<! \.\w ) \. (?= [ ][A-Z] | $ )  # a full stop, but not that of No. or X.P.
    | (?<! \S ) [-–—|] (?= [ ][^\W\d] ) (?! [ ]d\d )
"""
_AFTER_A_BONUS = r"(?<=\+\d)(?: to hit)?,? (?=\(?\d*d\d)"  # in `rapier +5 to hit, 1d8`
# The label of a book's list, and what the list's next item holds: dice, a range, a bonus or a save.
_BEFORE_A_LIST = r"(?i)\W*(?:\# ?)?(?:at|atts?|atks?|attacks?|d|dam|dmg|damage|sv|saves?|skills)\b"
_GOES_ON_WITH_A_LIST = r"\dd\d|\d-\d|[-+]\d|^[WPBS] ?\d"
_FILLERS = (*ARTICLES, "with", "and", "or", "&", "has", "is", "gets", "carries", "wields", "wears")


def read_description(text: str, subject: Subject) -> StatLine:
    found: list[Phrase] = []
    for piece in _pieces(re.sub(_AFTER_A_BONUS, " ", text)):
        found += _phrases(piece, subject, found[-1] if found else None)
    stats = _gathered(found)
    unread = [value for phrase in found for key, value in phrase.stats if key == UNREAD]
    if not unread:
        return StatLine(stats)
    printed = read_book_line("; ".join(unread))
    return replace(printed, stats=[*stats, *printed.stats])


def _pieces(text: str) -> list[str]:
    """A comma does not end a book's list of attacks or saves."""
    pieces: list[str] = []
    for piece in split_outside(re.compile(_BETWEEN_PIECES), text):
        is_in_a_list = pieces and re.match(_BEFORE_A_LIST, pieces[-1])
        if is_in_a_list and re.search(_GOES_ON_WITH_A_LIST, piece) and not starts_a_stat(_words(piece)):
            pieces[-1] += f", {piece}"
        else:
            pieces.append(piece)
    return pieces


def _words(piece: str) -> Words:
    """An aside in brackets is one word, and a colon after a key is dropped. `9hp` is two words."""
    piece = re.sub(r"(?i)\b(?<![(\[])(\d+)(hp|xp|[gsecp]p)\b", r"\1 \2", piece)
    piece = re.sub(r"(?<=\d) of (?=\d+\b)", "/", piece)
    blanked = masked(piece)
    words = Words("")
    words.text = piece
    for found in re.finditer(r"\(~*\)|[^\s(:]+", blanked):
        text = piece[found.start() : found.end()]
        is_quoted = found[0].startswith("(") and text[0] in '"“'
        word = Word(
            text[1:-1] if is_quoted else re.sub(r"(?<=\d),(?=\d)", "", text), is_quoted, *found.span()
        )
        words.splice(0, [word], skip=words.left)
    return words


def _phrases(piece: str, subject: Subject, last: Phrase | None) -> list[Phrase]:
    words = _words(piece)
    found: list[Phrase] = []
    loose: list[Words] = []  # the piece, from each of the last phrases that could as well be prose
    while words.left:
        before = words.fork()
        words.pass_small(*_FILLERS)
        phrase = phrases.next_phrase(words, subject, found[-1] if found else last)
        if phrase is None:
            del found[len(found) - len(loose) :]
            start = loose[0] if loose else before
            phrase = phrases.prose(start, start.left - words.left + phrases.prose_length(words), subject)
            words = start
        loose = [] if phrase.is_sure else [*loose, before]
        found.append(phrase)
        words.skip(phrase.length)
    return found


def _gathered(found: Collection[Phrase]) -> Stats:
    """Each weapon, thing or spell is a phrase, and a sheet has one list of them."""
    stats: Stats = []
    lists: dict[str, list[Any]] = {}
    titles: list[str] = []  # of `human, fighter`
    for phrase in found:
        for key, value in phrase.stats:
            if key in LISTED and isinstance(value, list):
                lists.setdefault(key, []).extend(value)
            elif key == "class":
                titles.append(value.lower() if titles else value)
            elif key != UNREAD:
                stats.append((key, value))
    if titles:
        stats.append(("class", " ".join(titles)))
    return [*stats, *lists.items()]
