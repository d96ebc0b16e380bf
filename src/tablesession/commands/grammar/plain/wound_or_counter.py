"""Telling hit points from counters where the verb does not: `g2 -5`, `hild +50 xp`, `hild loses 2`."""

import re

from tablesession.commands.bookkeeping.sheet_slots import is_a_find
from tablesession.commands.grammar.plain.shared_sums import refuse_an_unshared_hoard
from tablesession.commands.grammar.sentence import Sentence
from tablesession.commands.grammar.verbs import Verb
from tablesession.moves.giving import light_borne, pack_of
from tablesession.parsing.effects.reader import is_plainly_an_effect
from tablesession.parsing.packs.gains import TEMP_HP_NAMES
from tablesession.parsing.sheets.more_items import is_a_weapon
from tablesession.parsing.typed.dice import dice_words
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.words.coins import counter_among, short_name
from tablesession.words.english import is_plural
from tablesession.words.equipment import is_a_gear_word, is_a_valuable, is_a_weapon_word
from tablesession.words.numbers import NUMBER_WORDS
from tablesession.words.quoting import in_quotes
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITY_WORDS, ARTICLES, SMALL_WORDS

_GLUED = re.compile(r"[0-9]+(?P<thing>[a-z]{2})")  # 50xp
_HIT_POINTS = ("hp", "hit point", "hit points")
_OF_WOUNDS = ("points", "pts", "hits", "hps", "wounds", "damage", "burns", "flames", "saves", "times")
_LONGEST_PRIZE = 4  # in words
_ON_ANY_SHEET = ("xp", "gp", "level", "max hp", *TEMP_HP_NAMES)
_STARTS_A_MODIFIER = ("to", "on", "bonus", "penalty", *ABILITY_WORDS)


def signed_amount(sentence: Sentence) -> str:
    """A minus takes away and a plus gives: hit points, unless a counter is named."""
    is_a_loss = sentence.rest.peek().startswith("-")
    unsigned = sentence.rest.as_typed()[1:].strip()
    of_hit_points = sentence.line("damage" if is_a_loss else "heal", unsigned)
    of_a_counter = sentence.line("spend" if is_a_loss else "gain", unsigned)
    thing = _after_the_amount(Words(unsigned))
    if _is_counted(thing, sentence):
        return of_a_counter
    if thing.peek() == "ac":
        raise passing_bonus(sentence, f"protected {sentence.rest.as_typed()}")
    if thing.peek() in _STARTS_A_MODIFIER:
        amount = sentence.rest.as_typed(dice_words(sentence.rest))
        raise Refusal(
            "That could be a check, an effect or a change to the sheet. Add a verb to say which.",
            offers=[sentence.line("check", f"{thing.as_typed()} {amount}"), of_a_counter],
        )
    may_be_a_new_counter = thing.left and thing.keys() not in (*_HIT_POINTS, "each")
    if may_be_a_new_counter and not is_a_loss:
        raise Refusal(
            f'"{thing.phrase()}" could be a new counter, or what heals. Add a verb to say which.',
            offers=[of_a_counter, of_hit_points],
        )
    return of_hit_points


def verb_and_amount(sentence: Sentence, verb: Verb) -> str:
    """`takes`, `gets`, `loses` and their like are said of many things, so what follows must bear them out."""
    words = sentence.rest
    if words.peek() == "the" and dice_words(words, 1):
        words.skip()
    thing = _after_the_amount(words)
    if verb.command == "gain":
        refuse_an_unshared_hoard(sentence)
    if verb.word == "gets" and (line := _what_is_got(thing, sentence)):
        return line
    if verb.word in ("takes", "took", "gets") and words.peek() == "the" and _is_a_prize(thing, sentence):
        is_magical = thing.last.startswith("+") or thing.peek().startswith("+")
        return sentence.line("gain", f"the {in_quotes(thing.phrase())}" if is_magical else None)
    if verb.command == "damage":
        _refuse_what_may_be_no_wound(thing, sentence)
        return sentence.line("damage")
    if verb.command == "heal":
        return _regained(thing, sentence)
    return _gained_or_spent(thing, sentence, verb)


