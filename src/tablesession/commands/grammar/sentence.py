"""A line that starts with who does it, cut into that subject and the rest."""

from collections.abc import Collection

from msgspec import Struct

from tablesession.commands.grammar.verbs import VERBS
from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.names.lookups import by_whole_name
from tablesession.parsing.checks.reader import subjects
from tablesession.parsing.typed.line import Words
from tablesession.parsing.who.creatures import read_creatures
from tablesession.refusal import Refusal
from tablesession.words.text import fold
from tablesession.words.vocabulary import ARTICLES


class Sentence(Struct, frozen=True):
    table: Table
    creatures: list[Creature]
    who: str  # as it was typed; empty where the command is left to find its own
    rest: Words

    def line(self, command: str, rest: str | None = None) -> str:
        """The command's line for this subject, with the unread words unless others are given."""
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
    after_the_article = words.fork()
    after_the_article.skip()
    return _read(after_the_article, table, avoid)


def read_subject(words: Words, table: Table) -> Sentence | None:
    return read_sentence(words, table, {*VERBS, *subjects(table), *ARTICLES})


def _read(words: Words, table: Table, avoid: Collection[str]) -> Sentence | None:
    start = words.fork()
    creatures = read_creatures(words, table, avoid=avoid, among=list)
    if not creatures:
        return None
    return Sentence(table, creatures, start.as_typed(start.left - words.left), words)


def is_only_a_subject(line: str, table: Table) -> bool:
    try:
        sentence = read_subject(Words(line), table)
    except Refusal:
        return False
    return sentence is not None and not sentence.rest.left
