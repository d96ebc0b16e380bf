"""`check WHO WHAT vs WHO WHAT`, in a system whose checks come to totals: the higher one wins."""

from msgspec.structs import replace

from tablesession.commands.command import Call
from tablesession.model.creature import Creature, ids_of
from tablesession.model.log import Tone
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.parsing.checks.options import AGAINST, is_against_a_dc
from tablesession.parsing.checks.reader import read_check, subjects
from tablesession.parsing.checks.saves import SAVE_WORDS
from tablesession.parsing.typed.line import Words
from tablesession.parsing.who.creatures import living, read_creatures
from tablesession.parsing.who.nobody import nobody
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules.alike import SharedChecks
from tablesession.rules.check import Check, Values, reaching
from tablesession.rules.registry import table_system

_OUTCOMES: dict[str, Tone] = {"success": "good", "tie": "mixed", "failure": "bad"}
_PASSIVE = "passive"


def take_opposition(call: Call, who: list[Creature]) -> Check | None:
    """Take `vs WHO WHAT` off the end of the words. Of several passive scores, the highest counts."""
    words = call.words
    at = words.before(*AGAINST)
    is_a_check = 0 < at < words.left and not words.has(*SAVE_WORDS, "using")
    if not is_a_check or not table_system(call.table.settings).has_contests:
        return None
    theirs = words.after(at)
    if is_against_a_dc(theirs):
        return None
    words.split_off(at)
    theirs.skip()
    rivals = _read_rivals(call, theirs, who)
    if not theirs.left:
        theirs.expect(lambda: [_PASSIVE, *sorted(subjects(call.table))])
        line = f"check {call.text}"
        offers = [f"{line} {words.peek()}", f"{line} passive perception"]
        raise Unfinished(f"Against what of {label(rivals)}? Name an ability or a skill.", offers=offers)
    shared = SharedChecks(lambda rival: read_check(theirs.fork(), call.table, rival))
    checks = [_a_total(shared.of(rival)) for rival in rivals]
    is_rolled = checks[0].throws[0].dice.count > 0
    if is_rolled and len(who) + len(rivals) > 2:
        raise Refusal(
            "A rolled contest is one against one. For several, use a `passive` score, or a roll as the `dc`.",
            offers=[f"check {call.text} passive", f"check {handles(call.table, rivals)} {theirs.as_typed()}"],
        )
    return max(checks, key=lambda check: check.throws[0].dice.least)


def _read_rivals(call: Call, words: Words, who: list[Creature]) -> list[Creature]:
    """`vs passive perception` is against the other side."""
    table = call.table
    if words.peek() == _PASSIVE:
        others = table.party if who[0].side == "foes" else table.standing_foes
        if not others:
            raise Refusal("Whose passive score? No foe is here, so name someone or give a `dc`.")
        return others
    rivals = read_creatures(words, table)
    if not rivals:
        refusal = nobody(words, table)
        refusal.swaps += tuple((word, f"save {word}") for word in AGAINST)
        raise refusal
    if not set(ids_of(who)).isdisjoint(ids_of(rivals)):
        raise Refusal("Nobody is on both sides of a contest. Name someone else after `vs`.")
    return living(rivals)


def _a_total(check: Check) -> Check:
    if check.outcomes:
        raise Refusal("A contest compares two totals, so it takes no `dc`, save or chance in 6.")
    return check


def contest(own: Check, theirs: Check) -> Check:
    """A passive score is a number to reach, so only two rolls can tie."""
    [mine] = _a_total(own).throws
    [other] = theirs.throws
    title = f"{own.title.removesuffix(', no dc')} vs {theirs.title.removesuffix(', no dc')}"
    if not other.dice.count:
        score = other.dice.least
        outcomes = {name: tone for name, tone in _OUTCOMES.items() if name != "tie"}
        return reaching(title, replace(mine, needs=f"needs {score}"), {"success": score}, outcomes)
    throws = (mine, replace(other, follow_up=True))
    return Check(title, throws, _judge, _OUTCOMES)


def _judge(values: Values) -> str:
    own, theirs = values
    if own == theirs:
        return "tie"
    return "success" if own > theirs else "failure"
