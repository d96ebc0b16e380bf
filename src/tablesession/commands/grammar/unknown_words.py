"""Refusing a line at a word that is no command, name or verb, and guessing what was meant."""

from tablesession.commands.catalogue import COMMANDS, name_meant_by
from tablesession.commands.grammar.questions import is_a_question
from tablesession.commands.grammar.sentence import Sentence, named_among, subject_of
from tablesession.commands.grammar.verbless import starts_a_check
from tablesession.commands.grammar.verbs import FIRST_VERBS, VERBS, VERBS_AFTER_A_NAME
from tablesession.model.table import Table
from tablesession.names.handles import handles
from tablesession.parsing.adding.stat_words import has_stat_line
from tablesession.parsing.checks.reader import subjects
from tablesession.parsing.effects.reader import is_plainly_an_effect
from tablesession.parsing.typed.line import NUMBER, Words
from tablesession.parsing.who.nobody import looks_like_a_name, nobody
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.spelling import likely_slip
from tablesession.words.vocabulary import ABILITY_WORDS, ARTICLES

_LONGEST_LEAD = 3  # in words, before a name that should have come first


class NotUnderstood(Refusal):
    """No command was reached, so an idiom that fits the line knows better what is wrong with it."""


def no_such_verb(sentence: Sentence) -> Refusal:
    typed = sentence.rest.phrase(1)
    known = [*VERBS_AFTER_A_NAME, *ABILITY_WORDS, *subjects(sentence.table)]
    meant = likely_slip(typed, known) or likely_slip(typed, VERBS)  # their rarer forms come second
    reason = f'"{typed}" is no verb, ability, skill, save or ruling.'
    if meant:
        return NotUnderstood(
            f"{reason} Did you mean {meant}? `help sentences` lists the verbs.", swaps=[(typed, meant)]
        )
    return NotUnderstood(
        f"{reason} Name an ability to check it, or `note` it. `help sentences` lists the verbs.",
        offers=_guesses(sentence),
    )


def _guesses(sentence: Sentence) -> list[str]:
    """For `wren sneaks dex`, `g2 stunned 3r` and `hild luck 5`."""
    words = sentence.rest
    last = words.peek(words.left - 1)
    if last in ABILITY_WORDS:
        return [sentence.line("check", f"{last}: {words.as_typed(words.left - 1)}")]
    if is_plainly_an_effect(words.peek(), sentence.table):
        return [sentence.line("effect")]
    is_a_field_and_number = words.left > 1 and NUMBER.fullmatch(last)
    is_like_a_verb = words.peek().endswith("s") or words.left > 3
    return [sentence.line("set")] if is_a_field_and_number and not is_like_a_verb else []


def _with_the_name_first(words: Words, table: Table) -> Sentence | None:
    """`prone g1` as `g1 prone`."""
    for count in range(1, min(words.left, _LONGEST_LEAD + 1)):
        if sentence := subject_of(words.as_typed(skip=count), table):
            lead = words.as_typed(count).removesuffix(" on").removesuffix(" for")
            rest = Words(f"{lead} {sentence.rest.as_typed()}".strip())
            return Sentence(table, sentence.creatures, sentence.who, rest)
    return None


def no_such_start(words: Words, table: Table) -> Refusal:
    words.pass_small(*ARTICLES)
    typed = words.phrase(1)
    key = words.keys(1)
    if key in ARTICLES or not key:
        return Unfinished("Type a command, or who does what.")
    if has_stat_line(words.text):
        return Refusal("A stat line goes after `add`.", offers=[f"add {words.text}"])
    if key in ("recap", "export"):
        return Refusal("For the recap, run `tablesession log PARTY.toml` in a shell; `--players` is theirs.")
    if starts_a_check(words, table):
        return NotUnderstood(f'Whose check? Name someone before "{typed}".', offers=_reordered(words, table))
    if is_a_question(words.text):
        return _no_answer(words, table)
    meant = name_meant_by(key) or likely_slip(key, [*COMMANDS, *FIRST_VERBS])
    as_a_name = nobody(words, table)
    if meant == key:  # it stands after an article, or has a mark on it
        meant = None
    is_like_a_name = bool(as_a_name.swaps) or looks_like_a_name(words, table)
    if _is_said_of_someone(words, table) or (is_like_a_name and not meant):
        swaps = [*as_a_name.swaps, (typed, meant)] if meant else as_a_name.swaps
        return NotUnderstood(str(as_a_name), swaps=swaps)
    if meant:
        reason = f'There is no command "{typed}". Did you mean {meant}? `help` lists them.'
        return NotUnderstood(reason, swaps=[(typed, meant), *as_a_name.swaps])
    advice = "A line starts with what to do or who does it, as in `damage WHO 4` or `WHO takes 4`."
    return NotUnderstood(
        f'There is no command "{typed}". {advice} `help` lists them.', offers=_reordered(words, table)
    )


def _no_answer(words: Words, table: Table) -> Refusal:
    """`can hild hit g1` is answered by trying it."""
    advice = "Type what is tried to see its odds. `chance` lets the dice decide, and `find` searches the log."
    named = named_among(words, table)
    if named is None:
        return NotUnderstood(advice, offers=[f"chance 1 in 2 {words.text.rstrip('?')}"])
    target = named_among(named.rest, table)
    tried = f"attacks {target.who}" if target else named.rest.as_typed().rstrip("?")
    return NotUnderstood(advice, offers=[f"{handles(table, named.creatures)} {tried}"])


def _reordered(words: Words, table: Table) -> list[str]:
    sentence = _with_the_name_first(words, table)
    return [f"{sentence.who} {sentence.rest.text}"] if sentence else []


def _is_said_of_someone(words: Words, table: Table) -> bool:
    """Whether what follows the first word is what would follow a name."""
    rest = words.fork()
    rest.skip()
    return rest.peek() in VERBS or rest.peek().startswith(("+", "-")) or starts_a_check(rest, table)
