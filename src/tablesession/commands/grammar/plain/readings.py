"""The readings of a line as it stands. Its first word decides which rules are tried."""

import re
from contextlib import suppress

from tablesession.commands.catalogue import (
    command_for,
    is_a_command,
    starts_a_command,
)
from tablesession.commands.context import Context
from tablesession.commands.grammar.line_ends import (
    first_word,
    is_a_question,
    without_full_stop,
    words_and_dice,
)
from tablesession.commands.grammar.plain.after_a_name import last_resort, sure_readings
from tablesession.commands.grammar.plain.after_a_verb import verb_reading
from tablesession.commands.grammar.plain.amount_first import (
    damage_done_by,
    damage_of_the_hit,
    dealt_to_someone,
)
from tablesession.commands.grammar.plain.checks import starts_a_check
from tablesession.commands.grammar.plain.nameless import without_a_name
from tablesession.commands.grammar.plain.save_first import save_with_damage
from tablesession.commands.grammar.plain.unknown_words import CORRECTS, NotUnderstood, no_such_start
from tablesession.commands.grammar.sentence import Sentence, read_subject
from tablesession.commands.grammar.verbs import FIRST_VERBS, VERBS, words_of_idioms
from tablesession.model.table import Table
from tablesession.names.index import index_of
from tablesession.parsing.adding.recruits import known_kinds
from tablesession.parsing.adding.roles import ROLES
from tablesession.parsing.clock.durations import duration_words
from tablesession.parsing.typed.dice import dice_words
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.rolls import lift_times
from tablesession.parsing.typed.table_names import read_bonus, whole_table_name
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.matching import fitting, same_noun
from tablesession.words.text import fold
from tablesession.words.vocabulary import ARTICLES, SMALL_WORDS, UNITS

_ROLLED_BY_NAME = ("morale", "reaction", "surprise", "stats", "chance", "check", "attack", "init")
_LONGEST_NAME = 4  # in words, of a new monster after an `a`


def plain_readings(line: str, context: Context) -> list[str]:
    """One as a rule, and never none. Where there are two, each starts with a command's whole name."""
    if not line:
        raise Unfinished("Type a command, or `help`.")
    plain = without_full_stop(line)
    word, text = first_word(plain)
    key = fold(word)
    if _is_a_correction(plain, key):
        raise Refusal("That mends an earlier command.", offers=[f"fix the {plain.removesuffix(' instead')}"])
    with suppress(Refusal):
        if (key == "save" or not is_a_command(key)) and (reading := save_with_damage(plain, context.table)):
            return [reading]
    if key in ARTICLES and (found := _after_an_article(plain, context)):
        return found
    if is_a_command(key):
        return _as_a_command(line, context)
    if not starts_a_command(key) or _is_plain_english(key, text, context):
        return _as_a_sentence(plain, context)
    is_also_a_name = key in index_of(context.table).words
    found = name_first_readings(plain, context) if is_also_a_name else []
    if not found:
        return _as_a_command(line, context)
    with suppress(Refusal):
        found.append(f"{command_for(word).name} {text}")
    return found


def name_first_readings(line: str, context: Context) -> list[str]:
    """What the line means if its first word is a name, though it may also be a command."""
    with suppress(Refusal):
        words, dice = words_and_dice(without_full_stop(line))
        if sentence := read_subject(words, context.table):
            return [reading + dice for reading in sure_readings(sentence)]
    return []


def _is_a_correction(line: str, first: str) -> bool:
    """`hild takes 3 should have been wren` must not hurt her again."""
    if (
        not re.search(r"(?i) should have been | instead$", line)
        or '"' in line
        or first.rstrip(",") in CORRECTS
    ):
        return False
    return not (is_a_command(first) and command_for(first).name in ("fix", "note", "find"))


def _is_plain_english(key: str, text: str, context: Context) -> bool:
    """`the` is also the start of `theme`, and `no` of `note`."""
    if key == "the":
        return not (text and fitting(text, context.themes))
    return key in ("no", "not", "he", "do") and bool(text)


def _after_an_article(line: str, context: Context) -> list[str]:
    """`a goblin` adds one, but `a goblin attacks hild` adds no monster of that name."""
    if duration_words(Words(line)):
        return _as_a_sentence(line, context)  # nor does `a week of downtime`
    _, text = first_word(line)
    words = Words(text)
    said_of_one = [word.key for word in words.unread[1:] if word.key.endswith("s") and word.key in VERBS]
    sentence = read_subject(words, context.table) if said_of_one and ":" not in text else None
    if sentence and sentence.rest.peek() in said_of_one:
        return _as_a_sentence(text, context)
    if fold(line).startswith("a ") and not _is_someone_to_add(text, context.table):
        raise NotUnderstood("To bring someone new in, type `add` in full.", offers=[text])
    return []


