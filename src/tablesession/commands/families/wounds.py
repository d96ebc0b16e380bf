"""`damage` and `heal`."""

from tablesession.commands.amounts import roll_amount, show_working, who_before_an_amount
from tablesession.commands.command import Call, Family
from tablesession.moves import health
from tablesession.moves.amounts import with_cause
from tablesession.names.labels import label
from tablesession.parsing.amounts import starts_an_amount
from tablesession.parsing.creatures import nobody
from tablesession.parsing.wounds import FULL, Wound, read_wound

family = Family("Creatures")


@family.command(
    "damage WHO DICE [each] [LABEL]",
    "Take hit points away",
    "damage g2 5",
    "damage g1,g3 2d6",
    "damage hild 1d6 pit trap",
    short="d",
    verbs=(
        "takes",
        "took",
        "suffers",
        "dmg",
        "hits TARGET for N",
        "hurts TARGET for N",
        "wounds TARGET for N",
        "deals N to TARGET",
    ),
    idioms={
        "WHO falls|fell [DEED] for DICE": "WHO DICE DEED",
        "WHO DEED [and] takes|take DICE": "WHO DICE DEED",
        "DICE [points] [of] damage|dmg to|on WHO": "WHO DICE",
    },
)
def damage(call: Call) -> None:
    """Several creatures share one roll, unless it is for `each`. The label goes in the log. At 0 or less
    a foe is down and skipped; a character is down and keeps their go."""
    _apply(call, _read(call, healing=False), healing=False)


@family.command(
    "heal WHO DICE [each] [LABEL], or heal WHO full",
    "Give hit points back, up to the maximum",
    "heal hild 1d6+1",
    "heal party 1d3 each",
    "heal hild full",
    short="h",
    verbs=("regains", "recovers", "cures TARGET for N"),
    idioms={
        "WHO [is] [back] [to|at] full [hp|health]": "WHO full",
        "WHO DEED and heals|regains DICE": "WHO DICE DEED",
    },
)
def heal(call: Call) -> None:
    _apply(call, _read(call, healing=True), healing=True)


def _read(call: Call, *, healing: bool) -> Wound:
    words = call.words
    length = words.left
    who = who_before_an_amount(call, avoid=(*FULL, "to", "for"))
    is_unnamed = words.left == length
    is_like_a_name = words.peek().isalpha() and words.peek() not in (*FULL, "to", "for", "by", "a")
    if is_unnamed and is_like_a_name and not starts_an_amount(words):
        raise nobody(words, call.table)
    return read_wound(words, call.table, who, healing=healing)


def _apply(call: Call, wound: Wound, *, healing: bool) -> None:
    if wound.dice is None:
        health.heal_fully(call.play, wound.who, wound.cause)
        return
    verb, move = ("heals", health.heal) if healing else ("takes", health.damage)
    reading = with_cause(f"{label(wound.who)} {verb} {wound.dice}", wound.cause)
    amount, rolls = roll_amount(call, wound.who, wound.dice, reading, each=wound.each)
    move(call.play, wound.who, amount, wound.cause)
    show_working(call, rolls)
