"""Attacks in words: their odds for the preview, and how they fell for the log."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from tablesession.commands.attacking.blows import Blow, Struck, attackers_of
from tablesession.commands.checking.roll_call import namer, who_came_to_what
from tablesession.commands.checking.rolling import (
    TOO_MANY_DICE,
    conclude_several,
    foresee,
    log_working,
    pronounce,
)
from tablesession.commands.command import Call
from tablesession.dice.roller import Roll
from tablesession.dice.terms import Dice, modifier
from tablesession.model.log import Line, Tone
from tablesession.names.labels import label
from tablesession.rules.check import odds
from tablesession.rules.combat import ToHit
from tablesession.words.english import counted, listing
from tablesession.words.rolls import percent, working

_MOST_CHANCES = 8
_MOST_TOLD_APART = 4  # attackers


def foresee_blows(call: Call, blows: Sequence[Blow], targets: str, count: int) -> None:
    """`blows` are those that may be struck, of which `count` will be."""
    first = blows[0]
    unlike = list({blow.likeness: blow for blow in reversed(blows)}.values())
    foresee(call, [blow.check for blow in reversed(unlike)])
    if first.to_hit:
        call.reading = f"{first.check.title} · {first.to_hit.dice} needs {first.to_hit.needs}"
    if len(blows) == 1:
        return
    attackers = attackers_of(blows)
    verb = "attack" if len(attackers) > 1 else "attacks"
    call.reading = f"{label(attackers)} {verb} {targets} · {_attacks_in_words(blows, count)}"
    if call.odds is None:
        call.odds_note = _chances(blows)


def _attacks_in_words(blows: Sequence[Blow], count: int) -> str:
    text = counted(count, "attack")
    names = dict.fromkeys(blow.attack.name for blow in blows if blow.attack.name)
    return f"{text}: {listing(names, most=4)}" if names else text


def _chances(blows: Sequence[Blow]) -> str:
    """Each target's chance to be hit, by each attack that differs."""
    unlike = list({(blow.target.id, blow.likeness): blow for blow in blows}.values())
    by_target: dict[str, dict[str, None]] = {}
    for blow in unlike[:_MOST_CHANCES]:
        chances = odds(blow.check)
        if chances is None:
            return TOO_MANY_DICE
        to_hit = [chance for outcome, chance in chances.items() if outcome in blow.strike.hits]
        by_target.setdefault(blow.target.name, {})[percent(sum(to_hit, Fraction(0)))] = None
    told = [f"{name} {' or '.join(chances)}" for name, chances in by_target.items()]
    more = ", …" if len(unlike) > _MOST_CHANCES else ""
    return f"to hit {', '.join(told)}{more}"


def tell(call: Call, struck: Sequence[Struck]) -> None:
    """One attack has its working in full. Of several, each attacker has a line, unless they are a crowd."""
    if len(struck) == 1:
        _in_full(call, struck[0])
        return
    banner = list(call.play.banner)  # one tally is to take the place of the verdicts
    attackers = attackers_of(each.blow for each in struck)
    is_a_crowd = len(attackers) > _MOST_TOLD_APART and all(each.blow.to_hit for each in struck)
    if is_a_crowd:
        _by_target(call, struck)
    else:
        _by_attacker(call, struck)
    results = [each.result for each in struck]
    conclude_several(call, results)
    counts = Counter(result.outcome for result in results)
    tally = ", ".join(f"{count} × {outcome.upper()}" for outcome, count in counts.items())
    if len(attackers) > 1 and call.outcome is None:
        who = who_came_to_what([[each.blow.attacker] for each in struck], results)
        tally += f"  ·  {who.text}"
    tone = results[0].check.outcomes[call.outcome] if call.outcome else "mixed"
    call.play.banner[:] = [*banner, Line(tally, tone)]


def _by_attacker(call: Call, struck: Sequence[Struck]) -> None:
    for _, alike in groupby(struck, lambda each: (each.blow.attacker.id, each.blow.target.id)):
        run = list(alike)
        if run[0].blow.to_hit:
            _in_a_line(call, run, run[0].blow.to_hit.needs)
            continue
        for each in run:
            _in_full(call, each)


def _by_target(call: Call, struck: Sequence[Struck]) -> None:
    """One block for those who need the same against one target."""
    blocks: dict[tuple[str, int], list[Struck]] = {}
    for each in struck:
        if to_hit := each.blow.to_hit:
            blocks.setdefault((each.blow.target.name, to_hit.needs), []).append(each)
    for (target, needs), block in blocks.items():
        attackers = attackers_of(each.blow for each in block)
        if len(attackers) == 1:
            _in_a_line(call, block, needs)
            continue
        _, _, aim = _title(block[0].blow).rpartition(f"attacks {target}")
        call.play.log(f"{label(attackers)} attack {target}{aim}, needs {needs}", _tone(block))
        name = namer(attackers)
        rolls = []
        for _, alike in groupby(block, lambda each: each.blow.attacker.id):
            run = list(alike)
            rolls.append(f"{name([run[0].blow.attacker])}: {', '.join(map(_briefly, run))}")
        call.play.detail(" · ".join(rolls))


def _in_full(call: Call, struck: Struck) -> None:
    result = struck.result
    if to_hit := struck.blow.to_hit:
        call.play.log(result.check.title)
        call.play.detail(f"{_working(to_hit, result.rolls)}, needs {to_hit.needs}")
    else:
        log_working(call, result)
    pronounce(call, result, _rider(struck))


def _working(to_hit: ToHit, rolls: Sequence[Roll]) -> str:
    d20 = rolls[0]
    if d20.faces:
        faces = tuple(face for roll in rolls for face in roll.faces)
        dice = to_hit.dice
        return working(Roll(dice, faces[: len(dice.leaves)], sum(roll.total for roll in rolls), d20.typed))
    return _called_working(to_hit, d20.total)


def _called_working(to_hit: ToHit, total: int) -> str:
    if not to_hit.unknown:
        return f"total {total} (typed)"
    dice = Dice((modifier(total, "(typed)"), *to_hit.unknown))
    return f"total {dice} = {dice.most}"


def _rider(struck: Struck) -> str:
    return struck.blow.attack.rider if struck.hits else ""


def _title(blow: Blow) -> str:
    """Without the attack's name, which goes with each of its rolls."""
    if not blow.attack.name:
        return blow.check.title
    return blow.check.title.replace(f": {blow.attack.name}", "", 1)


def _in_a_line(call: Call, run: Sequence[Struck], needs: int) -> None:
    call.play.log(f"{_title(run[0].blow)}, needs {needs}: {', '.join(map(_briefly, run))}", _tone(run))


def _tone(struck: Sequence[Struck]) -> Tone:
    return next((each.blow.check.outcomes[each.result.outcome] for each in struck if each.hits), "plain")


def _briefly(struck: Struck) -> str:
    """`claw [14]+6 HIT (paralysis)`."""
    result = struck.result
    d20 = result.rolls[0]
    total = sum(result.values)
    added = total - d20.total
    text = f"[{d20.total}]" if d20.faces else f"total {d20.total}"
    if (to_hit := struck.blow.to_hit) and to_hit.d20.keep and d20.faces:
        text = f"{'adv' if to_hit.d20.highest else 'dis'} {text}"
    if added:
        text += f"{added:+}"
    verdict = result.outcome.upper() if struck.hits else result.outcome
    notes = [note for note in (result.check.remark(result.values), _rider(struck)) if note]
    if notes:
        verdict += f" ({'; '.join(notes)})"
    return f"{struck.blow.attack.name} {text} {verdict}".lstrip()
