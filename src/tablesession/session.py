"""The one door to a game: preview a line, do it, undo it. The app and `run` both come through here."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from tablesession.commands import requests
from tablesession.commands.command import Context, Page
from tablesession.commands.help_pages import help_page
from tablesession.commands.interpreter import Attempt
from tablesession.commands.preview import Preview, preview
from tablesession.dice.roller import Roller
from tablesession.history.lock import sole_writer
from tablesession.history.recall import Recall
from tablesession.history.store import History
from tablesession.model.log import Fired, Line, Step
from tablesession.model.table import Table
from tablesession.moves.opening import lay_table
from tablesession.moves.play import Play
from tablesession.partyfile.merge import apply_edit
from tablesession.partyfile.read import PartyFile, read_party
from tablesession.partyfile.toml_text import read_text
from tablesession.partyfile.write import save, save_target
from tablesession.paths import history_path
from tablesession.refusal import Refusal, Unusable
from tablesession.views.recap import search
from tablesession.words.durations import day_and_time
from tablesession.words.rolls import Odds
from tablesession.words.text import clean


class Reply(Struct, frozen=True):
    ok: bool = True
    lines: Sequence[Line] = ()  # what was logged, or else what there is to say
    banner: Sequence[Line] = ()
    offers: Sequence[str] = ()
    page: Page | None = None
    outcome: str | None = None
    value: int | None = None
    odds: Odds | None = None
    fired: Sequence[Fired] = ()
    request: requests.Edit | requests.Quit | requests.Theme | None = None  # for the front to carry out


def _saying(text: str, *, ok: bool = True) -> Reply:
    lines = [Line(clean(line), "plain" if ok else "bad") for line in text.split("\n")]
    return Reply(ok, lines, lines)


class Session:
    """An open game. Every change is on disk before `table` shows it."""

    def __init__(self, path: Path, *, seed: int | None = None, save_in: Path | None = None) -> None:
        """Raises Unusable. `opening` is what there is to tell on the way in."""
        self.path = path
        self.themes: tuple[str, ...] = ()
        self._save_in = save_in or path.parent
        self._source = Random(seed)
        stored = history_path(path.resolve())
        # With no game yet, a file that cannot be used is refused before anything is made beside it.
        first = None if stored.exists() and path.is_file() else read_party(read_text(path), str(path))
        with ExitStack() as stack:
            stack.enter_context(sole_writer(stored))
            self.history = stack.enter_context(closing(History(stored, writing=True)))
            self.opening = self._begin(first) if self.history.is_new else self._resume()
            self.recall = Recall(self.history)
            self.close = stack.pop_all().close

    def _begin(self, file: PartyFile | None) -> Reply:
        self._file = file or read_party(read_text(self.path), str(self.path))
        play = self._fresh_table()
        self.history.begin(play.table, self._file.text, play.lines)
        self.table = play.table
        return self._with_notices(_saying("This is a new game. Every command is saved as you play."))

    def _resume(self) -> Reply:
        self.table = self.history.table()
        self._file = read_party(self.history.party_text(), str(self.path))
        return self.reread(otherwise=f"Play goes on at {day_and_time(self.table.moment)}.")

    def _with_notices(self, reply: Reply, *more: str) -> Reply:
        notices = [Line(clean(notice), "mixed") for notice in (*more, *self._file.notices)]
        return replace(reply, lines=[*reply.lines, *notices], banner=[*reply.banner, *notices])

    def _fresh_table(self) -> Play:
        party = self._file.party
        play = Play(self._file.play or Table(party.settings), Roller(self._source))
        play.log(f"{party.settings.name or 'The game'}: play begins", "heading")
        if self._file.play is None:
            lay_table(play, party)
        return play

    def context(self, selected: int | None = None) -> Context:
        return Context(self.table, self._file.party, selected, self.themes)

    def preview(self, line: str, selected: int | None = None) -> Preview:
        seen = preview(line, self.context(selected))
        try:
            match seen.request:
                case requests.ShowOdds(inner):
                    return preview(inner, self.context(selected))
                case requests.Undo() | requests.Redo():
                    step = self._step_for(seen.request)
                    return replace(seen, reading=f"{type(seen.request).__name__}: {_name(step)}")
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
            attempt = Attempt(line, self.context(selected), self._source)
            call = attempt.play()
            if call.request or call.page:
                if not isinstance(call.request, requests.Undo | requests.Redo):
                    self.recall.add(attempt.line)
                return self._carry_out(call.request, selected) if call.request else Reply(page=call.page)
            play = call.play
            self.history.push(self.table, play.table, play.lines, (attempt.line, attempt.with_dice()))
        except Refusal as refusal:
            self._source.setstate(dice)
            return _saying("Not done: " * isinstance(refusal, Unusable) + str(refusal), ok=False)
        self.table = play.table
        offers = [*self.recall.played(attempt.line), *play.offers]
        return Reply(
            lines=play.lines,
            banner=play.banner,
            offers=offers,
            outcome=call.outcome,
            value=call.value,
            odds=call.odds,
            fired=play.fired,
        )

    def _carry_out(self, request: requests.Request, selected: int | None) -> Reply:
        match request:
            case requests.Undo() | requests.Redo():
                return self._cross(request)
            case requests.ShowOdds(line):
                seen = preview(line, self.context(selected))
                return replace(_saying(str(seen), ok=not seen.problem), odds=seen.odds)
            case requests.Help(topic):
                return Reply(page=help_page(topic, self.table.settings))
            case requests.Find(text):
                return Reply(
                    page=Page(f"Found, latest first: {text}", search(self.history.latest_first(), text))
                )
            case requests.Save(file):
                save(self.table, target := save_target(file, self.path, self._save_in))
                return _saying(f"Saved as {target}")
            case requests.Restart():
                return self._restart()
        return Reply(request=request)

    def _step_for(self, request: requests.Undo | requests.Redo) -> Step:
        wanted = self.history.cursor + isinstance(request, requests.Redo)
        if steps := wanted and self.history.steps(wanted, wanted):
            return steps[0]
        raise Refusal(f"There is nothing to {type(request).__name__.lower()}.")

    def _cross(self, request: requests.Undo | requests.Redo) -> Reply:
        step = self._step_for(request)
        self.table = self.history.cross(self.table, step)
        if isinstance(request, requests.Redo):
            self.recall.redone(step)
            told = Line(f"Redone: {_name(step)}")
            return Reply(lines=[told, *step.log], banner=[told])
        self.recall.undone(step)
        return _saying(f"Undone: {_name(step)}")

    def _restart(self) -> Reply:
        known, self._file = self._file, read_party(read_text(self.path), str(self.path))
        try:
            play = self._fresh_table()
            self.history.push(self.table, play.table, play.lines, ("restart", "restart"), self._file.text)
        except Refusal:
            self._file = known
            raise
        self.table = play.table
        return Reply(lines=play.lines, banner=[Line("Begun again from the party file. `undo` goes back.")])

    def reread(self, otherwise: str = "The party file has no changes.") -> Reply:
        """Bring in what has changed in the party file, as one step. A broken edit changes nothing."""
        try:
            text = read_text(self.path)
            file = self._file if text == self._file.text else read_party(text, str(self.path))
            play = Play(self.table, Roller(self._source))
            play.log("The party file was edited", "heading")
            if file.party != self._file.party:
                apply_edit(play, self._file.party, file.party)
            if play.banner:
                self.history.push(self.table, play.table, play.lines, party_text=text)
            elif file is not self._file:
                self.history.remember(text)
        except Refusal as refusal:
            return _saying(f"The edit was not taken in, and the game is as it was.\n{refusal}", ok=False)
        known, self._file = self._file, file
        reply = _saying(otherwise)
        if play.banner:
            self.table, reply = play.table, Reply(True, play.lines, play.banner, play.offers)
        unread = "The file's [play] has changed, but only a new game reads it: `restart` takes it up."
        return self._with_notices(reply, *[unread] * (file.play_keys != known.play_keys))

    def farewell(self) -> str:
        return f"The game is kept in two files: {self.path} and {self.history.path}"


def _name(step: Step) -> str:
    return step.with_dice or "the edit to the party file"
