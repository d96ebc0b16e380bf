"""Answering a question with a page: `how many hp does hild have`. No answer changes the table."""

import re
from collections.abc import Iterator

from tablesession.commands.grammar.line_ends import is_a_question
from tablesession.commands.grammar.loose.slots import is_carried
from tablesession.commands.grammar.plain.checks import starts_a_check
from tablesession.commands.grammar.sentence import Sentence, named_among, subject_of
from tablesession.commands.grammar.verbs import VERBS
from tablesession.model.table import Table
from tablesession.parsing.checks.reader import subjects
from tablesession.parsing.effects.reader import is_a_known_effect
from tablesession.parsing.sheets.key_table import SHEET_KEYS, sheet_key
from tablesession.parsing.typed.line import Words
from tablesession.words.text import fold
from tablesession.words.vocabulary import UNITS

_OF_THE_TRACK = (*UNITS, "time", "day", "date", "turn", "go", "round", "next", "up", "initiative", "room")
_OF_ANYONE = ("hurt", "wounded", "health", "alive", "dead", "down", "ok", "have", "has", "carry", "carrying")
_ASK_HOW_THEY_ARE = ("how", "how's", "who", "who's")

# `what are the odds of LINE`, `look at WHO` and `how do I TOPIC`.
_ODDS = re.compile(r"(?:what(?:'s| is| are) )?(?:the )?(?:odds|chances?) (?:of|for|that|on) (?P<line>.+)")
_LOOK = re.compile(r"(?:sheet|status|look(?: at)?|inspect|inventory)(?: (?:of |for )?(?P<who>.+))?")
_HOW_TO = re.compile(r"how (?:to|(?:do|can|would) (?:i|you|we)) (?P<topic>.+)|what can i (?:do|type|say)")


def answers(line: str, table: Table) -> Iterator[str]:
    said = fold(line)
    if odds := _ODDS.fullmatch(said):
        yield f"odds {odds['line']}"
    elif how_to := _HOW_TO.fullmatch(said):
        yield f"help {how_to['topic'] or ''}".strip()
    elif look := _LOOK.fullmatch(said):
        yield f"show {look['who'] or ''}".strip()
    elif is_a_question(line):
        yield from _pages(Words(said), table)
    elif (sentence := subject_of(line, table)) and _is_asked_of(sentence):
        yield sentence.line("show", "")


def _is_asked_of(sentence: Sentence) -> bool:
    """`hild's hp` has no value to set."""
    asked = sentence.rest.keys()
    if asked in ("sheet", "status", "stats", "inventory"):
        return True
    is_a_deed = asked in VERBS or starts_a_check(sentence.rest, sentence.table)
    return not is_a_deed and _is_on_a_sheet(asked, sentence.table)


def _pages(words: Words, table: Table) -> Iterator[str]:
    """A sheet where someone is named, else the party's sheets or the track."""
    keys = [word.key for word in words.unread]
    timers = {word for timer in table.timers for word in fold(timer.name).split()}
    is_on_sheets = any(_is_shown_of_someone(key, table) for key in keys)
    if named := named_among(words, table):
        is_tried = keys[0] == "can" or not {"chance", "chances", "odds"}.isdisjoint(keys)
        if (is_on_sheets or keys[0] in _ASK_HOW_THEY_ARE) and not is_tried:
            yield named.line("show", "")
    elif any(key in _OF_THE_TRACK or key in timers for key in keys):
        yield "show"
    elif is_on_sheets:
        yield "show party"


def _is_shown_of_someone(word: str, table: Table) -> bool:
    if word in _OF_ANYONE or word in subjects(table):
        return True
    return is_a_known_effect(word, table) or _is_on_a_sheet(word, table)


def _is_on_a_sheet(word: str, table: Table) -> bool:
    return sheet_key(word) in SHEET_KEYS or is_carried(word, table)
