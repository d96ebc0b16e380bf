"""The first screen: recent campaigns, the party files of this folder, a new party and the demo."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from tablesession.partyfile.finding import party_files, party_name
from tablesession.refusal import Refusal
from tablesession.session.recent import recent_campaigns
from tablesession.ui.forms.form import Choices, Form, Note
from tablesession.words.text import clean

_MOST_RECENT = 6
_NAME_WIDTH = 28
_PLACE_WIDTH = 30
_TAGLINE = "A game master's fights and dungeon turns, on one clock."


def _row(name: str, kind: str, place: str = "") -> Content:
    title = Content(" ".join(clean(name).split())).truncate(_NAME_WIDTH, ellipsis=True, pad=True)
    if len(place) > _PLACE_WIDTH:
        place = "…" + place[1 - _PLACE_WIDTH :]
    return Content.assemble(title, (f"  {kind:<8}{' '.join(clean(place).split())}", "dim"))


def _shortened(path: Path, folder: Path) -> str:
    if path.parent == folder.resolve():
        return path.name
    with suppress(ValueError, RuntimeError):
        return str("~" / path.relative_to(Path.home()))
    return str(path)


class FirstScreen(Form):
    def __init__(
        self,
        folder: Path,
        open_party: Callable[[Path], None],
        new_party: Callable[[], None],
        open_demo: Callable[[], None],
    ) -> None:
        super().__init__("tablesession", {"Enter": "open", "↑↓": "choose", "Esc": "quit"})
        recent = recent_campaigns()[:_MOST_RECENT]
        nearby = [path for path in party_files(folder) if path.resolve() not in recent]
        rows: list[Content | None] = []
        self._actions: list[Callable[[], None]] = []
        for kind, paths in {"recent": recent, "here": nearby}.items():
            for path in paths:
                rows.append(_row(party_name(path), kind, _shortened(path.resolve(), folder)))
                self._actions.append(partial(open_party, path))
            if paths:
                rows.append(None)
        rows += [_row("New party", "name it, and roll its characters"), _row("Demo", "try a sample party")]
        self._actions += [new_party, open_demo]
        self._list = Choices(rows)
        self._explained = 0
        self._status = Note(classes="status")

    def rows(self) -> ComposeResult:
        yield Note(_TAGLINE, classes="tagline")
        yield self._list
        yield self._status

    def controls(self) -> list[Widget]:
        return [self._list]

    def on_option_list_option_selected(self) -> None:
        if self.is_active:
            self.submit()

    def submit(self) -> None:
        try:
            self._actions[self._list.chosen]()
        except Refusal as refusal:
            self._explain(str(refusal))

    def on_option_list_option_highlighted(self) -> None:
        if self._list.chosen != self._explained:
            self._explain("")

    def _explain(self, fault: str) -> None:
        """The list makes room for the reason, until another row is chosen."""
        self._explained = self._list.chosen
        self._status.say(fault, is_a_fault=bool(fault))
        self.set_class(bool(fault), "-explaining")
        self.call_after_refresh(self._list.scroll_to_highlight)

    def cancel(self) -> None:
        self.app.exit()
