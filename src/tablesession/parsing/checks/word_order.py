"""Putting the words of a check in order: WHAT first, then the options, and the label apart."""

from collections.abc import Collection

from msgspec.structs import replace

from tablesession.model.table import Table
from tablesession.parsing.checks.options import AGAINST, EDGE_SPELLINGS, GLUED_DC, NOUNS, PREPOSITIONS
from tablesession.parsing.typed.amounts import names_ahead
from tablesession.parsing.typed.bonuses import bonus_words
from tablesession.parsing.typed.dice_changes import refuse_a_change
from tablesession.parsing.typed.labels import Place, read_label
from tablesession.parsing.typed.line import NUMBER, Words
from tablesession.parsing.typed.splitting import Word
from tablesession.rules.ask import EDGES
from tablesession.rules.check_system import HARD, Takes
from tablesession.rules.registry import systems_of
from tablesession.words.matching import fitting
from tablesession.words.vocabulary import ABILITIES, ABILITY_WORDS, ARTICLES, POSSESSIVES

_BEFORE_WHAT = (*ARTICLES, *PREPOSITIONS, *NOUNS, "to", "of", "on", *POSSESSIVES, ",")
MOST_WORDS_IN_A_SUBJECT = 5
_LEADS_A_LATE_OPTION = (",", "with", "at")


def known_options(table: Table) -> dict[str, Takes]:
    """The words of every system, since which one is used may be said later in the line."""
    known: dict[str, Takes] = dict.fromkeys([*EDGES, *EDGE_SPELLINGS], "nothing")
    for system in systems_of(table.settings).values():
        known |= system.options
        known |= {spelling: "nothing" for spelling in system.spellings if len(spelling) > 1}
    return known


def option_words(words: Words, table: Table, skip: int = 0) -> int:
    """How many words make one option, starting `skip` words ahead; 0 if none does."""
    word = words.peek(skip)
    following = words.peek(skip + 1)
    if count := bonus_words(words, skip):
        return count
    if GLUED_DC.fullmatch(word):
        return 1
    if word == "using":
        return 2 if following in systems_of(table.settings) else 0
    known = known_options(table)
    if f"{word} {following}" in known:
        return 2
    if known.get(word) == "a number":
        return 2 if NUMBER.fullmatch(following) else 0
    if known.get(word) == "a creature":
        named, rest = names_ahead(words, table, skip + 1)
        return words.left - rest.left - skip if named else 0
    return 1 if word in known else 0


def subject_words(words: Words, subjects: Collection[str], skip: int = 0) -> int:
    """How many words are the whole name of a skill, a save or a ruling; 0 if none is."""
    most = min(words.left - skip, MOST_WORDS_IN_A_SUBJECT)
    for count in range(most, 0, -1):
        if words.keys(count, skip) in subjects:
            return count
    return 0


def put_what_first(words: Words, table: Table, subjects: Collection[str]) -> None:
    """`a difficult str check` becomes `str check difficult`. With no WHAT, the words stay as they are."""
    options: list[Word] = []
    said_save: list[Word] = []
    at = 0
    while at < words.left and not subject_words(words, subjects, at):
        is_a_save = words.peek(at) in AGAINST and bool(fitting(words.peek(at + 1), subjects))
        count = 0 if is_a_save else option_words(words, table, at)
        if not count and not is_a_save and words.peek(at) not in _BEFORE_WHAT:
            break
        options += words.unread[at : at + count]
        if words.peek(at) in ("save", "saving"):
            said_save = [words.unread[at]]
        at += count or 1
    if 0 < at < words.left:
        if words.peek(at) in ABILITY_WORDS:
            options += said_save  # as a save on an ability may have a number of its own
        # What follows `vs WHO` may tell of that creature, so the options stay ahead of it.
        end = words.before(*AGAINST)
        if end <= at:
            end = words.left
        words.splice(end, [*words.unread[at:end], *options])


def detach_colons(words: Words) -> None:
    """Make a word of the colon that ends a word, so that `g2: from behind` names g2."""
    detached: list[Word] = []
    for word in words.unread:
        if word.key.endswith(":") and len(word.text) > 1:
            colon = Word(":", start=word.end - 1, end=word.end)
            detached += [replace(word, text=word.text[:-1], end=colon.start), colon]
        else:
            detached.append(word)
    words.splice(words.left, detached)


def take_label(words: Words, table: Table, subjects: Collection[str] = ()) -> str:
    """Take out what follows `to` or a colon, less any options that plainly end the line."""
    mark = _where_the_label_starts(words, table, subjects)
    if mark is None:
        return ""
    text = words.split_off(mark)
    lead = "to " if text.read(1).lower() == "to" else ""
    options = text.split_off(_words_before_options(text, table))
    words.splice(0, options.unread, skip=words.left)
    refuse_a_change(text, "Give its number, as in `bonus 2`, or put an option before the label.")
    label = read_label(text, table, _place(text, table))
    return f"{lead}{label}" if label else ""


def _where_the_label_starts(words: Words, table: Table, subjects: Collection[str]) -> int | None:
    """The `to` of `check hild to climb` starts none, and nor does one in the name of a skill."""
    at = 0
    while at < words.left:
        word = words.peek(at)
        leads_what = at == 0 and subject_words(words, subjects, 1)
        if word == "to" and not leads_what:
            return at
        if word == ":" and not _is_a_tie(words, table, at):
            return at
        at += subject_words(words, subjects, at) or 1
    return None


def _is_a_tie(words: Words, table: Table, colon: int) -> bool:
    """As in `str+dex dex: easy`, where the colon ties the word to one ability."""
    if colon < 2 or words.peek(colon - 1) not in ABILITY_WORDS or words.peek(colon - 2) in ("+", "and"):
        return False
    is_one_letter = len(words.peek(colon + 1)) <= 1 and words.left <= colon + 2
    return is_one_letter or option_words(words, table, colon + 1) > 0


def _words_before_options(text: Words, table: Table) -> int:
    """A plain word such as `easy` is an option only after a comma or `with`, or where there is no label."""
    known = known_options(table)
    for at in range(text.left):
        word = text.peek(at)
        is_plain_word = known.get(word) == "nothing" or f"{word} {text.peek(at + 1)}" in known
        may_start = at == 0 or not is_plain_word
        if may_start and _only_options_from(text, table, at):
            return at
    return text.left


def _only_options_from(text: Words, table: Table, at: int) -> bool:
    while at < text.left:
        if text.peek(at) in _LEADS_A_LATE_OPTION:
            at += 2 if text.peek(at + 1) in ("a", "an") else 1
        count = option_words(text, table, at)
        if not count:
            return False
        at += count
    return True


def _place(text: Words, table: Table) -> Place:
    """After an article an option's word is plain English, as in `cross the difficult ground`."""
    plain = [text.peek(at) for at in range(1, text.left - 1) if text.peek(at - 1) in ARTICLES]
    keywords = [word for word in known_options(table) if " " not in word and word not in HARD]
    for at in range(text.left):
        is_a_verb = text.peek(at + 1) in ARTICLES  # `con the guard`
        if text.peek(at).partition("+")[0].rstrip(":") in ABILITIES and not is_a_verb:
            keywords.append(text.peek(at))
    return Place(
        keywords=keywords,
        plain=[word for word in plain if word in keywords and word not in AGAINST],
        advice="Options go before the label.",
    )
