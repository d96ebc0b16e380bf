"""Taking off the words that only frame a line: `ok, so hild just takes 3 please`."""

import re

from msgspec.structs import replace

from tablesession.commands.grammar.line_ends import first_word
from tablesession.commands.grammar.plain.checks import starts_a_check
from tablesession.commands.grammar.sentence import Sentence, names_in_a_row, subject_of
from tablesession.commands.grammar.verbs import VERBS
from tablesession.model.table import Table
from tablesession.parsing.typed.amounts import names_ahead
from tablesession.parsing.typed.line import Words
from tablesession.words.text import fold

# Between a subject and its verb, these change nothing.
FILLERS = ("also", "just", "now", "then", "all", "both", "finally", "immediately", "quickly", "suddenly")

_FRAME = re.compile(
    r"""
      ^ (?: (?: ok | okay | alright | right | well | oh | so | now | then | and | also
              | meanwhile | suddenly | finally | please | let's | lets | let | new
            ) ,? [ ]
          | next , [ ]
          | (?: oops | no | sorry | actually ) ,? [ ] (?= undo | redo | fix | take[ ] )
        )+
    | ^ [/!] (?= [a-z] )                          # as in a chat room's /roll
    | ,? [ ] (?: please | now | again | too | as[ ]well ) $
    | \?+ $
    """,
    re.VERBOSE | re.IGNORECASE,
)
_HEADING = re.compile(r"^(\w+): ")  # as in `note: the key is here`
_THE_PARTY = re.compile(r"^(?:we|they|you(?= all))(?: all)? ", re.IGNORECASE)
_ONESELF = re.compile(r"\b(?:(?:him|her|it)self|themselves)\b", re.IGNORECASE)
_ADDRESSED = re.compile(r",(?= (\w+))")  # as in `hild, take 3`


def unframed(line: str, table: Table) -> str:
    said, equals, faces = line.partition(" =")
    bare = _HEADING.sub(r"\1 ", _FRAME.sub("", said)) + equals + faces
    may_be_the_foes = bare.lower().startswith("they") and table.standing_foes
    if not may_be_the_foes:
        bare = _THE_PARTY.sub("party ", bare)
    sentence = _asked(bare, table) or subject_of(bare, table) or _addressed(bare, table)
    if sentence is None:
        return bare
    sentence = _with_its_exception(_with_more_names(sentence))
    rest = sentence.rest
    while rest.left > 1 and rest.peek() in FILLERS:
        rest.skip()
    return f"{sentence.who} {_ONESELF.sub(lambda _: sentence.who, rest.as_typed())}".strip()


def _asked(line: str, table: Table) -> Sentence | None:
    """`have hild make a str check`, or `ask hild for a str check`."""
    word, text = first_word(line)
    sentence = subject_of(text, table) if fold(word) in ("have", "ask") else None
    if sentence and sentence.rest.pass_over("for", "to"):
        sentence.rest.pass_over("a", "an")
    return sentence


def _addressed(line: str, table: Table) -> Sentence | None:
    """The comma after a name that is called out starts no list."""
    for comma in _ADDRESSED.finditer(line):
        if fold(comma[1]) in VERBS:
            return subject_of(line[: comma.start()] + line[comma.end() :], table)
    return None


def _with_more_names(sentence: Sentence) -> Sentence:
    """`g1 g2 g3 take 3`. The verb must bear the list out, as `hild g1 damage 5` hurts only one."""
    row = names_in_a_row(sentence)
    if not _is_said_of_several(row[-1]):
        return sentence
    return replace(sentence, who=", ".join(each.who for each in row), rest=row[-1].rest)


def _with_its_exception(sentence: Sentence) -> Sentence:
    """`goblins are asleep except g2` as `goblins except g2 are asleep`."""
    words = sentence.rest
    at = words.before("except")
    excepted, after = names_ahead(words, sentence.table, at + 2 if words.peek(at + 1) == "for" else at + 1)
    if not excepted or after.left:
        return sentence
    said = Words(words.as_typed(at).rstrip(", "))
    return replace(sentence, who=f"{sentence.who} {words.as_typed(skip=at)}", rest=said)


def _is_said_of_several(sentence: Sentence) -> bool:
    word = sentence.rest.peek()
    if word in VERBS:
        return not word.endswith("s") and word not in ("damage", "dmg", "heal", "give")
    return starts_a_check(sentence.rest, sentence.table)
