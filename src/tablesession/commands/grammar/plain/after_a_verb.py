"""The reading of a sentence that has a verb: `hild hits g1 for 3` is `damage g1 3`."""

from msgspec.structs import replace

from tablesession.commands.catalogue import COMMANDS
from tablesession.commands.grammar.plain.checks import check_or_race, pass_to_what_is_checked, starts_a_check
from tablesession.commands.grammar.plain.shared_sums import refuse_an_unshared_bill
from tablesession.commands.grammar.plain.states import state_reading
from tablesession.commands.grammar.plain.wound_or_counter import verb_and_amount
from tablesession.commands.grammar.sentence import Sentence, read_sentence, subject_of
from tablesession.commands.grammar.verb_forms import intended, stems, verb_in_the_past
from tablesession.commands.grammar.verbs import VERBS, Verb, takes_a_name
from tablesession.parsing.clock.mentions import leading_name, rival_names
from tablesession.parsing.clock.tasks import RACE_WORDS
from tablesession.parsing.combat.attack_words import attack_for_verb, attack_names
from tablesession.parsing.typed.amounts import names_ahead, starts_an_amount
from tablesession.parsing.typed.dice import dice_words
from tablesession.parsing.typed.line import NUMBER, Words
from tablesession.parsing.who.creatures import living
from tablesession.parsing.who.nobody import nobody
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.matching import same_noun
from tablesession.words.quoting import quote
from tablesession.words.vocabulary import ARTICLES

_DONE_TO_ANOTHER = ("damage", "heal")
_DONE_BY_THE_PARTY = ("rest", "wait")
_GO_ON_BEING_DONE = ("attack", "light")
_OF_AMOUNTS = ("damage", "heal", "gain", "spend")
_LONGEST_NAME = 4  # of an attack or a spell, in words


def verb_reading(sentence: Sentence) -> str:
    """The unread words start with a verb."""
    verb = VERBS[sentence.rest.peek()]
    sentence = replace(sentence, rest=sentence.rest.after(1))
    if verb.needs_a_target:
        return _done_to_a_target(sentence, verb)
    if verb.command in _DONE_TO_ANOTHER and verb.is_the_commands_name and _target(sentence):
        return _done_to_a_target(sentence, verb)
    if verb.command in ("check", "roll"):
        return _rolled(sentence, verb)
    if verb.command == "attack":
        return _attack(sentence, verb)
    says_on_what = sentence.rest.has("on", "for", "at", "in", "to")
    if verb.word in ("pays", "gives", "hands") or (verb.word == "spend" and says_on_what):
        refuse_an_unshared_bill(sentence, verb.command)
    if verb.command == "give" and sentence.who:
        return _given(sentence, verb)
    if verb.word == "races" and _races_someone(sentence):
        return sentence.line("time", f"vs {sentence.rest.as_typed()}")
    if verb.word == "leaves" and len(sentence.creatures) > 1 and _is_the_whole_party(sentence):
        raise Refusal(
            "`room none` leaves a room, and `away party` sets everyone aside.", offers=["room none"]
        )
    if verb.is_the_commands_name:
        return _by_the_commands_name(sentence, verb)
    if verb.command == "effect":
        return _after_is(sentence)
    if verb.command in _OF_AMOUNTS and sentence.who:
        return verb_and_amount(sentence, verb)
    return sentence.line(verb.command)


def _races_someone(sentence: Sentence) -> bool:
    """As in `races the guard to the door`, where no `vs` says who the threat is."""
    words = sentence.rest
    is_a_threat = words.peek() == "the" or leading_name(words, rival_names(sentence.table)) is not None
    return is_a_threat and not words.has(*RACE_WORDS)


def _given(sentence: Sentence, verb: Verb) -> str:
    """With no taker, the command would have the giver gain it."""
    words = sentence.rest
    is_a_count = starts_an_amount(words) or words.peek() in ("a", "an")
    places = [at + 1 for at in range(words.left) if words.peek(at) == "to"]
    if not is_a_count:
        places.append(0)
    if any(names_ahead(words, sentence.table, at)[0] for at in places):
        return sentence.line("give")
    raise Unfinished(f"{verb.word.capitalize()} to whom? Name the taker.", offers=[sentence.line("spend")])


def _by_the_commands_name(sentence: Sentence, verb: Verb) -> str:
    """`hild hides` or `the party rests`."""
    if takes_a_name(COMMANDS[verb.command]):
        return sentence.line(verb.command)
    line = replace(sentence, who="").line(verb.command)
    if verb.command not in _DONE_BY_THE_PARTY:
        raise Refusal(f"`{verb.command}` takes no name before it.", offers=[line])
    if not _is_the_whole_party(sentence):
        raise Refusal(f"`{verb.command}` is for the whole party, as there is one clock.", offers=[line])
    return line


def _is_the_whole_party(sentence: Sentence) -> bool:
    named = {creature.id for creature in sentence.creatures}
    return all(creature.id in named for creature in sentence.table.party)


def _target(sentence: Sentence) -> Sentence | None:
    if dice_words(sentence.rest):
        return None
    return read_sentence(sentence.rest, sentence.table, ("for", "full", *ARTICLES))


