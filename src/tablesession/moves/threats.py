"""What a threat on the track has from the party file: its stages, and the monsters that it brings."""

from tablesession.model.prep import Threat
from tablesession.model.table import Table
from tablesession.model.timer import Timer
from tablesession.moves.timers import timing
from tablesession.words.durations import is_duration
from tablesession.words.matching import same_noun
from tablesession.words.quoting import quote


def prepared_as(table: Table, timer: Timer) -> tuple[str, Threat]:
    """`patrol 2` is a second `patrol`. One that was never prepared has no stages and no monsters."""
    threats = table.prep.threats
    if timer.kind != "threat" or not threats:
        return timer.name, Threat()
    name = same_noun(timer.name, threats) or same_noun(timer.unnumbered, threats)
    if name is None:
        return timer.name, Threat()
    return name, threats[name]


def stages_to_come(table: Table, timer: Timer) -> tuple[str, ...]:
    """If the file has lost stages meanwhile, the last is still to be told."""
    _, threat = prepared_as(table, timer)
    return threat.stages[timer.arrivals :] or threat.stages[-1:]


def between_stages(table: Table, timer: Timer) -> str:
    """One that was set for a moment, such as dusk, moves on a stage each day."""
    if timer.every:
        return timer.every
    _, threat = prepared_as(table, timer)
    if threat.once and not is_duration(threat.once):
        return "1 day"
    return str(timing(threat))


def lines_that_bring(table: Table, timer: Timer) -> list[str]:
    """A fight with its monsters, or their coming without one. Failing those, whatever has its name."""
    prep = table.prep
    name, threat = prepared_as(table, timer)
    if threat.monsters:
        additions = [f"add {entry}" for entry in threat.monsters]
        if same_noun(name, prep.encounters):
            return additions
        return [f"fight {quote(name)}", *additions]
    if encounter := same_noun(timer.unnumbered, prep.encounters):
        return [f"fight {quote(encounter)}"] if prep.encounters[encounter].monsters else []
    if monster := same_noun(timer.unnumbered, prep.monsters):
        return [f"add {quote(monster).lower()}"]
    return []
