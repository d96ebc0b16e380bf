"""A line that starts with who does it, cut into that subject and the rest."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from tablesession.commands.grammar.verbs import VERBS
from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.names.index import index_of
from tablesession.names.lookups import by_whole_name
from tablesession.names.several import SEVERAL
from tablesession.parsing.checks.reader import subjects
from tablesession.parsing.typed.line import Words
from tablesession.parsing.who.creatures import read_creatures
from tablesession.refusal import Refusal
from tablesession.words.english import singular
from tablesession.words.remembering import remembered
from tablesession.words.text import fold
from tablesession.words.vocabulary import ARTICLES, SMALL_WORDS

_MOST_WORDS_SEARCHED = 16


class Sentence(Struct, frozen=True):
    table: Table
    creatures: list[Creature]
    who: str  # as it was typed; empty where the command is left to find its own
    rest: Words

    def line(self, command: str, rest: str | None = None) -> str:
        """The command's reading for this subject, with the unread words unless others are given."""
        if rest is None:
            rest = self.rest.as_typed()
        if command in ("damage", "heal") and self._would_join_the_name(rest):
            rest = f"for {rest}"
        return " ".join(part for part in (command, self.who, rest) if part)

    def _would_join_the_name(self, amount: str) -> bool:
        """`ghoul takes 2` is clear, where `damage ghoul 2` beside a Ghoul 2 is not."""
        if not self.creatures or not amount:
            return False
        number, _, _ = amount.partition(" ")
        return bool(by_whole_name(self.table, fold(f"{self.creatures[-1].name} {number}")))


def read_sentence(words: Words, table: Table, avoid: Collection[str] = VERBS) -> Sentence | None:
    """If creatures are named next, they and what follows. The words themselves stay unread."""
    sentence = _read(words.fork(), table, avoid)
    if sentence or words.peek() not in ARTICLES:
        return sentence
    return _read(words.after(1), table, avoid)


def read_subject(words: Words, table: Table) -> Sentence | None:
    return read_sentence(words, table, _after_a_subject(table))


@remembered
def _after_a_subject(table: Table) -> frozenset[str]:
    return frozenset({*VERBS, *subjects(table), *ARTICLES})


def _read(words: Words, table: Table, avoid: Collection[str]) -> Sentence | None:
    start = words.fork()
    creatures = read_creatures(words, table, avoid=avoid, among=list)
    if not creatures:
        return None
    return Sentence(table, creatures, start.as_typed(start.left - words.left), words)


def subject_of(line: str, table: Table) -> Sentence | None:
    """As `read_subject`, where a name that is unclear is none."""
    sentence = _subject_of(table, line)
    return replace(sentence, rest=sentence.rest.fork()) if sentence else None


@remembered  # each rule that rewords a line asks again
def _subject_of(table: Table, line: str) -> Sentence | None:
    try:
        return read_subject(Words(line), table)
    except Refusal:
        return None


def _named_outright(line: str, table: Table) -> Sentence | None:
    """As `subject_of`, where other words may stand: `just` must not pass for Justin."""
    word = fold(line.partition(" ")[0]).removesuffix(",").removesuffix("'s")
    known = index_of(table).words
    is_outright = word in known or word in SEVERAL or word[-1:].isdigit() or singular(word) in known
    is_small = word in (*SMALL_WORDS, "and", "of")
    return subject_of(line, table) if is_outright and not is_small else None


def named_among(words: Words, table: Table) -> Sentence | None:
    """The first who are named outright."""
    for at in range(min(words.left, _MOST_WORDS_SEARCHED)):
        if sentence := _named_outright(words.as_typed(skip=at), table):
            return sentence
    return None


def names_in_a_row(first: Sentence) -> list[Sentence]:
    """Each name of `g1 g2 g3 take 3`, with what follows it."""
    row = [first]
    while len(row) < _MOST_WORDS_SEARCHED:
        following = _named_outright(row[-1].rest.as_typed(), first.table)
        if following is None:
            break
        row.append(following)
    return row
