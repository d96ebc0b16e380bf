"""Reading what is waited for: a timer, or someone at a task."""

from tablesession.model.table import Table
from tablesession.model.timer import Timer
from tablesession.names.creatures import find
from tablesession.names.timers import find_timer, timer_called, timer_names
from tablesession.parsing.clock.mentions import is_a_verb, leading_name, must_run
from tablesession.parsing.typed.labels import read_label
from tablesession.parsing.typed.line import Words
from tablesession.words.arrivals import VERBS


def read_awaited(words: Words, table: Table) -> Timer | None:
    """All the words as a timer, or as someone at a task, with any verb after. Else nothing is read."""
    timer = None
    if known := leading_name(words, timer_names(table)):
        name, length = known
        timer = timer_called(table, name)
    else:
        length = words.before_first(lambda key: key in VERBS or key == "to", skip=1)
        typed = words.phrase(length).removeprefix("the ")
        if typed[:1].isalpha() and len(typed) > 2:
            timer = _task_of(typed, table) or find_timer(table, typed)
    is_all = length == words.left or words.peek(length) == "to" or is_a_verb(words, length)
    if timer is None or not is_all:
        return None
    words.skip(length)
    read_label(words, table)  # what it does is not kept, but may swallow nothing
    must_run(timer, "it will not come")
    return timer


def _task_of(typed: str, table: Table) -> Timer | None:
    """The last to end of the tasks that these creatures are at."""
    named = {creature.id for creature in find(table, typed)}
    tasks = [timer for timer in table.timers if timer.kind == "task" and timer.running]
    theirs = [task for task in tasks if not named.isdisjoint(task.owners)]
    return max(theirs, key=lambda task: task.due, default=None)