def _is_someone_to_add(text: str, table: Table) -> bool:
    """In `a long rest` and `a torch goes out`, the `a` is only an article."""
    keys = fold(text).split()
    if not keys or re.search(r'[\d:"“]', text) or not {*ROLES, "hidden"}.isdisjoint(keys):
        return True
    if same_noun(text, known_kinds(table)):
        return True
    is_a_time = f"{keys[0]}s" in (*UNITS, "months", "years")
    tells_of_a_deed = any(key in VERBS or key in words_of_idioms() for key in keys[1:] or keys)
    return not (is_a_time or tells_of_a_deed or len(keys) > _LONGEST_NAME)


def _as_a_command(line: str, context: Context) -> list[str]:
    plain = without_full_stop(line)
    word, text = first_word(plain)
    command = command_for(word)
    ends_in_prose = command.name == "set" and len(text.split()) > 3 and not text[-1].isdigit()
    if text and (command.free_text or ends_in_prose):
        return [line]
    if command.name == "roll" and (found := _what_is_rolled(text, context)):
        return found
    return [plain]


def _what_is_rolled(text: str, context: Context) -> list[str]:
    """`roll` may lead any line that rolls: `roll for surprise`, `roll hild str`."""
    spaced = re.sub(r"(?<=[^\W\d])([-+][0-9]+)(?!\S)", r" \1", text)  # as in `weather+1`
    for candidate in (text, spaced):
        if _names_a_table(candidate, context.table):
            return [f"roll {candidate}"]
    words = Words(text)
    words.pass_small(*SMALL_WORDS)
    if dice_words(words):
        return []
    if words.keys(2) in ("wandering monster", "wandering monsters", "wandering check"):
        return [f"wandering now {words.as_typed(skip=2)}"]
    verb = VERBS.get(words.peek())
    if verb and verb.command in _ROLLED_BY_NAME:
        rest = words.as_typed(skip=1)
        starts_the_fight = verb.command == "init" and not rest
        return ["fight" if starts_the_fight else f"{verb.command} {rest}"]
    if context.selected is not None and starts_a_check(words, context.table):
        return [f"check {words.as_typed()}"]
    found = name_first_readings(words.as_typed(), context)
    return [line for line in found if first_word(line)[0] in (*_ROLLED_BY_NAME, "time")]


def _names_a_table(text: str, table: Table) -> bool:
    """The GM's own `reaction` table wins over the command, unless more is said than a table takes."""
    if not table.prep.tables:
        return False
    words, _ = words_and_dice(text)
    with suppress(Refusal):
        if whole_table_name(words, table.prep.tables):
            lift_times(words)
            read_bonus(words)
            return not words.left
    return False


def _as_a_sentence(line: str, context: Context) -> list[str]:
    words, dice = words_and_dice(line)
    return [reading + dice for reading in _sentence_readings(words, context)]


def _sentence_readings(words: Words, context: Context) -> list[str]:
    table = context.table
    for_the_selected = Sentence(table, [], "", words)
    if context.selected is not None and words.peek().startswith(("+", "-")):
        return sure_readings(for_the_selected)
    if dealt := dealt_to_someone(words, table) or damage_of_the_hit(words, table):
        return [dealt]
    if nameless := without_a_name(words, table):
        return _nameless_or_named(nameless, words, table)
    if sentence := read_subject(words, table):
        if dealt := damage_done_by(sentence):
            return [dealt]
        if found := sure_readings(sentence):
            return found
        if not is_a_question(words.text) or words.peek() in index_of(table).words:  # `do we` is not Dorga
            return [last_resort(sentence)]
    if words.peek() in FIRST_VERBS:
        return [verb_reading(for_the_selected)]
    if context.selected is not None and starts_a_check(words, table):
        return sure_readings(for_the_selected)
    raise no_such_start(words, table)


def _nameless_or_named(nameless: str, words: Words, table: Table) -> list[str]:
    """`d4` is a die, and may be Dwarf 4 as well. A verb settles it."""
    sentence = read_subject(words, table) if words.left > 1 else None
    if sentence is None:
        return [nameless]
    found = sure_readings(sentence)
    if found and sentence.rest.peek() in VERBS and sentence.rest.peek() != "damage":
        return found
    return [nameless, *found]
