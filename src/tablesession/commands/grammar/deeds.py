"""From a subject and its verb to the command's line."""

from msgspec.structs import replace

from tablesession.commands.catalogue import COMMANDS
from tablesession.commands.grammar.sentence import Sentence, read_sentence
from tablesession.commands.grammar.verbless import check_or_race, pass_to_what_is_checked
from tablesession.commands.grammar.verbs import VERBS, Verb, takes_a_name
from tablesession.commands.grammar.wound_or_counter import loose_amount
from tablesession.parsing.adding.class_words import calling_keys
from tablesession.parsing.clock.durations import duration_words
from tablesession.parsing.combat.attack_words import attack_for_verb
from tablesession.parsing.typed.amounts import names_ahead, starts_an_amount
from tablesession.parsing.typed.dice import dice_words
from tablesession.parsing.typed.line import NUMBER, Words
from tablesession.parsing.who.creatures import living
from tablesession.parsing.who.nobody import nobody
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.quoting import quote
from tablesession.words.vocabulary import ARTICLES

_DONE_TO_ANOTHER = ("damage", "heal")
_DONE_BY_THE_PARTY = ("rest", "wait")
_OF_AMOUNTS = ("damage", "heal", "gain", "spend")

# What one may be that is no effect, each with the command that makes it so.
_STATES = {
    **dict.fromkeys(("dead", "killed", "slain"), "dead"),
    **dict.fromkeys(("away", "absent", "gone"), "away"),
    **dict.fromkeys(("back", "here", "alive", "present"), "back"),
}
_PASSIVES = {**dict.fromkeys(("hit", "hurt", "damaged", "wounded"), "damage"), "healed": "heal"}


def deed(sentence: Sentence) -> str:
    """The unread words start with a verb."""
    words = sentence.rest.fork()
    verb = VERBS[words.peek()]
    words.skip()
    sentence = replace(sentence, rest=words)
    if verb.needs_a_target:
        return _done_to_a_target(sentence, verb)
    if verb.command in _DONE_TO_ANOTHER and verb.is_the_commands_name and _target(sentence):
        return _done_to_a_target(sentence, verb)
    if verb.command in ("check", "roll"):
        return _rolled(sentence, verb)
    if verb.command == "attack":
        return _attack(sentence, verb)
    if verb.command == "give" and sentence.who:
        return _given(sentence, verb)
    if verb.is_the_commands_name:
        return _plainly(sentence, verb)
    if verb.command == "effect":
        return _state(sentence)
    if verb.command in _OF_AMOUNTS and sentence.who:
        return loose_amount(sentence, verb)
    return sentence.line(verb.command)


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


def _plainly(sentence: Sentence, verb: Verb) -> str:
    if takes_a_name(COMMANDS[verb.command]):
        return sentence.line(verb.command)
    line = replace(sentence, who="").line(verb.command)
    if verb.command not in _DONE_BY_THE_PARTY:
        raise Refusal(f"`{verb.command}` takes no name before it.", offers=[line])
    named = {creature.id for creature in sentence.creatures}
    if any(creature.id not in named for creature in sentence.table.party):
        raise Refusal(f"`{verb.command}` is for the whole party, as there is one clock.", offers=[line])
    return line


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
    if dice_words(words) and words.before("to") < words.left:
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


def _rolled(sentence: Sentence, verb: Verb) -> str:
    """One rolls dice, a check, or whatever another command rolls: `goblins roll morale`."""
    words = sentence.rest
    pass_to_what_is_checked(words, sentence.table)
    are_dice = dice_words(words) > 0 and not NUMBER.fullmatch(words.peek())
    if verb.command == "roll" and are_dice:
        return f"roll {words.as_typed()}"
    other = VERBS.get(words.peek())
    if other and other.command in ("morale", "reaction", "init", "attack"):
        words.skip()
        words.pass_over("roll", "check", "test")
        words.pass_over("against", "vs", "on")
        return _attack(sentence, other) if other.command == "attack" else sentence.line(other.command)
    return check_or_race(sentence)


def _state(sentence: Sentence) -> str:
    """After `is` comes an effect, the end of one, or a state that the table itself keeps."""
    words = sentence.rest
    words.pass_over("now")
    if words.take("no longer", "not"):
        return _ended_state(sentence)
    if words.peek() in _STATES and words.keys(skip=1) in ("", "now", "again"):
        return sentence.line(_STATES[words.peek()], "")
    if words.peek() in _PASSIVES and _is_an_amount(words):
        command = _PASSIVES[words.peek()]
        words.skip()
        words.pass_over("for")
        return sentence.line(command)
    if words.peek() in ("dead", "away", "back") and words.peek(1) in (
        "for",
        "until",
        "from",
        "at",
        "in",
        "to",
    ):
        raise Refusal(
            f'Being {words.peek()} is no effect, and takes no "{words.phrase(skip=1)}".',
            offers=[sentence.line(words.peek(), "")],
        )
    if words.keys() in ("done", "finished", "next", "up"):
        raise Refusal(f'"{words.phrase()}" is no effect. `next` passes the go.', offers=["next"])
    if words.keys() == "down":
        raise Refusal("A creature is down at 0 hit points.", offers=[sentence.line("set", "hp 0")])
    if keys := calling_keys(words.as_typed(), sentence.table.prep.classes):
        return sentence.line("set", keys)
    return sentence.line("effect")


def _is_an_amount(words: Words) -> bool:
    """`hurt for 4` has one, where `hurt for 4 rounds` and `wounded -1` are effects."""
    amount = words.fork()
    amount.skip()
    amount.pass_over("for")
    is_signed = amount.peek().startswith(("+", "-"))
    return dice_words(amount) > 0 and not is_signed and not duration_words(amount)


def _ended_state(sentence: Sentence) -> str:
    words = sentence.rest
    said = words.keys()
    state = said.removesuffix(" anymore").removesuffix(" any more").removesuffix(" any longer")
    if state == "here":
        return sentence.line("away", "")
    if _STATES.get(state) in ("dead", "away"):
        return sentence.line("back", "")
    return sentence.line("clear", words.as_typed() if state == said else state)
