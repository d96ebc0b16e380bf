"""The one door to a game: preview a line, do it, undo it."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cached_property, partial
from math import inf
from pathlib import Path
from random import Random
from time import perf_counter
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tablesession.commands import help_pages, interpreter, offers, requests
from tablesession.commands.context import Context, Page
from tablesession.commands.preview import Preview, preview
from tablesession.dice.roller import Roll, Roller
from tablesession.dice.terms import Dice
from tablesession.history.opening import must_have_its_party_file, opened
from tablesession.history.recall import Recall
from tablesession.model.calendar import calendar_of
from tablesession.model.log import Line
from tablesession.model.table import Table
from tablesession.paths import history_path
from tablesession.refusal import Refusal, Unfinished, Unusable
from tablesession.session.campaign import Campaign, read_file
from tablesession.session.entering import entered_from
from tablesession.session.reply import Reply, saying
from tablesession.session.saving import Saving
from tablesession.session.undoing import Undoing
from tablesession.words.text import clean, fold

if TYPE_CHECKING:
    from tablesession.session.fix.mender import Mender

_LazyOffers = Callable[[], Sequence[str]]

_NEED_THE_SESSION = ("undo", "redo", "fix", "save", "odds")


class Session:
    """An open game. What opening does not need is imported where it is used, for a quick first screen."""

    def __init__(
        self,
        path: Path,
        *,
        seed: int | None = None,
        save_in: Path | None = None,
        source: Random | None = None,
    ) -> None:
        """Raises Unusable. `opening` is what there is to tell on the way in. `source` rolls the dice."""
        self.path = path
        self.themes: tuple[str, ...] = ()
        self.has_more_to_foresee = False  # of the line that was last previewed
        self._source = source or Random(seed)
        self._tips_given: set[str] = set()
        must_have_its_party_file(path)
        stored = history_path(path.resolve())
        # With no game yet, a file that cannot be used is refused before anything is made beside it.
        has_both_files = stored.exists() and path.is_file()
        file = None if has_both_files else read_file(path)
        with ExitStack() as stack:
            self.history, notices = stack.enter_context(opened(stored, copied=save_in is None))
            self._campaign = Campaign(path, self.history, self._source)
            if self.history.is_new:
                self.opening = self._campaign.begin(file or read_file(path)).with_notices(notices)
            else:
                self.opening = self._campaign.resume().with_notices(notices)
            self.recall = Recall(self.history)
            self._undoing = Undoing(self._campaign, self.history, self.recall)
            self._saving = Saving(path, self._campaign, self.history, save_in)
            self.close = stack.pop_all().close

    @property
    def table(self) -> Table:
        return self._campaign.table

    @cached_property
    def _mender(self) -> "Mender":
        from tablesession.session.fix.mender import Mender

        return Mender(self._campaign, self.history)

    def context(self, selected: int | None = None) -> Context:
        return Context(self.table, self._campaign.party, selected, self.themes)

    def preview(
        self, line: str, selected: int | None = None, *, within: float = inf, with_offers: bool = True
    ) -> Preview:
        """A long `fix` is played for about `within` seconds. Ask again while `has_more_to_foresee`."""
        self.has_more_to_foresee = False
        until = perf_counter() + within
        seen, untried = self._foresee(line, selected, until, with_offers=with_offers)
        return replace(seen, offers=self._still_true(untried(), selected, until))

    def _foresee(
        self, line: str, selected: int | None, until: float, *, with_offers: bool = True
    ) -> tuple[Preview, _LazyOffers]:
        """Its offers are worked out only if they are asked for, since each may lead to more."""
        seen = preview(line, self.context(selected), with_offers=with_offers)
        try:
            match seen.request:
                case requests.ShowOdds(inner):
                    return self._foresee(inner, selected, until)
                case requests.Undo() | requests.Redo():
                    seen = replace(seen, reading=self._undoing.reading(seen.request))
                case requests.Fix():
                    reading, is_whole = self._mender.reading(seen.request, self.context(), until)
                    if not is_whole:
                        self.has_more_to_foresee = True
                    seen = replace(seen, reading=reading)
                case requests.Save(file):
                    seen = replace(seen, reading=self._saving.reading(file))
        except Refusal as refusal:
            refused = replace(seen, problem=clean(str(refusal)), unfinished=isinstance(refusal, Unfinished))
            return refused, partial(offers.offers_for, refusal, line, self.context(selected))
        return seen, lambda: seen.offers

    def _still_true(self, offers: Sequence[str], selected: int | None, until: float) -> list[str]:
        """Whether some lines would be taken depends on the history or the disk, which only a session has."""
        kept = []
        for offer in offers:
            word, _, _ = fold(offer).partition(" ")
            if not any(command.startswith(word) for command in _NEED_THE_SESSION):
                kept.append(offer)
                continue
            seen, untried = self._foresee(offer, selected, until)
            if not seen.problem:
                kept.append(offer)
            elif isinstance(seen.request, requests.Fix) and seen.request.number is None:
                named = untried()  # the numbered lines that its words name
                kept += [line for line in named if not self._foresee(line, selected, until)[0].problem]
        return list(dict.fromkeys(kept))

    def do(self, line: str, selected: int | None = None) -> Reply:
        """Play a line. A refused one changes nothing, not even the dice to come."""
        dice = self._source.getstate()
        try:
            return self._play(line, selected)
        except Refusal as refusal:
            self._source.setstate(dice)
            prefix = "Not done: " if isinstance(refusal, Unusable) else ""
            meant = offers.offers_for(refusal, line, self.context(selected))
            told = saying(f"{prefix}{refusal}", ok=False)
            return replace(told, offers=self._still_true(meant, selected, inf))

    def _play(self, line: str, selected: int | None) -> Reply:
        attempt = interpreter.Attempt(line, self.context(selected), self._source)
        call = attempt.play()
        if isinstance(call.request, requests.Undo | requests.Redo):
            return self._undoing.carry_out(call.request)
        if call.request:
            self.recall.add(attempt.line)
            return self._carry_out(call.request, selected)
        if call.page:
            self.recall.add(attempt.line)
            return Reply(page=call.page)

        play = call.play
        self._campaign.keep(play.table, play.record, entered_from(attempt, self._campaign.edition))
        self.recall.add(attempt.line)
        reply = Reply(
            lines=play.lines,
            banner=play.banner,
            offers=play.offers,
            outcome=call.outcome,
            value=call.value,
            odds=call.odds,
            undisturbed=call.undisturbed,
            fired=play.fired,
        )
        return self._with_tip(reply, call.tip)

    def _with_tip(self, reply: Reply, tip: str) -> Reply:
        """Each is given once in a sitting, and is not logged."""
        if not tip or tip in self._tips_given:
            return reply
        self._tips_given.add(tip)
        line = Line(tip, "quiet")
        shown = reply.banner or reply.lines
        return replace(reply, lines=[*reply.lines, line], banner=[*shown, line])

    def _carry_out(self, request: requests.Request, selected: int | None) -> Reply:
        match request:
            case requests.ShowOdds(line):
                seen = self.preview(line, selected)
                return replace(
                    saying(str(seen), ok=not seen.problem),
                    odds=seen.odds,
                    undisturbed=seen.undisturbed,
                    offers=seen.offers,
                )
            case requests.Help(topic):
                return Reply(page=help_pages.help_page(topic, self.table.settings))
            case requests.Find(text):
                return self._find(text)
            case requests.Fix():
                return self._mender.carry_out(request, self.context(), self._source)
            case requests.Save(file):
                return self._saving.carry_out(file)
            case requests.Restart():
                return self._campaign.restart()
            case requests.Edit() | requests.SheetForm() | requests.Quit() | requests.Theme():
                return Reply(request=request)
        raise AssertionError(f"Nothing carries out {request}")

    def _find(self, text: str) -> Reply:
        from tablesession.history.sieve import steps_that_may_hold
        from tablesession.views.found import search

        steps = steps_that_may_hold(self.history, text)
        found = search(steps, text, calendar_of(self.table.settings.clock))
        return Reply(page=Page(f"Found, latest first: {text}", found))

    def roll(self, dice: Dice) -> Roll:
        """Roll for a form, with the game's own source of chance. Nothing is logged."""
        return Roller(self._source).roll_untyped(dice)

    def line_to_fix(self, step: int) -> str:
        return self._mender.line_for(step)

    @property
    def is_ahead(self) -> bool:
        """Whether there is play that the party file lacks."""
        return self._saving.is_ahead

    def notice_edit(self, *, patient: bool = False) -> Reply | None:
        """Take in an edit if the party file has changed on disk. It is cheap enough to ask often."""
        return self._campaign.notice_edit(patient=patient)

    def reread(self) -> Reply:
        """Bring in what has changed in the party file."""
        return self._campaign.reread(otherwise="The party file has no changes.")

    def farewell(self) -> str:
        lines = [f"The game is kept in two files: {self.path} and {self.history.path}"]
        if self.is_ahead:
            lines.append(f"Play is ahead of {self.path.name}. Before you carry that file alone, `save`.")
        if self.history.parting_notice:
            lines.append(self.history.parting_notice)
        return "\n".join(lines)
