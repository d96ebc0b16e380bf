"""Refusing what follows `is`, where as an effect it would change nothing."""

import re

from tablesession.commands.grammar.sentence import Sentence
from tablesession.refusal import Refusal

_HOW_LONG_OR_WHERE = ("for", "until", "from", "at", "in", "to")
_TIME_PASSES = {
    **dict.fromkeys(("resting", "camping"), "rest"),
    **dict.fromkeys(("travelling", "traveling", "marching"), "travel"),
    **dict.fromkeys(("waiting", "searching", "exploring"), "wait"),
}


def refuse_what_is_no_effect(sentence: Sentence) -> None:
    words = sentence.rest
    if words.peek() in ("dead", "away", "back") and words.peek(1) in _HOW_LONG_OR_WHERE:
        raise Refusal(
            f'Being {words.peek()} is no effect, and takes no "{words.phrase(skip=1)}".',
            offers=[sentence.line(words.peek(), "")],
        )
    if words.keys() in ("done", "finished", "next", "up"):
        raise Refusal(f'"{words.phrase()}" is no effect. `next` passes the go.', offers=["next"])
    at = words.before("save", "saves")
    if words.peek(at + 1) in ("vs", "vs.", "or", "against"):
        raise _holds_a_save(sentence, at)
    if words.peek() == "still" and words.left > 1:
        raise Refusal("What still holds needs no command.", offers=[sentence.line("show", "")])
    if words.peek() in _TIME_PASSES and words.peek(1) == "for" and len(sentence.creatures) > 1:
        passing = f"{_TIME_PASSES[words.peek()]} {words.as_typed(skip=2)}"
        raise Refusal("As an effect, that would let no time pass.", offers=[passing, sentence.line("effect")])
    if words.keys() == "back up" and any(creature.down for creature in sentence.creatures):
        raise Refusal("Hit points bring someone up.", offers=[sentence.line("heal", "1")])
    if words.keys() in ("down", "out"):
        raise Refusal("A creature is down at 0 hit points.", offers=[sentence.line("set", "hp 0")])


def _holds_a_save(sentence: Sentence, at: int) -> Refusal:
    """As in `is poisoned, save or die`."""
    words = sentence.rest
    state = re.sub(r"(?:,| and| must| [-–—])*$", "", words.as_typed(at))
    danger = state.removesuffix("ed") if words.peek(at + 1) == "or" else words.as_typed(skip=at + 2)
    offers = [sentence.line("save", danger), f"{sentence.who} is {state}"]
    return Refusal("A saving throw is a command of its own, and comes before the effect.", offers=offers)