def _done_to_a_target(sentence: Sentence, verb: Verb) -> str:
    """`hits g1 for 5`, or `deals 5 to g1`."""
    words = sentence.rest
    if all(creature.status == "dead" for creature in sentence.creatures):
        living(sentence.creatures)  # refuses them, while a word for several may take in some who are dead
    amount = ""
    if dice_words(words) and words.has("to"):
        amount = words.as_typed(words.before("to"))
        words.skip(words.before("to") + 1)
    target = read_sentence(words, sentence.table, ("for", *ARTICLES))
    if target is None:
        raise _no_target(sentence, verb)
    if target.rest.peek() == "for" and target.rest.left == 1:
        raise Unfinished("For how much? Give a number or dice.")
    if verb.word == "hits" and sentence.who and _is_a_called_roll(target.rest):
        return sentence.line("attack", f"{target.who} {target.rest.as_typed(skip=2)}")
    target.rest.pass_over("for")
    return target.line(verb.command, f"{amount} {target.rest.as_typed()}".strip())


def _is_a_called_roll(words: Words) -> bool:
    """`with a 19` is what was rolled to hit, and no damage."""
    return words.keys(2) in ("with a", "with an") and words.peek(2).isdigit()


def _no_target(sentence: Sentence, verb: Verb) -> Refusal:
    words = sentence.rest
    words.pass_small(*ARTICLES)
    if words.left and not dice_words(words):
        return nobody(words, sentence.table)
    return Unfinished(f"{verb.word.capitalize()} whom? Name the target.")


def _attack(sentence: Sentence, verb: Verb) -> str:
    """With `for N`, the blow has landed already."""
    words = sentence.rest
    words.pass_over("at")
    if sentence.who and not _target(sentence):  # or the command would take the attacker for the target
        raise _no_target(sentence, verb)
    has_an_amount = dice_words(words, words.before("for") + 1) > 0
    if has_an_amount and not verb.is_the_commands_name:
        return _done_to_a_target(sentence, Verb("damage", "hits"))
    if name := attack_for_verb(words, verb.word, sentence.creatures):
        return sentence.line("attack", f"with {quote(name)} {words.as_typed()}")
    return sentence.line("attack")


def named_on_the_sheet(sentence: Sentence) -> str | None:
    """An attack or a spell serves as the verb before a target: `hild sword g1`, `mab fireball g1-3 5d6`."""
    words = sentence.rest
    attacks = attack_names(sentence.creatures[:1])
    spells = sentence.creatures[0].sheet.names_listed("spell")
    shortest = 2 if words.peek() in VERBS or starts_a_check(words, sentence.table) else 1
    for count in range(min(words.left - 1, _LONGEST_NAME), shortest - 1, -1):
        said = words.phrase(count)
        rest = words.after(count)
        rest.pass_over("at", "on", "against", "vs")
        aimed = replace(sentence, rest=rest)
        if same_noun(said, attacks) and _target(aimed):
            return _attack(aimed, Verb("attack", said))
        if (spell := same_noun(said, spells)) and _target(aimed):
            return sentence.line("cast", f"{quote(spell)} on {rest.as_typed()}")
    return None


def _rolled(sentence: Sentence, verb: Verb) -> str:
    """One rolls dice, a check, or whatever another command rolls: `goblins roll morale`."""
    words = sentence.rest
    pass_to_what_is_checked(words, sentence.table)
    are_dice = dice_words(words) > 0 and not NUMBER.fullmatch(words.peek())
    if verb.command == "roll" and are_dice:
        for_each = f" for each of {sentence.who}" if len(sentence.creatures) > 1 else ""
        return f"roll {words.as_typed().removesuffix(' each')}{for_each}"
    other = VERBS.get(words.peek())
    if other and other.command in ("morale", "reaction", "init", "attack"):
        words.skip()
        words.pass_over("roll", "check", "test")
        words.pass_over("against", "vs", "on")
        return _attack(sentence, other) if other.command == "attack" else sentence.line(other.command)
    return check_or_race(sentence)


def _after_is(sentence: Sentence) -> str:
    """A deed may be said with `is` too: `is hit by g1 for 3`, `is attacking g1`, `is going to attack g1`."""
    words = sentence.rest
    if words.text.endswith("?"):
        return sentence.line("show", "")
    words.pass_small("being", "getting")
    if active := _in_the_active(sentence):
        return verb_reading(active)
    if count := intended(Words(f"is {words.as_typed()}")):
        words.skip(count - 1)
        return verb_reading(sentence)
    doing = [stem for stem in stems(words.peek(), "ing") if stem in VERBS]
    if doing and VERBS[doing[0]].command in _GO_ON_BEING_DONE and _has_an_object(sentence):
        return verb_reading(replace(sentence, rest=Words(f"{doing[0]} {words.as_typed(skip=1)}")))
    return state_reading(sentence)


def _in_the_active(sentence: Sentence) -> Sentence | None:
    """`hild is bitten by the rat` as `the rat bites hild`."""
    words = sentence.rest
    form = verb_in_the_past(words.peek())
    if form is None or words.peek(1) != "by":
        return None
    verb = VERBS[form]
    is_done_to_another = verb.needs_a_target or verb.command in (*_DONE_TO_ANOTHER, "attack")
    doer = subject_of(words.as_typed(skip=2), sentence.table)
    if doer is None or not is_done_to_another:
        return None
    return replace(doer, rest=Words(f"{form} {sentence.who} {doer.rest.as_typed()}"))


def _has_an_object(sentence: Sentence) -> bool:
    """Without one, `is charging` and `is lighting the way` are effects."""
    words = sentence.rest.after(1)
    words.pass_small("at", *ARTICLES)
    is_a_light = same_noun(words.phrase(), sentence.table.settings.light_kinds) is not None
    return is_a_light or subject_of(words.as_typed(), sentence.table) is not None
