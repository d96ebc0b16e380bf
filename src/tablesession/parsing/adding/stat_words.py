"""Where a stat line stands in what is typed. It is one word, so its quotes and `=` signs mean nothing."""

import re

from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.splitting import Word

_AFTER_A_NAME = re.compile(
    r"""(?: "[^"]*" | “[^”]*” | [^"“:] )*?       # the name
        (?: :
          | [(\[] (?= (?:hp|ac|hd|hit[ ]points|mv) [ :]+ [-−\d] | al [ :]+ [lnc][gne]? [,;] )
            (?! [^()]* \) [ ]?: )
          # A block on one line, whose first colon is that of an attack.
          | [ ] (?= (?: (?: tiny | small | medium | large | huge | gargantuan ) [ ] [^:]{0,80} )?
                    armou?r[ ]class [ ] \d [^:]{0,80} hit[ ]points [ ] \d [^:]{0,1000} : )
          # The colon of a block's first label does not end the name. That of `Wolf, 5 HD: AC 7` does.
          | (?<=[\w)]) [ ] (?= (?: (?:hp|hd|ac) [ ] \d [^:"“]{0,80} [ ] )?
                                (?: (?: frequency | no\.[ ]enc\. ) :
                                  | (?: armou?r[ ]class | hit[ ]dice | ac | hd ) :
                                    [ *]* (?: [-−\d½] | as\b ) ))
        )""",
    re.VERBOSE | re.IGNORECASE,
)
_CLOSING = {"(": ")", "[": "]"}
_FACES = re.compile(r"=[-+0-9, ]*\.?")  # = 5 2 6
_AN_EQUATION = re.compile(r"\b(?:ac|hd|hp|ml|xp|thac0|save|morale|dc) ?$", re.IGNORECASE)  # as in AC = 5


def recruit_words(text: str) -> Words:
    """The words that follow `add`. A stat line is the last before the typed dice."""
    found = _AFTER_A_NAME.match(text)
    if not found:
        return Words(text)
    start = found.end() - 1
    end = _end_of_the_stats(text, start)
    words = Words(text[:start] + " " * (end - start) + text[end:])
    words.text = text
    name_length = sum(1 for word in words.unread if word.start < start)
    words.splice(0, [Word(text[start:end].rstrip(), True, start, end, written=":")], skip=name_length)
    return words


def _end_of_the_stats(text: str, start: int) -> int:
    equals = text.rfind("=", start)
    if equals < 0 or not _FACES.fullmatch(text, equals):
        return len(text)
    is_a_value = _AN_EQUATION.search(text[max(equals - 10, 0) : equals])
    return len(text) if is_a_value else equals


def has_stat_line(text: str) -> bool:
    return _AFTER_A_NAME.match(text) is not None


def ends_in_a_stat_line(words: Words) -> bool:
    return words.left > 0 and words.unread[-1].written == ":"


def take_stat_line(words: Words) -> str:
    return words.split_off(words.left - 1).phrase() if ends_in_a_stat_line(words) else ""


def bare_stat_line(text: str) -> str:
    """Less the colon before it or the brackets around it."""
    if closing := _CLOSING.get(text[0]):
        return text[1:].rstrip(". ").removesuffix(closing)
    return text.removeprefix(":")
