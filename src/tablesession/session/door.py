"""The one door to a game: preview a line, do it, undo it."""

from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

from msgspec.structs import replace

from tablesession.commands import requests
from tablesession.commands.command import Context, Page
from tablesession.commands.help_pages import help_page
from tablesession.commands.interpreter import Attempt
from tablesession.commands.preview import Preview, offers_for, preview
from tablesession.history.lock import sole_writer
from tablesession.history.migrations import migrate
from tablesession.history.recall import Recall
from tablesession.history.store import Entered, History
from tablesession.model.log import Line, Step
from tablesession.model.table import Table
from tablesession.partyfile.write import save, save_target
from tablesession.paths import history_path
from tablesession.refusal import Refusal, Unusable
from tablesession.session.campaign import Campaign, read_file
from tablesession.session.reply import Reply, saying
from tablesession.views.recap import search
from tablesession.words.text import clean


class Session:
    """An open game."""

    def __init__(self, path: Path, *, seed: int | None = None, save_in: Path | None = None) -> None:
        """Raises Unusable. `opening` is what there is to tell on the way in."""
        self.path = path
        self.themes: tuple[str, ...] = ()
        self._save_in = save_in or path.parent
        self._source = Random(seed)
        stored = history_path(path.resolve())
        # With no game yet, a file that cannot be used is refused before anything is made beside it.
        has_both_files = stored.exists() and path.is_file()
        file = None if has_both_files else read_file(path)
        with ExitStack() as stack:
            stack.enter_context(sole_writer(stored))
            upgrade_notices = migrate(stored)
            self.history = stack.enter_context(closing(History(stored, writing=True)))
            self._campaign = Campaign(path, self.history, self._source)
            if self.history.is_new:
                self.opening = self._campaign.begin(file or read_file(path))
            else:
                self.opening = self._campaign.resume().with_notices(upgrade_notices)
            self.recall = Recall(self.history)
            self.close = stack.pop_all().close

    @property
    def table(self) -> Table:
        return self._campaign.table

    def context(self, selected: int | None = None) -> Context:
        return Context(self.table, self._campaign.party, selected, self.themes)

    def preview(self, line: str, selected: int | None = None) -> Preview:
        seen = preview(line, self.context(selected))
        try:
            match seen.request:
                case requests.ShowOdds(inner):
                    return preview(inner, self.context(selected))
                case requests.Undo():
                    return replace(seen, reading=f"Undo: {_name(self._step_to_undo())}")
                case requests.Redo():
                    return replace(seen, reading=f"Redo: {_name(self._step_to_redo())}")
                case requests.Save(file):
                    target = save_target(file, self.path, self._save_in)
                    return replace(seen, reading=clean(f"Write {target}"))
        except Refusal as refusal:
            return replace(seen, problem=clean(str(refusal)))
        return seen

    def do(self, line: str, selected: int | None = None) -> Reply:
        """Play a line. A refused one changes nothing, not even the dice to come."""
        dice = self._source.getstate()
        try:
            return self._play(line, selected)
        except Refusal as refusal:
            self._source.setstate(dice)
            prefix = "Not done: " if isinstance(refusal, Unusable) else ""
            offers = offers_for(refusal, line, self.context(selected))
            return replace(saying(f"{prefix}{refusal}", ok=False), offers=offers)

    def _play(self, line: str, selected: int | None) -> Reply:
        attempt = Attempt(line, self.context(selected), self._source)
        call = attempt.play()
        if isinstance(call.request, requests.Undo):
            return self._undo()
        if isinstance(call.request, requests.Redo):
            return self._redo()
        if call.request:
            self.recall.add(attempt.line)
            return self._carry_out(call.request, selected)
        if call.page:
            self.recall.add(attempt.line)
            return Reply(page=call.page)

        play = call.play
        self._campaign.keep(play.table, play.lines, Entered(attempt.line, attempt.with_dice(), selected))
        return Reply(
            lines=play.lines,
            banner=play.banner,
            offers=[*self.recall.played(attempt.line), *play.offers],
            outcome=call.outcome,
            value=call.value,
            odds=call.odds,
            undisturbed=call.undisturbed,
            fired=play.fired,
        )

    def _carry_out(self, request: requests.Request, selected: int | None) -> Reply:
        match request:
            case requests.ShowOdds(line):
                seen = preview(line, self.context(selected))
                return replace(
                    saying(str(seen), ok=not seen.problem),
                    odds=seen.odds,
                    undisturbed=seen.undisturbed,
                    offers=seen.offers,
                )
            case requests.Help(topic):
                return Reply(page=help_page(topic, self.table.settings))
            case requests.Find(text):
                found = search(self.history.latest_first(), text)
                return Reply(page=Page(f"Found, latest first: {text}", found))
            case requests.Save(file):
                target = save_target(file, self.path, self._save_in)
                save(self.table, target)
                return saying(f"Saved as {target}")
            case requests.Restart():
                return self._campaign.restart()
            case requests.Edit() | requests.Quit() | requests.Theme():
                return Reply(request=request)
        raise AssertionError(f"Nothing carries out {request}")

    def _step_to_undo(self) -> Step:
        step = self.history.step_to_undo()
        if step is None:
            raise Refusal("There is nothing to undo.")
        return step

    def _step_to_redo(self) -> Step:
        step = self.history.step_to_redo()
        if step is None:
            raise Refusal("There is nothing to redo.")
        return step

    def _undo(self) -> Reply:
        step = self._step_to_undo()
        self._campaign.cross(step)
        self.recall.undone(step)
        return saying(f"Undone: {_name(step)}")

    def _redo(self) -> Reply:
        step = self._step_to_redo()
        self._campaign.cross(step)
        self.recall.redone(step)
        told = Line(f"Redone: {_name(step)}")
        return Reply(lines=[told, *step.log], banner=[told])

    def reread(self) -> Reply:
        """Bring in what has changed in the party file."""
        return self._campaign.reread(otherwise="The party file has no changes.")

    def farewell(self) -> str:
        return f"The game is kept in two files: {self.path} and {self.history.path}"


def _name(step: Step) -> str:
    return step.with_dice or "the edit to the party file"
