"""Refusing a line at a word that is no command, name or verb, and guessing what was meant."""

import re

from tablesession.commands.catalogue import COMMANDS, name_meant_by
from tablesession.commands.grammar.line_ends import is_a_question
from tablesession.commands.grammar.plain.checks import names_a_threat, starts_a_check, words_before_an_ability
from tablesession.commands.grammar.sentence import Sentence, named_among, subject_of
from tablesession.commands.grammar.verb_forms import present_of
from tablesession.commands.grammar.verbs import FIRST_VERBS, VERBS, VERBS_AFTER_A_NAME, words_of_idioms
from tablesession.model.table import Table
from tablesession.parsing.adding.class_words import known_classes
from tablesession.parsing.checks.reader import subjects
from tablesession.parsing.effects.reader import is_plainly_an_effect
from tablesession.parsing.typed.line import NUMBER, Words
from tablesession.parsing.who.nobody import looks_like_a_name, nobody, prepared_kind
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.spelling import likely_slip
from tablesession.words.usual_deeds import LIKELIEST_ABILITIES
from tablesession.words.vocabulary import ABILITY_WORDS, ARTICLES

CORRECTS = ("oops", "no", "sorry", "actually", "correction", "correct", "change")
_RECAP = "For the recap, run `tablesession log PARTY.toml` in a shell; `--players` is theirs."
_AGAIN = "In the app, Up brings the last line back, and Enter plays it again."
_DONE_ELSEWHERE = {"log": _RECAP, "recap": _RECAP, "export": _RECAP, "again": _AGAIN, "repeat": _AGAIN}
_A_STAT = r"(?i)\b(?:ac|hd|hp|armou?r class|hit dice|hit points)\b[ :*=]*[-−\d½]"
_A_ROOMS_NUMBER = r"\d{1,3}[a-z]?[.)] +\w"
_LONGEST_LEAD = 3  # in words, before a name that should have come first


class NotUnderstood(Refusal):
    """No command was reached, so an idiom that fits the line knows better what is wrong with it."""


def no_such_verb(sentence: Sentence) -> Refusal:
    typed = sentence.rest.phrase(1)
    if sentence.rest.peek() in ("has", "have"):
        said = sentence.rest.phrase()
        if present_of(sentence.rest.peek(1), sentence.table):
            reason = "That is done already, so nothing is rolled. `note` logs it."
            return NotUnderstood(reason, offers=[f"note {sentence.who} {said}"])
        return NotUnderstood(f'Cannot place "{said}". `set` changes a sheet, and `gain` adds to it.')
    known = [*VERBS_AFTER_A_NAME, *ABILITY_WORDS, *subjects(sentence.table)]
    meant = likely_slip(typed, known) or likely_slip(typed, VERBS)  # their rarer forms come second
    reason = f'"{typed}" is no verb, ability, skill, save or ruling.'
    is_a_word = sentence.rest.peek() in words_of_idioms() or present_of(sentence.rest.peek(), sentence.table)
    if meant and not is_a_word:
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
    last = words.last
    at = words_before_an_ability(words)
    if at < words.left and not NUMBER.fullmatch(words.peek(at + 1)):
        return [sentence.line("check", f"{words.as_typed(skip=at)}: {words.as_typed(at)}")]
    if names_a_threat(words, sentence.table):
        return [sentence.line("time", f"{ability} {words.as_typed()}") for ability in LIKELIEST_ABILITIES]
    if is_plainly_an_effect(words.peek(), sentence.table):
        return [sentence.line("effect")]
    is_a_field_and_number = words.left > 1 and last.isdigit() and words.peek() not in ("up", "down")
    is_like_a_verb = words.peek().endswith("s") or words.left > 3
    return [sentence.line("set")] if is_a_field_and_number and not is_like_a_verb else []