def _what_is_got(thing: Words, sentence: Sentence) -> str | None:
    """One gets healing, wounds, rolls and passing bonuses, as well as things."""
    words = sentence.rest
    if not dice_words(words):
        return None
    amount = words.as_typed(dice_words(words))
    if thing.keys().removesuffix("back").strip() in ("", "health", *_HIT_POINTS) and thing.left:
        return sentence.line("heal", amount)
    if thing.last == "back":
        return sentence.line("gain", words.as_typed(words.left - 1))
    if thing.last in ("damage", "dmg") and not amount.startswith("+"):
        return sentence.line("damage")
    if thing.keys() in ("init", "initiative") and amount.isdigit():
        return sentence.line("init", amount)
    of_armour = thing.has("ac")
    if of_armour or thing.keys(2) == "to hit":
        effect = f"protected {words.as_typed()}" if of_armour else f"aided {amount} {thing.as_typed(skip=2)}"
        raise passing_bonus(sentence, effect if amount.startswith(("+", "-")) else "")
    return None


def passing_bonus(sentence: Sentence, effect: str) -> Refusal:
    offers = [sentence.line("effect", effect)] if effect else []
    return Refusal("A passing bonus is an `effect`, and `set` changes the sheet for good.", offers=offers)


def _regained(thing: Words, sentence: Sentence) -> str:
    if _is_counted(thing, sentence):
        return sentence.line("gain")
    if _may_be_loot(thing, sentence):
        reason = f'"{thing.phrase()}" could be what comes back, or what heals. Say which.'
        raise Refusal(reason, offers=[sentence.line("gain"), sentence.line("heal")])
    return sentence.line("heal")


def _refuse_what_may_be_no_wound(thing: Words, sentence: Sentence) -> None:
    amount = sentence.rest.peek()
    if amount in ("five", "ten") and len(sentence.creatures) > 1 and not thing.left:
        raise Refusal("Is that a break, or damage?", offers=["rest", sentence.line("damage")])
    if amount in ("10", "20", "ten", "twenty") and thing.peek() in ("on", "to"):
        raise Refusal("Taking 10 or 20 is no damage. Give a check its `total`, or `wait`.")
    if thing.has("failed", "failure", "failures") and thing.has("death"):
        raise Refusal("A death save is rolled, or called as in `WHO death save = 4`.")
    if _is_counted(thing, sentence):
        raise Refusal(
            f'"{thing.phrase()}" is a counter, and no damage. Say `gains` or `spends`.',
            offers=[sentence.line("gain"), sentence.line("spend")],
        )
    if is_a_weapon(sentence.rest.phrase()) and any(is_a_weapon_word(word.key) for word in thing.unread):
        name, _, dice = thing.as_typed().rpartition(" ")
        wound = sentence.line("damage", f"{dice.strip('()')} {name}")
        offers = [sentence.line("set", f"weapons also {sentence.rest.as_typed()}"), wound]
        raise Refusal(f'"{name}" could be a weapon to carry, or what hurts. Say which.', offers=offers)
    if _may_be_loot(thing, sentence):
        raise Refusal(
            f'"{thing.phrase()}" could be something to carry, or what hurts. Say which.',
            offers=[sentence.line("gain"), sentence.line("damage")],
        )


def _gained_or_spent(thing: Words, sentence: Sentence, verb: Verb) -> str:
    words = sentence.rest
    has_an_amount = dice_words(words) > 0 or words.peek() in NUMBER_WORDS
    if verb.word == "eats" and not words.left:
        return sentence.line("spend", "1 rations")
    if verb.word == "loses" and has_an_amount and not thing.left:
        return sentence.line("damage")
    if not words.left or has_an_amount or _is_counted(thing, sentence):
        return sentence.line(verb.command)
    if verb.command == "spend" and _is_gear(thing, sentence):
        return sentence.line("spend")
    if verb.word == "gets" and is_plainly_an_effect(words.peek(), sentence.table):
        return sentence.line("effect")
    raise _not_counted(thing, sentence, verb)


