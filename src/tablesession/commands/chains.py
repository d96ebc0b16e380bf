"""Several commands on one line, played as one step: `hild takes 3 and is poisoned`."""

from collections.abc import Sequence
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from tablesession.commands.calls import plays, prepare_trial, run, trial
from tablesession.commands.command import FIX_THE_LAST, Call
from tablesession.commands.context import Context
from tablesession.commands.grammar.clauses import Clauses, clauses_of, may_be_several, with_the_dice_last
from tablesession.commands.grammar.line_ends import apart_from_dice
from tablesession.commands.meaning import first_reading, playable_reading
from tablesession.refusal import Refusal
from tablesession.words.remembering import remembered

_MOST_CUTS_TRIED = 3
_MOST_COMMANDS = 6
_JUDGED = ("check", "attack", "save")  # for several, they may have no one outcome
_TAKE_SEVERAL_AMOUNTS = ({"damage"}, {"heal"})


class _Link(Struct, frozen=True):
    """One command of a chain."""

    said: str
    reading: str
    trial: Call

    @property
    def rolls(self) -> bool:
        return bool(self.trial.play.roller.rolls)


def readings_of(line: str, context: Context) -> tuple[str, list[str]]:
    """The line as it is kept, and a reading for each command. Typed dice end the line, and the last one."""
    if may_be_several(line):
        kept = with_the_dice_last(line)
        said, dice = apart_from_dice(kept)
        if chain := _chain_of(said, context):
            return kept, [*chain[:-1], chain[-1] + dice]
    return line, [first_reading(line, context)]


def trial_of_line(line: str, context: Context) -> Call:
    """As `trial`, for a line as it is said, which may be several commands."""
    _, readings = readings_of(line, context)
    if len(readings) > 1:
        return play_in_turn([prepare_trial(reading, context) for reading in readings])
    return trial(playable_reading(line, context), context)


def trial_if_accepted(line: str, context: Context) -> Call | None:
    try:
        return trial_of_line(line, context)
    except Refusal:
        return None


def _chain_of(line: str, context: Context) -> list[str]:
    """The readings of a line that is several commands. One command gives none."""
    links = _links(line, context, _MOST_COMMANDS)
    if not links:
        return []
    commands = {link.trial.command.name for link in links}
    if commands in _TAKE_SEVERAL_AMOUNTS and _plays_as_one(line, context):
        return []
    _refuse_what_must_be_seen_first(links)
    return [link.reading for link in links]


def _plays_as_one(line: str, context: Context) -> bool:
    try:
        return plays(first_reading(line, context), context)
    except Refusal:
        return False


def _links(line: str, context: Context, most: int) -> list[_Link]:
    """From the first cut at which both sides play."""
    for clauses in islice(clauses_of(line, context.table), _MOST_CUTS_TRIED):
        try:
            first = _link(clauses.first, context)
        except Refusal:
            continue
        if first.trial.command.free_text:
            break
        name = first.trial.command.name
        may_list_names = name == "attack" or (name in _JUDGED and line[-1].isdigit())
        is_the_spells_doing = name == "cast" and (" and heals " in line or ", save " in line)
        if (may_list_names or is_the_spells_doing) and _plays_as_one(line, context):
            break  # `ogre attacks hild and wren bite` has two targets, and `, hild got 9` is a total
        if later := _later_links(first, clauses, context, most - 1):
            return [first, *later]
    return []


def _later_links(first: _Link, clauses: Clauses, context: Context, most: int) -> list[_Link]:
    """None where what follows may as well be a label, and is no command."""
    if not most:
        raise Refusal(f"A line takes at most {_MOST_COMMANDS} commands.")
    if not first.rolls:  # the dice of a trial are not those that will fall
        context = _after(first.trial)
    try:
        return _links(clauses.second, context, most) or [_link(clauses.second, context)]
    except Refusal as refusal:
        if not clauses.is_sure:
            return []
        offers = [f"{first.said}; {offer}" for offer in refusal.offers]
        if not offers and not refusal.swaps:
            offers = [first.said]
        raise refusal.offering(offers, refusal.swaps) from None


@remembered
def _after(call: Call) -> Context:
    """Kept, so that the trials that follow are kept too."""
    return replace(call.context, table=call.table)


def _link(said: str, context: Context) -> _Link:
    reading = playable_reading(said, context)
    call = trial(reading, context)
    if call.request or call.page:
        raise Refusal(f"`{call.command.name}` takes a line of its own.")
    return _Link(said, reading, call)


def _refuse_what_must_be_seen_first(links: Sequence[_Link]) -> None:
    offers = [link.said for link in links]
    if sum(1 for link in links if link.rolls) > 1:
        raise Refusal("Each roll takes a line of its own, so that you see its odds.", offers=offers)
    for link in links[:-1]:
        if link.trial.outcome or link.trial.command.name in _JUDGED:
            raise Refusal("What follows may hang on the roll, so it takes a line of its own.", offers=offers)
        if link.trial.table.elapsed != link.trial.context.table.elapsed:
            raise Refusal("The clock may stop early, so what follows takes a line of its own.", offers=offers)


def play_in_turn(calls: Sequence[Call]) -> Call:
    """All are played on the last one's `Play`. The one that rolls speaks for them all."""
    play = calls[-1].play
    speaker = calls[-1]
    told = []
    for call in calls:
        start = len(play.lines)
        follows_a_roll = bool(play.roller.rolls)
        as_a_line = f"{call.command.name} {call.words.as_typed()}".strip()
        play.settled.clear()
        call.play = play
        call.context = replace(call.context, table=play.table)
        run(call, is_last=call is calls[-1])
        if follows_a_roll:  # what it logs could give the roll away
            told.append(as_a_line)
        elif play.roller.rolls:
            speaker = call
            told.append(call.reading or as_a_line)
        else:
            told.append(call.reading or "; ".join(line.text for line in play.lines[start:]))
    speaker.reading = "; then ".join(told)
    # Such a fix would put one of the commands in the place of them all.
    play.offers = [offer for offer in play.offers if not offer.startswith(FIX_THE_LAST)]
    return speaker
