"""Reading the word that brings creatures in unseen by the players."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from tablesession.parsing.adding.stat_words import ends_in_a_stat_line
from tablesession.parsing.sheets.sheet_keys import is_sheet_key
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.words.name_index import maybe_among
from tablesession.words.numbers import NUMBER_WORDS
from tablesession.words.secrecy import with_keyword_for_secrecy
from tablesession.words.text import fold
from tablesession.words.vocabulary import SECRET_WORDS, SMALL_WORDS

_KEYWORDS = (*SECRET_WORDS, "unseen", "(hidden)")
_OUT_OF_SIGHT = ("hiding", "lurking", "disguised", "concealed")
_BEFORE_A_NAME = (*SMALL_WORDS, *NUMBER_WORDS, "ally", "allies", "retainer", "pc", "more", "against")
_IN_A_STAT_LINE = re.compile(
    r"""[,;] [ ]* hidden [ ]* (?= [,;.] | $ )    # a clause of its own
      | [ ] hidden $                             # or the last word""",
    re.VERBOSE | re.IGNORECASE,
)


def take_hidden(words: Words, names: Iterable[str]) -> bool:
    """Take `hidden` out of the line, wherever it stands, unless it is quoted or part of one of the names."""
    _refuse_other_secrecy(words)
    is_hidden = _take_from_a_stat_line(words)
    if not any(word.key in _KEYWORDS for word in words.unread):
        return is_hidden
    protected = _places_in_names(words, maybe_among((word.key for word in words.unread), names))
    for at in reversed(range(words.left)):
        if _is_the_keyword(words, at) and at not in protected:
            _refuse_a_phrase(words, at)
            _take_with_its_comma(words, at)
            is_hidden = True
    return is_hidden


def _refuse_other_secrecy(words: Words) -> None:
    """As part of a name or a note, `disguised` or `gm only` would be there for the players to read."""
    if ends_in_a_stat_line(words):
        return
    typed = words.as_typed()
    at = words.before_first(lambda key: key in _OUT_OF_SIGHT, skip=1)
    is_in_a_name = (
        at < words.left and words.peek(at - 1).isalpha() and words.peek(at - 1) not in _BEFORE_A_NAME
    )
    meant = f"{words.as_typed(at)} hidden" if is_in_a_name else with_keyword_for_secrecy(typed, "hidden")
    if meant:
        raise Refusal("The word `hidden` keeps them off the players' screen.", swaps=[(typed, meant)])


def _is_the_keyword(words: Words, at: int) -> bool:
    """`secret` is as likely to be part of a name, so it counts only as the last word."""
    word = words.peek(at)
    if word == "secret":
        return at > 0 and at == words.left - 1
    return word in _KEYWORDS


def _refuse_a_phrase(words: Words, at: int) -> None:
    """What would be left of `not hidden` or `goblin hidden in the rafters` is nobody's name."""
    if at == 0:
        return
    before = words.peek(at - 1)
    after = words.peek(at + 1)
    is_after_a_name = before.isalpha() and before not in _BEFORE_A_NAME
    goes_on = after.isalpha() and not is_sheet_key(after) and after not in ("ally", "allies", "as", "rolled")
    if before == "not" or (is_after_a_name and goes_on):
        raise Refusal(
            f"`{words.peek(at)}` keeps them off the players' screen, and stands alone. "
            "A name or a note that holds the word goes in quotes."
        )


def _take_with_its_comma(words: Words, at: int) -> None:
    if at > 0 and words.peek(at - 1) == ",":
        words.splice(2, skip=at - 1)
    elif words.peek(at + 1) == ",":
        words.splice(2, skip=at)
    else:
        words.splice(1, skip=at)


def _places_in_names(words: Words, names: Iterable[str]) -> set[int]:
    places: set[int] = set()
    for name in map(fold, names):
        length = len(name.split())
        for start in range(words.left):
            if words.keys(length, start) in (name, f"{name}s"):
                places.update(range(start, start + length))
    return places


def _take_from_a_stat_line(words: Words) -> bool:
    if not ends_in_a_stat_line(words):
        return False
    line = words.unread[-1]
    text, found = _IN_A_STAT_LINE.subn("", line.text)
    if found:
        words.splice(1, [replace(line, text=text)], skip=words.left - 1)
    return found > 0
