"""What a line means once its subject is read: a verb, a signed amount or a check follows."""

from msgspec.structs import replace

from tablesession.commands.grammar.deeds import deed
from tablesession.commands.grammar.sentence import Sentence
from tablesession.commands.grammar.verbless import check_or_race, starts_a_check
from tablesession.commands.grammar.verbs import VERBS, VERBS_AFTER_A_NAME
from tablesession.commands.grammar.wound_or_counter import signed_amount
from tablesession.names.labels import label
from tablesession.parsing.checks.reader import subjects
from tablesession.parsing.checks.sentences import usual_deed
from tablesession.parsing.effects.reader import is_plainly_an_effect
from tablesession.parsing.typed.dice import dice_words
from tablesession.parsing.typed.line import NUMBER, Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.matching import fitting
from tablesession.words.spelling import did_you_mean, nearest, slip_swaps
from tablesession.words.vocabulary import ABILITY_WORDS


def sure_readings(sentence: Sentence) -> list[str]:
    """There are two where a skill is called as a verb is, such as `hide`, and none if neither follows."""
    words = sentence.rest
    if words.peek().startswith(("+", "-")):
        return [signed_amount(sentence)]
    checks = _as_a_check(sentence)
    if words.peek() not in VERBS:
        return checks
    try:
        return [*checks, deed(sentence)]
    except Refusal:
        if not checks:
            raise
        return checks


def _as_a_check(sentence: Sentence) -> list[str]:
    """A skill or a ruling may be said as a verb: `hild climbs`."""
    words = sentence.rest
    if starts_a_check(words, sentence.table):
        return [check_or_race(sentence)]
    for ending in ("s", "es"):
        plain = Words(f"{words.peek().removesuffix(ending)} {words.as_typed(skip=1)}")
        if words.peek().endswith(ending) and starts_a_check(plain, sentence.table):
            return [check_or_race(replace(sentence, rest=plain))]
    return []


def _guesses(sentence: Sentence) -> list[str]:
    """For `g2 stunned 3r` and `hild hp 5`."""
    words = sentence.rest
    if is_plainly_an_effect(words.peek(), sentence.table):
        return [sentence.line("effect")]
    is_a_field_and_number = words.left > 1 and NUMBER.fullmatch(words.peek(words.left - 1))
    is_like_a_verb = words.peek().endswith("s") or words.left > 3
    return [sentence.line("set")] if is_a_field_and_number and not is_like_a_verb else []


def last_resort(sentence: Sentence) -> str:
    """Part of a skill's name will do. Anything else is refused, with what it may have meant."""
    words = sentence.rest
    who = label(sentence.creatures)
    asking = f"{who}: what happens? Add a verb such as takes, is or attacks, or an ability to check."
    if not words.left:
        raise Unfinished(asking, offers=[sentence.line("show")])
    if dice_words(words):
        offers = [sentence.line(command) for command in ("damage", "heal", "gain")]
        raise Refusal(f"{who}: damage, healing or a gain? Add a sign or a verb.", offers=offers)
    if usual_deed(words):
        return sentence.line("check")
    typed = words.phrase(1)
    checked = subjects(sentence.table)
    known = [*VERBS_AFTER_A_NAME, *ABILITY_WORDS, *checked]
    starts_a_word = any(word.startswith(words.keys(1)) for word in (*VERBS, *ABILITY_WORDS))
    if fitting(typed, checked) and not starts_a_word:
        return sentence.line("check")
    if starts_a_word and words.left == 1:
        raise Unfinished(asking)
    if not nearest(typed, known):  # the rarer forms of the verbs come second
        known += VERBS
    slip = did_you_mean(typed, known)
    raise Refusal(
        f'"{typed}" is no verb, ability, skill, save or ruling.{slip} `help sentences` lists the verbs.',
        offers=_guesses(sentence),
        swaps=slip_swaps(typed, known),
    )