def _not_counted(thing: Words, sentence: Sentence, verb: Verb) -> Refusal:
    words = sentence.rest
    if verb.word == "drinks" and (at := words.before(",", "for")) < words.left:
        drinking = sentence.line("spend", words.as_typed(at))
        healing = sentence.line("heal", words.as_typed(skip=at + 1))
        return Refusal("What a drink does is a command of its own.", offers=[f"{drinking}; {healing}"])
    may_be_new = verb.command == "gain" and thing.last not in ("up", "down", "rest")
    offers = [sentence.line("gain", f"1 {thing.as_typed()}")] if may_be_new else []
    if verb.command == "gain" and words.has(","):
        offers.append(sentence.line("set", f"gear also {words.as_typed()}"))
    reason = f'No sheet counts "{thing.phrase()}" yet. Give a number for it, or use another verb.'
    return Refusal(reason, offers=offers)


def _is_a_prize(thing: Words, sentence: Sentence) -> bool:
    """One thing to carry, as in `takes the sword +1` or `gets the Opal`, where `takes the lead` has none."""
    names = [word for word in thing.unread if not word.key.startswith("+")]
    if not 0 < len(names) <= _LONGEST_PRIZE or not all(word.text[0].isalpha() for word in names):
        return False
    if thing.has(*SMALL_WORDS, "and", "from") and thing.before("of") != 1:
        return False
    noun = names[0] if thing.peek(1) == "of" else names[-1]
    is_lit = light_borne(sentence.table, None, noun.key) is not None
    return not is_lit and is_a_gear_word(noun.key)


def _may_be_loot(thing: Words, sentence: Sentence) -> bool:
    """`takes 2 potions of healing` and `takes 3 daggers` may be, where `takes 2d6 spikes` is not."""
    count = sentence.rest.peek()
    is_a_count = count.isdigit() or count in NUMBER_WORDS
    if count == "the" and thing.peek().isalpha():
        return thing.peek() not in (*_OF_WOUNDS, "hit", "blow", "rest", "turn", "same")
    if not thing.left or not is_a_count:
        return False
    length = thing.before("of", ",", "and", "from", "for", "to", "in", "on", "by", "save", "vs")
    noun = thing.peek(length - 1) if length else ""
    if noun in _OF_WOUNDS or thing.peek() in _OF_WOUNDS:
        return False
    if is_plural(noun) or is_a_valuable(noun) or short_name(noun):
        return True
    return is_a_find(thing.fork(), sentence.table)


def _after_the_amount(words: Words) -> Words:
    if glued := _GLUED.fullmatch(words.peek()):
        return Words(f"{glued['thing']} {words.as_typed(skip=1)}")
    thing = words.after(dice_words(words))
    thing.pass_over(*ARTICLES, *NUMBER_WORDS, "his", "her", "their")
    return thing


def _is_gear(thing: Words, sentence: Sentence) -> bool:
    """By a whole word of its name, as in `pip drinks the potion`."""
    typed = f" {thing.keys()} "
    gear = [name for creature in sentence.creatures for name in pack_of(creature)]
    return any(typed in f" {fold(name)} " for name in gear)


def _is_counted(thing: Words, sentence: Sentence) -> bool:
    typed = thing.keys().removesuffix(" each")
    if not typed:
        return False
    names = set(_ON_ANY_SHEET)
    for creature in [*sentence.creatures, *sentence.table.party]:
        if creature.sheet.counters or creature.sheet.extra:
            names.update(creature.sheet.tallies)
    return counter_among(typed, names) is not None