def no_such_start(words: Words, table: Table) -> Refusal:
    follows_an_article = words.peek() in ARTICLES
    words.pass_small(*ARTICLES)
    key = words.keys(1)
    if key in ARTICLES or not key:
        return Unfinished("Type a command, or who does what.")
    if refusal := _misplaced_prep(words.text):
        return refusal
    if key in _DONE_ELSEWHERE:
        return Refusal(_DONE_ELSEWHERE[key])
    if key in CORRECTS and (mended := words.as_typed(skip=1).lstrip(", ")):
        reason = "That may mend an earlier command, or be a new one."
        return NotUnderstood(reason, offers=[f"fix the {mended}", mended])
    if starts_a_check(words, table):
        reason = f'Whose check? Name someone before "{words.phrase(1)}".'
        return NotUnderstood(reason, offers=_with_the_name_first(words, table))
    if is_a_question(words.text):
        return _no_answer(words, table)
    if follows_an_article or prepared_kind(words, table):
        as_a_name = nobody(words, table)
        return NotUnderstood(str(as_a_name), offers=as_a_name.offers, swaps=as_a_name.swaps)
    return _no_command_or_name(words, table)


def _misplaced_prep(text: str) -> Refusal | None:
    """Where a stat line or a room's key belongs, when one is pasted with no command before it."""
    if re.match(_A_ROOMS_NUMBER, text):
        return NotUnderstood("A room's key goes in the party file, as a [[room]].", offers=["edit"])
    if len(re.findall(_A_STAT, text)) < (1 if ":" in text else 2):
        return None
    line = re.sub(r"(?i)^(?:(?:new|prep|prepare|monster|foe|npc):? )+", "", text)
    heading = re.split(_A_STAT, line)[0]
    has_a_class = not known_classes(()).isdisjoint(re.findall(r"[\w-]+", heading.lower())[1:])
    offers = [f"add pc {line}", f"add {line}"] if has_a_class else [f"add {line}"]
    return NotUnderstood(
        "A stat line goes after `add`, to bring it in now. As prep, it is the `stats` of a [[monster]] "
        "in the party file, which `edit` opens.",
        offers=["edit", *offers] if text.lower().startswith("prep") else offers,
    )


def _no_command_or_name(words: Words, table: Table) -> Refusal:
    typed = words.phrase(1)
    key = words.keys(1)
    meant = name_meant_by(key)
    if not meant and key not in words_of_idioms():  # `cancel` is no slip for `chance`
        meant = likely_slip(key, [*COMMANDS, *FIRST_VERBS])
    swaps = [(typed, meant)] if meant else []
    as_a_name = nobody(words, table)
    is_like_a_name = bool(as_a_name.swaps) or looks_like_a_name(words, table)
    if _is_said_of_someone(words, table) or (is_like_a_name and not meant):
        return NotUnderstood(str(as_a_name), swaps=[*as_a_name.swaps, *swaps])
    advice = "A line starts with what to do or who does it, as in `damage WHO 4` or `WHO takes 4`."
    if meant and meant != key:
        advice = f"Did you mean {meant}?"
    return NotUnderstood(
        f'There is no command "{typed}". {advice} `help` lists them.',
        offers=_with_the_name_first(words, table),
        swaps=[*swaps, *as_a_name.swaps],
    )


def _no_answer(words: Words, table: Table) -> Refusal:
    """`can hild climb` is answered by trying it, and `is it raining` by the dice."""
    question = words.text.rstrip("?")
    named = named_among(Words(question), table)
    offers = []
    if named and words.peek() in ("can", "does", "do"):
        tried = re.sub(r"^hit\b", "attacks", named.rest.as_typed())
        offers.append(f"{named.who} {tried}")
    if words.peek() in ("is", "are", "does", "do", "has"):
        offers.append(f"chance 1 in 2 {question}")
    advice = "Type what is tried to see its odds. `chance` lets the dice decide, and `find` searches the log."
    return NotUnderstood(advice, offers=offers)


def _with_the_name_first(words: Words, table: Table) -> list[str]:
    """`str hild` as `hild str`, and `prone g1` as `g1 prone`."""
    if not starts_a_check(words, table) and not is_plainly_an_effect(words.peek(), table):
        return []
    for count in range(1, min(words.left, _LONGEST_LEAD + 1)):
        if sentence := subject_of(words.as_typed(skip=count), table):
            lead = words.as_typed(count).removesuffix(" on").removesuffix(" for")
            return [f"{sentence.who} {lead} {sentence.rest.as_typed()}"]
    return []


def _is_said_of_someone(words: Words, table: Table) -> bool:
    """Whether what follows the first word is what would follow a name."""
    rest = words.after(1)
    return rest.peek() in VERBS or rest.peek().startswith(("+", "-")) or starts_a_check(rest, table)
