"""Lines of `effect` that would give something other than what was meant."""

import re

from tablesession.commands.command import Call
from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.parsing.effects.options import LINKS, Wording
from tablesession.parsing.effects.reader import effect_names, is_a_known_effect
from tablesession.parsing.effects.ticks import two_ways
from tablesession.parsing.effects.undoing import undone_by
from tablesession.parsing.typed.amounts import names_ahead
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.words.english import listing
from tablesession.words.quoting import in_quotes, quote
from tablesession.words.secrecy import with_keyword_for_secrecy
from tablesession.words.text import fold

# States that the table itself keeps, each with the line that sets it. As effects they would change nothing.
_STATES = {
    **dict.fromkeys(("dead", "killed", "slain", "destroyed", "defeated"), "dead {}"),
    **dict.fromkeys(("away", "absent"), "away {}"),
    "back": "back {}",
    "fled": "flee {}",
    "awake": "clear {} asleep",
    "healed": "heal {} full",
    "hit": "damage {} ",
    "attacked": "attack {} ",
}
_ENDED = r"""
    (?P<name> .+? ) [ ] (?: is[ ] | has[ ] )?
    (?: ends | ended | expire[sd] | stops | over | gone | cured | cleared | removed | no[ ]more | runs[ ]out
      | (?: (?: wears | wore | worn ) [ ] )? off
    )
    (?P<later> [ ] (?: in | after | at ) [ ] .+ )?
"""  # left to be compiled on first use, which the first screen does not wait for
_UNCOUNTED_SPAN = r"(?i)\b(?:for (?:the (?!next)|this |another ).*|this round)$"
_ONLY_END = ("free", "freed", "released", "cured")
_HEALING_NAMES = ("regen", "heal", "mend", "recover", "restor")


def refuse_harm_by_a_healing_name(wording: Wording, unsaid: str | None) -> None:
    """A bare `1/round` is damage, which `regenerating 1/round` hardly means."""
    sounds_healing = any(word.startswith(_HEALING_NAMES) for word in fold(wording.name).split())
    if wording.tick and unsaid and sounds_healing:
        raise two_ways(unsaid, wording.tick)


def refuse_a_misplaced_option(wording: Wording, typed: str) -> None:
    """`paralysed in 3 rounds` is not yet so, and `in cover +2` helps no roll of the bearer's."""
    name = fold(wording.name)
    if wording.length and name.endswith((" in", " after", " within")) and '"' not in typed:
        state = wording.name.rpartition(" ")[0]
        offer = f"threat {in_quotes(state)} {wording.length}"
        raise Refusal("An effect starts at once. A timer will tell when this one is due.", offers=[offer])
    if wording.bonus and "cover" in name.split():
        bonus = f"{wording.bonus:+}"
        raise Refusal("A bare bonus is on the bearer's own rolls.", swaps=[(bonus, f"{bonus} ac")])


def refuse_another_command(call: Call, who: list[Creature]) -> None:
    """`hild is dead`, `hild is no longer prone` and `hild blessed ends` put no effect on her."""
    ahead = call.words.fork()
    state = ahead.peek()
    if state in _STATES and (ahead.left == 1 or ahead.peek(1) == "by"):
        line = _STATES[state].format(handles(call.table, who))
    elif ended := _ended_effect(call):
        line = f"clear {handles(call.table, who)} {quote(ended)}"
    elif ahead.pass_over("not") or (ahead.pass_over("no") and ahead.pass_over("longer")):
        line = f"clear {handles(call.table, who)} {ahead.as_typed()}"
    else:
        return
    typed = call.words.as_typed()
    command = line.split()[0]
    raise Refusal(
        f'An effect called "{typed}" would change nothing; `{command}` does. In quotes, it is only a name.',
        offers=[line],
        swaps=[(typed, in_quotes(typed))],
    )


def refuse_an_undoing(call: Call, who: list[Creature]) -> None:
    """`hild is free` adds nothing to one who is chained."""
    words = call.words
    undone = undone_by(words.keys(), who)
    only_ends = words.peek() in _ONLY_END and words.peek(1) in ("", "of", "from")
    if not words.next_is_quoted and (undone or only_ends):
        typed = words.as_typed()
        borne = listing(effect_names(who)) or "no effects"
        raise Refusal(
            f'"{typed}" ends an effect. {label(who)}: {borne}. In quotes, it is only a name.',
            offers=[f"clear {handles(call.table, who)} {quote(name)}" for name in undone],
            swaps=[(typed, in_quotes(typed))],
        )


def _ended_effect(call: Call) -> str | None:
    """Only a known effect ends, since `knocked over` is a name."""
    said = re.fullmatch(_ENDED, call.words.keys(), re.VERBOSE)
    if not said or call.words.next_is_quoted:
        return None
    if not is_a_known_effect(said["name"], call.table):
        return None
    if said["later"]:
        raise Refusal("An effect is given its time as it is put on. `clear` it, and put it on again.")
    return said["name"]


def refuse_an_unread_aside(words: Words) -> None:
    """In a name, `gm only` would hide nothing, and `for the fight` end nothing."""
    typed = words.as_typed()
    if secret := with_keyword_for_secrecy(typed, "secret"):
        raise Refusal("The word `secret` keeps an effect from the players.", swaps=[(typed, secret)])
    if '"' not in typed and (span := re.search(_UNCOUNTED_SPAN, typed)):
        reason = f'The clock cannot tell "{span[0]}". Give its whole time; with none, it stays until `clear`.'
        meant = "1 round" if span[0].endswith("this round") else ""
        raise Refusal(reason, swaps=[] if "another" in span[0] else [(span[0], meant)])


def refuse_a_second_sentence(words: Words, table: Table) -> None:
    """The end of `hild is blessed and wren is cursed` is no part of a name."""
    joint = words.before("and", "but", "then", ",")
    names_another = words.peek(joint) == "," and names_ahead(words, table, joint + 1)[0]
    if (
        names_another
        or words.before_first(lambda key: key in ("is", "are", "takes", "take"), joint) < words.left
    ):
        typed = words.as_typed(skip=joint)
        raise Refusal(f'"{typed}" needs a line of its own.', swaps=[(typed, "")])


def refuse_a_deed(call: Call, who: list[Creature]) -> None:
    """In `g1 grappled hild`, it is not the goblin who is held."""
    words = call.words
    state = words.peek()
    if not state.endswith("ed") or words.peek(1) in LINKS or not is_a_known_effect(state, call.table):
        return
    victims, rest = names_ahead(words, call.table, 1)
    if victims:
        typed = words.as_typed(words.left - rest.left)
        raise Refusal(
            f"Who is {state}: {label(who)} or {label(victims)}? Name them first.",
            offers=[f"effect {handles(call.table, victims)} {state} {rest.as_typed()}"],
            swaps=[(typed, in_quotes(typed))],
        )
