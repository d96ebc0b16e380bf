"""What follows `is` or `are`: an effect, the end of one, or a state that the table itself keeps."""

import re

from tablesession.commands.grammar.plain.no_effects import refuse_what_is_no_effect
from tablesession.commands.grammar.plain.shared_sums import refuse_an_unshared_hoard
from tablesession.commands.grammar.sentence import Sentence
from tablesession.parsing.adding.class_words import calling_keys
from tablesession.parsing.adding.roles import LATER_ROLES
from tablesession.parsing.clock.durations import duration_words
from tablesession.parsing.typed.dice import dice_words
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules.proficiency import as_text, subjects_in
from tablesession.words.equipment import is_a_gear_word
from tablesession.words.quoting import in_quotes
from tablesession.words.spelling import did_you_mean, slip_swaps
from tablesession.words.text import fold

# What one may be that is no effect, each with the command that makes it so.
_STATES = {
    **dict.fromkeys(("dead", "killed", "slain"), "dead"),
    **dict.fromkeys(("away", "absent", "gone"), "away"),
    **dict.fromkeys(("back", "here", "alive", "present", "raised", "resurrected", "revived"), "back"),
}
# As effects, these would change nothing. Each has its command, and what that reads after WHO.
_TURNS_OF_PHRASE = (
    (r"(?:crushed|burned|burnt|beaten|stabbed|trampled|hacked|mauled|frozen) to death", "dead", ""),
    (r"(?:fully|completely) healed|healed (?:up|fully|to full)", "heal", "full"),
    (r"(?:back )?(?:at|to) full(?: health| hp)?", "heal", "full"),
    (r"(?:knocked out|ko|ko'd|out cold)( for .+)?", "effect", r"unconscious\1"),
    (r"fleeing|routed", "flee", ""),
    (r"out of (arrows|bolts|torches|rations|oil)", "set", r"\1 0"),
    (r"(?:going )?first", "init", "first"),
)
_FILLERS = ("now", "all", "both", "each", "also", "already", "finally", "just", "then", "suddenly")
_SIDES = {
    **LATER_ROLES,
    **dict.fromkeys(("foe", "foes", "enemy", "enemies"), "foe"),
    **dict.fromkeys(("on our side", "in the party", "with the party"), "ally"),
}
_NOTES = {
    **dict.fromkeys(("proficient in", "proficient with"), "proficient"),
    **dict.fromkeys(("expert in", "an expert in"), "expertise"),
}
_PAID = ("paid", "given", "awarded", "rewarded", "handed")
_PASSIVES = {**dict.fromkeys(("hit", "hurt", "damaged", "wounded"), "damage"), "healed": "heal"}


def state_reading(sentence: Sentence) -> str:
    words = sentence.rest
    _take_off_fillers(words)
    if words.take("no longer", "not"):
        return _ended_state(sentence)
    if words.keys() in _STATES:
        return sentence.line(_STATES[words.keys()], "")
    if line := _said_otherwise(sentence):
        return line
    if side := _side_in(words):
        return sentence.line("side", side)
    if words.peek() in _PASSIVES and (amount := _amount_in(words.after(1))):
        return sentence.line(_PASSIVES[words.peek()], amount)
    is_a_thing = dice_words(words, 1) or is_a_gear_word(words.last)
    if words.peek() in _PAID and is_a_thing and not duration_words(words.after(1)):
        words.skip()
        refuse_an_unshared_hoard(sentence)
        return sentence.line("gain", words.as_typed().replace(" by ", " from "))
    refuse_what_is_no_effect(sentence)
    is_for_good = not any(key.isdigit() for key in words.keys().split())
    if sentence.table.settings.customs.proficiency and is_for_good and (skilled := words.take(*_NOTES)):
        return _noted(sentence, _NOTES[skilled])
    if keys := calling_keys(words.as_typed(), sentence.table.prep.classes):
        return sentence.line("set", keys)
    return sentence.line("effect")


def _said_otherwise(sentence: Sentence) -> str | None:
    if sentence.rest.keys() in map(fold, sentence.table.settings.conditions):
        return None  # the GM has made it an effect
    for pattern, command, template in _TURNS_OF_PHRASE:
        if said := re.fullmatch(pattern, sentence.rest.keys()):
            return sentence.line(command, said.expand(template))
    return None


def _take_off_fillers(words: Words) -> None:
    """Or `all dead` and `asleep too` would be effects of those names."""
    words.pass_small(*_FILLERS)
    keys = " ".join(word.key for word in words.unread)
    if ending := re.search(r" (?:, )?(?:now|again|too|as well|already)$", keys):
        words.split_off(words.left - len(ending[0].split()))


def _side_in(words: Words) -> str | None:
    said = re.sub(r"^(?:an?|the|our|my) ", "", words.keys())
    return _SIDES.get(said)


def _noted(sentence: Sentence, note: str) -> str:
    """`proficient in stealth` joins what the sheet's note lists already."""
    said = sentence.rest.as_typed()
    if not said:
        raise Unfinished("In what? Name a skill, or a save such as `dex saves`.")
    skills = sentence.table.settings.customs.skills
    for subject in subjects_in(said):
        if subject not in skills and (swaps := slip_swaps(subject, skills)):
            raise Refusal(f'"{subject}" is no skill.{did_you_mean(subject, skills)}', swaps=swaps)
    lists = {as_text(creature.sheet.extra.get(note, "")) for creature in sentence.creatures}
    if len(lists) != 1:
        raise Refusal("Name one creature at a time, as each has a list of its own.")
    return sentence.line("set", f"{note} {in_quotes(', '.join(filter(None, [*lists, said])))}")


def _amount_in(words: Words) -> str | None:
    """`for 4` and `by a trap for 4` have one, where `hurt for 4 rounds` and `wounded -1` are effects."""
    at = words.before("for")
    if words.peek() == "by" and dice_words(words, at + 1):
        return f"{words.as_typed(skip=at + 1)} {words.as_typed(at - 1, skip=1)}"
    words.pass_over("for")
    if not dice_words(words) or words.peek().startswith(("+", "-")) or duration_words(words):
        return None
    return words.as_typed()


def _ended_state(sentence: Sentence) -> str:
    words = sentence.rest
    said = words.keys()
    state = said.removesuffix(" anymore").removesuffix(" any more").removesuffix(" any longer")
    if state == "here":
        return sentence.line("away", "")
    if _STATES.get(state) in ("dead", "away"):
        return sentence.line("back", "")
    return sentence.line("clear", words.as_typed() if state == said else state)
