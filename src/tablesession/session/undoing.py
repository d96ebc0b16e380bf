"""`undo` and `redo`, of one step or of several at once."""

from collections.abc import Sequence

from tablesession.commands.requests import Redo, Undo
from tablesession.history.recall import Recall
from tablesession.history.store import History
from tablesession.model.log import Line, Step
from tablesession.refusal import Refusal
from tablesession.session.campaign import Campaign
from tablesession.session.reply import Reply, saying
from tablesession.words.english import counted

_MOST_NAMED = 5


class Undoing:
    def __init__(self, campaign: Campaign, history: History, recall: Recall) -> None:
        self._campaign = campaign
        self._history = history
        self._recall = recall

    def reading(self, request: Undo | Redo) -> str:
        self._check(request)
        verb = "Undo" if isinstance(request, Undo) else "Redo"
        return _told(verb, request.count, self._steps(request, _MOST_NAMED))

    def carry_out(self, request: Undo | Redo) -> Reply:
        self._check(request)
        steps = self._steps(request, request.count)
        self._campaign.cross(steps)
        if isinstance(request, Undo):
            self._recall.undone(steps)
            return saying(_told("Undone", request.count, steps))
        told = Line(_told("Redone", request.count, steps))
        lines = [told]
        for step in steps:
            lines += step.log
        return Reply(lines=lines, banner=[told])

    def _check(self, request: Undo | Redo) -> None:
        if isinstance(request, Undo):
            verb = "undo"
            most = self._history.cursor
        else:
            verb = "redo"
            most = self._history.count_to_redo()
        if not most:
            raise Refusal(f"There is nothing to {verb}.")
        if request.count > most:
            reason = f"`{verb}` can go only {counted(most, 'command')} from here, not {request.count:,}."
            raise Refusal(reason, offers=[f"{verb} {most}"])

    def _steps(self, request: Undo | Redo, most: int) -> list[Step]:
        count = min(request.count, most)
        if isinstance(request, Undo):
            return self._history.steps_to_undo(count)
        return self._history.steps_to_redo(count)


def _told(verb: str, count: int, steps: Sequence[Step]) -> str:
    names = [step.with_dice or "the edit to the party file" for step in steps[:_MOST_NAMED]]
    if count > len(names):
        names.append(f"and {count - len(names):,} more")
    return f"{verb}: {'; '.join(names)}"
