"""The readings of a line once its subject is read: a verb, a signed amount or a check follows."""

import re

from msgspec.structs import replace

from tablesession.commands.grammar.plain.after_a_verb import named_on_the_sheet, verb_reading
from tablesession.commands.grammar.plain.amount_first import DEALT, dealt_to_someone
from tablesession.commands.grammar.plain.checks import (
    check_or_race,
    names_a_threat,
    starts_a_check,
    words_before_an_ability,
)
from tablesession.commands.grammar.plain.unknown_words import no_such_verb
from tablesession.commands.grammar.plain.wound_or_counter import passing_bonus, signed_amount
from tablesession.commands.grammar.sentence import Sentence
from tablesession.commands.grammar.verbs import VERBS
from tablesession.moves.packs import held
from tablesession.names.labels import label
from tablesession.parsing.checks.reader import subjects
from tablesession.parsing.checks.saves import saves_at
from tablesession.parsing.checks.sentences import usual_deed
from tablesession.parsing.typed.dice import dice_words
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.arrivals import DETERMINERS
from tablesession.words.coins import short_name
from tablesession.words.english import is_plural
from tablesession.words.matching import fitting, same_noun
from tablesession.words.save_names import USUAL_NAMES
from tablesession.words.usual_deeds import deed_said
from tablesession.words.vocabulary import ABILITY_WORDS


def sure_readings(sentence: Sentence) -> list[str]:
    """There are two where a skill is called as a verb is, such as `heal`, and none if neither follows."""
    words = sentence.rest
    if words.peek().startswith(("+", "-")):
        return [signed_amount(sentence)]
    if sentence.creatures and (line := named_on_the_sheet(sentence)):
        return [line]
    checks = _as_a_check(sentence)
    if words.peek() not in VERBS or _is_a_friend_hiding(sentence):
        return checks
    try:
        return [*checks, verb_reading(sentence)]
    except Refusal:
        if not checks:
            raise
        return checks


def _is_a_friend_hiding(sentence: Sentence) -> bool:
    """They hide from the monsters. `hide WHO` keeps someone from the players."""
    has_a_friend = any(creature.side == "party" for creature in sentence.creatures)
    return has_a_friend and sentence.rest.peek() in ("hide", "hides")


def _as_a_check(sentence: Sentence) -> list[str]:
    """A skill or a ruling may be said as a verb: `hild climbs`."""
    words = sentence.rest
    if _is_no_attempt(sentence):
        return []
    if starts_a_check(words, sentence.table):
        return [check_or_race(sentence)]
    for ending in ("s", "es"):
        plain = Words(f"{words.peek().removesuffix(ending)} {words.as_typed(skip=1)}")
        if words.peek().endswith(ending) and starts_a_check(plain, sentence.table):
            tells_a_deed = words.before(*ABILITY_WORDS) > 2  # `climbs with dex` is still the skill
            by_an_ability = _with_the_ability_first(sentence) if tells_a_deed else None
            return [by_an_ability or check_or_race(replace(sentence, rest=plain))]
    return []


def _is_no_attempt(sentence: Sentence) -> bool:
    """`picks up the sword` picks no pocket. `locks the door` and `poisons the well` are no checks."""
    words = sentence.rest
    verb = words.peek()
    if not is_plural(verb) or words.peek(1) not in (*DETERMINERS, "up", "it"):
        return False
    if words.keys(2) == "picks up":
        return True
    ends_a_name = any(name.endswith(verb) for name in subjects(sentence.table))  # as of `open locks`
    saves = [*USUAL_NAMES, *saves_at(sentence.table)]
    return (ends_a_name and deed_said([verb]) is None) or same_noun(verb, saves) is not None


def _with_the_ability_first(sentence: Sentence) -> str | None:
    """`keeps watch, wis` and `picks the lock dex+int`. With no comma, only a usual deed is surely one."""
    words = sentence.rest
    at = words_before_an_ability(words)
    is_usual = deed_said([word.key for word in words.unread[:at]]) is not None
    if at == words.left or not (is_usual or words.peek(at - 1) == ","):
        return None
    told = re.sub(r"(?: ?,| with| using| by| an?){1,3}$", "", words.as_typed(at))
    line = check_or_race(replace(sentence, rest=Words(words.as_typed(skip=at))))
    if not told:
        return line
    if line.startswith("check") and not names_a_threat(Words(told), sentence.table):
        return f"{line}: {told}"
    return sentence.line("time", f"{words.as_typed(1, at)} {told} {words.as_typed(skip=at + 1)}")


def last_resort(sentence: Sentence) -> str:
    """Part of a skill's name will do. Anything else is refused, with what it may have meant."""
    words = sentence.rest
    if line := _with_the_ability_first(sentence):
        return line
    who = label(sentence.creatures)
    asking = f"{who}: what happens? Add a verb such as takes, is or attacks, or an ability to check."
    if not words.left:
        raise Unfinished(asking, offers=[sentence.line("show")])
    if count := dice_words(words):
        if dealt := dealt_to_someone(words, sentence.table):
            return dealt
        if command := DEALT.get(words.peek(count)):
            return sentence.line(command, f"{words.as_typed(count)} {words.as_typed(skip=count + 1)}")
        are_numbers = re.fullmatch(r"[0-9]+(?:-[0-9]+)?", words.keys(count)) and sentence.who[-1].isalpha()
        if are_numbers and words.peek(count) in VERBS and sentence.creatures[0].role == "foe":
            raise Refusal(f'Nobody is called "{sentence.who} {words.phrase(count)}". At the table: {who}.')
        offers = [sentence.line(command) for command in ("damage", "heal", "gain")]
        if words.has(","):  # numbers called round the table are likeliest initiative
            offers.insert(0, sentence.line("init"))
        raise Refusal(f"{who}: damage, healing or a gain? Add a sign or a verb.", offers=offers)
    if short_name(words.peek()) and words.keys(skip=1).isdigit():
        return _total_or_gain(sentence)
    if words.peek() == "ac" and words.peek(1).startswith(("+", "-")):
        raise passing_bonus(sentence, f"protected {words.as_typed()}")
    if usual_deed(words):
        return sentence.line("check")
    typed = words.phrase(1)
    checked = subjects(sentence.table)
    starts_a_word = any(word.startswith(words.keys(1)) for word in (*VERBS, *ABILITY_WORDS, "ac"))
    if fitting(typed, checked) and not (starts_a_word or _is_no_attempt(sentence)):
        return sentence.line("check")
    if starts_a_word and words.left == 1:
        raise Unfinished(asking)
    raise no_such_verb(sentence)


def _total_or_gain(sentence: Sentence) -> str:
    """For `hild xp 500`, where the two are the same if she has none."""
    words = sentence.rest
    if len(sentence.creatures) == 1 and not held(sentence.creatures[0], words.peek()):
        return sentence.line("set")
    gain = sentence.line("gain", f"{words.last} {words.peek()}")
    raise Refusal(f"Is {words.last} the new total, or a gain?", offers=[sentence.line("set"), gain])
